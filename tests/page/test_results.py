"""The end of a match: its words, its highlights, what comes next, and its picture."""

from types import SimpleNamespace

import pytest

from engine.events import SeatEvent
from engine.match_info import Seat
from sesterce import Match
from tests.helpers import finished
from tests.page.stage import Drawing, Stage
from ui.play.next_match import suggest
from ui.tables import TABLES, load_finale
from ui.tables.finale import Finale, Tally

NAMES = ["Ada", "Ben", "Cleo"]


def results(game="cleocatra", winner="human", others=("easy", "easy"), names=NAMES):
    """The results of a match, and its winner's seat. Ada has won."""
    match = finished(game, 3, seed=2)
    (seat,) = match.winners()
    match.meta["seats"] = [*others[:seat], winner, *others[seat:]]
    match.meta["names"] = [*names[1 : seat + 1], names[0], *names[seat + 1 :]]
    return Stage("?pace=0", match=match).settle(), seat


@pytest.mark.parametrize(
    ("winner", "others", "verdict"),
    [
        ("human", ("easy", "easy"), "You win, Ada!"),
        ("easy", ("human", "easy"), "Ada wins! Well played, Ben!"),
        ("human", ("human", "easy"), "Ada wins! Well played, Ben!"),
        ("easy", ("human", "human"), "Ada wins! Well played, everyone!"),
        ("easy", ("easy", "easy"), "Ada wins!"),
    ],
)
def test_the_headline_speaks_to_the_people_here_and_each_has_a_feat(winner, others, verdict):
    stage, _seat = results(winner=winner, others=others)
    assert stage.find("verdict").text == verdict
    assert bool(stage.select(".verdict.defeat")) == (winner != "human" and "human" in others)
    assert len(stage.select("[id^=feat-]")) == [winner, *others].count("human")


@pytest.mark.parametrize("game", TABLES)
def test_the_tallies_end_on_the_real_scores_and_the_turning_point_opens(game):
    stage, _seat = results(game)
    scene = stage.scene
    assert [*load_finale(game).tallies(scene)][-1].scores == scene.scores
    line = int(stage.find("turning-point").tap.arg.removeprefix("line="))
    assert stage.tap("turning-point").scene.beat.move == scene.log[line].move
    assert len(stage.scene.log) == line + 1


class Scripted(Finale):
    """Two players' scores after each of the first player's moves."""

    def __init__(self, *scores):
        self.scores = [(0, 0), *scores]
        players = [SimpleNamespace(name=name) for name in NAMES[:2]]
        self.scene = SimpleNamespace(players=players, log=[SeatEvent(0)] * len(scores))

    def tallies(self, scene):
        return (Tally(line, scores) for line, scores in enumerate(self.scores, -1))


@pytest.mark.parametrize(
    ("scores", "winners", "told"),
    [
        ([(1, 0), (1, 3), (4, 3), (5, 3)], [0], ("Ada took the lead for good.", 2)),
        ([(1, 0), (1, 3), (4, 3)], [0], ("Ada took the lead at the very end.", 2)),
        ([(1, 0), (3, 0)], [0], ("Ada pulled ahead, and was never behind.", 0)),
        ([(0, 2), (2, 2)], [0, 1], ("Ada and Ben drew level at the top.", 1)),
        ([(1, 0), (1, 2)], [0], None),
    ],
)
def test_the_turning_point_is_the_last_change_of_lead(scores, winners, told):
    finale = Scripted(*scores)
    assert finale.turning_point(finale.scene, winners) == told


@pytest.mark.parametrize(
    ("scores", "has_won", "told"),
    [
        ([(0, 3), (0, 5), (3, 5), (6, 5)], True, ("You came back from far behind.", 1)),
        ([(4, 0), (6, 0), (6, 9)], False, ("You won 4 points at once.", 0)),
        ([(1, 0), (2, 0), (2, 9)], False, ("You were in the lead.", 1)),
        ([(0, 3), (1, 3)], False, ("You kept going to the very end.", None)),
    ],
)
def test_a_feat_is_what_the_scores_show(scores, has_won, told):
    finale = Scripted(*scores)
    assert finale.best_feat(finale.scene, 0, has_won) == told


@pytest.mark.parametrize(
    ("seats", "winner", "then"),
    [
        ("human rival:4", 0, ("cleocatra", "human rival:5", False)),
        ("human rival:2 rival:3", 0, ("cleocatra", "human rival:4 rival:3", False)),
        ("human rival:7 rival:2", 2, ("cleocatra", "human rival:6 rival:2", False)),
        ("human hard easy", 2, ("cleocatra", "human rival:9 easy", False)),
        ("human rival:10", 0, ("cleocatra", "human rival:10", True)),
        ("human hard", 0, ("cleocatra", "human hard", True)),
        ("human human", 0, ("cleocatra", "human human", True)),
        ("human rival:1", 1, ("egypt", "", None)),
        ("human remote", 0, ("egypt", "", None)),
    ],
)
def test_the_next_match_suits_how_this_one_went(seats, winner, then):
    setup = Match("cleocatra", len(seats.split()), 1).view(None).setup
    chosen = suggest(setup, [*map(Seat, seats.split())], [winner])
    played_by = " ".join(seat.played_by for seat in chosen.seats)
    assert (chosen.game, played_by, (chosen.options or {}).get("advanced")) == then


def test_one_tap_starts_the_next_match_and_one_opens_the_ledger():
    stage, seat = results(others=("rival:3", "rival:4"))
    assert stage.find("play-next").text == "Harder: Tornada"
    assert stage.tap("ledger").find("sheet-ledger").text.count("Ada") >= 1
    stage.tap("close").settle().tap("play-next").settle()
    meta = Match.from_json(stage.saved()).meta
    assert (stage.state, meta["names"][seat]) == ("playing", "Ada")
    assert sorted(meta["seats"]) == ["human", "rival:4", "rival:5"]


@pytest.mark.parametrize("game", TABLES)
def test_the_picture_has_the_names_as_text_and_marks_the_bots(game):
    stage, _seat = results(game, names=["<b>&Ada", "Ben", "Cleo"])
    ((name, markup),) = stage.tap("share-picture").pictures
    picture = Drawing(markup)
    assert name == f"sesterce-{game}.png"
    assert {e.text for e in picture.select(".picture-name")} == {"<b>&Ada", "Ben", "Cleo"}
    assert stage.title in picture.text
    assert markup.count("#cast-robot") == 2
