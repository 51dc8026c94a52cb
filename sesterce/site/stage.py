"""Lays the page's Python out for packing, a folder for each archive.

It runs in a process of its own with a fixed hash seed, since the code that Jinja writes
follows the order of sets.
"""

import json
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, ModuleLoader, meta

from sesterce.site.catalogues import TRANSLATED, compile_catalogues
from sesterce.site.look import emblems_of
from sesterce.site.sources import ROOT, UI, files_under
from ui.markup import make_environment
from ui.tables import TABLES

_ON_THE_MENU = ("__init__.py", "cover.py")


def _archive_of(path: str) -> str:
    """A game's code is fetched once the game is chosen; only its cover is needed before."""
    for game in TABLES:
        in_table = path.startswith(f"ui/tables/{game}/") and not path.endswith(_ON_THE_MENU)
        if in_table or path.startswith(f"engine/games/{game}/"):
            return f"games/{game}"
    return "app"


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def _templates_of_the_covers(templates: Environment) -> list[str]:
    names = [f"tables/{game}/cover.html" for game in TABLES]
    for name in names:
        parsed = templates.parse((UI / name).read_text("utf-8"))
        names += [n for n in meta.find_referenced_templates(parsed) if n and n not in names]
    return names


def _compile_templates(stage: Path) -> None:
    templates = make_environment(FileSystemLoader(UI))
    covers = _templates_of_the_covers(templates)
    for name in templates.list_templates(extensions=["html"]):
        archive = "app" if name in covers else _archive_of(f"ui/{name}")
        source = (UI / name).read_text("utf-8")
        module = stage / archive / "ui/compiled" / ModuleLoader.get_module_filename(name)
        module.parent.mkdir(parents=True, exist_ok=True)
        module.write_text(templates.compile(source, name, raw=True, defer_init=True), "utf-8")


def stage_python(stage: Path, libraries: list[str]) -> None:
    for package in ("engine", "ui"):
        for source in files_under(ROOT / package, ".py", ".toml"):
            path = source.relative_to(ROOT).as_posix()
            _copy(source, stage / _archive_of(path) / path)
    _copy(ROOT / "sesterce/__init__.py", stage / "app/sesterce/__init__.py")  # for add-ons
    for library in libraries:
        spec = find_spec(library)
        assert spec is not None
        folder = Path(str(spec.origin)).parent
        for source in files_under(folder, ".py"):
            _copy(source, stage / "libraries" / source.relative_to(folder.parent))
    _copy(Path(__file__).with_name("sitecustomize.py"), stage / "libraries/sitecustomize.py")
    _compile_templates(stage)
    for game in TABLES:
        emblems = stage / f"games/{game}/emblems.json"
        emblems.write_text(json.dumps(emblems_of(game)), "utf-8")
    (stage / "app/ui/locales").mkdir()
    for language in TRANSLATED:
        (stage / f"app/ui/locales/{language}.mo").write_bytes(compile_catalogues(language))


if __name__ == "__main__":
    stage_python(Path(sys.argv[1]), sys.argv[2:])
