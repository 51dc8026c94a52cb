"""What a box holds, for an edition's summary."""

from engine.games.egypt.components import Box
from engine.games.egypt.mechanics.board import PILUM, SABRE
from ui.i18n import _, local, ngettext
from ui.tables.contents import Item, Part, lone


def contents(box: Box) -> list[Part]:
    cards = {
        c.id: Item((c.steps, c.power, c.copies), f"{local(c.name)} ({c.steps})", c.origins, c.note)
        for c in box.cards.values()
    }
    papyri = {
        p.id: Item((p.effect, p.steps, p.copies), local(p.name), p.origins, p.note)
        for p in box.papyri.values()
    }
    size = _("A map of {width} × {height} squares", width=box.board.width, height=box.board.height)
    return [
        lone(size, box.map, box.origins),
        Part(ngettext("{n} card", "{n} cards", len(box.deck)), cards),
        Part(ngettext("{n} Papyrus", "{n} Papyri", len(box.papyrus_deck)), papyri),
        lone(ngettext("{n} sabre", "{n} sabres", box.walls[SABRE]), box.walls[SABRE]),
        lone(ngettext("{n} pilum", "{n} pilums", box.walls[PILUM]), box.walls[PILUM]),
    ]
