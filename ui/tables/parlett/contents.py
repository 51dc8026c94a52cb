"""What a box holds, for an edition's summary."""

from engine.games.parlett.components import Box
from ui.i18n import _, local, ngettext, sentence, signed
from ui.tables.contents import Item, Part, lone
from ui.tables.parlett.pieces.faces import face


def contents(box: Box) -> list[Part]:
    gauls = {g.id: Item(g.potions, local(g.name), g.origins) for g in box.gauls}
    romans = {r.id: Item((r.value, r.copies), local(r.name), r.origins, r.note) for r in box.romans}
    pirates = {
        p.id: Item(p.frees, sentence(face(box, p.id).called), p.origins, p.note)
        for p in box.pirates
    }
    bonuses = ", ".join(map(signed, box.set_bonus[1:]))
    return [
        Part(_("{count} Gauls, with their potions", count=len(gauls)), gauls),
        Part(ngettext("{n} Roman card", "{n} Roman cards", len(box.deck) - len(pirates)), romans),
        Part(ngettext("{n} Pirate", "{n} Pirates", len(pirates)), pirates),
        lone(_("Bonuses for sets: {bonuses}", bonuses=bonuses), box.set_bonus, box.origins),
    ]
