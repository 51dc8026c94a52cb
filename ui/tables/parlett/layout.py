"""A scene of `parlett`, sorted into what the templates draw."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.events import Event
from engine.games.parlett import events
from engine.games.parlett.components import GAUL_VALUES, IDEFIX
from engine.games.parlett.mechanics.bidding import tied_potions
from engine.games.parlett.scoring import (
    Breakdown,
    Group,
    Sheet,
    bonus_step,
    breakdown,
    score,
    score_sheet,
)
from engine.games.parlett.view import ParlettView
from ui.cast.portrait import Mood
from ui.i18n import _, listing, ngettext
from ui.tables.input import Control
from ui.tables.parlett import moments, story
from ui.tables.parlett.input import ParlettInput
from ui.tables.parlett.outcomes import Placing, placing
from ui.tables.parlett.pieces.faces import Face, bid_name, faces, gaul_label
from ui.tables.scene import Player, Scene

_CARDS = (*GAUL_VALUES, IDEFIX)  # in the order of a hand
_FEW = 6  # cards that fit on one row of a phone


class Capture(NamedTuple):
    """A Pirate, or like Romans, that a player holds."""

    face: Face
    group: Group | None  # the Romans
    cost: int  # the Pirate's
    marks: str  # "newest" if the last trick brought it, "wanted" if the prize would join it


class SeatPanel(NamedTuple):
    """A player's hand, captures and score."""

    player: Player
    mood: Mood
    hand: tuple[int, ...]
    slots: list[tuple[int | None, str]]  # see `_slots`; none for the viewer, who has the hand
    captures: list[Capture]  # those that weigh most come first
    score: Breakdown  # as if the round ended now
    total: int  # this round's points included
    hauled: Face | None  # the card that is arriving
    gain: int  # what the arriving cards have added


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
        self._showing = [scene.beat] if scene.beat else scene.drafted
        self._moods = moments.seat_moods(scene.beat, self.box)
        self.seats = [self._panel(player) for player in scene.players]
        self.captives = {held.face.id: held.face for p in self.seats for held in p.captures}
        self.bids = [self._bid(player) for player in scene.players]
        self.peeked = (scene.undrafted or view).peeked
        self.prize_mood = moments.prize_mood(view)
        self.is_showing_bids = isinstance(scene.beat, events.BidsShown)
        self.is_for_a_pirate = bool(view.tricks) and view.tricks[-1].prize not in self.box.values
        self.is_tallying = isinstance(scene.beat, events.RoundScored)
        self.duel = moments.duel(scene.beat, self.box)
        drawn = scene.beat.cards if isinstance(scene.beat, events.LastCardsDrawn) else ()
        self.drawn = [self.faces[card] for card in drawn]

    def _panel(self, player: Player) -> SeatPanel:
        view, seat = self._view, player.seat
        shown = self._last_trick[0] if self._last_trick else None
        last_bid = shown.bids[seat] if isinstance(shown, events.BidsShown) else None
        captured = view.captured[seat]
        terms = self.breakdown(score_sheet(self.box, captured))
        arriving = story.cards_for(seat, self._showing)
        is_hauled = arriving and not isinstance(self._scene.beat, events.LastCardsDrawn)
        return SeatPanel(
            player=player,
            mood=self._moods.get(seat, "calm"),
            hand=view.hands[seat],
            slots=[] if seat == view.seat else _slots(view.hands[seat], last_bid),
            captures=self._captures(seat, terms),
            score=terms,
            total=view.running_total(seat),
            hauled=self.faces[arriving[0]] if is_hauled else None,
            gain=terms.total - score(self.box, captured[: -len(arriving)]) if arriving else 0,
        )

    def _captures(self, seat: int, terms: Breakdown) -> list[Capture]:
        marks = dict.fromkeys(
            story.cards_for(seat, self._scene.drafted or self._last_trick), "newest"
        )
        marks[self._view.prize or ""] = "wanted"
        romans = [Capture(self.faces[g.roman], g, 0, marks.get(g.roman, "")) for g in terms.groups]
        pirates = [
            Capture(self.faces[e.pirate], None, e.cost, marks.get(e.pirate, ""))
            for e in terms.escapes
        ]
        return sorted(
            romans + pirates,
            key=lambda held: (held.marks != "wanted", bool(held.group and held.group.copies == 1)),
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

    def potions(self, seat: int, card: int) -> int:
        return self.box.gauls[seat].potions[card]

    def label(self, seat: int, card: int) -> str:
        return gaul_label(self.box, seat, card)

    def hand(self) -> list[HandCard]:
        """The viewer's hand. Spent cards keep their places until few are left.

        The card that is bid keeps its own until the trick is cleared, so none shifts during one.
        """
        view, seat = self._view, self._view.seat
        assert seat is not None
        left = [card for card in _CARDS if card in view.hands[seat] or card == view.bids[seat]]
        return [
            HandCard(
                card=card,
                control=self.input.hand_card(card),
                label=self.label(seat, card),
                held=card in view.hands[seat] and card != view.bids[seat],
            )
            for card in (left if len(left) <= _FEW else _CARDS)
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
            return _("The highest card wins, and is used up. The others come back.")
        if len(in_hand) == 2 and in_hand[0] == 1:
            return _("Nearly over! The last player draws once for each card left.")
        if view.peeking:
            return ""
        return story.headline(self._last_trick, self.box, players).words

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


def _slots(hand: Sequence[int], last_bid: int | None) -> list[tuple[int | None, str]]:
    """A place for each of a seat's cards, with a mark on the last bid. Spent ones are empty."""
    mark = "back" if last_bid in hand else "lost"
    return [
        (card, mark) if card == last_bid else (card if card in hand else None, "")
        for card in _CARDS
    ]


def _last_trick(log: Sequence[Event]) -> Sequence[Event]:
    """The events since bids were last turned over in this round."""
    for place in reversed(range(len(log))):
        if isinstance(log[place], events.BidsShown):
            return log[place:]
        if isinstance(log[place], events.RoundStarted):
            break
    return ()
