"""`egypt` in the editor: its map, cards, Papyri and walls."""

from engine.edition import Fields
from engine.games.egypt.components import Box
from ui.editor.forms import Forms, Group, Look, Path, Piece
from ui.editor.games.egypt_map import MapPainter, picture_of
from ui.i18n import _
from ui.tables.egypt.pieces import faces


class EgyptForms(Forms[Box]):
    order = ("map", "id", "name", "effect", "steps", "power", "note", "copies", "sabres", "pilums")

    def groups(self) -> list[Group]:
        return [
            Group("board", _("Board"), keys=("map",), facts=("map", "outline", "village_gates")),
            Group(
                "cards",
                _("Cards to play"),
                facts=("hand_size",),
                fact_of={"steps": "uses", "power": "uses"},
                add=_("Add a card"),
                new={"name": _("New card"), "steps": 3},
            ),
            Group(
                "papyri",
                _("Papyri"),
                fact_of={"steps": "effect"},
                add=_("Add a Papyrus"),
                new={"name": _("New Papyrus")},
            ),
            Group(
                "walls",
                _("Walls"),
                keys=("sabres", "pilums"),
                facts=("walls", "wall_length"),
                fact_of={"sabres": "walls", "pilums": "walls"},
            ),
        ]

    def look(self, box: Box, piece: Piece) -> Look:
        if piece.group.id == "board":
            width, height = len(box.map[0]), len(box.map)
            size = _("A map of {width} × {height} squares", width=width, height=height)
            return Look(_("The map"), size, picture_of(box.map))
        if piece.group.id == "walls":
            walls = tuple(kind for kind, count in box.walls.items() for _wall in range(count))
            return Look(_("Sabres and pilums"), faces.walls_count(walls), box.walls)
        cards = [*box.cards.values()] if piece.group.id == "cards" else [*box.papyri.values()]
        face = faces.face(box, cards[piece.number].id)
        return Look(face.name, face.text, face, cards[piece.number].copies)

    def label(self, path: Path) -> str:
        return {
            "map": _("The map"),
            "name": _("Name"),
            "effect": _("What it does"),
            "steps": _("Steps"),
            "power": _("Its other use"),
            "note": _("Note"),
            "copies": _("Copies"),
            "sabres": _("Sabres"),
            "pilums": _("Pilums"),
        }[str(path[0])]

    def option(self, box: Box, path: Path, value: str, fields: Fields) -> str:
        if path == ("power",):
            return faces.power_words(value)
        return {
            "go": _("move your own pawn"),
            "push": _("push a rival’s pawn"),
            "slide": _("slide a wall one square"),
            "swing": _("turn a wall like a door"),
            "trade": _("swap a card for a new one"),
            "spy": _("see a rival’s cards"),
        }[value]

    def painter(self) -> MapPainter:
        return MapPainter()


FORMS = EgyptForms()
