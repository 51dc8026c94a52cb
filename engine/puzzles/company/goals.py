"""The goals of `company`.

A card that is drawn, or discarded by lot, cannot be played in the same turn, and no rule looks at
which it was. So within a turn only the next album can matter, and every one is tried.
"""

from collections.abc import Iterator, Mapping, Sequence

from engine.games.company.moves import DONE
from engine.games.company.scoring import sesterces
from engine.games.company.state import COST, REFRESHING, TURN, CompanyState
from engine.puzzles.draws import Case
from engine.puzzles.goal import GoalRules, Unprovable

_MOST_DRAWS = 20  # in two turns
_ALBUM = 100  # in `progress`: more than any force


class _Rules(GoalRules[CompanyState]):
    turns = 1  # how many it lasts, counting everyone's

    def applies(self) -> bool:
        # With cards to spare, it cannot matter how many were discarded.
        return self.start.task.kind == TURN and len(self.start.pile) >= _MOST_DRAWS

    def is_over(self, state: CompanyState) -> bool:
        """Whether the last turn has ended, with all the albums that it settled."""
        return not state.waiting or (state.acting and state.turns >= self.start.turns + self.turns)

    def albums_won(self, state: CompanyState, seat: int) -> int:
        return len(state.won[seat]) - len(self.start.won[seat])

    def best_force(self, state: CompanyState, seat: int) -> int:
        return max(state.forces[side] for side in state.sides[seat])

    def piles(self, state: CompanyState, mover: int) -> Mapping[str, str]:
        return {"shelf": "album"}

    def moves(self, state: CompanyState, mover: int) -> Sequence[str]:
        """The legal moves, with one way to discard: nobody plays from the same hand twice."""
        if state.task.kind == REFRESHING:
            return [DONE]
        moves = super().moves(state, mover)
        return moves[:1] if state.task.kind == COST and state.task.owed else moves


class GainSesterces(_Rules):
    """Gain at least `sesterces` this turn. The figure is those gained, less those spent."""

    code = "gain_sesterces"
    amount_name = "sesterces"

    def reached(self, state: CompanyState) -> int:
        return sesterces(state, self.seat) - sesterces(self.start, self.seat)

    def is_met(self, state: CompanyState) -> bool:
        return self.reached(state) >= self.amount

    def result(self, state: CompanyState) -> bool | None:
        if self.is_met(state):
            return True
        return False if self.is_over(state) else None

    def progress(self, state: CompanyState) -> float:
        gained = sesterces(state, self.seat) - sesterces(self.start, self.seat)
        if self.albums_won(state, self.seat):
            return _ALBUM + gained
        return self.best_force(state, self.seat) + gained / _ALBUM


class WinAlbums(GainSesterces):
    """Win at least `albums` this turn. The figure is the albums won."""

    code = "win_albums"
    amount_name = "albums"

    def reached(self, state: CompanyState) -> int:
        return self.albums_won(state, self.seat)


class WinMatch(GainSesterces):
    """Win the match this turn. The figure is all of the solver's sesterces."""

    code = "win_match"
    amount_name = ""

    def reached(self, state: CompanyState) -> int:
        return sesterces(state, self.seat)

    def is_met(self, state: CompanyState) -> bool:
        return not state.waiting and self.game.leaders(state) == [self.seat]


class Defend(_Rules):
    """Let `rival`, whose cards are all known, win no album by the end of their next turn.

    The figure is the albums that they won.
    """

    code = "defend"
    names_rival = True
    turns = 2

    def applies(self) -> bool:
        return super().applies() and self.start.setup.players == 2 and self._is_open(self.start)

    def _is_open(self, state: CompanyState) -> bool:
        return len(state.known[self.rival]) == len(state.hands[self.rival])

    def _may_blur_their_hand(self, before: CompanyState, state: CompanyState) -> bool:
        """Whether they drew a card or lost one by lot, or a new album might make them."""
        by_lot = state.rng != before.rng
        return by_lot or not self._is_open(state) or self.albums_won(state, self.seat) > 0

    def reached(self, state: CompanyState) -> int:
        return self.albums_won(state, self.rival)

    def result(self, state: CompanyState) -> bool | None:
        if self.reached(state):
            return False
        return True if self.is_over(state) else None

    def progress(self, state: CompanyState) -> float:
        return -_ALBUM * self.reached(state) - self.best_force(state, self.rival)

    def outcomes(
        self, state: CompanyState, mover: int, move: str
    ) -> Iterator[tuple[Case, CompanyState]]:
        is_before_their_turn = state.active == self.seat
        for case, after in super().outcomes(state, mover, move):
            if is_before_their_turn and self._may_blur_their_hand(state, after):
                raise Unprovable
            yield case, after


GOALS = (WinAlbums, GainSesterces, WinMatch, Defend)
