"""The box laid out: its groups of pieces, how far each is checked, and which are on show."""

from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import combining, normalize

from ui.editor.draft import BoxDraft
from ui.editor.forms import AnyForms, Group, Look, Piece
from ui.editor.mistakes import Mistake

MANY = 40  # pieces: a larger box shows one group at a time, and can be searched


class Filter(NamedTuple):
    """Which pieces of a large box are on show."""

    group: str
    name: str = ""
    only_unchecked: bool = False


class Count(NamedTuple):
    checked: int
    total: int


class Tile(NamedTuple):
    piece: Piece
    look: Look
    is_checked: bool
    mistakes: list[str]


class Row(NamedTuple):
    group: Group
    progress: Count
    tiles: list[Tile]
    mistakes: list[str]  # those that are on no piece
    can_add: bool


def count(draft: BoxDraft, *groups: Group) -> Count:
    pieces = [piece for group in groups for piece in draft.pieces(group)]
    return Count(sum(map(draft.is_checked, pieces)), len(pieces))


def tile(forms: AnyForms, draft: BoxDraft, piece: Piece, mistakes: Sequence[Mistake]) -> Tile:
    own = [mistake.words for mistake in mistakes if piece in mistake.pieces]
    return Tile(piece, forms.look(draft.reading.edition, piece), draft.is_checked(piece), own)


def row(
    forms: AnyForms, draft: BoxDraft, group: Group, mistakes: Sequence[Mistake], shown: Filter
) -> Row:
    tiles = [tile(forms, draft, piece, mistakes) for piece in draft.pieces(group)]
    return Row(
        group=group,
        progress=count(draft, group),
        tiles=[one for one in tiles if group.keys or _passes(one, shown)],
        mistakes=[m.words for m in mistakes if m.group == group and not m.pieces],
        can_add=draft.can_add(group),
    )


def _passes(one: Tile, shown: Filter) -> bool:
    is_left_out = shown.only_unchecked and one.is_checked
    return not is_left_out and _letters(shown.name) in _letters(one.look.name)


def _letters(text: str) -> str:
    """Without capitals, accents or punctuation, which nobody types in a search."""
    return "".join(
        c for c in normalize("NFKD", text.casefold()) if c.isalnum() and not combining(c)
    )
