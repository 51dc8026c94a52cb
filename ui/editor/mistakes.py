"""Why a draft cannot be played yet: in words that need no file, and on the pieces concerned."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from engine.errors import Problem
from ui.editor.draft import BoxDraft
from ui.editor.forms import Group, Piece
from ui.i18n import _
from ui.screens.editions.mistakes import mistakes as of_a_file


class Mistake(NamedTuple):
    words: str
    group: Group
    pieces: list[Piece]  # none if it is about the whole group


def mistakes(draft: BoxDraft, groups: Sequence[Group]) -> list[Mistake]:
    found = [Mistake(_words(p), *locate(p, draft, groups)) for p in draft.reading.problems]
    return [mistake for n, mistake in enumerate(found) if mistake not in found[:n]]


def locate(problem: Problem, draft: BoxDraft, groups: Sequence[Group]) -> tuple[Group, list[Piece]]:
    """The group that a mistake is in, and those of its pieces that it is about."""
    top, *rest = re.findall(r"\w+", problem.values["key"])
    group = next(group for group in groups if top in (group.keys or [group.id]))
    pieces = draft.pieces(group)

    def having(key: str, values: Sequence[object]) -> list[Piece]:
        return [piece for piece in pieces if draft.fields(piece)[key].value in values]

    if group.keys:
        return group, pieces
    if problem.code == "repeated_value":
        return group, having(rest[0], [problem.values["given"]])
    if rest:
        return group, [pieces[int(rest[0]) - 1]]
    return group, having("id", problem.values.get(group.id, []))


def _words(problem: Problem) -> str:
    values = problem.values
    match problem.code:
        case "repeated_value" if isinstance(values["given"], int):
            return _("Two kinds of Roman are worth {given}. Each needs its own value.", **values)
        case "repeated_value":
            return _("Only one Pirate may free a Roman of the player’s choice.")
        case "wrong_length":
            return _("There are only {given}, where {fewest} are needed.", **values)
        case "starting_album_is_never_revealed":
            return _("A starting album is never revealed, so its rule needs another moment.")
        case "albums_cannot_be_won":
            return _("Neither camp can reach a force of {force} on this album.", **values)
        case "large_cell_must_be_one_rectangle" if values["sign"] == "V":
            return _("The Village must be one rectangle.")
        case "large_cell_must_be_one_rectangle":
            return _("The Palace must be one rectangle.")
        case "no_way_from_the_village_to_the_palace":
            return _("No way leads from a gate of the Village to a gate of the Palace.")
    return of_a_file([problem])[0].words
