"""Previews of moves that are not played yet, made from a view alone."""

from collections.abc import Container, Sequence
from typing import Any, NamedTuple

from engine.errors import IllegalMove, problem
from engine.events import Event, Reveals
from engine.game import AnyGame, View
from engine.refusal import refusal
from engine.rng import Rng


class Preview(NamedTuple):
    view: View[Any]
    events: list[Event]  # numbered by their place in the draft
    next_moves: Sequence[str]  # none once the draft can only be confirmed or cancelled


class _HiddenFact(Exception):
    """What follows would be the imagined state's fiction."""


def preview(
    game: AnyGame,
    view: View[Any],
    draft: Sequence[str],
    public: bool = False,
    stops: Container[str] = (),
) -> Preview:
    """Try the moves as far as the first hidden fact. `IllegalMove` says why one is refused.

    A public preview shows what a spectator would see. An event named in `stops` ends the
    preview as a hidden fact does.
    """
    seat = view.seat
    assert seat is not None
    state = game.imagine(view, Rng("draft"))
    events: list[Event] = []
    viewer = None if public else seat
    known = game.view(state, viewer)
    number = 0
    stopped = False

    def note(event: Event) -> None:
        nonlocal known
        if event.reveals is Reveals.UNKNOWN or event.code in stops:
            raise _HiddenFact
        events.append(event.seen_by(viewer, number))
        known = game.view(state, viewer)

    def offered() -> Sequence[str]:
        return game.legal_moves(state, seat) if seat in state.waiting else ()

    for move in draft:
        number += 1
        if stopped:
            raise IllegalMove(problem("draft_must_be_confirmed_first", move=move))
        if move not in offered():
            raise IllegalMove(refusal(game, state, seat, move))
        try:
            game.apply(state, seat, move, note)
        except _HiddenFact:
            stopped = True
        else:
            known = game.view(state, viewer)
    return Preview(known, events, () if stopped else offered())
