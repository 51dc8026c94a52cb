"""The goals of `egypt`.

Rivals' cards count among the unseen ones: a draw may be any of those, and a rival may play any.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from engine.games.egypt.components import SHIFT_LIMIT, SPY
from engine.games.egypt.legal import own_walk
from engine.games.egypt.mechanics.race import SHUT_IN
from engine.games.egypt.mechanics.roads import Trip
from engine.games.egypt.moves import DONE, WALL, Move, read_move
from engine.games.egypt.state import EgyptState, copy_state
from engine.puzzles.draws import Case, Hidden, every_draw
from engine.puzzles.goal import GoalRules, Unprovable

_MOST_DRAWS = 6  # two a turn, with a trade
_PAPYRI = {"papyrus_pile": "papyrus"}
_CARDS_AND_PAPYRI = {"pile": "card", **_PAPYRI}


def _trips(state: EgyptState) -> list[Trip]:
    return state.maze.roads.trips(state.pawns, state.homeward)


def _length(steps: int | None) -> int:
    return SHUT_IN if steps is None else steps


class _Rules(GoalRules[EgyptState]):
    turns = 1  # how many it lasts, counting everyone's

    def applies(self) -> bool:
        start = self.start
        # Once the unseen are pooled, a pile's size is lost: so none may run out.
        piles_last = len(start.pile) >= _MOST_DRAWS and (
            len(start.papyrus_pile) > self.turns or bool(start.setup.option("quick"))
        )
        has_spied = any(seen.spy == self.seat and seen.cards for seen in start.glimpses)
        is_mid_turn = start.card_played or start.papyrus_used
        return piles_last and not has_spied and not is_mid_turn

    def is_over(self, state: EgyptState) -> bool:
        return not state.waiting or state.turns >= self.start.turns + self.turns

    def piles(self, state: EgyptState, mover: int) -> Mapping[str, str]:
        return _PAPYRI if state.papyrus_pile and not state.papyrus_used else {}

    def outcomes(
        self, state: EgyptState, mover: int, move: str
    ) -> Iterator[tuple[Case, EgyptState]]:
        # The card that ends the last turn is never played, but one from a trade may be.
        is_last_turn = state.turns == self.start.turns + self.turns - 1
        if mover == self.seat and (not is_last_turn or read_move(move).card):
            return every_draw(self.game, state, mover, move, _CARDS_AND_PAPYRI)
        return super().outcomes(state, mover, move)

    def without_secrets(self, state: EgyptState) -> EgyptState:
        state = copy_state(state)
        for seat in range(state.setup.players):
            if seat != self.seat:
                state.pile += state.hands[seat]
                state.hands[seat] = ()
                if seat not in state.waiting:  # in its turn, it has only what it has just drawn
                    state.papyrus_pile += state.papyri[seat]
                    state.papyri[seat] = ()
        return state


class _Steps(_Rules):
    """A goal about how this turn changes whole trips, round the walls."""

    amount_name = "steps"

    @cached_property
    def _before(self) -> list[Trip]:
        return _trips(self.start)

    def applies(self) -> bool:
        return super().applies() and all(trip.steps is not None for trip in self._before)

    def added(self, state: EgyptState) -> list[int]:
        """By seat, the steps added to its trip. Being shut in adds about `SHUT_IN`."""
        trips = zip(self._before, _trips(state), strict=True)
        return [_length(now.steps) - _length(before.steps) for before, now in trips]

    def is_enough(self, state: EgyptState) -> bool:
        return self.progress(state) >= self.amount

    def result(self, state: EgyptState) -> bool | None:
        if self.is_over(state):
            return self.is_enough(state)
        # Until the card is played, it could still undo what a Papyrus did.
        return True if state.card_played and self.is_enough(state) else None

    def reached(self, state: EgyptState) -> int | None:
        steps = int(self.progress(state))
        return steps if abs(steps) < SHUT_IN // 2 else None

    def moves(self, state: EgyptState, mover: int) -> Sequence[str]:
        """The legal moves; but after the card, only `done` if no Papyrus could make up the rest."""
        if state.card_played and not self.papyrus_may_do(state):
            return [DONE]
        return super().moves(state, mover)

    def papyrus_may_do(self, state: EgyptState) -> bool:
        # One moves a pawn by its steps, or changes two trips by the limit of a shift (E16).
        papyri = state.setup.edition.papyri
        most = max(2 * SHIFT_LIMIT, *(papyri[held].steps for held in state.papyri[self.seat]))
        return self.progress(state) + most >= self.amount

    def useful_moves(self, state: EgyptState, mover: int) -> Sequence[str]:
        """If a wall would end the turn, one stands for all those that are in nobody's way."""
        moves = self.moves(state, mover)
        if state.card_played or (state.papyri[mover] and not state.papyrus_used):
            return moves
        roads, board = state.maze.roads, state.maze.roads.board
        legs = {(state.pawns[seat], state.goal(seat)) for seat in (self.seat, self.rival)}
        across = 0
        for start, goal in legs | {(board.palace, board.village)}:
            across |= roads.walls_across(start, roads.rings(goal))
        useful, idle = list[str](), list[str]()
        for move in moves:
            wall = read_move(move).wall
            (idle if wall and not across >> board.wall_numbers[wall] & 1 else useful).append(move)
        return useful + idle[:1]


class Delay(_Steps):
    """Add at least `steps` to the trip of `rival` this turn. The figure is the steps added."""

    code = "delay"
    names_rival = True

    def progress(self, state: EgyptState) -> float:
        return self.added(state)[self.rival]


