"""A pad with its box: what may be written on it, and what the engine makes of it."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engine.errors import BadEdition, BadSave, problem
from engine.formats.edition_files import built_in_edition, load_edition_of
from engine.games.parlett.components import Box
from engine.games.parlett.game import GAME
from engine.games.parlett.scoring import Sheet, score_sheet
from ui.store.pads import Pad


class Entry(NamedTuple):
    """One card written on the pad, or rubbed out. Rounds and seats count from 0."""

    round: int
    seat: int
    card: str
    is_added: bool


@lru_cache(maxsize=4)
def _read_box(source: str | None) -> Box:
    if source is None:
        box = built_in_edition(GAME, "standard")
    else:
        box = load_edition_of(GAME.id, source.encode(errors="replace"))
    assert isinstance(box, Box)
    return box


def fits_its_box(pad: Pad) -> bool:
    """Whether the box can be read, and no round has a card more often than the box does."""
    try:
        deck = Counter(_read_box(pad.box).deck)
    except BadEdition:
        return False
    return all(Counter(card for cards in seats for card in cards) <= deck for seats in pad.rounds)


class ScoredPad:
    """A pad's sheets, totals and leaders."""

    def __init__(self, pad: Pad) -> None:
        if not fits_its_box(pad):
            raise BadSave(problem("damaged_pad"))
        self.pad = pad
        self.box = _read_box(pad.box)
        self.sheets: list[list[Sheet]] = [
            [score_sheet(self.box, cards) for cards in seats] for seats in pad.rounds
        ]
        self.totals = [sum(s.total for s in own) for own in zip(*self.sheets, strict=True)]

    @property
    def leaders(self) -> list[int]:
        """The seats with the highest total. None while the pad is blank."""
        best = max(self.totals) if self.pad.rounds_played else None
        return [seat for seat, total in enumerate(self.totals) if total == best]

    def copies_left(self, round: int, card: str) -> int:
        """How many of the box's copies nobody has taken in this round."""
        return self.box.deck.count(card) - sum(own.count(card) for own in self.pad.rounds[round])

    def with_entry(self, entry: Entry) -> Pad | None:
        """The pad after the entry. None if there is no such card to add, or to rub out."""
        rounds = [list(seats) for seats in self.pad.rounds]
        cards = list(rounds[entry.round][entry.seat])
        if entry.is_added and self.copies_left(entry.round, entry.card):
            cards.append(entry.card)
        elif not entry.is_added and entry.card in cards:
            cards.remove(entry.card)
        else:
            return None
        rounds[entry.round][entry.seat] = tuple(cards)
        return replace(self.pad, rounds=tuple(map(tuple, rounds)))
