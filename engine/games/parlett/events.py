"""The events that a move of `parlett` reports."""

from dataclasses import dataclass
from typing import Literal

from engine.events import Event, Reveals, SeatEvent

DecidedBy = Literal["value", "potions", "marker"]


@dataclass(frozen=True)
class RoundStarted(Event):
    """The hands are full again, and the pile is shuffled."""

    code = "round_started"
    reveals = Reveals.UNKNOWN
    round: int


@dataclass(frozen=True)
class CardTurned(Event):
    """The pile's top card is up for bids."""

    code = "card_turned"
    reveals = Reveals.UNKNOWN
    card: str


@dataclass(frozen=True)
class BidSealed(SeatEvent):
    """A seat has bid a card, face down."""

    code = "bid_sealed"
    secrets = ("bid",)
    bid: int | None


@dataclass(frozen=True)
class BidsShown(Event):
    """The bids are turned over. There is no winner if no Gaul was played."""

    code = "bids_shown"
    reveals = Reveals.UNKNOWN
    card: str
    bids: tuple[int | None, ...]  # by seat; None for one with no cards
    winner: int | None
    decided_by: DecidedBy | None


@dataclass(frozen=True)
class BidAgain(Event):
    """The same card is bid for again, without Idéfix."""

    code = "bid_again"
    card: str


@dataclass(frozen=True)
class CardWon(SeatEvent):
    """The highest bidder takes the card."""

    code = "card_won"
    card: str
    discards: tuple[tuple[int, int], ...]  # each seat that loses its Gaul, and his value


@dataclass(frozen=True)
class IdefixReturned(Event):
    """Idéfix goes back to these hands without having looked at a card."""

    code = "idefix_returned"
    seats: tuple[int, ...]


@dataclass(frozen=True)
class IdefixLooks(SeatEvent):
    """A seat looks at the pile's next card."""

    code = "idefix_looks"
    reveals = Reveals.UNKNOWN
    secrets = ("card",)
    card: str | None


@dataclass(frozen=True)
class IdefixChose(SeatEvent):
    """A seat keeps the card that it looked at, or gives it away."""

    code = "idefix_chose"
    reveals = Reveals.OWN_SECRET
    card: str
    receiver: int
    idefix_spent: bool


@dataclass(frozen=True)
class IdefixLeftAlone(SeatEvent):
    """A seat discards Idéfix, because he is its only card."""

    code = "idefix_left_alone"


@dataclass(frozen=True)
class LastCardsDrawn(SeatEvent):
    """The only seat that has cards left draws one from the pile for each."""

    code = "last_cards_drawn"
    reveals = Reveals.UNKNOWN
    cards: tuple[str, ...]


@dataclass(frozen=True)
class RoundScored(Event):
    """A round is over and counted."""

    code = "round_scored"
    round: int
    points: tuple[int, ...]  # by seat


EVENT_TYPES = (
    RoundStarted,
    CardTurned,
    BidSealed,
    BidsShown,
    BidAgain,
    CardWon,
    IdefixReturned,
    IdefixLooks,
    IdefixChose,
    IdefixLeftAlone,
    LastCardsDrawn,
    RoundScored,
)
