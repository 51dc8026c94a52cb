"""What a player's captures are worth once the Pirates have acted (P7, P8)."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.games.parlett.components import CHOICE, HIGHEST, LOWEST, Box, Pirate


class Escape(NamedTuple):
    """What one Pirate did to his holder's score."""

    pirate: str
    roman: str | None  # None if the Pirate found nobody to free
    cost: int


class Group(NamedTuple):
    """A player's Romans of one kind."""

    roman: str
    copies: int
    face_value: int
    bonus: int


class Sheet(NamedTuple):
    """One player's line of the score sheet. Its groups are what the escapes have left."""

    escapes: tuple[Escape, ...]
    groups: tuple[Group, ...]
    total: int


class Breakdown(NamedTuple):
    """A sheet as a sum: `face_values + bonuses - losses == total`."""

    groups: tuple[Group, ...]  # every Roman who was captured, even if he then escaped
    escapes: tuple[Escape, ...]
    face_values: int
    bonuses: int
    losses: int
    total: int


def score_sheet(box: Box, captured: Sequence[str]) -> Sheet:
    held = _count(box, captured)
    escapes = _free_romans(box, held, _pirates(box, captured))
    return Sheet(tuple(escapes), _groups(box, held), _points(box, held))


def score(box: Box, captured: Sequence[str]) -> int:
    held = _count(box, captured)
    _free_romans(box, held, _pirates(box, captured))
    return _points(box, held)


def breakdown(box: Box, sheet: Sheet) -> Breakdown:
    """The terms that add up to a sheet's total."""
    held = _count(box, (escape.roman for escape in sheet.escapes if escape.roman))
    for group in sheet.groups:
        held[group.roman] = held.get(group.roman, 0) + group.copies
    groups = _groups(box, held)
    return Breakdown(
        groups=groups,
        escapes=sheet.escapes,
        face_values=sum(group.face_value for group in groups),
        bonuses=sum(group.bonus for group in groups),
        losses=sum(escape.cost for escape in sheet.escapes),
        total=sheet.total,
    )


def worth_of_card(box: Box, captured: Sequence[str], card: str) -> int:
    """How much one more Roman or Pirate would change the score of these captures."""
    return score(box, (*captured, card)) - score(box, captured)


def bonus_step(box: Box, nth: int) -> int:
    """How much the nth like Roman raises the set bonus."""
    return box.set_bonus[nth] - box.set_bonus[nth - 1]


def worth_of_copy(box: Box, roman: str, nth: int) -> int:
    """What the nth like Roman adds: his value, and the step up in the set bonus."""
    return box.values[roman] + bonus_step(box, nth)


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
