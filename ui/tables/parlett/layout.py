"""A scene of `parlett`, sorted into what the templates draw."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.events import Event
from engine.games.parlett import events
from engine.games.parlett.components import GAUL_VALUES, IDEFIX
from engine.games.parlett.mechanics.bidding import tied_potions
from engine.games.parlett.scoring import Breakdown, Sheet, bonus_step, breakdown, score_sheet
from engine.games.parlett.view import ParlettView
from ui.i18n import _, listing, ngettext
from ui.tables.input import Control
from ui.tables.parlett import story
from ui.tables.parlett.input import ParlettInput
from ui.tables.parlett.outcomes import Placing, placing
from ui.tables.parlett.pieces.faces import bid_name, faces, gaul_label
from ui.tables.scene import Player, Scene


class SeatPanel(NamedTuple):
    """A player's hand, captures and score."""

    player: Player
    hand: tuple[int, ...]
    score: Breakdown  # as if the round ended now
    total: int  # this round's points included
    newest: frozenset[str]  # what the last trick brought
    last_bid: int | None


class Bid(NamedTuple):
    """A player's place among the bids on the table."""

    player: Player
    state: str  # "out", "awaited", "sealed", "own", "shown", "won" or "discarded"
    card: int | None
    tied: bool  # its potions count


class HandCard(NamedTuple):
    """A card's place in the viewer's hand."""

    card: int
    control: Control
    label: str
    held: bool


class Layout:
    def __init__(self, scene: Scene[ParlettView, None]) -> None:
        self._scene = scene
        self._view = view = scene.view
        self.box = view.setup.edition
        self.input = ParlettInput(scene)
        self.faces = faces(self.box)
        self.rounds = view.setup.option("rounds")
        self._last_trick = _last_trick(scene.log)
        self.seats = [self._panel(player) for player in scene.players]
        self.bids = [self._bid(player) for player in scene.players]
        showing = [scene.beat] if scene.beat else scene.drafted
        self.arriving = [card for event in showing for _seat, card in _captures(event)]
        self.arriving_from_pile = isinstance(scene.beat, events.LastCardsDrawn)
        self.peeked = (scene.undrafted or view).peeked

    def _panel(self, player: Player) -> SeatPanel:
        view, seat = self._view, player.seat
        shown = self._last_trick[0] if self._last_trick else None
        latest = self._scene.drafted or self._last_trick
        newest = [card for event in latest for owner, card in _captures(event) if owner == seat]
        return SeatPanel(
            player=player,
            hand=view.hands[seat],
            score=self.breakdown(score_sheet(self.box, view.captured[seat])),
            total=view.running_total(seat),
            newest=frozenset(newest),
            last_bid=shown.bids[seat] if isinstance(shown, events.BidsShown) else None,
        )

    def _bid(self, player: Player) -> Bid:
        view, seat = self._view, player.seat
        card = view.bids[seat]
        if card is None:
            state = "sealed" if view.sealed[seat] else "awaited" if view.hands[seat] else "out"
            return Bid(player, state, None, False)
        if not view.bids_shown:
            return Bid(player, "own", card, False)
        winner = view.tricks[-1].winner
        tied = seat in tied_potions(self.box, view.bids)
        if card not in view.hands[seat]:
            return Bid(player, "discarded", card, False)
        return Bid(player, "won" if seat == winner else "shown", card, tied)

    def breakdown(self, sheet: Sheet) -> Breakdown:
        return breakdown(self.box, sheet)

    def label(self, seat: int, card: int) -> str:
        return gaul_label(self.box, seat, card)

    def hand(self) -> list[HandCard]:
        """The viewer's hand. A spent card keeps its place, so that the others never shift."""
        view, seat = self._view, self._view.seat
        assert seat is not None
        return [
            HandCard(
                card=card,
                control=self.input.hand_card(card),
                label=self.label(seat, card),
                held=card in view.hands[seat] and card != view.bids[seat],
            )
            for card in (*GAUL_VALUES, IDEFIX)
        ]

    def receivers(self) -> list[tuple[Player, Placing]]:
        """Who may get the card that Idéfix found, the actor first, and what would come of it."""
        actor = self._scene.actor
        assert actor is not None
        players = sorted(self._scene.players, key=lambda player: player.seat != actor)
        return [
            (player, placing(self._view, actor, player.seat))
            for player in players
            if self.input.receiver(player.seat).lit
        ]

    def set_bonus_at_stake(self) -> int:
        """How much the face-up card would raise the viewer's set bonus."""
        view = self._view
        if view.seat is None or view.prize not in self.box.values:
            return 0
        return bonus_step(self.box, view.captured[view.seat].count(view.prize) + 1)

    def note(self) -> str:
        """How the last trick ended; before there is one, how the game is played."""
        view, players = self._view, self._scene.players
        if self._scene.beat and not isinstance(self._scene.beat, events.BidSealed):
            return ""
        in_hand = sorted(len(hand) for hand in view.hands if hand)
        if not self._last_trick:
            return _(
                "The highest card wins, and only it is spent. The dog sniffs out the next Roman."
            )
        if len(in_hand) == 2 and in_hand[0] == 1:
            return _(
                "The round is nearly over: the last player with cards will draw a Roman for each."
            )
        endings = (events.CardWon, events.IdefixChose, events.IdefixReturned)
        told = [event for event in self._last_trick if isinstance(event, endings)]
        return story.tell(told[-1], self.box, players) if told else ""

    def describe(self, panel: SeatPanel) -> str:
        """A seat, for a screen reader."""
        captured = [self.faces[card].called for card in self._view.captured[panel.player.seat]]
        return ngettext(
            "{name}: {n} point. Captured: {captured}. In hand: {hand}.",
            "{name}: {n} points. Captured: {captured}. In hand: {hand}.",
            panel.total,
            name=panel.player.name,
            captured=listing(captured) or _("nothing"),
            hand=listing(map(bid_name, panel.hand)) or _("nothing"),
        )


def _captures(event: Event) -> list[tuple[int, str]]:
    """Who gets which card."""
    match event:
        case events.LastCardsDrawn(seat=seat, cards=cards):
            return [(seat, card) for card in cards]
        case events.CardWon(seat=seat, card=card) | events.IdefixChose(receiver=seat, card=card):
            return [(seat, card)]
    return []


def _last_trick(log: Sequence[Event]) -> Sequence[Event]:
    """The events since bids were last turned over in this round."""
    for place in reversed(range(len(log))):
        if isinstance(log[place], events.BidsShown):
            return log[place:]
        if isinstance(log[place], events.RoundStarted):
            break
    return ()
