"""A scene of `parlett`, sorted into what the templates draw."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.events import Event
from engine.games.parlett.components import IDEFIX
from engine.games.parlett.moves import BIDS, GIVES, KEEP
from engine.games.parlett.scoring import Group, Sheet, groups_before_escapes, score, score_sheet
from engine.games.parlett.state import ParlettView
from ui.i18n import _, listing, ngettext
from ui.tables.parlett import story
from ui.tables.parlett.faces import bid_name, faces, gaul_label
from ui.tables.scene import Player, Scene


class SeatPanel(NamedTuple):
    player: Player
    hand: tuple[int, ...]
    groups: tuple[Group, ...]
    sheet: Sheet  # as if the round ended now
    total: int  # this round's points included
    newest: frozenset[str]  # what the last trick brought
    last_bid: int | None


class Bid(NamedTuple):
    player: Player
    state: str  # "out", "awaited", "sealed", "own", "shown", "won" or "discarded"
    card: int | None
    tied: bool  # its potions count


class HandCard(NamedTuple):
    card: int
    move: str
    label: str
    held: bool
    playable: bool


class Layout:
    def __init__(self, scene: Scene[ParlettView, str]) -> None:
        self._scene = scene
        self._view = view = scene.view
        self.box = view.setup.edition
        self.faces = faces(self.box)
        self.rounds = view.setup.option("rounds")
        self._last_trick = _last_trick(scene.log)
        self.seats = [self._panel(player) for player in scene.players]
        self.bids = [self._bid(player) for player in scene.players]
        showing = [scene.beat] if scene.beat else scene.drafted
        self.arriving = [card for event in showing for _seat, card in _captures(event)]
        self.peeked = (scene.undrafted or view).peeked

    def _panel(self, player: Player) -> SeatPanel:
        view, seat = self._view, player.seat
        sheet = score_sheet(self.box, view.captured[seat])
        earlier = sum(sheets[seat].total for sheets in view.sheets[: view.round - 1])
        latest = self._scene.drafted or self._last_trick
        newest = [card for event in latest for owner, card in _captures(event) if owner == seat]
        return SeatPanel(
            player=player,
            hand=view.hands[seat],
            groups=groups_before_escapes(self.box, view.captured[seat]),
            sheet=sheet,
            total=earlier + sheet.total,
            newest=frozenset(newest),
            last_bid=self._last_trick[0].values["bids"][seat] if self._last_trick else None,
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
        tied = winner is not None and card == view.bids[winner] and view.bids.count(card) > 1
        if card not in view.hands[seat]:
            return Bid(player, "discarded", card, False)
        return Bid(player, "won" if seat == winner else "shown", card, tied)

    def label(self, seat: int, card: int) -> str:
        return gaul_label(self.box, seat, card)

    def hand(self) -> list[HandCard]:
        """Every card keeps its place, so that a hand is learnt by position."""
        view, seat = self._view, self._view.seat
        assert seat is not None
        return [
            HandCard(
                card=card,
                move=BIDS[card],
                label=self.label(seat, card),
                held=card in view.hands[seat] and card != view.bids[seat],
                playable=BIDS[card] in self._scene.moves,
            )
            for card in (*range(1, len(BIDS)), IDEFIX)
        ]

    def receivers(self) -> list[tuple[Player, str, int]]:
        """Where Idéfix's card may go: the move that sends it there, and what it would score."""
        scene, card = self._scene, self.peeked
        assert card is not None
        offered = []
        for player, held in zip(scene.players, self._view.captured, strict=True):
            move = KEEP if player.seat == scene.actor else GIVES[player.seat]
            if move in scene.moves:
                offered.append(
                    (player, move, score(self.box, (*held, card)) - score(self.box, held))
                )
        return sorted(offered, key=lambda choice: choice[1] != KEEP)

    def set_bonus_at_stake(self) -> int:
        """How much the face-up card would raise the viewer's set bonus."""
        view = self._view
        if view.seat is None or view.prize not in self.box.values:
            return 0
        held = view.captured[view.seat].count(view.prize)
        return self.box.set_bonus[held + 1] - self.box.set_bonus[held]

    def note(self) -> str:
        """How the last trick ended; before there is one, how the game is played."""
        view, players = self._view, self._scene.players
        in_hand = sorted(len(hand) for hand in view.hands if hand)
        if not self._last_trick:
            return _(
                "The highest card wins, and only it is spent. The dog sniffs out the next Roman."
            )
        if len(in_hand) == 2 and in_hand[0] == 1:
            return _(
                "The round is nearly over: the last player with cards will draw a Roman for each."
            )
        endings = ("card_won", "idefix_chose", "idefix_returned")
        told = [event for event in self._last_trick if event.code in endings]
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
    values = event.values
    if event.code == "last_cards_drawn":
        return [(values["seat"], card) for card in values["cards"]]
    if event.code in ("card_won", "idefix_chose"):
        return [(values.get("receiver", values["seat"]), values["card"])]
    return []


def _last_trick(log: Sequence[Event]) -> Sequence[Event]:
    """The events since bids were last turned over in this round."""
    for place in reversed(range(len(log))):
        if log[place].code == "bids_shown":
            return log[place:]
        if log[place].code == "round_started":
            break
    return ()
