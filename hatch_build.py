"""Builds the wheel: it carries the built site, and installs nothing outside `sesterce`.

The repository's `engine` and `ui` would clash with a user's own modules of those names, so the
wheel holds copies of them as `sesterce._engine` and `sesterce._ui`, with the imports rewritten.
"""

import ast
import shutil
import sys
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

MOVED = {"engine": "sesterce._engine", "ui": "sesterce._ui"}


class WheelHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # a checkout runs in place, and builds its site when asked
            return
        sys.path.insert(0, self.root)
        from sesterce.site.build import current_site

        included = build_data["force_include"]
        included[str(current_site())] = "sesterce/site/built"
        self._copies = Path(mkdtemp())
        for package, installed_as in (MOVED | {"sesterce": "sesterce"}).items():
            folder = Path(self.root, package)
            for source in sorted(folder.rglob("*")):
                if source.suffix in (".py", ".toml"):
                    name = Path(*installed_as.split("."), source.relative_to(folder))
                    (copy := self._copies / name).parent.mkdir(parents=True, exist_ok=True)
                    data = source.read_bytes()
                    copy.write_bytes(with_moved_imports(data) if source.suffix == ".py" else data)
                    included[str(copy)] = name.as_posix()

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            shutil.rmtree(self._copies)


def with_moved_imports(source: bytes) -> bytes:
    """Rewrite each `from engine… import` and `from ui… import`. Line numbers stay the same."""
    lines = source.splitlines(keepends=True)
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and node.module and not node.level:
            package = node.module.partition(".")[0]
            if package in MOVED:
                old, new = f"from {package}".encode(), f"from {MOVED[package]}".encode()
                lines[node.lineno - 1] = lines[node.lineno - 1].replace(old, new, 1)
    return b"".join(lines)
