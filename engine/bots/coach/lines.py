"""Lines: what might follow a move, in deals imagined from its player's view."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from itertools import islice
from typing import Any, NamedTuple

from engine.bots.coach.trials import normal_move
from engine.bots.levels import never
from engine.events import Event, Reveals
from engine.game import State, View
from engine.games import load_game, load_tactics
from engine.rng import Rng

DEALS = 10  # so that a reason can say "7 times in 10"
LONGEST = 80  # moves

Moves = Sequence[tuple[int, str]]


class Certainty(IntEnum):
    """How far a step of a line can be relied on. It never improves along a line."""

    SURE = 0  # it follows from the player's own moves, whatever is hidden
    POSSIBLE = 1  # it takes a rival's choice, but nothing hidden
    IMAGINED = 2  # a card that the player could not see has been made up


class Step(NamedTuple):
    """An event of a line, and the player's view just after it."""

    event: Event
    view: View[Any]
    mover: int
    turn: int  # counted from the decision's own, which is 0
    certainty: Certainty


class Line(NamedTuple):
    start: View[Any]  # as the player saw the decision
    steps: Sequence[Step]
    winners: Sequence[int]  # none if the match goes on


def _deals(view: View[Any]) -> list[State[Any]]:
    """States that fit the view, guessed as for a verdict. The same view gives the same ones."""
    tactics = load_tactics(view.setup.edition.game)
    states = tactics.imagined_states(tactics.canonical_view(view), Rng("lines"))
    return [tactics.game.copy(state) for state in islice(states, DEALS)]


def imagine_lines(
    view: View[Any],
    compared: Sequence[str],
    own_turns: int,
    first_deal: int = 0,
    should_stop: Callable[[], bool] = never,
) -> list[list[Moves]]:
    """For each deal from `first_deal` on, a line for each compared move, as `normal` plays on.

    A line ends once the player has had so many turns. If it is stopped, it gives one deal or more.
    """
    found: list[list[Moves]] = []
    for deal, state in [*enumerate(_deals(view))][first_deal:]:
        found.append([_play_on(view, state, move, own_turns, deal) for move in compared])
        if should_stop():
            break
    return found


def _play_on(view: View[Any], start: State[Any], move: str, own_turns: int, deal: int) -> Moves:
    assert view.seat is not None
    tactics = load_tactics(view.setup.edition.game)
    state, rng = tactics.game.copy(start), Rng("replies", deal)
    moves, turns_had = [(view.seat, move)], set[int]()
    while True:
        if moves[-1][0] == view.seat:
            turns_had.add(state.turns)
        tactics.game.apply(state, *moves[-1], None)
        has_had_them = len(turns_had - {state.turns}) >= own_turns
        if has_had_them or not state.waiting or len(moves) == LONGEST:
            return moves
        moves.append(normal_move(tactics, state, rng))


def replay(view: View[Any], found: Sequence[Sequence[Moves]], ply: int) -> list[list[Line]]:
    """What the player would see of all that `imagine_lines` found: by compared move, then deal.

    The lines' moves are numbered on from `ply`.
    """
    deals = _deals(view)
    return [
        [_seen(view, state, line, ply) for state, line in zip(deals, lines, strict=True)]
        for lines in zip(*found, strict=True)
    ]


def _seen(view: View[Any], start: State[Any], moves: Moves, ply: int) -> Line:
    game = load_game(view.setup.edition.game)
    state = game.copy(start)
    steps: list[Step] = []
    certainty, mover, turn = Certainty.SURE, 0, 0

    def note(event: Event) -> None:
        nonlocal certainty
        is_own = mover == view.seat
        if event.reveals is Reveals.UNKNOWN or (event.reveals is Reveals.OWN_SECRET and not is_own):
            certainty = Certainty.IMAGINED
        elif not is_own:
            certainty = max(certainty, Certainty.POSSIBLE)
        seen = event.seen_by(view.seat, ply)
        steps.append(Step(seen, game.view(state, view.seat), mover, turn, certainty))

    for mover, move in moves:
        ply, turn = ply + 1, state.turns - view.turns
        game.apply(state, mover, move, note)
    return Line(view, steps, () if state.waiting else game.leaders(state))
