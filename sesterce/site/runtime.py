"""PyScript, Pyodide and the Python that runs on them, laid out for any static host."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from sesterce.site.sources import ASSETS, NPM, ROOT, run_node_tool

LIBRARIES = ("jinja2", "markupsafe")
# PyScript fetches its plug-in for errors even when that is turned off.
_PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")
_PYSCRIPT_SOURCES = re.compile(r"""\{pyscript:\{(?:"\w+\.py":(["'])(?:\\.|[^\\])*?\1,?)+\}\}""")
_HERE = Path(__file__).parent


def write_runtime(site: Path) -> None:
    runtime = site / "runtime"
    (runtime / "pyscript").mkdir(parents=True)
    for pattern in _PYSCRIPT_FILES:
        for script in (NPM / "@pyscript/core/dist").glob(pattern):
            _copy_script(script, runtime / "pyscript" / script.name)
    pyodide = NPM / "pyodide"
    # Some hosts do not know that .mjs is JavaScript.
    _copy_script(pyodide / "pyodide.mjs", runtime / "pyodide.js")
    _copy_script(pyodide / "pyodide.asm.mjs", runtime / "pyodide.asm.js")
    shutil.copyfile(pyodide / "pyodide.asm.wasm", runtime / "pyodide.asm.wasm")
    # The lock lists hundreds of packages that the site does not carry.
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (runtime / "pyodide-lock.json").write_text(json.dumps(lock), "utf-8")
    shutil.copyfile(NPM / "idiomorph/dist/idiomorph.min.js", runtime / "idiomorph.js")
    shutil.copyfile(ASSETS / "js/interpreter.js", runtime / "interpreter.js")
    with TemporaryDirectory() as stage:
        staging = [sys.executable, "-m", "sesterce.site.stage", stage, *LIBRARIES]
        subprocess.run(staging, cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": "0"}, check=True)
        _stage_pyscript(next(runtime.glob("pyscript/core-*.js")), Path(stage))
        run_in_pyodide(_HERE / "pack.py", stage=Path(stage), site=site)


def _stage_pyscript(core: Path, stage: Path) -> None:
    """PyScript would write out its Python modules as it starts. They are packed instead."""
    before, _quote, after = _PYSCRIPT_SOURCES.split(core.read_text("utf-8"))
    core.write_text(
        f"{before}{{/* Changed by Sesterce: the modules are elsewhere. */}}{after}", "utf-8"
    )
    module = (NPM / "@pyscript/core/src/stdlib/pyscript.js").read_text("utf-8")
    sources = json.loads(module.partition("export default")[2].rstrip().removesuffix(";"))
    (package := stage / "libraries/pyscript").mkdir()
    for name, source in sources["pyscript"].items():
        if name not in ("fs.py", "media.py", "web.py"):  # the page never imports these
            (package / name).write_text(source, "utf-8")


def run_in_pyodide(script: Path, **folders: Path) -> str:
    """Run a script on the browser's Python, under Node, with each folder at /<its name>."""
    mounts = [f"{name}={folder}" for name, folder in folders.items()]
    return run_node_tool("node", _HERE / "run_in_pyodide.mjs", script, *mounts)


def _copy_script(source: Path, target: Path) -> None:
    target.write_bytes(re.sub(rb"//# sourceMappingURL=\S+\s*$", b"", source.read_bytes()))
