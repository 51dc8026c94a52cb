"""A scene of `parlett`, sorted into what the templates draw."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.events import SeenEvent
from engine.games.parlett.components import IDEFIX
from engine.games.parlett.moves import BIDS, GIVES, KEEP
from engine.games.parlett.scoring import Group, Sheet, groups_before_escapes, score_sheet
from engine.games.parlett.state import ParlettView
from ui.frame.table import Player, Scene
from ui.i18n import _, listing, ngettext
from ui.tables.parlett import story
from ui.tables.parlett.faces import bid_name, faces, gaul_label

_CAPTURES = ("card_won", "idefix_chose", "last_cards_drawn")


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
    def __init__(self, scene: Scene[ParlettView]) -> None:
        self._scene = scene
        self._view = view = scene.view
        self.box = view.setup.edition
        self.faces = faces(self.box)
        self.rounds = view.setup.option("rounds")
        self._last_trick = _last_trick(scene.log)
        self.seats = [self._panel(player) for player in scene.players]
        self.bids = [self._bid(player) for player in scene.players]
        self.peeked = (scene.undrafted or view).peeked

    def _panel(self, player: Player) -> SeatPanel:
        view, seat = self._view, player.seat
        sheet = score_sheet(self.box, view.captured[seat])
        earlier = sum(sheets[seat].total for sheets in view.sheets[: view.round - 1])
        newest = [
            card
            for event in self._scene.drafted or self._last_trick
            if event.code in _CAPTURES
            and event.values.get("receiver", event.values["seat"]) == seat
            for card in event.values.get("cards") or [event.values["card"]]
        ]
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

    def receivers(self) -> list[tuple[Player, str]]:
        """Where Idéfix's card may go, with the move that sends it there."""
        scene = self._scene
        moves = [KEEP if p.seat == scene.actor else GIVES[p.seat] for p in scene.players]
        offered = [(p, m) for p, m in zip(scene.players, moves, strict=True) if m in scene.moves]
        return sorted(offered, key=lambda choice: choice[1] != KEEP)

    def set_bonus_at_stake(self) -> int:
        """How much the face-up card would raise the viewer's set bonus."""
        view = self._view
        if view.seat is None or view.prize not in self.box.values:
            return 0
        held = view.captured[view.seat].count(view.prize)
        return self.box.set_bonus[held + 1] - self.box.set_bonus[held]

    def recap(self) -> str:
        """The last trick, which stays in sight until the next is turned over."""
        told = [e for e in self._last_trick if e.code in ("card_won", "idefix_chose")]
        return " ".join(story.tell(event, self.box, self._scene.players) for event in told)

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


def _last_trick(log: Sequence[SeenEvent]) -> Sequence[SeenEvent]:
    """The events since bids were last turned over in this round."""
    for place in reversed(range(len(log))):
        if log[place].code == "bids_shown":
            return log[place:]
        if log[place].code == "round_started":
            break
    return ()
