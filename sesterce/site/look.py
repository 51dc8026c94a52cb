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
    "pages",
    "saves",
    "players",
    "frame",
    "sheets",
    "coach",
    "embedded",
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
    """Our own drawings, and the emblems of the menu and of the screens that all games share."""
    drawings = files_under(ASSETS / "art", ".svg") + files_under(UI, ".svg")
    parts = [re.sub(r"^<svg[^>]*>|</svg>$", "", d.read_text("utf-8").strip()) for d in drawings]
    sources = [path for path in _drawn() if not any(_holds(part, path) for part in PARTS.values())]
    return Markup(f"<defs>{''.join(parts)}{_symbols(_named_in(sources) | _named(menu))}</defs>")


def emblems_of(part: Part) -> dict[str, str]:
    """Each symbol by its id. They travel with the part's code."""
    names = _named_in([path for path in _drawn() if _holds(part, path)])
    return {f"gi-{name}": _symbols({name}) for name in sorted(names)}


def _drawn() -> list[Path]:
    """The sources that may name an emblem."""
    return files_under(UI, ".py", ".html")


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