class ShutIn(Delay):
    """Leave `rival` no way to their goal, this turn. The figure is the steps added."""

    code = "shut_in"
    amount_name = ""

    def is_enough(self, state: EgyptState) -> bool:
        return _trips(state)[self.rival].steps is None

    def papyrus_may_do(self, state: EgyptState) -> bool:
        return False  # E16


class Advance(_Steps):
    """Shorten your trip by at least `steps` this turn. The figure is the steps saved."""

    code = "advance"

    def progress(self, state: EgyptState) -> float:
        return -self.added(state)[self.seat]


class Gain(_Steps):
    """Gain at least `steps` on `rival` this turn: those added to their trip, less yours."""

    code = "gain"
    names_rival = True

    def progress(self, state: EgyptState) -> float:
        added = self.added(state)
        return added[self.rival] - added[self.seat]


class _Arrival(_Rules):
    """A goal about whether one pawn gets to its next goal, with a turn of the rival's.

    The figure is the steps that this pawn has left to get there.
    """

    @property
    def runner(self) -> int:
        return self.seat

    def applies(self) -> bool:
        start = self.start
        return super().applies() and start.setup.players == 2 and not start.papyri[self.rival]

    def has_arrived(self, state: EgyptState) -> bool:
        return state.pawns[self.runner] == self.start.goal(self.runner) or (
            state.homeward[self.runner] != self.start.homeward[self.runner]
        )

    def reached(self, state: EgyptState) -> int | None:
        return 0 if self.has_arrived(state) else _trips(state)[self.runner].to_goal

    def moves(self, state: EgyptState, mover: int) -> Sequence[str]:
        if mover != self.seat and not state.card_played:
            state = copy_state(state)
            state.hands[mover] = tuple(sorted(set(state.pile)))
        return super().moves(state, mover)

    def useful_moves(self, state: EgyptState, mover: int) -> Sequence[str]:
        """In the runner's last turn, a move that arrives; failing that, any but a new wall."""
        moves = self.moves(state, mover)
        if state.turns < self.start.turns + self.turns - 1:
            return moves
        goal = f" go {state.maze.roads.board.names[state.goal(mover)]}"
        if arriving := [move for move in moves if move.endswith(goal)]:
            return arriving[:1]
        box = state.setup.edition
        longest = max(card.steps for card in box.cards.values())
        longest += max((papyrus.steps for papyrus in box.papyri.values()), default=0)
        if not state.papyri[mover] and (
            not state.papyrus_pile or _length(self.reached(state)) > longest
        ):
            return moves[:1]
        return [move for move in moves if f" {WALL} " not in move] or moves[:1]

    def outcomes(
        self, state: EgyptState, mover: int, move: str
    ) -> Iterator[tuple[Case, EgyptState]]:
        parts = read_move(move)
        if mover == self.seat:
            if parts.verb == SPY and state.turns == self.start.turns:
                raise Unprovable  # the solver would know the rival's hand
            yield from super().outcomes(state, mover, move)
            return
        held: Case = ()
        if not state.card_played:
            held = (Hidden("held", parts.source),)
            state = copy_state(state)
            state.pile.remove(parts.source)
            state.hands[mover] = (parts.source,)
        for case, after in super().outcomes(state, mover, move):
            yield held + case, self.without_secrets(after)


class ReachPalace(_Arrival):
    """Reach the Palace in this turn or the next."""

    code = "reach_palace"
    turns = 3
    homeward = False

    def applies(self) -> bool:
        return super().applies() and self.start.homeward[self.seat] == self.homeward

    def useful_moves(self, state: EgyptState, mover: int) -> Sequence[str]:
        """Once the solver holds a card that arrives, only the answers that might prevent that."""
        moves = super().useful_moves(state, mover)
        if mover == self.seat or state.card_played:
            return moves
        roads, board, cards = state.maze.roads, state.maze.roads.board, state.setup.edition.cards
        if _length(self.reached(state)) > max(cards[c].steps for c in state.hands[self.seat]):
            return moves
        across = roads.walls_across(state.pawns[self.seat], roads.rings(state.goal(self.seat)))
        # Their own steps matter only if they could win, or earn a Papyrus.
        walk = own_walk(state, mover, max(card.steps for card in cards.values()))
        steps_matter = any(cells & (walk.goal | board.papyrus_cells) for cells in walk.cells)

        def might_prevent(move: Move) -> bool:
            if move.wall:
                return bool(across >> board.wall_numbers[move.wall] & 1)
            return bool(move.cell) and steps_matter

        return [move for move in moves if might_prevent(read_move(move))] or moves[:1]

    def result(self, state: EgyptState) -> bool | None:
        if self.has_arrived(state):
            return True
        return False if self.is_over(state) else None

    def progress(self, state: EgyptState) -> float:
        return -_length(self.reached(state))


class ReachVillage(ReachPalace):
    """Get home, and so win, in this turn or the next."""

    code = "reach_village"
    homeward = True


class Stop(_Arrival):
    """Make sure that `rival` cannot get home in their next turn, whatever cards they hold."""

    code = "stop"
    names_rival = True
    turns = 2

    @property
    def runner(self) -> int:
        return self.rival

    def applies(self) -> bool:
        return super().applies() and self.start.homeward[self.rival]

    def result(self, state: EgyptState) -> bool | None:
        if self.has_arrived(state):
            return False
        return True if self.is_over(state) else None

    def progress(self, state: EgyptState) -> float:
        return _length(self.reached(state))


GOALS = (Delay, ShutIn, Advance, Gain, ReachPalace, ReachVillage, Stop)
