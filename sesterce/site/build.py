"""The whole static site, built once for each state of the sources."""

import shutil
import sys
import tomllib
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import FileSystemLoader
from markupsafe import Markup

from sesterce.site.catalogues import load_catalogues
from sesterce.site.licences import write_licences
from sesterce.site.look import sprite, write_style
from sesterce.site.offline import write_manifest, write_service_worker
from sesterce.site.posters import write_posters
from sesterce.site.runtime import write_runtime
from sesterce.site.sources import ASSETS, ROOT, UI, files_under, install_npm_packages
from ui import i18n
from ui.markup import make_environment
from ui.screens.menu import menu_values
from ui.tables import TABLES

_SHIPPED = Path(__file__).with_name("built")  # only in a wheel
_BUILDS = ROOT / "build"
_BUILDS_KEPT = 8  # a server may still be showing an earlier one
_SOURCE_FOLDERS = ("assets", "engine", "ui", "sesterce/site")
_SOURCE_KINDS = (".css", ".html", ".js", ".json", ".mjs", ".po", ".py", ".svg", ".toml")
_SOURCE_FILES = (
    "LICENSE",
    "index.html",
    "package-lock.json",
    "pyproject.toml",
    "pyscript.toml",
    "sesterce/__init__.py",
)
# The loader starts on these at once, and its bar counts their bytes.
_DOWNLOADS = (
    "runtime/pyodide.asm.wasm",
    "runtime/library.bin",
    "runtime/python_stdlib.zip",
    "runtime/pyodide-lock.json",
    "app.bin",
)


def current_site() -> Path:
    """Give the folder of the site built from today's sources, building it if need be."""
    if _SHIPPED.exists():
        return _SHIPPED
    install_npm_packages()
    release = _fingerprint()
    site = _BUILDS / f"site-{release}"
    if not site.exists():
        print("Building the site…", file=sys.stderr)
        _BUILDS.mkdir(exist_ok=True)
        # Built aside and then moved, so that a build that is cut short is never served.
        with TemporaryDirectory(dir=_BUILDS) as scratch:
            write_site(fresh := Path(scratch) / "site", release)
            if not site.exists():
                fresh.rename(site)
        by_age = sorted(_BUILDS.glob("site-*"), key=lambda folder: folder.stat().st_mtime)
        for stale in by_age[:-_BUILDS_KEPT]:
            shutil.rmtree(stale, ignore_errors=True)
    return site


def _fingerprint() -> str:
    """Name the release by a hash of its sources."""
    sources = [ROOT / name for name in _SOURCE_FILES]
    for folder in _SOURCE_FOLDERS:
        sources += files_under(ROOT / folder, *_SOURCE_KINDS)
    digest = sha256()
    for source in sources:
        digest.update(source.relative_to(ROOT).as_posix().encode() + source.read_bytes())
    return digest.hexdigest()[:12]


def write_site(site: Path, release: str) -> None:
    site.mkdir()
    write_runtime(site)
    write_style(site)
    write_licences(site)
    for name in ("embed.js", "framed.js", "loader.js", "refresh.js", "worker.js"):
        shutil.copyfile(ASSETS / "js" / name, site / name)
    shutil.copyfile(ASSETS / "art/icon.svg", site / "icon.svg")
    write_manifest(site)
    write_posters(site)
    _write_index(site, release)
    write_service_worker(site, release)


def _modules(site: Path) -> list[Path]:
    """The scripts to preload: they import one another, so would otherwise arrive one by one."""
    return [path for path in files_under(site / "runtime", ".js") if path.name != "idiomorph.js"]


def _write_index(site: Path, release: str) -> None:
    load_catalogues()
    templates = make_environment(FileSystemLoader([UI, ROOT]))
    waiting_rooms = {}
    for language in i18n.LANGUAGES:
        i18n.use_language(language)
        menu = templates.get_template("screens/loading.html").render(menu_values())
        waiting_rooms[language] = Markup(menu)
    page = templates.get_template("index.html").render(
        waiting_rooms=waiting_rooms,
        release=release,
        modules=[path.relative_to(site).as_posix() for path in _modules(site)],
        sprite=sprite("".join(waiting_rooms.values())),
        games=TABLES,
        pyscript=tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8")),
        downloads={name: (site / name).stat().st_size for name in _DOWNLOADS},
    )
    (site / "index.html").write_text(page, "utf-8")
