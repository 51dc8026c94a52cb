"""The site's look: one style sheet, its fonts, and the sprite of all that is drawn."""

import json
import re
import shutil
from pathlib import Path

from markupsafe import Markup

from sesterce.failure import Failure
from sesterce.site.sources import ASSETS, NPM, UI, files_under

_SHEETS = ("base", "pieces", "controls", "menu", "pages", "saves", "frame", "sheets", "embedded")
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


def sprite() -> Markup:
    """Our own drawings, and each emblem that a source names as "gi-…"."""
    drawings = files_under(ASSETS / "art", ".svg") + files_under(UI, ".svg")
    parts = [re.sub(r"^<svg[^>]*>|</svg>$", "", d.read_text("utf-8").strip()) for d in drawings]
    icons = json.loads((NPM / "@iconify-json/game-icons/icons.json").read_bytes())["icons"]
    sources = "".join(path.read_text("utf-8") for path in files_under(UI, ".py", ".html"))
    for name in sorted(set(re.findall(r"\bgi-([a-z0-9-]+)", sources))):
        if name not in icons:
            raise Failure(f"game-icons has no emblem called {name!r}")
        parts.append(f'<symbol id="gi-{name}" viewBox="0 0 512 512">{icons[name]["body"]}</symbol>')
    return Markup(f"<defs>{''.join(parts)}</defs>")
