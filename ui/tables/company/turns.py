"""The log's entries: one for each turn, and one for each album won."""

from collections.abc import Sequence

from engine.events import Event
from engine.games.company import events
from engine.games.company.components import Box
from ui.i18n import _
from ui.tables.company.pieces.faces import book, face
from ui.tables.scene import Player
from ui.tables.table import Headline

_OPENERS = (
    events.CharacterAnnounced,
    events.CharacterPlayed,
    events.BonusAnnounced,
    events.RefreshAnnounced,
    events.AlbumWon,
)


def starts_entry(event: Event, entry: Sequence[Event]) -> bool:
    """Whether an event opens an entry. A character that had to be paid for has opened its own."""
    if isinstance(event, events.CharacterPlayed) and isinstance(
        entry[0], events.CharacterAnnounced
    ):
        return any(isinstance(earlier, events.CharacterPlayed) for earlier in entry)
    return isinstance(event, _OPENERS)


def headline(entry: Sequence[Event], box: Box, players: Sequence[Player]) -> Headline:
    """A turn in a few words."""
    match first := entry[0]:
        case events.AlbumWon(seat=seat, album=album):
            words = _(
                "{name} wins “{album}”!", name=players[seat].name, album=book(box, album).name
            )
            return Headline(seat, words, first.prize)
        case events.CharacterAnnounced(seat=seat) | events.CharacterPlayed(seat=seat):
            card = face(box, first.card).printed_name
            return Headline(seat, _("{name} plays {card}.", name=players[seat].name, card=card))
        case events.BonusAnnounced(seat=seat):
            return Headline(seat, _bonus_turn(entry, box, players[seat].name))
        case events.RefreshAnnounced(seat=seat):
            return Headline(seat, _("{name} chooses new cards.", name=players[seat].name))
    return Headline(None, _("The cards are dealt."))


def _bonus_turn(entry: Sequence[Event], box: Box, name: str) -> str:
    for event in entry:
        match event:
            case events.PowerUsed(card=card):
                return _(
                    "{name} uses {card}’s power.", name=name, card=face(box, card).printed_name
                )
            case events.PotionGiven(card=card):
                return _(
                    "{name} gives {card} a potion.", name=name, card=face(box, card).printed_name
                )
            case events.KnockedOut(card=card):
                return _("{name} knocks out {card}.", name=name, card=face(box, card).printed_name)
            case events.Revived(card=card):
                return _("{name} revives {card}.", name=name, card=face(box, card).printed_name)
    return _("{name} chooses to draw and use a bonus.", name=name)
