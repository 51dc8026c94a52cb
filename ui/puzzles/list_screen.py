"""The list of a game's puzzles: by grade, with those that are solved and the next to try."""

from typing import Any, Literal, NamedTuple

from engine.puzzles.catalogue import GRADES, Puzzle
from ui.i18n import _
from ui.puzzles.order import address_of, easiest_first, next_unsolved
from ui.puzzles.words.goals import goal_line, grade_name
from ui.screen import Context, Screen
from ui.store.progress import PuzzleResult
from ui.tables import TABLES, load_cover


class Tile(NamedTuple):
    """One puzzle in the list."""

    number: int
    address: str
    mark: Literal["", "hinted", "solved"]  # `hinted` is solved, with help


class Grade(NamedTuple):
    name: str
    tiles: list[Tile]
    solved: int


def _tile(puzzle: Puzzle, result: PuzzleResult | None) -> Tile:
    if result and result.solved:
        return Tile(puzzle.number, address_of(puzzle), "hinted" if result.hinted else "solved")
    return Tile(puzzle.number, address_of(puzzle), "")


class PuzzleListScreen(Screen):
    template = "puzzles/list.html"

    def __init__(self, context: Context, game: str) -> None:
        super().__init__(context)
        self._game = game

    def title(self) -> str:
        return _("Puzzles: {game}", game=load_cover(self._game).title)

    def values(self) -> dict[str, Any]:
        game, me = self._game, self.context.profiles.current()
        results, puzzles = me.progress_in(game).puzzles, easiest_first(game)
        grades = []
        for grade in GRADES:
            tiles = [_tile(one, results.get(one.number)) for one in puzzles if one.grade == grade]
            grades.append(Grade(grade_name(grade), tiles, sum(bool(tile.mark) for tile in tiles)))
        upcoming = next_unsolved(game, results)
        return {
            "cover": load_cover(game),
            "me": me,
            "grades": grades,
            "solved": sum(grade.solved for grade in grades),
            "count": len(puzzles),
            "upcoming": upcoming and _tile(upcoming, None),
            "upcoming_goal": upcoming and goal_line(upcoming),
            "other_games": [load_cover(other) for other in TABLES if other != game],
        }
