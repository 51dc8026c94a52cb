"""What people who write bots are given: diagrams, `imagine`, and a plain file in the arena."""

import json
import pickle
import shlex
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from engine.bots.levels import BUILT_IN
from engine.games import load_game
from engine.games.cleocatra.state import Tile
from engine.games.company.state import Fighter
from engine.rng import Rng
from sesterce import GAMES, IllegalMove, Match, imagine, make_bot
from sesterce.bot_files import factory_in_file
from tests.helpers import until
from tests.test_cli import run
from tests.test_docs import examples


def under_way(game):
    return until(Match(game, 3, 5), lambda m: len(m.moves) > 24 and len(m.legal_moves(0)) > 1)


def play_at_random(position, moves=60):
    rng, played = Rng(1), []
    while len(played) < moves and (waiting := position.waiting_for()):
        played.append(rng.choice(position.legal_moves(waiting[0])))
        position.play(waiting[0], played[-1])
    return played


def rows(view):
    return [" ".join(line.split()) for line in str(view).splitlines()]


def test_a_sealed_bid_is_drawn_for_its_seat_alone():
    match = Match("parlett", 2, 7)
    match.play(0, "bid 7")
    bids = [rows(seen)[-2].split()[2] for seen in (match.view(0), match.view(1), match)]
    assert bids == ["7", "?", "?"]


def test_triangles_are_drawn_with_their_cells_and_pieces():
    tiles = (((0, 0), Tile("pink", 0)), ((-1, 0), Tile("blue", 1)))
    pieces = {"rescuers": (((0, 0),), ((0, 0),)), "inspectors": ((-1, 0),)}
    view = replace(Match("cleocatra").view(0), tiles=tiles, **pieces)
    assert str(view).split("\n\n")[1].splitlines() == [
        " __________",
        "\\          /\\",
        " \\  blue  /  \\",
        "  \\ -1,0 / 01 \\",
        "   \\ !  / 0,0  \\",
        "    \\  /  pink  \\",
        "     \\/__________\\",
    ]


def test_walls_are_drawn_on_the_lines_that_they_are_named_after():
    walls = (("d2h", "sabre"), ("e2v", "sabre"))
    view = replace(Match("egypt", 3).view(0), walls=walls, pawns=("d2", "f3", "f3"))
    assert [line[:20] for line in str(view).splitlines()[2:10]] == [
        "   a  b  c  d  e  f ",
        " 1 V  V  V  ~  ~  ~ ",
        "            ========",
        " 2 V  V  v  0 |~  ~ ",
        "              |",
        " 3 V  v  V  ~ |~  & ",
        "              |",
        " 4 ~  ~  ~  ~ |~  ~ ",
    ]


def test_a_duel_is_drawn_with_its_characters_and_only_the_backs_of_other_hands():
    view = under_way("company").view(0)
    row = (Fighter("baba", 1, 2, down=True), Fighter("brutus", 2, 8, potion=True))
    lines = rows(replace(view, rows=((), row, *view.rows[2:]), known=((), (), ())))
    (side,) = [line for line in lines if line.startswith("a-roman")]
    assert side.endswith("(baba:2) brutus:8+")
    gauls, romans = view.backs[1]
    assert lines[-3].split()[2:] == [*view.hand]
    assert lines[-2].split()[2:] == ["gaul?"] * gauls + ["roman?"] * romans


