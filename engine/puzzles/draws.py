"""Plays a move once for each thing that it could draw."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, SupportsIndex

from engine.game import AnyGame, S


class Hidden(NamedTuple):
    """One fact that the solver could not see."""

    kind: str  # what is drawn (`card`, `tile`, `papyrus`, `album`), or `held` for a rival's card
    thing: str  # its id in the edition


Case = tuple[Hidden, ...]


class _Script:
    """What one playing of a move draws: the given things, and then the first that is possible."""

    def __init__(self, given: Case, untried: list[Case]) -> None:
        self._given = given
        self._untried = untried
        self.drawn: Case = ()

    def draw(self, kind: str, pile: list[str]) -> str:
        if len(self.drawn) < len(self._given):
            thing = self._given[len(self.drawn)].thing
        else:
            # Nobody decides between the draws of one move, so one order of them is enough.
            floor = max((seen.thing for seen in self.drawn if seen.kind == kind), default="")
            thing, *others = sorted({t for t in pile if t >= floor}) or [min(pile)]
            self._untried += [(*self.drawn, Hidden(kind, other)) for other in reversed(others)]
        self.drawn += (Hidden(kind, thing),)
        return thing


class _ScriptedPile(list[str]):
    """A pile that has no order: a script says what comes off it."""

    def __init__(self, things: list[str], kind: str, script: _Script) -> None:
        super().__init__(things)
        self._kind = kind
        self._script = script

    def pop(self, index: SupportsIndex = -1) -> str:
        thing = self._script.draw(self._kind, self)
        self.remove(thing)
        return thing


def every_draw(
    game: AnyGame, state: S, seat: int, move: str, piles: Mapping[str, str]
) -> Iterator[tuple[Case, S]]:
    """Each set of things that the move could draw, with the position that follows.

    `piles` maps the state's fields that are piles to the kind of thing in them. The rules
    themselves do the drawing, so no draw from those piles can be overlooked.
    """
    untried: list[Case] = [()]
    while untried:
        script = _Script(untried.pop(), untried)
        after = game.copy(state)
        for name, kind in piles.items():
            setattr(after, name, _ScriptedPile(getattr(after, name), kind, script))
        game.apply(after, seat, move, None)
        for name in piles:
            setattr(after, name, list(getattr(after, name)))
        yield script.drawn, after
