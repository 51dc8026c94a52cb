"""A set of discards, tapped in any order although the rules take them in a fixed one.

The set is one step of the draft, written anew at each tap, so a hint goes on from it. Its cards
stay in the hand, crossed out.
"""

from itertools import takewhile

from engine.games.company import moves
from engine.games.company.state import COST, REFRESHING
from engine.games.company.view import CompanyView
from ui.tables.scene import Scene


def is_discarding(view: CompanyView) -> bool:
    return view.task.kind == REFRESHING or (view.task.kind == COST and view.task.owed > 0)


class Discards:
    def __init__(self, scene: Scene[CompanyView, str], picked: list[int]) -> None:
        """`picked` are the places of cards that the rules cannot take before another."""
        words = [move.partition(" ") for move in reversed(scene.draft)]
        cards = [card for _word, _space, card in takewhile(lambda w: w[0] == "discard", words)]
        self.hand = hand = tuple(sorted([*scene.view.hand, *cards]))
        self.floor = (scene.undrafted or scene.view).task.floor
        self._drafted = {hand.index(card) + cards[:n].count(card) for n, card in enumerate(cards)}
        self._picked = set(picked)
        self._owed = scene.view.task.owed and scene.view.task.owed + len(cards)
        self.crossed = sorted(self._drafted | self._picked)
        self.missing = self._owed - len(self.crossed)  # from a cost

    def toggle(self, place: int) -> tuple[str, str]:
        """The act that crosses this card out or brings it back, and its argument."""
        chosen = sorted({*self.crossed} ^ {place})
        if chosen and self._can_be_drafted(chosen):
            discards = ";".join(moves.discard(self.hand[place]) for place in chosen)
            return "redraft" if self._drafted else "draft", discards
        if place in self._drafted:
            return "cancel", ""
        return "pick", ",".join(map(str, sorted(self._picked ^ {place})))

    def _can_be_drafted(self, chosen: list[int]) -> bool:
        """The rest of a cost must be found among the later cards."""
        last = self.hand[chosen[-1]]
        later = [card for n, card in enumerate(self.hand) if card >= last and n not in chosen]
        return len(chosen) + len(later) >= self._owed
