"""What a box holds, for an edition's summary."""

from engine.games.company.components import Box, Character
from ui.i18n import _, local
from ui.tables.contents import Item, Part, lone


def contents(box: Box) -> list[Part]:
    cards = {card.id: _character(card) for card in box.characters.values()}
    albums = {
        album.id: Item((album.rule, album.starting), local(album.name), album.origins, album.note)
        for album in box.albums.values()
    }
    starting = sum(album.starting for album in box.albums.values())
    return [
        Part(
            _("{count} cards, of {kinds} characters", count=len(box.deck), kinds=len(cards)), cards
        ),
        Part(
            _("{count} albums, {starting} to start with", count=len(albums), starting=starting),
            albums,
        ),
        lone(
            _("{count} bonuses and helmets", count=sum(box.stock.values())), box.stock, box.origins
        ),
    ]


def _character(card: Character) -> Item:
    facts = card.camp, card.back, card.types, card.force, card.copies, card.power, card.condition
    return Item(facts, local(card.name), card.origins, card.note)
