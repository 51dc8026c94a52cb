"""Plays matches, and tries every goal at every decision."""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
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

_LEVELS = ("random", "easy", "easy", "easy", "normal", "normal", "normal")


def puzzles_in_match(game: str, seed: int) -> Iterator[Graded]:
    """The unnumbered puzzles in a match between bots, whose set-up follows from the seed."""
    recipe, rng = RECIPES[game], Rng("puzzles", game, seed)
    players, options = rng.choice(recipe.players), rng.choice(recipe.options)
    match = Match(game, players, seed, options)
    bots = [make_bot(game, rng.choice(_LEVELS), seed) for _ in range(players)]
    has_habit = [rng.below(2) for _ in range(players)]
    history = history_of(match)
    next_try = dict.fromkeys(goal_kinds(game).values(), 1)  # the move from which each is tried
    while (waiting := match.waiting_for()) and history.ply <= recipe.most_moves:
        for seat, kind in product(waiting, next_try):
            if history.ply < next_try[kind]:
                continue
            for goal, lines in _goals(kind, history.game, history.state, seat, rng):
                moves, next_try[kind] = tuple(history.moves), history.ply + recipe.pause
                yield graded(Puzzle(game, 0, "", goal, seat, lines, players, options, seed, moves))
        seat = waiting[0]
        legal = match.legal_moves(seat)
        move = bots[seat].choose(match.view(seat), legal)
        if has_habit[seat]:
            move = rng.choice(recipe.instead(history.state, seat, legal, move))
        match.play(seat, move)


def _goals(
    kind: type[AnyGoalRules], game: AnyGame, state: State[Any], seat: int, rng: Rng
) -> Iterator[tuple[Goal, Lines]]:
    """Goals of one kind that are certain here, by few lines."""
    recipe = RECIPES[game.id]
    rivals = [other for other in range(state.setup.players) if other != seat]
    for values in [{"rival": rival} for rival in rivals] if kind.names_rival else [{}]:
        rules = kind(game, state, seat, _goal(kind, values, 0).values)
        if not rules.applies() or rng.fraction() >= recipe.share_tried(rules):
            continue
        if not (goals := [_goal(kind, values, amount) for amount in recipe.amounts(rules)]):
            continue
        seen = as_seen(game, state, seat)
        with suppress(TooMuchWork, Unprovable):
            if found := _hardest(goals, kind, game, seen, seat):
                yield found


def _goal(kind: type[AnyGoalRules], values: dict[str, int], amount: int) -> Goal:
    return Goal(kind.code, values | ({kind.amount_name: amount} if kind.amount_name else {}))


def _hardest(
    goals: list[Goal], kind: type[AnyGoalRules], game: AnyGame, state: State[Any], seat: int
) -> tuple[Goal, Lines] | None:
    """The last of ever harder goals that is certain, if few lines make it so."""
    recipe = RECIPES[game.id]

    def is_out_of_reach(goal: Goal) -> bool:
        rules = kind(game, state, seat, goal.values)
        return not Search(rules, recipe.most_work).is_certain(rules.without_secrets(state))

    if is_out_of_reach(goals[0]):
        return None
    # Most are barely within reach, and each search that fails is a whole one.
    is_barely = len(goals) == 1 or is_out_of_reach(goals[1])
    hardest = goals[0 if is_barely else bisect_left(goals, True, lo=2, key=is_out_of_reach) - 1]
    lines = count_lines(kind(game, state, seat, hardest.values), recipe.most_work)
    is_narrow = lines.certain <= recipe.most_certain_lines and lines.share <= recipe.largest_share
    return (hardest, lines) if is_narrow and lines.total >= recipe.fewest_lines else None
