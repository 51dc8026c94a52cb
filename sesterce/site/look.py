"""The site's look: one style sheet, its fonts, and the sprite of all that is drawn."""

import json
import re
import shutil
from functools import cache
from pathlib import Path
from typing import Any

from markupsafe import Markup

from sesterce.failure import Failure
from sesterce.site.parts import PARTS, Part
from sesterce.site.sources import ASSETS, NPM, ROOT, UI, files_under

_SHEETS = [
    "base",
    "pieces",
    "controls",
    "menu",
    "lid",
    "pages",
    "saves",
    "players",
    "frame",
    "curtain",
    "log",
    "sheets",
    "coach",
    "lesson",
    "embedded",
    "forced-colours",
]
_FONTS = (("Lilita One", "lilita-one", 400), ("Nunito", "nunito", 600), ("Nunito", "nunito", 800))
_SUBSETS = ("latin-ext", "latin")


def write_style(site: Path) -> None:
    (site / "fonts").mkdir()
    faces = []
    for family, package, weight in _FONTS:
        folder = NPM / "@fontsource" / package
        ranges = json.loads((folder / "unicode.json").read_bytes())
        for subset in _SUBSETS:
            name = f"{package}-{subset}-{weight}-normal.woff2"
            shutil.copyfile(folder / "files" / name, site / "fonts" / name)
            faces.append(
                f'@font-face {{ font-family: "{family}"; font-weight: {weight}; font-display: swap;'
                f" src: url(fonts/{name}); unicode-range: {ranges[subset]}; }}"
            )
    sheets = [ASSETS / "css" / f"{name}.css" for name in _SHEETS] + files_under(UI, ".css")
    rules = [sheet.read_text("utf-8") for sheet in sheets]
    (site / "style.css").write_text("\n".join(faces + rules), "utf-8")


def sprite(menu: str) -> Markup:
    """The drawings and emblems of the menu, and of the screens that all games share."""
    files = files_under(ASSETS / "art", ".svg") + files_under(UI, ".svg")
    drawings = "".join(_drawing(f) for f in files if _is_shared(f) or _is_used_by(menu, f))
    names = _named_in([path for path in _drawn() if _is_shared(path)]) | _named(menu + drawings)
    return Markup(f"<defs>{drawings}{_symbols(names)}</defs>")


def drawings_of(part: Part) -> dict[str, str]:
    """The drawings and emblems that travel with a part's code, each under its first id."""
    sources = [path for path in _drawn() if _holds(part, path)]
    drawings = [_drawing(path) for path in sources if path.suffix == ".svg"]
    emblems = [_symbols({name}) for name in sorted(_named_in(sources))]
    return {_ids(drawing)[0]: drawing for drawing in drawings + emblems}


def _drawing(file: Path) -> str:
    return re.sub(r"^<svg[^>]*>|</svg>$", "", file.read_text("utf-8").strip())


def _ids(drawing: str) -> list[str]:
    return re.findall(r'\sid="([^"]+)"', drawing)


def _is_used_by(markup: str, file: Path) -> bool:
    return not set(re.findall(r"#([\w-]+)", markup)).isdisjoint(_ids(_drawing(file)))


def _is_shared(source: Path) -> bool:
    return not any(_holds(part, source) for part in PARTS.values())


def _drawn() -> list[Path]:
    """The sources that may name an emblem."""
    return files_under(UI, ".py", ".html", ".svg")


def _holds(part: Part, source: Path) -> bool:
    return part.holds(source.relative_to(ROOT).as_posix())


def _named(text: str) -> set[str]:
    return set(re.findall(r"\bgi-([a-z0-9-]+)", text))


def _named_in(sources: list[Path]) -> set[str]:
    return _named("".join(path.read_text("utf-8") for path in sources))


@cache
def _icons() -> Any:
    return json.loads((NPM / "@iconify-json/game-icons/icons.json").read_bytes())["icons"]


def _symbols(names: set[str]) -> str:
    if unknown := names - _icons().keys():
        raise Failure(f"game-icons has no emblem called {min(unknown)!r}")
    return "".join(
        f'<symbol id="gi-{name}" viewBox="0 0 512 512">{_icons()[name]["body"]}</symbol>'
        for name in sorted(names)
    )
