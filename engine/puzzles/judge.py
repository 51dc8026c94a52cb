"""Follows an attempt at a puzzle: the verdict, the rivals' answers, hints and a solution."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from engine.errors import IllegalMove
from engine.game import State
from engine.puzzles.catalogue import Puzzle, Step
from engine.puzzles.draws import Case
from engine.puzzles.search import Search
from engine.refusal import refusal

Line = Sequence[Step]  # every seat's moves since the puzzle's position


class Luck(NamedTuple):
    """What could have happened instead, and would have put the goal out of certain reach."""

    hidden: Case  # what might have been drawn or held
    answer: Step | None  # what a rival might have played, if that differs from what it did


class Verdict(NamedTuple):
    """How a line stands."""

    status: Literal["open", "met", "failed"]
    reached: int | None  # the figure that the goal is about
    slip: int | None = None  # if failed: the index in the line of the move that lost certainty
    luck: Luck | None = None  # if failed although the figure was reached


class Judge:
    """Answers questions about lines of one puzzle. It remembers its proofs, so keep it."""

    def __init__(self, puzzle: Puzzle) -> None:
        start = puzzle.state()
        self._rules = puzzle.rules(start)
        self._search = Search(self._rules)
        self._states: dict[tuple[Step, ...], State[Any]] = {(): start}
        self._certain: dict[tuple[Step, ...], bool] = {(): True}  # the start has been proved
        self._kept_certain: dict[tuple[Step, ...], bool] = {}  # by its last move, before any draw

    def verdict(self, line: Line) -> Verdict:
        """Whether the goal is met, failed or still open. Moves after that is settled are ignored.

        A line that reaches the goal only thanks to what was hidden has failed.
        """
        steps = self._until_settled(line)
        state = self._state(steps)
        result, reached = self._rules.result(state), self._rules.reached(state)
        if result is None:
            return Verdict("open", reached)
        slip = self._slip(steps)
        if slip is None:
            return Verdict("met", reached)
        return Verdict("failed", reached, slip, self._luck(steps, slip) if result else None)

    def slip(self, line: Line) -> int | None:
        """The index of the first move after which the goal was no longer certain, if any."""
        return self._slip(self._until_settled(line))

    def answer(self, line: Line) -> Step | None:
        """The rivals' best move, which defeats the line if any can. None if not their move."""
        steps = self._until_settled(line)
        rules, state = self._rules, self._state(steps)
        if rules.result(state) is not None or (mover := rules.mover(state)) == rules.seat:
            return None
        answers = [(mover, move) for move in rules.game.legal_moves(state, mover)]
        answers.sort(key=lambda step: rules.progress(self._after(state, step)))
        if self._slip(steps) is None or self._is_certain(steps):
            return answers[0]
        # An answer that wins on the table shows more than one that only might have.
        for step in answers if rules.is_small else ():
            if not self._is_certain_in_this_deal(self._after(state, step)):
                return step
        return next((step for step in answers if not self._is_certain((*steps, step))), answers[0])

    def hint(self, line: Line) -> str | None:
        """The solver's next move on a certain way. None after a slip, or if it is not to move."""
        steps = self._until_settled(line)
        rules, state = self._rules, self._state(steps)
        if rules.result(state) is not None or rules.mover(state) != rules.seat:
            return None
        if self._slip(steps) is not None:
            return None
        seen = rules.without_secrets(state)
        moves = rules.useful_moves(seen, rules.seat)
        return next(move for move in moves if self._search.is_certain_after(seen, rules.seat, move))

    def solution(self) -> list[Step]:
        """A whole line that meets the goal, with the rivals' best answers."""
        line: list[Step] = []
        while self._rules.result(self._state(tuple(line))) is None:
            move = self.hint(line)
            step = self.answer(line) if move is None else (self._rules.seat, move)
            assert step is not None
            line.append(step)
        return line

    def _until_settled(self, line: Line) -> tuple[Step, ...]:
        steps: tuple[Step, ...] = ()
        for seat, move in line:
            state, game = self._state(steps), self._rules.game
            if self._rules.result(state) is not None:
                break
            steps += ((seat, move),)
            if steps not in self._states and (
                seat not in state.waiting or move not in game.legal_moves(state, seat)
            ):
                raise IllegalMove(refusal(game, state, seat, move))
        return steps

    def _state(self, steps: tuple[Step, ...]) -> State[Any]:
        if steps not in self._states:
            self._states[steps] = self._after(self._state(steps[:-1]), steps[-1])
        return self._states[steps]

    def _after(self, state: State[Any], step: Step) -> State[Any]:
        after: State[Any] = self._rules.game.copy(state)
        self._rules.game.apply(after, *step, None)
        return after

    def _seen(self, steps: tuple[Step, ...]) -> State[Any]:
        seen: State[Any] = self._rules.without_secrets(self._state(steps))
        return seen

    def _is_certain(self, steps: tuple[Step, ...]) -> bool:
        if steps not in self._certain:
            self._certain[steps] = self._search.is_certain(self._seen(steps))
        return self._certain[steps]

    def _is_certain_in_this_deal(self, state: State[Any]) -> bool:
        rules = self._rules
        if (result := rules.result(state)) is not None:
            return result
        mover = rules.mover(state)
        afters = (self._after(state, (mover, m)) for m in rules.game.legal_moves(state, mover))
        return (any if mover == rules.seat else all)(map(self._is_certain_in_this_deal, afters))

    def _slip(self, steps: tuple[Step, ...]) -> int | None:
        for index, (mover, move) in enumerate(steps):
            played = steps[: index + 1]
            if played not in self._kept_certain:
                # From a certain position, only the solver can spoil things.
                self._kept_certain[played] = mover != self._rules.seat or (
                    self._search.is_certain_after(self._seen(steps[:index]), mover, move)
                )
            if not self._kept_certain[played]:
                return index
            self._certain[played] = True
        return None

    def _luck(self, steps: tuple[Step, ...], slip: int) -> Luck:
        """What could have defeated the line, at the first move that made the goal certain again."""
        rules = self._rules
        index = next(i for i in range(slip, len(steps)) if self._is_certain(steps[: i + 1]))
        state, (mover, played) = self._seen(steps[:index]), steps[index]
        others = () if mover == rules.seat else rules.moves(state, mover)
        return next(
            Luck(case, None if move == played else (mover, move))
            for move in (played, *others)
            for case, after in rules.outcomes(state, mover, move)
            if not self._search.is_certain(after)
        )
