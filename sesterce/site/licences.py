"""The licences of all that the site carries, in one file."""

import json
from importlib.metadata import distribution
from pathlib import Path

from sesterce.site.runtime import LIBRARIES
from sesterce.site.sources import NPM, ROOT

_WITH_LICENCE_FILE = (
    "@pyscript/core",
    "idiomorph",
    "zxing-wasm",
    "@fontsource/lilita-one",
    "@fontsource/nunito",
)
# These two packages hold no licence file.
_BY_REFERENCE = {
    "pyodide": (
        "Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/\n"
        "Source: https://github.com/pyodide/pyodide\n"
        "It contains CPython, under the PSF License: https://docs.python.org/3/license.html"
    ),
    "@iconify-json/game-icons": (
        "Emblems by Lorc, Delapouite and the other artists of https://game-icons.net, recoloured.\n"
        "Creative Commons Attribution 3.0: https://creativecommons.org/licenses/by/3.0/"
    ),
}


def write_licences(site: Path) -> None:
    texts = {"Sesterce": (ROOT / "LICENSE").read_text("utf-8")}
    for package in (*_BY_REFERENCE, *_WITH_LICENCE_FILE):
        version = json.loads((NPM / package / "package.json").read_bytes())["version"]
        text = _BY_REFERENCE.get(package) or (NPM / package / "LICENSE").read_text("utf-8")
        texts[f"{package} {version}"] = text
    texts["ZXing-C++, inside zxing-wasm"] = (
        "Apache License 2.0: https://www.apache.org/licenses/LICENSE-2.0\n"
        "Source: https://github.com/zxing-cpp/zxing-cpp"
    )
    for library in map(distribution, LIBRARIES):
        licence = next(file for file in library.files or [] if file.name.startswith("LICENSE"))
        texts[f"{library.name} {library.version}"] = licence.read_text("utf-8")
    sections = [_section(name, text) for name, text in texts.items()]
    (site / "licences.txt").write_text("\n\n".join(sections), "utf-8-sig")


def add_licence(site: Path, name: str, text: str) -> None:
    with (site / "licences.txt").open("a", encoding="utf-8") as file:
        file.write("\n\n" + _section(name, text))


def _section(name: str, text: str) -> str:
    return f"{name}\n{'=' * len(name)}\n\n{text.strip()}\n"
