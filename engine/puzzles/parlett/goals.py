"""The goals of `parlett`, which last to the end of the round.

Hands are public. Every card of the pile is tried at each draw, and the rivals bid knowing the
solver's bid, so a proof holds whatever they have sealed.
"""

from collections.abc import Hashable, Mapping, Sequence

from engine.games.parlett.scoring import score
from engine.games.parlett.state import ParlettState
from engine.puzzles.goal import GoalRules


class _Rules(GoalRules[ParlettState]):
    is_small = True

    def applies(self) -> bool:
        return self.start.peeked is not None or all(bid is None for bid in self.start.bids)

    def is_over(self, state: ParlettState) -> bool:
        return len(state.sheets) >= self.start.round

    def points(self, state: ParlettState) -> Sequence[int]:
        """By seat, the points of the puzzle's round."""
        if self.is_over(state):
            return [sheet.total for sheet in state.sheets[self.start.round - 1]]
        return [score(state.setup.edition, cards) for cards in state.captured]

    def piles(self, state: ParlettState, mover: int) -> Mapping[str, str]:
        return {"pile": "card"} if len(state.waiting) == 1 else {}

    def key(self, state: ParlettState) -> Hashable | None:
        if state.peeked is None and any(bid is not None for bid in state.bids):
            return None
        captured = tuple(tuple(sorted(cards)) for cards in state.captured)
        decision = state.prize, state.peeked, state.waiting, state.idefix_barred, state.marker
        return decision, tuple(state.hands), captured


class RoundPoints(_Rules):
    """End the round with at least `points`. The figure is the solver's points in the round."""

    code = "round_points"
    amount_name = "points"

    def reached(self, state: ParlettState) -> int:
        return self.points(state)[self.seat]

    def result(self, state: ParlettState) -> bool | None:
        return self.reached(state) >= self.amount if self.is_over(state) else None

    def progress(self, state: ParlettState) -> float:
        return self.reached(state)


class WinRound(_Rules):
    """Score more than everyone else in this round. The figure is the lead over the best rival."""

    code = "win_round"

    def reached(self, state: ParlettState) -> int:
        points = self.points(state)
        return points[self.seat] - max(p for seat, p in enumerate(points) if seat != self.seat)

    def result(self, state: ParlettState) -> bool | None:
        return self.reached(state) > 0 if self.is_over(state) else None

    def progress(self, state: ParlettState) -> float:
        return self.reached(state)


GOALS = (WinRound, RoundPoints)
