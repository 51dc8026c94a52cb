"""Which screen a fragment about puzzles names."""

from engine.errors import require_choice
from engine.puzzles.catalogue import load_puzzle
from ui.screen import Context, Screen
from ui.tables import TABLES

_LONGEST_NUMBER = 9  # digits; Python refuses to read thousands of them


def puzzles_screen(context: Context, fragment: dict[str, str]) -> Screen:
    """The list at `#puzzles=egypt`, or the puzzle at `#puzzle=egypt-12`."""
    if "puzzle" not in fragment:
        from ui.puzzles.list_screen import PuzzleListScreen

        require_choice(fragment["puzzles"], TABLES, "unknown_game")
        return PuzzleListScreen(context, fragment["puzzles"])
    from ui.puzzles.screen import PuzzleScreen

    game, _dash, text = fragment["puzzle"].partition("-")
    require_choice(game, TABLES, "unknown_game")
    is_number = text.isdecimal() and len(text) <= _LONGEST_NUMBER
    return PuzzleScreen(context, load_puzzle(game, int(text) if is_number else text), fragment)
