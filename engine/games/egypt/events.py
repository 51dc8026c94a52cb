"""What a move of `egypt` reports. Cells and walls go by their names, as they do in moves."""

from dataclasses import dataclass

from engine.events import Event, Reveals, SeatEvent


@dataclass(frozen=True)
class CardsDealt(SeatEvent):
    """Everyone has a hand, and `seat` starts."""

    code = "cards_dealt"
    reveals = Reveals.UNKNOWN


@dataclass(frozen=True)
class PawnMoved(SeatEvent):
    """A seat moved its own pawn."""

    code = "pawn_moved"
    reveals = Reveals.OWN_SECRET
    card: str | None  # None if a Papyrus moved it
    route: tuple[str, ...]  # with both its ends
    earns_papyrus: bool


@dataclass(frozen=True)
class PawnPushed(SeatEvent):
    """A seat moved a rival's pawn."""

    code = "pawn_pushed"
    rival: int
    route: tuple[str, ...]


@dataclass(frozen=True)
class PalaceReached(SeatEvent):
    """A pawn entered the Palace, and turns for home."""

    code = "palace_reached"


@dataclass(frozen=True)
class VillageReached(SeatEvent):
    """A pawn came home, which wins the match."""

    code = "village_reached"


@dataclass(frozen=True)
class WallPlaced(SeatEvent):
    """A card put a new wall on the board."""

    code = "wall_placed"
    reveals = Reveals.OWN_SECRET
    card: str
    kind: str
    wall: str


@dataclass(frozen=True)
class WallLifted(SeatEvent):
    """A card took a wall off the board, and the seat keeps it."""

    code = "wall_lifted"
    reveals = Reveals.OWN_SECRET
    card: str
    kind: str
    wall: str


@dataclass(frozen=True)
class WallShifted(SeatEvent):
    """A Papyrus slid or swung a wall, from `was` to `wall`."""

    code = "wall_shifted"
    kind: str
    was: str
    wall: str


@dataclass(frozen=True)
class CardDiscarded(SeatEvent):
    """A seat that could use no card gave one up."""

    code = "card_discarded"
    reveals = Reveals.OWN_SECRET
    card: str


@dataclass(frozen=True)
class CardTraded(SeatEvent):
    """A Papyrus let a seat give up a card. It draws another next."""

    code = "card_traded"
    reveals = Reveals.OWN_SECRET
    card: str


@dataclass(frozen=True)
class CardDrawn(SeatEvent):
    """A seat drew a card, at the end of its turn or in a trade."""

    code = "card_drawn"
    reveals = Reveals.UNKNOWN
    secrets = ("card",)
    card: str | None


@dataclass(frozen=True)
class PileTurned(Event):
    """The played cards were turned over, to make a new pile."""

    code = "pile_turned"


@dataclass(frozen=True)
class PapyrusDrawn(SeatEvent):
    """A seat drew a Papyrus, for passing over a red cell."""

    code = "papyrus_drawn"
    reveals = Reveals.UNKNOWN
    secrets = ("papyrus",)
    papyrus: str | None


@dataclass(frozen=True)
class PapyrusUsed(SeatEvent):
    """A seat used a Papyrus. Its effect is the next event."""

    code = "papyrus_used"
    reveals = Reveals.OWN_SECRET
    papyrus: str


@dataclass(frozen=True)
class HandSeen(SeatEvent):
    """A seat looked at a rival's cards."""

    code = "hand_seen"
    reveals = Reveals.UNKNOWN
    secrets = ("cards",)
    rival: int
    cards: tuple[str, ...] | None


EVENT_TYPES = (
    CardsDealt,
    PawnMoved,
    PawnPushed,
    PalaceReached,
    VillageReached,
    WallPlaced,
    WallLifted,
    WallShifted,
    CardDiscarded,
    CardTraded,
    CardDrawn,
    PileTurned,
    PapyrusDrawn,
    PapyrusUsed,
    HandSeen,
)
