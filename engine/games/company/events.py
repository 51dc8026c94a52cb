"""What happens in a match. Cards and albums are named by their ids."""

from dataclasses import dataclass

from engine.events import Event, Reveals, SeatEvent
from engine.games.company.components import ALBUM_WORTH, CENTURION, HELMET_WORTH, LEGIONARY


@dataclass(frozen=True)
class AlbumsLaid(Event):
    """The starting albums are put on the table."""

    code = "albums_laid"
    reveals = Reveals.UNKNOWN
    albums: tuple[str, ...]


@dataclass(frozen=True)
class CardsDrawn(SeatEvent):
    """A player draws cards, whose backs everyone sees."""

    code = "cards_drawn"
    reveals = Reveals.UNKNOWN
    secrets = ("cards",)
    backs: tuple[str, ...]
    cards: tuple[str, ...] | None


@dataclass(frozen=True)
class DiscardsShuffled(Event):
    """The discards become the pile."""

    code = "discards_shuffled"
    reveals = Reveals.UNKNOWN
    cards: int


@dataclass(frozen=True)
class CharacterAnnounced(SeatEvent):
    """A character leaves a hand, and waits for its cost."""

    code = "character_announced"
    reveals = Reveals.OWN_SECRET
    card: str
    album: str


@dataclass(frozen=True)
class CharacterPlayed(SeatEvent):
    """A character from a hand enters a side."""

    code = "character_played"
    reveals = Reveals.OWN_SECRET
    card: str
    album: str
    side: int
    number: int


@dataclass(frozen=True)
class PowerUsed(SeatEvent):
    """A character's power is about to act."""

    code = "power_used"
    card: str


@dataclass(frozen=True)
class PowerDeclined(SeatEvent):
    """A player does without a character's power."""

    code = "power_declined"
    card: str


@dataclass(frozen=True)
class FighterEvent(SeatEvent):
    """`seat` does something to a character that stands on `owner`'s side."""

    card: str
    album: str
    side: int
    owner: int
    number: int


@dataclass(frozen=True)
class KnockedOut(FighterEvent):
    """A character's force stops counting."""

    code = "knocked_out"


@dataclass(frozen=True)
class Revived(FighterEvent):
    """A knocked-out character counts again."""

    code = "revived"


@dataclass(frozen=True)
class Eliminated(FighterEvent):
    """A character goes from the table to the discards."""

    code = "eliminated"


@dataclass(frozen=True)
class Called(FighterEvent):
    """A character leaves `from_side` and joins `side`."""

    code = "called"
    from_side: int


@dataclass(frozen=True)
class PotionGiven(FighterEvent):
    """A character's force is doubled, to `force`."""

    code = "potion_given"
    force: int


@dataclass(frozen=True)
class CardDiscarded(SeatEvent):
    """A card goes from a hand to the discards, by choice or at random."""

    code = "card_discarded"
    card: str
    by_lot: bool

    @property
    def reveals(self) -> Reveals:
        return Reveals.UNKNOWN if self.by_lot else Reveals.OWN_SECRET


@dataclass(frozen=True)
class TokenGained(SeatEvent):
    """A player takes a bonus or a helmet from the stock."""

    code = "token_gained"
    token: str


@dataclass(frozen=True)
class GainMissed(SeatEvent):
    """A player cannot be given any of these tokens (A10)."""

    code = "gain_missed"
    for_programs = False
    tokens: tuple[str, ...]
    at_limit: bool  # the player holds two of each; otherwise the stock has none


@dataclass(frozen=True)
class TokenDiscarded(SeatEvent):
    """A player gives a bonus or a helmet back to the stock."""

    code = "token_discarded"
    token: str


@dataclass(frozen=True)
class BonusAnnounced(SeatEvent):
    """A player spends the turn on drawing a card and using a bonus."""

    code = "bonus_announced"


@dataclass(frozen=True)
class BonusSpent(SeatEvent):
    """A fish or a boar is about to act."""

    code = "bonus_spent"
    token: str


@dataclass(frozen=True)
class RefreshAnnounced(SeatEvent):
    """A player spends the turn on new cards."""

    code = "refresh_announced"


@dataclass(frozen=True)
class HandRefreshed(SeatEvent):
    """A player has finished discarding, and is about to draw."""

    code = "hand_refreshed"
    kept: int


@dataclass(frozen=True)
class RuleApplies(SeatEvent):
    """An album's rule is about to act."""

    code = "rule_applies"
    album: str


@dataclass(frozen=True)
class AlbumWon(SeatEvent):
    """A side takes an album, and so many helmets of each kind."""

    code = "album_won"
    loser: int
    album: str
    side: int
    forces: tuple[int, int]  # the winner's, then the loser's
    legionary: int
    centurion: int

    @property
    def prize(self) -> int:
        """What the album and its helmets are worth, in sesterces."""
        helmets = HELMET_WORTH[LEGIONARY] * self.legionary
        return ALBUM_WORTH + helmets + HELMET_WORTH[CENTURION] * self.centurion


@dataclass(frozen=True)
class AlbumCleared(Event):
    """A won album's characters leave the table."""

    code = "album_cleared"
    album: str
    returned: tuple[tuple[int, str], ...]  # each knocked-out card, after the seat that gets it


@dataclass(frozen=True)
class LoserConsoled(SeatEvent):
    """An album's loser is about to take a bonus."""

    code = "loser_consoled"


@dataclass(frozen=True)
class AlbumRevealed(SeatEvent):
    """The loser turns the next album over."""

    code = "album_revealed"
    reveals = Reveals.UNKNOWN
    album: str
    place: int


@dataclass(frozen=True)
class AlbumOriented(SeatEvent):
    """The loser chooses a camp on the new album."""

    code = "album_oriented"
    album: str
    colour: str


@dataclass(frozen=True)
class MatchWon(SeatEvent):
    """A player has enough sesterces to win."""

    code = "match_won"
    sesterces: int


EVENT_TYPES = (
    AlbumsLaid,
    CardsDrawn,
    DiscardsShuffled,
    CharacterAnnounced,
    CharacterPlayed,
    PowerUsed,
    PowerDeclined,
    KnockedOut,
    Revived,
    Eliminated,
    Called,
    PotionGiven,
    CardDiscarded,
    TokenGained,
    GainMissed,
    TokenDiscarded,
    BonusAnnounced,
    BonusSpent,
    RefreshAnnounced,
    HandRefreshed,
    RuleApplies,
    AlbumWon,
    AlbumCleared,
    LoserConsoled,
    AlbumRevealed,
    AlbumOriented,
    MatchWon,
)
