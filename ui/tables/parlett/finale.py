"""What the results tell of a match of `parlett`."""

from collections.abc import Iterator
from typing import Any

from engine.game import Setup
from engine.games.parlett import events
from engine.games.parlett.scoring import score
from engine.games.parlett.view import ParlettView
from ui.i18n import _
from ui.tables.finale import Finale, Tally, Variation
from ui.tables.scene import Scene


class ParlettFinale(Finale[ParlettView]):
    def tallies(self, scene: Scene[ParlettView, Any]) -> Iterator[Tally]:
        """Each card counts as it is taken, as if the round ended there."""
        box, scores = scene.view.setup.edition, [0] * len(scene.players)
        held: dict[int, tuple[str, ...]] = {}
        yield Tally(-1, tuple(scores))
        for line, event in enumerate(scene.log):
            match event:
                case events.CardWon(seat=seat) | events.IdefixChose(receiver=seat):
                    cards: tuple[str, ...] = (event.card,)
                case events.LastCardsDrawn(seat=seat, cards=cards):
                    pass
                case events.RoundScored():
                    held.clear()
                    continue
                case _:
                    continue
            before = held.get(seat, ())
            held[seat] = before + cards
            scores[seat] += score(box, held[seat]) - score(box, before)
            yield Tally(line, tuple(scores))

    def variation(self, setup: Setup[Any]) -> Variation | None:
        if setup.option("rounds") > 1:
            return None
        return Variation(_("Try two rounds"), {"rounds": 2})


FINALE = ParlettFinale()
