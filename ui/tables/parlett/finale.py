"""What the results tell of a match of `parlett`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from engine.events import Event
from engine.game import Setup
from engine.games.parlett import events
from engine.games.parlett.components import Box
from engine.games.parlett.scoring import score
from engine.games.parlett.view import ParlettView
from ui.i18n import _
from ui.tables.finale import Finale, Highlight, Tally, Variation
from ui.tables.parlett.pieces.faces import face
from ui.tables.parlett.story import cards_for
from ui.tables.scene import Scene

_BARGAIN = 5  # how far a Roman's value must be above the bid that caught him


class ParlettFinale(Finale[ParlettView]):
    def tallies(self, scene: Scene[ParlettView, Any]) -> Iterator[Tally]:
        """Each card counts as it is taken, as if the round ended there."""
        box, scores = scene.view.setup.edition, [0] * len(scene.players)
        held: dict[int, tuple[str, ...]] = {}
        yield Tally(-1, tuple(scores))
        for line, event in enumerate(scene.log):
            if isinstance(event, events.RoundScored):
                held.clear()
            for seat in range(len(scores)):
                if cards := cards_for(seat, [event]):
                    before = held.get(seat, ())
                    held[seat] = (*before, *cards)
                    scores[seat] += score(box, held[seat]) - score(box, before)
                    yield Tally(line, tuple(scores))

    def turning_point(
        self, scene: Scene[ParlettView, Any], winners: Sequence[int]
    ) -> Highlight | None:
        """The catch, or the rival's Pirate, that put a lone winner ahead for good."""
        point = super().turning_point(scene, winners)
        if point is None or point.line is None or len(winners) > 1:
            return point
        box, event = scene.view.setup.edition, scene.log[point.line]
        name = scene.players[winners[0]].name
        number = 1 + sum(isinstance(e, events.RoundScored) for e in scene.log[: point.line])
        taker = next(player for player in scene.players if cards_for(player.seat, [event]))
        card, *others = cards_for(taker.seat, [event])
        if others:
            words = _(
                "The last cards of round {number} put {name} ahead for good.",
                number=number,
                name=name,
            )
        elif taker.seat != winners[0] and card not in box.values:
            words = _(
                "In round {number}, {rival} got a Pirate: {name} led from then on.",
                number=number,
                rival=taker.name,
                name=name,
            )
        elif taker.seat == winners[0]:
            words = _(
                "In round {number}, {name} caught {card} and led from then on.",
                number=number,
                name=name,
                card=face(box, card).called,
            )
        else:
            return point
        return Highlight(words, point.line)

    def feats(self, scene: Scene[ParlettView, Any], seat: int) -> list[Highlight]:
        """Sets come first, the largest leading, then bargains, Pirates given away and ties won."""
        box = scene.view.setup.edition
        ranked: list[tuple[int, int, Highlight]] = []
        held: Counter[str] = Counter()
        for line, event in enumerate(scene.log):
            if isinstance(event, events.RoundScored):
                held.clear()
            for card in cards_for(seat, [event]):
                held[card] += 1
                if held[card] > 1 and box.set_bonus[held[card]]:
                    words = _(
                        "You made a set of {count} with {card}.",
                        card=face(box, card).called,
                        count=held[card],
                    )
                    ranked.append((2 * held[card] - 1, box.values[card], Highlight(words, line)))
            if feat := _feat(event, box, seat):
                ranked.append((feat[0], 0, Highlight(feat[1], line)))
        return [feat for *_rank, feat in sorted(ranked, reverse=True)]

    def variation(self, setup: Setup[Any]) -> Variation | None:
        if setup.option("rounds") > 1:
            return None
        return Variation(_("Try two rounds"), {"rounds": 2})


def _feat(event: Event, box: Box, seat: int) -> tuple[int, str] | None:
    """What the seat did well in this one event, with its rank: a pair's is 3, and a three's 5."""
    match event:
        case events.BidsShown(card=card) if event.winner == seat and card in box.values:
            called, bid = face(box, card).called, event.bids[seat] or 0
            if box.values[card] - bid >= _BARGAIN:
                return 4, _("You caught {card} with only your {value}.", card=called, value=bid)
            if event.decided_by == "potions":
                return 1, _("Your potions won you {card}.", card=called)
            return 0, _("You caught {card}.", card=called)
        case events.IdefixChose(card=card) if event.seat == seat:
            if card not in box.values and event.receiver != seat:
                return 2, _("Dogmatix found a Pirate, and you gave him away.")
    return None


FINALE = ParlettFinale()
