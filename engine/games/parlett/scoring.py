"""What a player's captures are worth once the Pirates have acted (P7, P8)."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.games.parlett.components import CHOICE, HIGHEST, LOWEST, Box, Pirate


class Escape(NamedTuple):
    pirate: str
    roman: str | None  # None if the Pirate found nobody to free
    cost: int


class Group(NamedTuple):
    roman: str
    copies: int
    face_value: int
    bonus: int


class Sheet(NamedTuple):
    """One player's line of the score sheet."""

    escapes: tuple[Escape, ...]
    groups: tuple[Group, ...]
    total: int


def score_sheet(box: Box, captured: Sequence[str]) -> Sheet:
    held = _count(box, captured)
    escapes = _free_romans(box, held, _pirates(box, captured))
    return Sheet(tuple(escapes), _groups(box, held), _points(box, held))


def score(box: Box, captured: Sequence[str]) -> int:
    held = _count(box, captured)
    _free_romans(box, held, _pirates(box, captured))
    return _points(box, held)


def groups_before_escapes(box: Box, captured: Sequence[str]) -> tuple[Group, ...]:
    return _groups(box, _count(box, captured))


def worth_of_copy(box: Box, roman: str, nth: int) -> int:
    """What the nth like Roman adds: his value, and the step up in the set bonus."""
    return box.values[roman] + box.set_bonus[nth] - box.set_bonus[nth - 1]


def _count(box: Box, captured: Iterable[str]) -> dict[str, int]:
    held: dict[str, int] = {}
    for card in captured:
        if card in box.values:
            held[card] = held.get(card, 0) + 1
    return held


def _pirates(box: Box, captured: Sequence[str]) -> list[Pirate]:
    return [pirate for pirate in box.pirates if pirate.id in captured]


def _points(box: Box, held: dict[str, int]) -> int:
    return sum([box.values[roman] * n + box.set_bonus[n] for roman, n in held.items()])


def _groups(box: Box, held: dict[str, int]) -> tuple[Group, ...]:
    return tuple(
        Group(roman, held[roman], box.values[roman] * held[roman], box.set_bonus[held[roman]])
        for roman in sorted(held, key=box.values.__getitem__, reverse=True)
    )


def _free_romans(box: Box, held: dict[str, int], pirates: list[Pirate]) -> list[Escape]:
    """Take each Pirate's Roman out of `held`."""
    escapes = []
    for done, pirate in enumerate(pirates, 1):
        roman: str | None
        if pirate.frees == HIGHEST:
            roman = max(held, key=box.values.__getitem__, default=None)
        elif pirate.frees == LOWEST:
            roman = min(held, key=box.values.__getitem__, default=None)
        elif pirate.frees == CHOICE:
            roman = _cheapest_loss(box, held, pirates[done:])
        else:
            roman = pirate.frees if pirate.frees in held else None
        cost = 0
        if roman is not None:
            cost = worth_of_copy(box, roman, held[roman])
            _remove(held, roman)
        escapes.append(Escape(pirate.id, roman, cost))
    return escapes


def _cheapest_loss(box: Box, held: dict[str, int], later: list[Pirate]) -> str | None:
    def outcome(roman: str) -> tuple[int, int]:
        rest = held.copy()
        _remove(rest, roman)
        _free_romans(box, rest, later)
        return _points(box, rest), -box.values[roman]

    return max(held, key=outcome, default=None)


def _remove(held: dict[str, int], roman: str) -> None:
    held[roman] -= 1
    if not held[roman]:
        del held[roman]
