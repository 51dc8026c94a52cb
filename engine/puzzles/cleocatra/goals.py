"""The goals of `cleocatra`. All that is hidden is the pile's order, so every tile is tried."""

from collections.abc import Iterator, Mapping, Sequence

from engine.games.cleocatra.mechanics.lattice import neighbours
from engine.games.cleocatra.moves import DRAW, INSPECT, PLACE, RESCUE, SEARCH, read
from engine.games.cleocatra.scoring import rescue_worth
from engine.games.cleocatra.state import FIRST, SECOND, CleocatraState
from engine.puzzles.draws import Case, every_draw
from engine.puzzles.goal import GoalRules


class _Rules(GoalRules[CleocatraState]):
    """A goal about points, within some turns. In the last, a mover just wants points."""

    def turns(self) -> int:
        """How many turns it lasts, counting everyone's."""
        return 1

    def applies(self) -> bool:
        start = self.start
        is_mid_turn = start.drawn or start.counting or start.inspection
        return start.stage == FIRST and not is_mid_turn

    def is_over(self, state: CleocatraState) -> bool:
        return not state.waiting or state.turns >= self.start.turns + self.turns()

    def gained(self, state: CleocatraState, seat: int) -> int:
        return state.points[seat] - self.start.points[seat]

    def prospect(self, state: CleocatraState, seat: int) -> float:
        """A seat's points so far, and most of what its best Rescue is worth."""
        cells = filter(None, state.rescuers[seat])
        best = max((rescue_worth(state, seat, cell) for cell in cells), default=0)
        return self.gained(state, seat) + 0.9 * best

    def progress(self, state: CleocatraState) -> float:
        return self.prospect(state, self.seat) - self.prospect(state, self.rival) / 2

    def piles(self, state: CleocatraState, mover: int) -> Mapping[str, str]:
        return {}

    def outcomes(
        self, state: CleocatraState, mover: int, move: str
    ) -> Iterator[tuple[Case, CleocatraState]]:
        if move == DRAW:
            return every_draw(self.game, state, mover, move, {"pile": "tile"})
        return super().outcomes(state, mover, move)

    def useful_moves(self, state: CleocatraState, mover: int) -> Sequence[str]:
        """In the last turn of a basic game, only the moves that can add to its Rescue."""
        moves = self.moves(state, mover)
        is_last_turn = state.turns == self.start.turns + self.turns() - 1
        if state.advanced or not is_last_turn or state.counting:
            return moves
        if moves[0].startswith(INSPECT):
            return moves[:1]
        if state.stage == SECOND:
            return [move for move in moves if move.startswith(RESCUE)] or moves[:1]
        if state.stage != FIRST:
            return moves
        beside = {near for cell in filter(None, state.rescuers[mover]) for near in neighbours(cell)}
        useful = [m for m in moves if not m.startswith((SEARCH, PLACE)) or read(m).cell in beside]
        return useful or moves[:1]


class Score(_Rules):
    """Score at least `points` this turn. The figure is the points scored."""

    code = "score"
    amount_name = "points"

    def result(self, state: CleocatraState) -> bool | None:
        if self.gained(state, self.seat) >= self.amount:
            return True
        return False if self.is_over(state) else None

    def reached(self, state: CleocatraState) -> int:
        return self.gained(state, self.seat)

    def progress(self, state: CleocatraState) -> float:
        is_last_turn = state.turns == self.start.turns + self.turns() - 1
        has_finished = is_last_turn and state.inspection and state.bonus_for != self.seat
        if has_finished or self.is_over(state):
            return self.gained(state, self.seat)
        return self.prospect(state, self.seat)


class ScoreInTwo(Score):
    """Score at least `points` in all, in this turn and the next."""

    code = "score_in_two"

    def turns(self) -> int:
        return 3

    def applies(self) -> bool:
        start = self.start
        is_far_from_the_end = max(start.points) + 8 < start.setup.edition.goal
        return super().applies() and start.setup.players == 2 and is_far_from_the_end


class Block(_Rules):
    """Let `rival`, who plays next, score at most `points` by the end of their turn.

    The figure is the points that they scored.
    """

    code = "block"
    amount_name = "points"
    names_rival = True

    def turns(self) -> int:
        return 2

    def applies(self) -> bool:
        start = self.start
        plays_next = self.rival == (self.seat + 1) % start.setup.players
        is_far_from_the_end = max(start.points) + 7 < start.setup.edition.goal
        return super().applies() and plays_next and is_far_from_the_end

    def result(self, state: CleocatraState) -> bool | None:
        if self.gained(state, self.rival) > self.amount:
            return False
        return True if self.is_over(state) else None

    def reached(self, state: CleocatraState) -> int:
        return self.gained(state, self.rival)

    def progress(self, state: CleocatraState) -> float:
        if self.is_over(state):
            return -self.gained(state, self.rival)
        return -self.prospect(state, self.rival)


class WinMatch(_Rules):
    """Win the match alone, as this round ends. The figure is the lead over the best rival."""

    code = "win_match"

    def turns(self) -> int:
        players = self.start.setup.players
        return players - self.start.turns % players

    def applies(self) -> bool:
        # With a rival still to play, so that it is more than `score`.
        start = self.start
        within_reach = start.points[self.seat] + 7 >= start.setup.edition.goal
        return super().applies() and self.turns() == 2 and within_reach

    def useful_moves(self, state: CleocatraState, mover: int) -> Sequence[str]:
        # Until someone has ended the match, a rival may do better not to score.
        is_ending = max(state.points) >= state.setup.edition.goal
        return super().useful_moves(state, mover) if is_ending else self.moves(state, mover)

    def result(self, state: CleocatraState) -> bool | None:
        if not self.is_over(state):
            return None
        return not state.waiting and self.reached(state) > 0

    def reached(self, state: CleocatraState) -> int:
        others = (points for seat, points in enumerate(state.points) if seat != self.seat)
        return state.points[self.seat] - max(others)


GOALS = (Score, ScoreInTwo, Block, WinMatch)
