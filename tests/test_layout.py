"""Every game has the same files, under the same names, and the manual lists them."""

import re
from pathlib import Path

import pytest

from sesterce import GAMES

ROOT = Path(__file__).parents[1]
MANUAL = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
OWN_FILES = {"engine/games": "mechanics", "ui/tables": "pieces"}  # named as each game likes


def listed_under(folder):
    """The names in the first column of the manual's table for this folder."""
    section = MANUAL.partition(f"## `{folder}/<id>/`")[2].partition("\n## ")[0]
    cells = re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)
    return {name for cell in cells for name in re.findall(r"`(.*?)`", cell)}


@pytest.mark.parametrize("folder", OWN_FILES)
@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_the_files_that_the_manual_lists_and_no_others(game, folder):
    home, listed = ROOT / folder / game, listed_under(folder) - {f"{OWN_FILES[folder]}/"}
    found = {
        path.relative_to(home).as_posix()
        for path in home.rglob("*.*")
        if path.name != "__init__.py" and not {"__pycache__", OWN_FILES[folder]} & {*path.parts}
    }
    assert listed <= found
    assert [name for name in found - listed if not name.startswith("bot/")] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_its_tests_stored_match_catalogue_and_page(game):
    wanted = [f"tests/{game}/test_*.py", f"tests/saves/{game}-*.json", f"e2e/test_{game}.py"]
    wanted += [f"ui/locales/fr/{game}.po", f"docs/games/{game}.md"]
    assert [pattern for pattern in wanted if not any(ROOT.glob(pattern))] == []
