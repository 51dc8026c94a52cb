"""What a box holds, for an edition's summary."""

from engine.games.cleocatra.components import Box
from ui.i18n import _, local
from ui.tables.contents import Item, Part, lone


def contents(box: Box) -> list[Part]:
    colours = {
        c.id: Item((c.copies, c.left_out_by_two, c.ability), local(c.name), c.origins, c.note)
        for c in box.colours
    }
    return [
        Part(_("Triangular tiles: {count}", count=sum(c.copies for c in box.colours)), colours),
        lone(_("Rescuers for each player: {count}", count=box.rescuers), box.rescuers),
        lone(_("Inspectors: {count}", count=box.inspectors), box.inspectors),
        lone(_("Points for the last round: {count}", count=box.goal), box.goal, box.origins),
    ]
