"""What is wrong with an edition's file, in words."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from engine.errors import Problem
from ui.i18n import _
from ui.tables import load_cover

_LONGEST_QUOTE = 80
_CHOICES_LISTED = 14


class Mistake(NamedTuple):
    place: str  # a key or a line; none if it is the whole file
    words: str


def mistakes(problems: Sequence[Problem]) -> list[Mistake]:
    """A misspelt key is one mistake, though the key that was meant is missing too."""
    meant = {
        (values["key"].rpartition(".")[0], values["nearest"])
        for code, values in problems
        if code == "unknown_key" and _is_a_slip(values["key"].rpartition(".")[2], values["nearest"])
    }
    told = [
        Mistake(_place(values), _words(code, values))
        for code, values in _by_card(problems)
        if code != "missing_key" or values["key"].rpartition(".")[::2] not in meant
    ]
    return list(dict.fromkeys(told))


def _by_card(problems: Sequence[Problem]) -> list[Problem]:
    """So that the file can be corrected from top to bottom, one list at a time."""
    lists: dict[str, int] = {}

    def position(problem: Problem) -> tuple[int, int]:
        card = re.match(r"(\w+)\[(\d{1,4})\]", problem.values.get("key", ""))
        if card is None:
            return (-1 if "key" in problem.values else len(problems)), 0
        return lists.setdefault(card[1], len(lists)), int(card[2])

    return sorted(problems, key=position)


def _is_a_slip(typed: str, nearest: str) -> bool:
    return SequenceMatcher(None, typed[:_LONGEST_QUOTE], nearest).ratio() > 0.6


def _quote(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_quote, value[:_CHOICES_LISTED])) + "…" * (
            len(value) > _CHOICES_LISTED
        )
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def _place(values: dict[str, Any]) -> str:
    if "line" in values:
        return _("Line {line}", line=values["line"])
    key = _quote(values.get("key", ""))
    return f"{key} ({_quote(values['entry'])})" if "entry" in values else key


def _words(code: str, values: dict[str, Any]) -> str:
    quoted = {name: _quote(value) for name, value in values.items()}
    if code == "edition_of_another_game":
        return _("This file is for another game: {game}.", game=load_cover(values["given"]).title)
    if code == "wrong_type":
        return _wrong_type(values["expected"], quoted["given"])
    words = _of_the_file(code, quoted) or _of_a_value(code, quoted) or _of_the_box(code, quoted)
    if values.get("nearest"):
        words += " " + _("The nearest is “{nearest}”.", **quoted)
    if len(values.get("choices", ())) > 1:
        words += " " + _("Choose from: {choices}.", **quoted)
    return words


def _of_the_file(code: str, values: dict[str, str]) -> str:
    match code:
        case "file_too_large":
            most = int(values["most"]) // 1000
            return _("This file is too large for an edition: the limit is {most} kB.", most=most)
        case "file_must_be_saved_as_utf8":
            return _(
                "This file is not in UTF-8. In a text editor, choose “Save as”, then plain text"
                " with the encoding UTF-8."
            )
        case "not_valid_toml":
            return _(
                "“{text}” cannot be read. Look there for a missing quote, comma or bracket, for"
                " curly quotes, or for a key given twice.",
                **values,
            )
        case "nested_too_deeply":
            return _("Brackets or keys are nested more than {most} deep.", **values)
        case "not_an_edition":
            return _("This is not an edition: it has neither a “format” line nor a “game” line.")
        case "too_many_mistakes":
            return _("The reading stopped after {most} mistakes.", **values)
    return ""


def _wrong_type(expected: str, given: str) -> str:
    return {
        "integer": _("This must be a whole number, without quotes, not “{given}”.", given=given),
        "text": _("This must be text between straight quotes, not “{given}”.", given=given),
        "boolean": _("This must be true or false, without quotes, not “{given}”.", given=given),
        "list": _("This must be a list, in square brackets, not “{given}”.", given=given),
        "table": _("This must be a table of keys and values, not “{given}”.", given=given),
    }[expected]


def _of_a_value(code: str, values: dict[str, str]) -> str:
    match code:
        case "missing_key":
            return _("This key is missing.")
        case "unknown_key":
            return _("There is no such key here.")
        case "repeated_key":
            return _("This key is given twice.")
        case "unknown_word":
            return _("“{given}” is not a valid word here.", **values)
        case "out_of_range" if values["key"] == "format":
            return _("This Sesterce cannot read format {given}: it reads {highest}.", **values)
        case "out_of_range" if values["lowest"] == values["highest"]:
            return _("This can only be {lowest}, not {given}.", **values)
        case "out_of_range":
            return _("This goes from {lowest} to {highest}, and cannot be {given}.", **values)
        case "wrong_length" if values["fewest"] == values["most"]:
            return _("There must be exactly {most} of these, not {given}.", **values)
        case "wrong_length":
            return _("There must be {fewest} to {most} of these, not {given}.", **values)
        case "wrong_text_length":
            return _("A text has {fewest} to {most} characters, not {given}.", **values)
        case "bad_identifier":
            return _(
                "“{given}” cannot be an id. Begin with a letter, and use at most {most} letters"
                " without accents, digits and underscores.",
                **values,
            )
        case "reserved_word":
            return _("The game itself uses the word “{given}”. Choose another id.", **values)
        case "repeated_value":
            return _("“{given}” is used twice, and may be used only once.", **values)
        case "wrong_size":
            return _(
                "The map is {columns} wide and {rows} high. Each side goes from {lowest} to"
                " {highest}.",
                **values,
            )
        case "uneven_row":
            return _("Row {row} is {given} long, and the others {expected}.", **values)
        case "unknown_sign":
            return _("Row {row} has “{given}”, which means nothing on a map.", **values)
    return ""


def _of_the_box(code: str, values: dict[str, str]) -> str:
    match code:
        case "too_few_cards":
            return _("Too few cards to deal: {given}, where {fewest} are needed.", **values)
        case "too_many_cards":
            return _("There are {given} cards, and the limit is {most}.", **values)
        case "too_few_tiles":
            return _(
                "Too few tiles for {players} players: {given}, where {fewest} are needed.", **values
            )
        case "too_few_bonuses":
            return _("A Roman has {fewest} copies, so give a bonus for up to {fewest}.", **values)
        case "too_few_starting_albums":
            return _("Too few starting albums: {given}, where {fewest} are needed.", **values)
        case "starting_album_is_never_revealed":
            return _("A starting album cannot have a “revealed” rule.")
        case "albums_cannot_be_won":
            return _("The cards allowed can never reach a force of {force} on: {albums}.", **values)
        case "large_cell_must_be_one_rectangle":
            return _("The cells marked “{sign}” must be there, and form one rectangle.", **values)
        case "no_way_from_the_village_to_the_palace":
            return _("No way leads from a gate of the Village (v) to a gate of the Palace (p).")
        case "cells_cannot_be_reached":
            return _("No way leads to these cells: {cells}.", **values)
    raise KeyError(code)
