"""Plays matches, and tries every goal at every decision."""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from engine.bots.levels import make_bot
from engine.game import AnyGame, State
from engine.match import Match, history_of
from engine.puzzles.catalogue import Puzzle
from engine.puzzles.goal import AnyGoalRules, Goal, Unprovable, goal_kinds
from engine.puzzles.search import Lines, Search, TooMuchWork
from engine.rng import Rng
from sesterce.puzzles.grading import Graded, graded
from sesterce.puzzles.proof import as_seen, count_lines
from sesterce.puzzles.recipes import RECIPES

_LEVELS = ("random", "easy", "easy", "normal", "normal")
_MOST_MOVES = 300  # before a puzzle, as they are stored and replayed


def puzzles_in_match(game: str, seed: int) -> Iterator[Graded]:
    """The unnumbered puzzles in a match between bots, whose set-up follows from the seed."""
    recipe, rng = RECIPES[game], Rng("puzzles", game, seed)
    players, options = rng.choice(recipe.players), rng.choice(recipe.options)
    match = Match(game, players, seed, options)
    bots = [make_bot(game, rng.choice(_LEVELS), seed) for _ in range(players)]
    history = history_of(match)
    while (waiting := match.waiting_for()) and history.ply <= _MOST_MOVES:
        for seat in waiting if history.ply else ():
            for goal, lines in _goals(history.game, history.state, seat):
                moves = tuple(history.moves)
                yield graded(Puzzle(game, 0, "", goal, seat, lines, players, options, seed, moves))
        seat = waiting[0]
        match.play(seat, bots[seat].choose(match.view(seat), match.legal_moves(seat)))


def _goals(game: AnyGame, state: State[Any], seat: int) -> Iterator[tuple[Goal, Lines]]:
    """Each goal that is certain here, by few lines."""
    rivals = [other for other in range(state.setup.players) if other != seat]
    for kind in goal_kinds(game.id).values():
        for values in [{"rival": rival} for rival in rivals] if kind.names_rival else [{}]:
            with suppress(TooMuchWork, Unprovable):
                if found := _hardest_goal(kind, game, state, seat, values):
                    yield found


def _hardest_goal(
    kind: type[AnyGoalRules], game: AnyGame, state: State[Any], seat: int, values: dict[str, int]
) -> tuple[Goal, Lines] | None:
    """The most that can be asked for certain, if few lines give it."""
    recipe = RECIPES[game.id]

    def goal(amount: int) -> Goal:
        return Goal(kind.code, values | ({kind.amount_name: amount} if kind.amount_name else {}))

    real = kind(game, state, seat, goal(0).values)
    if not real.applies() or not (amounts := recipe.amounts(real)):
        return None
    seen = as_seen(game, state, seat)

    def is_out_of_reach(amount: int) -> bool:
        rules = kind(game, seen, seat, goal(amount).values)
        return not Search(rules, recipe.most_work).is_certain(rules.without_secrets(seen))

    if is_out_of_reach(amounts[0]):
        return None
    hardest = goal(amounts[bisect_left(amounts, True, lo=1, key=is_out_of_reach) - 1])
    lines = count_lines(kind(game, seen, seat, hardest.values), recipe.most_work)
    is_narrow = lines.certain <= recipe.most_certain_lines and lines.share <= recipe.largest_share
    return (hardest, lines) if is_narrow and lines.total >= recipe.fewest_lines else None
