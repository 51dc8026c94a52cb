"""PyScript, Pyodide and the Python that runs on them, laid out for any static host."""

import json
import os
import re
import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from sesterce.site.parts import PARTS
from sesterce.site.sources import ASSETS, NPM, ROOT, files_under, run_node_tool

# Pure Python. Each module of theirs goes into the first archive whose code can import it.
LIBRARIES = ("jinja2", "markupsafe", "segno", "tomlkit")
# PyScript fetches its plug-in for errors even when that is turned off.
_PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")
_PYODIDE = NPM / "pyodide"
_RUNNER = Path(__file__).with_name("run_in_pyodide.mjs")
_PACKER = Path(__file__).with_name("packer")
_KEPT = ROOT / "build/packer"


def write_runtime(site: Path) -> None:
    runtime = site / "runtime"
    (runtime / "pyscript").mkdir(parents=True)
    for pattern in _PYSCRIPT_FILES:
        for script in (NPM / "@pyscript/core/dist").glob(pattern):
            _copy_script(script, runtime / "pyscript" / script.name)
    # Some hosts do not know that .mjs is JavaScript.
    _copy_script(_PYODIDE / "pyodide.mjs", runtime / "pyodide.js")
    _copy_script(_PYODIDE / "pyodide.asm.mjs", runtime / "pyodide.asm.js")
    shutil.copyfile(_PYODIDE / "pyodide.asm.wasm", runtime / "pyodide.asm.wasm")
    # The lock lists hundreds of packages that the site does not carry.
    lock = json.loads((_PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (runtime / "pyodide-lock.json").write_text(json.dumps(lock), "utf-8")
    shutil.copyfile(NPM / "idiomorph/dist/idiomorph.min.js", runtime / "idiomorph.js")
    shutil.copyfile(ASSETS / "js/interpreter.js", runtime / "interpreter.js")
    with TemporaryDirectory() as stage:
        staging = [sys.executable, "-m", "sesterce.site.stage", stage, *LIBRARIES]
        subprocess.run(staging, cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": "0"}, check=True)
        _write_archives(Path(stage), site)


def _write_archives(stage: Path, site: Path) -> None:
    """Pack the staged Python, and put each part's other files beside its archive."""
    kept = _KEPT / _packer_version()
    kept.mkdir(parents=True, exist_ok=True)
    quick_start = kept / "python_stdlib.zip"
    folders = {"packer": _PACKER, "pyodide": _PYODIDE, "kept": kept, "stage": stage, "site": site}
    run_in_pyodide(_PACKER / "run.py", quick_start if quick_start.exists() else None, **folders)
    for outdated in {*_KEPT.iterdir()} - {kept}:
        shutil.rmtree(outdated, ignore_errors=True)
    for name, part in PARTS.items():
        for file in part.files:
            (site / "parts" / name).mkdir(exist_ok=True)
            shutil.copyfile(ROOT / file, site / "parts" / name / Path(file).name)


def _packer_version() -> str:
    """A hash of all but the staged sources that decides what the packer writes."""
    files = [_PYODIDE / "package.json", _RUNNER, *files_under(_PACKER, ".py")]
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


def run_in_pyodide(script: Path, standard_library: Path | None = None, /, **folders: Path) -> str:
    """Run a script on the browser's Python, under Node, with each folder at /<its name>."""
    library = standard_library or _PYODIDE / "python_stdlib.zip"
    mounts = [f"{name}={folder}" for name, folder in folders.items()]
    return run_node_tool("node", _RUNNER, script, library, *mounts)


def _copy_script(source: Path, target: Path) -> None:
    """Copy a script without its last comment, which names a source map that the site lacks."""
    target.write_bytes(re.sub(rb"//# sourceMappingURL=\S+\s*$", b"", source.read_bytes()))