def test_diagrams_are_loaded_only_to_be_printed():
    script = """
import sys
from sesterce import GAMES, Match, make_bot
for game in GAMES:
    match = Match(game)
    seat = match.waiting_for()[0]
    make_bot(game, "normal").choose(match.view(seat), match.legal_moves(seat))
print([name for name in sys.modules if name.endswith("diagram")])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


@pytest.mark.parametrize("game", GAMES)
def test_an_imagined_position_fits_its_view_and_repeats_for_its_seed(game):
    match = under_way(game)
    view, save = match.view(0), match.to_json()
    position = imagine(view, 1)
    assert (position.view(0), position.legal_moves(0)) == (view, match.legal_moves(0))
    assert (position.waiting_for(), position.scores()) == (match.waiting_for(), match.scores())
    twin = position.copy()
    played = play_at_random(position)
    assert (twin.view(0), twin.legal_moves(0)) == (view, match.legal_moves(0))
    assert play_at_random(twin) == play_at_random(imagine(view, 1)) == played
    others = [imagine(view, seed) for seed in range(2, 6)]
    assert any(play_at_random(p) != played or p.view(0) != twin.view(0) for p in others)
    assert match.to_json() == save


def test_an_imagined_position_ends_with_winners_by_the_rules_or_at_the_limit(monkeypatch):
    view = Match("parlett", 2, 1, {"rounds": 1}).view(0)
    position = imagine(view, 1)
    assert position.winners() == []
    play_at_random(position, 1000)
    assert {position.scores()[seat] for seat in position.winners()} == {max(position.scores())}
    monkeypatch.setattr(type(load_game("parlett")), "turn_limit", 2)
    position = imagine(view, 1)
    assert len(play_at_random(position)) < 10
    assert position.winners()


@pytest.mark.parametrize(
    ("seat", "move", "words"),
    [(0, "bid 7", "not this seats turn"), (1, "bid 11", "bid 11"), (True, "bid 1", "unknown seat")],
)
def test_an_imagined_position_refuses_an_illegal_move_and_is_unchanged(seat, move, words):
    position = imagine(Match("parlett", 2, 1).view(0), 1)
    position.play(0, "bid 7")
    before = position.view(1)
    with pytest.raises(IllegalMove, match=words):
        position.play(seat, move)
    assert position.view(1) == before


def test_a_match_passed_for_a_view_is_named():
    match = Match("parlett")
    for call in (imagine, lambda given: make_bot("parlett", "easy").choose(given, ["bid 1"])):
        with pytest.raises(ValueError, match=r"a view is needed.*'Match'.*match\.view\(seat\)"):
            call(match)


@pytest.mark.parametrize("game", GAMES)
def test_bots_and_positions_pickle(game):
    match = under_way(game)
    decision = match.view(0), match.legal_moves(0)
    copies = {level: pickle.loads(pickle.dumps(make_bot(game, level, 1))) for level in BUILT_IN}
    for level in ("random", "normal", "rival:3"):
        assert copies[level].choose(*decision) == make_bot(game, level, 1).choose(*decision)
    position = imagine(match.view(0), 1)
    assert play_at_random(pickle.loads(pickle.dumps(position))) == play_at_random(position)


@pytest.mark.parametrize("kind", [np.int64, np.uint8])
def test_numpys_integers_do_all_that_pythons_do(kind):
    def told(n):
        match = Match("parlett", n(3), n(7), {"rounds": n(1)}, first=n(1))
        match.meta |= {"id": "same", "episode": n(4)}
        bot, view = make_bot("parlett", "easy", n(2)), match.view(n(0))
        match.play(n(0), bot.choose(view, match.legal_moves(n(0))))
        position = imagine(view, n(5))
        position.play(n(1), position.legal_moves(n(1))[0])
        facts = [view, match.moves, match.to_json(), match.events(n(0), n(1)), match.at(n(1)).moves]
        facts += [position.view(n(1)), match.can_undo(n(0))]
        match.undo(n(0))
        return repr([facts, match.moves])

    assert told(kind) == told(int)


@pytest.mark.parametrize("seed", [np.float64(1), np.array([1, 2]), True])
def test_what_only_looks_like_an_integer_is_still_refused(seed):
    with pytest.raises(ValueError, match="bad seed"):
        Match("parlett", seed=seed)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, with the manual's bot in it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    (tmp_path / "my_bot.py").write_text(*examples("writing-a-bot.md", "python"))
    return tmp_path


@pytest.mark.slow
def test_the_manuals_bot_has_thirty_lines_and_plays_in_the_arena(folder):
    assert len((folder / "my_bot.py").read_text().splitlines()) <= 30
    _sesterce, *words = shlex.split(examples("writing-a-bot.md", "sh")[0])
    series = json.loads(run(" ".join([*words, "--json"])).stdout)
    assert (series["levels"][0], series["failures"]) == ("my_bot.py:Searcher", {})


def test_the_manuals_bot_finds_the_one_bid_that_takes_the_last_roman(folder):
    view = Match("parlett", 2, 1, {"rounds": 1}).view(0)
    deck = [*view.setup.edition.deck]
    deck.remove("caesar")
    romans = tuple(card for card in deck if not card.startswith("pirate"))
    pirates = tuple(card for card in deck if card not in romans)
    last = {"prize": "caesar", "pile_size": 0, "captured": (romans, pirates)}
    view = replace(view, hands=((1, 2, 9), (3, 4, 5)), **last)
    bot = factory_in_file("parlett", "my_bot.py:Searcher")("parlett", 1)
    assert bot.choose(view, ["bid 1", "bid 9", "bid 2"]) == "bid 9"


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_manuals_bot_plays_every_game(folder, game):
    (folder / "my_bot.py").rename(folder / "BOT.PY")  # as Windows may write it
    match, bot = under_way(game), factory_in_file(game, "BOT.PY:Searcher")(game, 1)
    assert bot.choose(match.view(0), match.legal_moves(0)) in match.legal_moves(0)


CLUMSY = """import dataclasses
from its_neighbour import BEST
print("loaded")
@dataclasses.dataclass
class Bot:
    game: "str"
    seed: int
    def choose(self, view, moves):
        return moves[BEST]
"""


def test_a_file_may_print_and_import_its_neighbours_and_its_fault_has_a_line(folder):
    (folder / "its_neighbour.py").write_text("BEST = 99")
    (folder / "random.py").write_text(CLUMSY)
    result = run("arena parlett random.py:Bot easy --matches 1 --option rounds=1 --json")
    (failure,) = json.loads(result.stdout)["failures"]
    assert failure == "random.py:Bot raised IndexError('list index out of range') at line 9"


@pytest.mark.parametrize(
    ("name", "source", "words"),
    [
        ("lost.py:Bot", "", "no such file"),
        ("my_bot.py", "", "choices: ['my_bot.py:Searcher']"),
        ("my_bot.py:TRIALS", "", "choices: ['my_bot.py:Searcher']"),
        ("bot.py:Bot", "class Bot:\n  games = ('egypt',)", "does not play this game"),
        ("bot.py:Bot", "\nclass Bot", "SyntaxError"),
        ("bot.py:Bot", "\nraise SystemExit", "cannot be loaded: SystemExit() at line 2"),
    ],
)
def test_a_file_that_is_no_bot_is_refused_with_the_cause(folder, name, source, words):
    (folder / "bot.py").write_text(source)
    result = run(f"arena parlett {name} easy")
    assert (result.exit_code > 0, words in result.stderr) == (True, True), result.stderr
