"""The parts of the page that are fetched only when asked for, with `Host.load_parts`."""

from collections.abc import Mapping
from typing import NamedTuple

from ui.tables import TABLES


class Part(NamedTuple):
    """What goes into `parts/<name>.bin`. Every path starts at the repository's root.

    That is the Python, templates, TOML and drawings of its folders, and whatever they import of the
    libraries that the first download lacks.
    """

    folders: tuple[str, ...]
    early: tuple[str, ...] = ()  # files of those folders that the first download needs
    files: tuple[str, ...] = ()  # such as JavaScript, served as they are at `parts/<name>/<file>`

    def holds(self, path: str) -> bool:
        return path not in self.early and path.startswith(tuple(f"{f}/" for f in self.folders))


def _game(game: str) -> Part:
    table = f"ui/tables/{game}"
    on_the_menu = (f"{table}/__init__.py", f"{table}/cover.py")
    return Part(folders=(f"engine/games/{game}", table), early=on_the_menu)


_LIVE = Part(
    folders=("ui/live", "ui/browser/live"),
    files=(
        "node_modules/zxing-wasm/dist/iife/reader/index.js",
        "node_modules/zxing-wasm/dist/reader/zxing_reader.wasm",
    ),
)
PARTS: Mapping[str, Part] = {game: _game(game) for game in TABLES} | {
    "editor": Part(folders=("ui/editor",)),
    "live": _LIVE,
    "review": Part(folders=("ui/play/review",)),
    # A file goes into the first part that holds it.
    **{f"puzzles-{game}": Part(folders=(f"engine/puzzles/{game}",)) for game in TABLES},
    "puzzles": Part(folders=("engine/puzzles", "ui/puzzles")),
    "pad": Part(folders=("ui/pad",)),
    "daily": Part(folders=("ui/daily",)),
    "embed": Part(folders=("ui/embed",)),
    "journey": Part(folders=("ui/journey",)),
}
