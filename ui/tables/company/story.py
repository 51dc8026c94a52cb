"""The events of `company` in plain words, and the log's entries: one a turn, and one an album."""

from collections.abc import Sequence

from engine.events import Event, SeatEvent
from engine.games.company import events
from engine.games.company.components import COLOURS, Box
from ui.i18n import _, listing, local, ngettext
from ui.tables.company.pieces import phrases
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


def tell(event: Event, box: Box, players: Sequence[Player]) -> str:
    """An event for the log and the ear. What is done to a character also says on which side."""
    if not isinstance(event, events.FighterEvent):
        return brief(event, box, players)
    words = {
        "name": players[event.seat].name,
        "card": face(box, event.card).name,
        "owner": players[event.owner].name,
        "album": _title(box, event.album),
    }
    words["where"] = _("on {owner}’s side of “{album}”", **words)
    if event.owner == event.seat:
        words["where"] = _("on their own side of “{album}”", **words)
    match event:
        case events.PotionGiven(force=force):
            return _("{name} gives {card} a potion {where}: force {force}!", force=force, **words)
        case events.KnockedOut():
            return _("{name} knocks out {card} {where}.", **words)
        case events.Revived():
            return _("{name} revives {card} {where}.", **words)
        case events.Called(from_side=origin) if origin // 2 == event.side // 2:
            return _("{name} calls {card} from the opposite side of “{album}”.", **words)
        case events.Called(from_side=origin):
            words["camp"] = phrases.camp_name(COLOURS[origin % 2])
            return _("{name} calls {card} to “{album}”, from the {camp} of another album.", **words)
    return _("{name} eliminates {card} {where}.", **words)


def brief(event: Event, box: Box, players: Sequence[Player]) -> str:
    """An event for the status line, while the table shows where."""
    name = players[event.seat].name if isinstance(event, SeatEvent) else ""
    if isinstance(event, events.FighterEvent):
        return _of_a_character(event, box, name)
    return _of_cards(event, box, name) or _of_tokens(event, name) or _of_albums(event, box, name)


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


def _title(box: Box, album: str) -> str:
    return local(box.albums[album].name)


def _of_a_character(event: events.FighterEvent, box: Box, name: str) -> str:
    words = {"name": name, "card": face(box, event.card).name}
    match event:
        case events.PotionGiven(force=force):
            return _("{name} gives {card} a potion: force {force}!", force=force, **words)
        case events.KnockedOut():
            return _("{name} knocks out {card}.", **words)
        case events.Revived():
            return _("{name} revives {card}.", **words)
        case events.Called(album=album):
            return _("{name} calls {card} to “{album}”.", album=_title(box, album), **words)
    return _("{name} eliminates {card}.", **words)


def _of_cards(event: Event, box: Box, name: str) -> str:
    match event:
        case events.CardsDrawn(cards=cards, backs=backs) if event.move:
            seen = cards and listing(face(box, card).name for card in cards)
            what = seen or phrases.thing("card", len(backs))
            return _("{name} draws {what}.", name=name, what=what)
        case events.DiscardsShuffled():
            return _("The discards are shuffled into a new pile.")
        case events.CharacterAnnounced(card=card, album=album):
            words = {"name": name, "card": face(box, card).name, "album": _title(box, album)}
            return _("{name} must pay to play {card} on “{album}”.", **words)
        case events.CharacterPlayed(card=card, album=album):
            words = {"name": name, "card": face(box, card).name, "album": _title(box, album)}
            return _("{name} plays {card} on “{album}”.", **words)
        case events.PowerUsed(card=card):
            return _("{name} uses {card}’s power.", name=name, card=face(box, card).name)
        case events.PowerDeclined(card=card):
            return _("{name} does without {card}’s power.", name=name, card=face(box, card).name)
        case events.CardDiscarded(card=card, by_lot=True):
            return _("{name} loses {card}, picked at random.", name=name, card=face(box, card).name)
        case events.CardDiscarded(card=card):
            return _("{name} discards {what}.", name=name, what=face(box, card).name)
        case events.RefreshAnnounced():
            return _("{name} chooses new cards.", name=name)
        case events.HandRefreshed(kept=0):
            return _("{name} keeps no card.", name=name)
        case events.HandRefreshed(kept=kept):
            return ngettext("{name} keeps {n} card.", "{name} keeps {n} cards.", kept, name=name)
    return ""


def _of_tokens(event: Event, name: str) -> str:
    match event:
        case events.TokenDiscarded(token=token):
            return _("{name} discards {what}.", name=name, what=phrases.thing(token))
        case events.TokenGained(token=token):
            return _("{name} gains {what}.", name=name, what=phrases.thing(token))
        case events.GainMissed():
            return _("{name} cannot gain {what}: {reason}.", name=name, **missed_words(event))
        case events.BonusAnnounced():
            return _("{name} chooses to draw and use a bonus.", name=name)
        case events.BonusSpent(token=token):
            return _("{name} uses {what}.", name=name, what=phrases.thing(token))
        case events.LoserConsoled():
            return _("{name} lost the album, and takes a bonus.", name=name)
        case events.MatchWon(sesterces=count):
            return _("{name} has {count} sesterces!", name=name, count=count)
    return ""


def missed_words(missed: events.GainMissed) -> dict[str, str]:
    """`what` a player cannot gain, and the `reason`."""
    what = phrases.any_of([phrases.thing(token) for token in missed.tokens])
    reason = _("two alike is the limit") if missed.at_limit else _("the stock has none left")
    return {"what": what, "reason": reason}


def _of_albums(event: Event, box: Box, name: str) -> str:
    match event:
        case events.AlbumsLaid(albums=albums):
            titles = (_("“{album}”", album=_title(box, album)) for album in albums)
            return _("The first albums are {albums}.", albums=listing(titles))
        case events.RuleApplies(album=album):
            return _("“{album}”: {rule}", album=_title(box, album), rule=book(box, album).rule)
        case events.AlbumWon(album=album, forces=(force, other)):
            return _(
                "{name} wins “{album}”, {force} to {other}: {sesterces} sesterces.",
                name=name,
                album=_title(box, album),
                force=force,
                other=other,
                sesterces=event.prize,
            )
        case events.AlbumCleared(returned=()):
            return _("The album’s characters are discarded.")
        case events.AlbumCleared(returned=returned):
            return ngettext(
                "{cards} goes back to the hand. The others are discarded.",
                "{cards} go back to their hands. The others are discarded.",
                len(returned),
                cards=listing(face(box, card).name for _owner, card in returned),
            )
        case events.AlbumRevealed(album=album):
            return _("{name} reveals “{album}”.", name=name, album=_title(box, album))
        case events.AlbumOriented(album=album, colour=colour):
            words = {"name": name, "camp": phrases.camp_name(colour), "album": _title(box, album)}
            return _("{name} takes the {camp} on “{album}”.", **words)
    return ""
