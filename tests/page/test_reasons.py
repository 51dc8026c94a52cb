"""Why the coach says that one move is better than another, in each game's words."""

from pathlib import Path

import pytest

from engine.bots.coach.lines import imagine_lines, replay
from engine.match import Match
from tests.helpers import finished, until, wander
from tests.page.host import templates
from tests.test_coach import win_passed_over
from ui import i18n
from ui.play.review.explaining import explain, load_reasons, reason_words
from ui.tables import TABLES, load_table
from ui.tables.scene import Player

PLAYERS = [Player(n, name, "", True, "", n, False) for n, name in enumerate(("Ann", "Bob", "Cy"))]


def lines_of(view, *compared):
    own_turns = load_reasons(view.setup.edition.game).own_turns
    return replay(view, imagine_lines(view, compared, own_turns), 0)


def why(view, moves, better, worse):
    """The explanation, what the better move gains, and what the worse one allows."""
    i18n.use_language("en")
    found = explain(*lines_of(view, better, worse))
    return found, *(side.reason and reason_words(side.reason, view, PLAYERS) for side in found)


def told(game, line):
    return [load_table(game).tell(step.event, step.view, PLAYERS) for step in line.steps]


def test_a_win_is_told_as_sure_and_a_rivals_hidden_card_only_as_likely():
    (view, moves, _played), (win, stroll, _gap), _other = win_passed_over()
    found, gain, loss = why(view, moves, win, stroll)
    assert (gain, found.blames_worse) == ("it wins the match", False)
    assert loss.startswith("it lets Bob win the match (")


def test_a_strong_gaul_is_said_to_be_wasted_on_a_weak_roman():
    def weak_roman(match):
        view = match.view(0)
        is_weak = view.setup.edition.values.get(view.prize) == 1 and not view.captured[0]
        return is_weak and 0 in view.waiting

    match = next(filter(weak_roman, (Match("parlett", 2, seed) for seed in range(200))))
    _found, _gain, loss = why(match.view(0), match.legal_moves(0), "bid 1", "bid 10")
    assert loss.startswith("it wins a card worth +1, but costs you a Gaul of 10")
    assert loss.endswith(")")  # since the rival's bid is hidden
    _found, gain, _loss = why(match.view(0), match.legal_moves(0), "bid 7", "bid 8")
    assert gain == "it keeps your 8 for later"  # and not the 10, which both moves keep


def test_a_low_bid_is_said_to_make_the_rival_pay_for_a_strong_roman():
    deals = (Match("parlett", 2, seed) for seed in range(200))
    match = next(m for m in deals if m.view(0).setup.edition.values.get(m.view(0).prize) == 8)
    _found, gain, _loss = why(match.view(0), match.legal_moves(0), "bid 4", "bid 9")
    assert gain.startswith("it makes Bob use up a Gaul of ")


def test_an_album_that_is_handed_to_the_rival_is_said_to_be_given_up():
    save = Path(__file__).parents[1] / "company" / "album-to-give-up.json"
    match = Match.from_json(save.read_bytes())
    view, moves = match.view(0), match.legal_moves(0)
    _found, gain, _loss = why(view, moves, "potion a-roman-3", "boar a-gaul-2")
    assert gain.startswith("it gives up “Asterix in Belgium”, so you take a bonus")


def test_an_album_that_could_have_been_won_is_named():
    whole = finished("company", level="normal")
    won = next(event for event in whole.events(None) if event.code == "album_won")
    match, (seat, move) = whole.at(won.move - 1), whole.moves[won.move - 1]
    while "refresh" not in match.legal_moves(seat):  # back to the start of that turn
        match = whole.at(len(match.moves) - 1)
        move = whole.moves[len(match.moves)][1]
    found, gain, _loss = why(match.view(seat), match.legal_moves(seat), move, "refresh")
    album = match.view(seat).setup.edition.albums[won.values["album"]].name.en
    assert gain.startswith((f"it wins you “{album}”", f"it wins “{album}”"))
    steps = found.better.line.steps
    assert any(step.event.code == "album_won" for step in steps)
    assert not any(step.turn for step in steps)  # the long reply is beside the point


def test_the_rescue_that_a_move_leaves_a_rival_is_in_the_line_that_is_shown():
    match = Match("cleocatra", 2, 2)
    for seat, move in wander(match, 2):
        view, moves = match.view(seat), match.legal_moves(seat)
        if view.stage == "second" and len(moves) > 1 and not view.drawn:
            other = next(other for other in reversed(moves) if other != move)
            for better, worse in ((move, other), (other, move)):
                found, _gain, loss = why(view, moves, better, worse)
                rival = PLAYERS[1 - seat].name
                if loss and loss.startswith(f"it leaves {rival} a Rescue of "):
                    points = f"= {found.worse.reason.fact.amount}\u00a0points."
                    assert f"a Rescue of {found.worse.reason.fact.amount}" in loss
                    lines = told("cleocatra", found.worse.line)
                    assert any(t.startswith(f"{rival} makes") and t.endswith(points) for t in lines)
                    return
    raise AssertionError("no move left a Rescue")


def test_a_move_has_no_reason_to_be_better_than_itself():
    match = until(Match("company", 2, 1), lambda m: len(m.moves) > 8)
    (seat,) = match.waiting_for()
    moves = match.legal_moves(seat)
    assert why(match.view(seat), moves, moves[0], moves[0])[1:] == (None, None)


@pytest.mark.slow
@pytest.mark.parametrize("game", TABLES)
def test_every_fact_has_words_in_both_languages_and_names_nothing_that_was_hidden(game):
    templates()  # which loads the catalogues
    match, reasons, topics = Match(game, 3, 5), load_reasons(game), set()
    for seat, move in wander(match, 5):
        if len(match.moves) in range(6, 60, 13):
            view = match.view(seat)
            (lines,) = lines_of(view, move)
            for fact in (fact for line in lines for fact in reasons.facts(line)):
                assert fact.about in repr(view)
                if fact.topic not in topics:
                    topics.add(fact.topic)
                    words = set()
                    for language in ("fr", "en"):
                        i18n.use_language(language)
                        words.add(reasons.words(fact, view, "Bob"))
                    assert len(words) == 2
    assert len(topics) >= 4
