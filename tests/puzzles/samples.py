"""Shipped puzzles, picked by their goal."""

from engine.games import GAMES
from engine.puzzles.catalogue import puzzles_of
from engine.puzzles.goal import goal_kinds

KINDS = [(game, code) for game in GAMES for code in goal_kinds(game)]


def of_kind(game, code):
    return [puzzle for puzzle in puzzles_of(game) if puzzle.goal.code == code]


def smallest(game, code):
    return min(of_kind(game, code), key=lambda puzzle: puzzle.lines.total)
