"""A puzzle's grade, its goal and why a try at it failed, for any game."""

from collections.abc import Sequence
from importlib import import_module
from typing import cast

from engine.puzzles.catalogue import Puzzle, puzzles_of
from engine.puzzles.judge import Luck, Verdict
from ui.i18n import _, listing
from ui.puzzles.seating import seats_at
from ui.puzzles.words.wording import Facts, GameWords, Wording
from ui.tables import load_cover
from ui.tables.scene import AnyScene, Player
from ui.tables.table import players_at


def grade_name(grade: str) -> str:
    return {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard")}[grade]


def goal_wording(puzzle: Puzzle, players: Sequence[Player], reached: int = 0) -> Wording:
    rival = _rival(puzzle, players)
    return _words_of(puzzle.game).wording(puzzle.goal, rival, reached)


def goal_line(puzzle: Puzzle) -> str:
    """The goal, for showing away from the table."""
    return goal_wording(puzzle, players_at(load_cover(puzzle.game), seats_at(puzzle))).goal


def poster_goals(game: str) -> list[str]:
    """The goals of a game's puzzles, in the order of their numbers."""
    return [goal_line(puzzle) for puzzle in puzzles_of(game)]


def facts_for(puzzle: Puzzle, scene: AnyScene) -> Facts | None:
    """What the solver knows and needs, if the table does not show it at a glance."""
    return _words_of(puzzle.game).facts(puzzle.goal, scene)


def why_failed(puzzle: Puzzle, verdict: Verdict, scene: AnyScene) -> str:
    """How far the try fell short or, if it got there by luck, what could have stopped it."""
    if verdict.luck:
        return _what_could_have_happened(puzzle, verdict.luck, scene)
    return goal_wording(puzzle, scene.players, verdict.reached or 0).shortfall


def _what_could_have_happened(puzzle: Puzzle, luck: Luck, scene: AnyScene) -> str:
    words, box = _words_of(puzzle.game), scene.view.setup.edition
    held = [words.hidden_name(box, fact) for fact in luck.hidden if fact.kind == "held"]
    drawn = [words.hidden_name(box, fact) for fact in luck.hidden if fact.kind != "held"]
    name = scene.players[luck.answer[0]].name if luck.answer else _rival(puzzle, scene.players)
    if held:
        return _("With {card} in hand, {name} could have stopped you.", card=held[0], name=name)
    if drawn:
        return _("It could have failed if the draw had given {things}.", things=listing(drawn))
    return _("With another move, {name} could have stopped you.", name=name)


def _rival(puzzle: Puzzle, players: Sequence[Player]) -> str:
    """The name of the rival that the goal is about, or else of the next to play."""
    return players[puzzle.goal.values.get("rival", (puzzle.seat + 1) % len(players))].name


def _words_of(game: str) -> GameWords:
    return cast(GameWords, import_module(f".{game}", __package__))
