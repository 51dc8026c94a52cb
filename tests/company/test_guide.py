"""The words of `company`'s guide, against what the engine then does."""

import re
from collections import Counter

import pytest

from engine.games.company.game import GAME
from engine.games.company.rules import MOVES
from engine.match import Match, history_of
from tests.company.positions import Table
from tests.helpers import played, wander
from tests.page.stage import templates
from ui import i18n
from ui.tables.company.guide import GUIDE
from ui.tables.company.table import TABLE
from ui.tables.scene import Player, Scene

SHIFT = r"(your force|\w+) goes from (\d+) to (\d+)"
PLAYERS = [
    Player(n, name, "", True, "", n, False) for n, name in enumerate(["Ann", "Bob", "Cy", "Di"])
]


@pytest.fixture(autouse=True)
def _english():
    templates()
    i18n.use_language("en")
    yield
    i18n.use_language("en")


def scene_of(state):
    (seat,) = state.waiting
    view, moves = GAME.view(state, seat), GAME.legal_moves(state, seat)
    return Scene(view, PLAYERS[: state.setup.players], [], [], actor=seat, moves=moves)


def carried_out(state, seat, move):
    """The real result, with the rest of a cost or of a renewal, and the events on the way."""
    state = GAME.copy(state)
    events = played(GAME, state, seat, move)
    while state.task.kind in ("cost", "refresh"):
        events += played(GAME, state, seat, GAME.legal_moves(state, seat)[-1])
    return state, events


def true_claims(state, seat, move):
    """The figures that may be said of a move, by the words that say them."""
    after, events = carried_out(state, seat, move)
    told = {code: [e.values for e in events if e.code == code] for code in {e.code for e in events}}
    forces = dict(enumerate(after.forces))
    for won in reversed(told.get("album_won", [])):
        forces[won["side"]], forces[won["side"] ^ 1] = won["forces"]
    own = [side for side, owner in enumerate(state.owners) if owner == seat]
    shifts = [
        ("your force" if side in own else PLAYERS[owner].name, state.forces[side], forces[side])
        for side, owner in enumerate(state.owners)
    ]
    prizes = [won for won in told.get("album_won", []) if won["seat"] == seat]
    drawn = [draw for draw in told.get("cards_drawn", []) if draw["seat"] == seat]
    bonus = move.partition(" ")[2]
    changed = zip(state.tokens, after.tokens, strict=True)
    if move == "bonus":  # it speaks of a use that may follow
        uses = (true_claims(after, seat, use) for use in GAME.legal_moves(after, seat))
        shifts = [shift for claims in uses for shift in claims[SHIFT]]
    return {
        SHIFT: shifts,
        r"you reach (\d+)": [(forces[side],) for side in own if forces[side] >= 15],
        r"you win (\d+)": [(15 + won["legionary"] + 3 * won["centurion"],) for won in prizes],
        r"you draw (\d+)": [(sum(len(draw["backs"]) for draw in drawn),)],
        r"you lose (\d+)": [({"legionary": 1, "centurion": 3}.get(bonus),)],
        r"(?:makes|leaves|hold) (\d+)": [
            (new[bonus],) for old, new in changed if old.get(bonus) != new.get(bonus)
        ],
    }


@pytest.mark.slow
def test_every_figure_in_a_meaning_is_the_engines():
    checked, words = Counter(), set()
    for players in (2, 3, 4):
        match = Match("company", players, players)
        for seat, _move in wander(match, players, wildness=1):
            scene = scene_of(history_of(match).state)
            for move in scene.moves:
                words.add(move.split()[0])
                effect = GUIDE.meaning(scene, move).effect
                for pattern, truths in true_claims(history_of(match).state, seat, move).items():
                    for claim in re.finditer(pattern, effect):
                        said = tuple(int(w) if w.isdecimal() else w for w in claim.groups())
                        assert said in truths, (move, effect)
                        checked[pattern] += 1
    assert (len(checked), words) == (6, set(MOVES))


def said(table, move):
    return GUIDE.meaning(scene_of(table.state), move).sentence


def test_a_play_names_its_cost_and_only_a_power_that_helps():
    table = Table("asterix obelix brutus", a_roman="cornedurus", b_roman="cesar")
    assert said(table, "play asterix a").endswith("0 to 6; then knock out Gluteus Maximus.")
    assert "0 to 8; it costs a boar" in said(table, "play obelix a")
    assert said(table, "play brutus b").endswith("from 7 to 12.")


def test_a_bonus_turn_says_which_bonus_and_when_it_can_win():
    table = Table("brutus", a_gaul="obelix", a_roman="joligibus")
    assert said(table, "bonus") == (
        "Use a bonus, such as a potion: you draw 1 card, then you can win an album, +16."
    )
    assert said(table.holding(0, potion=0, boar=0), "bonus") == (
        "Use a fish: you draw 1 card, then for example, Bob goes from 3 to 0."
    )
    assert (
        said(Table("brutus", a_roman="+idefix"), "bonus") == "Use a boar: first, you draw 1 card."
    )


def test_copies_on_one_album_are_told_apart_as_the_position_numbers_them():
    table = Table("brutus", a_gaul="numerobis", a_roman="joligibus numerobis joligibus")
    table.play("bonus")
    assert said(table, "fish a-roman-3").startswith("Knock out Pusillanimus (no. 3) on “Asterix")
    assert said(table, "fish a-roman-2").startswith("Knock out Edifis (Bob) on")
    lines = GUIDE.position(scene_of(table.state))[0].lines
    assert lines[-1].startswith("No. 3: Pusillanimus, force 3")
    table.play("fish a-roman-3")
    told = TABLE.tell(table.events[-1].seen_by(None, 1), GAME.view(table.state, None), PLAYERS)
    assert told == "Ann knocks out Pusillanimus on Bob’s side of “Asterix and the Soothsayer”."


def test_the_position_holds_no_other_hand():
    told = repr(GUIDE.position(scene_of(Table("brutus", "baba").state)))
    assert ("Brutus" in told, "Baba" in told) == (True, False)
