"""Measures a proved puzzle, and grades it."""

from dataclasses import replace
from statistics import fmean
from typing import Any, NamedTuple

from engine.game import State
from engine.puzzles.catalogue import GRADES, Puzzle
from engine.puzzles.judge import Judge
from engine.puzzles.search import Search
from sesterce.puzzles.recipes import RECIPES, Recipe


class Graded(NamedTuple):
    """A puzzle with its grade, and what that was judged on."""

    puzzle: Puzzle
    idea: tuple[str, ...]  # what the solution's moves do
    depth: int  # the decisions in the solution at which the solver could go wrong
    greedy: float  # a greedy player's chance of making sure of the goal


def graded(puzzle: Puzzle) -> Graded:
    """Give a puzzle its grade."""
    recipe, state = RECIPES[puzzle.game], puzzle.state()
    rules = puzzle.rules(state)
    search = Search(rules)
    greedy = _greedy_chance(recipe, search, rules.without_secrets(state))
    state, game = rules.game.copy(state), rules.game
    ideas, depth = [], 0
    for seat, move in Judge(puzzle).solution():
        if seat == puzzle.seat:
            seen = rules.without_secrets(state)
            moves = rules.moves(seen, seat)
            matters = not all(search.is_certain_after(seen, seat, other) for other in moves)
            depth += matters
            if matters or len(moves) == 1:
                ideas.append(recipe.idea(state, seat, move))
        game.apply(state, seat, move, None)
    grade = grade_of(puzzle, depth, greedy)
    return Graded(replace(puzzle, grade=grade), tuple(filter(None, ideas)), depth, greedy)


def grade_of(puzzle: Puzzle, depth: int, greedy: float) -> str:
    """Medium if deep, or if a greedy player fails; hard if one fails and it is deep or rare."""
    easy, medium, hard = GRADES
    recipe = RECIPES[puzzle.game]
    is_deep, is_rare = depth >= recipe.deep, puzzle.lines.share <= recipe.rare_share
    if greedy < 0.5:
        return hard if is_deep or is_rare else medium
    return medium if is_deep else easy


def _greedy_chance(recipe: Recipe, search: Search, state: State[Any]) -> float:
    """The chance that the goal is certain after a first turn of whatever looks best at once."""
    rules = search.rules
    is_first_turn = state.turns == rules.start.turns and rules.seat in state.waiting
    if not is_first_turn or rules.result(state) is not None:
        return float(search.is_certain(state))

    def outcomes(state: State[Any], move: str) -> list[State[Any]]:
        return [after for _case, after in rules.outcomes(state, rules.seat, move)]

    def looks(state: State[Any]) -> float:
        if rules.seat not in state.waiting or not recipe.is_half_a_move(state):
            return rules.progress(state)
        return max(min(map(looks, outcomes(state, m))) for m in rules.moves(state, rules.seat))

    moves = recipe.obvious_moves(state, rules.moves(state, rules.seat))
    worth = {move: min(map(looks, outcomes(state, move))) for move in moves}
    best = max(worth.values())
    return fmean(
        min(_greedy_chance(recipe, search, after) for after in outcomes(state, move))
        for move in moves
        if worth[move] == best
    )
