"""Lays the page's Python out for packing, a folder for each archive.

It runs in a process of its own with a fixed hash seed, since the code that Jinja writes
follows the order of sets.
"""

import json
import shutil
import sys
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, ModuleLoader, meta

from sesterce.site.catalogues import TRANSLATED, compile_catalogues
from sesterce.site.look import drawings_of
from sesterce.site.parts import PARTS
from sesterce.site.sources import NPM, ROOT, UI, files_under
from ui.markup import make_environment
from ui.tables import TABLES


def stage_python(stage: Path, libraries: Iterable[str]) -> None:
    for package in ("engine", "ui"):
        for source in files_under(ROOT / package, ".py", ".toml"):
            path = source.relative_to(ROOT).as_posix()
            _copy(source, stage / _archive_of(path) / path)
    _copy(ROOT / "sesterce/__init__.py", stage / "app/sesterce/__init__.py")  # for add-ons
    for library in libraries:
        spec = find_spec(library)
        assert spec is not None
        _copy_package(Path(str(spec.origin)).parent, stage / "libraries")
    _copy(Path(__file__).with_name("sitecustomize.py"), stage / "libraries/sitecustomize.py")
    _copy_package(NPM / "@pyscript/core/src/stdlib/pyscript", stage / "pyscript")
    _compile_templates(stage)
    for name, part in PARTS.items():
        (stage / f"parts/{name}/drawings.json").write_text(json.dumps(drawings_of(part)), "utf-8")
    (stage / "app/ui/locales").mkdir()
    for language in TRANSLATED:
        (stage / f"app/ui/locales/{language}.mo").write_bytes(compile_catalogues(language))


def _archive_of(path: str) -> str:
    return next((f"parts/{name}" for name, part in PARTS.items() if part.holds(path)), "app")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def _copy_package(package: Path, folder: Path) -> None:
    for source in files_under(package, ".py"):
        _copy(source, folder / source.relative_to(package.parent))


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


if __name__ == "__main__":
    stage_python(Path(sys.argv[1]), sys.argv[2:])
