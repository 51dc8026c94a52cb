"""`parlett` in the editor: its Romans, Pirates, Gauls and bonuses."""

from engine.edition import Fields, Text
from engine.games.parlett.components import CHOICE, HIGHEST, LOWEST, Box, Roman
from ui.editor.edits import tidy
from ui.editor.forms import Entry, Forms, Group, Look, Path, Piece
from ui.i18n import _, listing, local, ngettext, sentence, signed
from ui.tables.parlett.pieces.faces import face


class ParlettForms(Forms[Box]):
    order = ("id", "name", "value", "copies", "frees", "potions", "set_bonus", "called", "note")

    def groups(self) -> list[Group]:
        return [
            Group("romans", _("Romans"), add=_("Add a Roman"), new={"name": _("New Roman")}),
            Group("pirates", _("Pirates"), add=_("Add a Pirate")),
            Group("gauls", _("Gauls"), facts=("idefix",)),
            Group("sets", _("Sets"), keys=("set_bonus",), facts=("set_bonus",)),
        ]

    def look(self, box: Box, piece: Piece) -> Look:
        match piece.group.id:
            case "romans":
                roman = box.romans[piece.number]
                card = face(box, roman.id)
                worth = ngettext("Worth {n} point.", "Worth {n} points.", roman.value)
                return Look(card.name, f"{worth} {card.note}".strip(), card, roman.copies)
            case "pirates":
                card = face(box, box.pirates[piece.number].id)
                return Look(sentence(card.called), card.note, card)
            case "gauls":
                gaul = box.gauls[piece.number]
                potions = _("Potions, from 1 to 10: {potions}.", potions=listing(gaul.potions[1:]))
                return Look(local(gaul.name), potions, (piece.number, gaul.potions))
        bonuses = box.set_bonus[1:]
        return Look(_("The bonuses for sets"), ", ".join(map(signed, bonuses)), bonuses)

    def label(self, path: Path) -> str:
        match path:
            case ("potions", int(place)):
                return _("Potions on the {value}", value=place + 1)
            case ("set_bonus", int(place)):
                return ngettext("For {n} Roman", "For {n} like Romans", place + 1)
        return {
            "name": _("Name"),
            "value": _("Value"),
            "copies": _("Copies"),
            "frees": _("This Pirate frees"),
            "potions": _("Potions on each card"),
            "set_bonus": _("Bonus points"),
            "called": _("His name in a sentence"),
            "note": _("Note"),
        }[str(path[0])]

    def option(self, box: Box, path: Path, value: str, fields: Fields) -> str:
        by_rule = {
            HIGHEST: _("the highest Roman"),
            LOWEST: _("the lowest Roman"),
            CHOICE: _("a chosen Roman"),
        }
        return by_rule.get(value) or face(box, value).called

    def adjust(self, box: Box, piece: Piece, before: Entry | None, entry: Entry) -> None:
        """Give a new Roman a value of his own. Rename one in sentences too."""
        if piece.group.id != "romans":
            return
        if before is None:
            taken = set(box.values.values())
            entry["value"] = next(
                v for v in (*range(max(taken), 100), *range(1, 100)) if v not in taken
            )
        elif entry["name"] != before["name"] and "called" in entry:
            entry["called"] = _called(box.romans[piece.number], entry["name"])


def _called(roman: Roman, name: str | dict[str, str]) -> dict[str, str]:
    """What a renamed Roman is called: "the Cook" becomes "the Baker"."""
    called = {}
    for language, old, words in zip(Text._fields, roman.name, roman.called, strict=True):
        new = name if isinstance(name, str) else name[language]
        called[language] = tidy(words.removesuffix(old) + new) if words.endswith(old) else words
    return called


FORMS = ParlettForms()
