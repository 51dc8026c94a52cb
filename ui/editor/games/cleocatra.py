"""`cleocatra` in the editor: its tiles and tokens."""

from engine.edition import Fields
from engine.games.cleocatra.components import Box
from ui.editor.forms import Entry, Forms, Group, Look, Path, Piece
from ui.i18n import _, local, sentence
from ui.tables.cleocatra.pieces import names

_COUNTS = ("rescuers", "inspectors", "goal")


class CleocatraForms(Forms[Box]):
    order = ("name", "copies", "ability", "note", "left_out_by_two", "id", *_COUNTS)

    def groups(self) -> list[Group]:
        return [
            Group(
                "colours",
                _("Tiles"),
                facts=("tiles", "abilities", "by_colour"),
                is_of_cards=False,
                add=_("Add a colour"),
                new={"copies": 2},
            ),
            Group("tokens", _("Tokens"), keys=_COUNTS, facts=_COUNTS),
        ]

    def look(self, box: Box, piece: Piece) -> Look:
        if piece.group.keys:
            counts = _("Rescuers for each player: {count}", count=box.rescuers)
            counts += ". " + _("Inspectors: {count}", count=box.inspectors)
            return Look(_("Rescuers and inspectors"), f"{counts}. {names.goal_words(box)}", box)
        colour = box.colours[piece.number]
        face = names.hue(box, colour.id), colour.ability, names.ABILITY_GLYPHS[colour.ability]
        words = names.tile_words(box, colour.id, advanced=True)
        return Look(sentence(local(colour.name)), words, face, colour.copies)

    def label(self, path: Path) -> str:
        return {
            "id": _("Colour of the tile"),
            "name": _("Name"),
            "copies": _("Copies"),
            "left_out_by_two": _("Left in the box when two play"),
            "ability": _("Ability, in the advanced rules"),
            "note": _("Note"),
            "rescuers": _("Rescuers for each player"),
            "inspectors": _("Inspectors"),
            "goal": _("Points for the last round"),
        }[str(path[0])]

    def option(self, box: Box, path: Path, value: str, fields: Fields) -> str:
        return _tile_names()[value] if path == ("id",) else names.ability_words(value)

    def ids(self, box: Box, piece: Piece) -> list[str]:
        """A tile's id is its hue: its own, or one that no other tile has."""
        own = box.colours[piece.number].id
        return [hue for hue in names.HUES if hue == own or hue not in box.abilities]

    def adjust(self, box: Box, piece: Piece, before: Entry | None, entry: Entry) -> None:
        """Give a new tile a free hue, and let a tile that is named after its hue follow it."""
        if piece.group.keys:
            return
        if before is None:
            drawn = [names.hue(box, colour.id) for colour in box.colours]
            entry["id"] = next(hue for hue in names.HUES if hue not in drawn)
            entry["name"] = _tile_names()[entry["id"]]
        elif entry["id"] != before["id"] and self._is_named_after_a_hue(box, piece):
            entry["name"] = _tile_names()[entry["id"]]

    def _is_named_after_a_hue(self, box: Box, piece: Piece) -> bool:
        return local(box.colours[piece.number].name) in _tile_names().values()


def _tile_names() -> dict[str, str]:
    return {
        "blue": _("blue tile"),
        "orange": _("orange tile"),
        "green": _("green tile"),
        "purple": _("purple tile"),
        "pink": _("pink tile"),
        "red": _("red tile"),
        "yellow": _("yellow tile"),
        "white": _("white tile"),
        "grey": _("grey tile"),
        "brown": _("brown tile"),
    }


FORMS = CleocatraForms()
