"""Where the site's ingredients are, and the npm packages among them."""

import shutil
import subprocess
import sys
from pathlib import Path

from sesterce.failure import Failure

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"
UI = ROOT / "ui"
NPM = ROOT / "node_modules"


def run_node_tool(tool: str, *arguments: str | Path) -> str:
    program = shutil.which(tool)
    if program is None:
        raise Failure(f"building the site needs Node.js, but `{tool}` is not on the PATH")
    done = subprocess.run([program, *arguments], cwd=ROOT, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise Failure(f"`{tool}` failed:\n{done.stdout}{done.stderr[-4000:]}")
    return done.stdout


def install_npm_packages() -> None:
    lock, installed = ROOT / "package-lock.json", NPM / ".installed-lock"
    if not lock.exists():
        raise Failure("building the site needs a checkout of Sesterce")
    if not installed.exists() or installed.read_bytes() != lock.read_bytes():
        print("Fetching the runtime, fonts and emblems…", file=sys.stderr)
        run_node_tool("npm", "ci", "--ignore-scripts")
        shutil.copyfile(lock, installed)


def files_under(folder: Path, *suffixes: str) -> list[Path]:
    """In a fixed order, so that two builds are alike."""
    return sorted(path for path in folder.rglob("*") if path.suffix in suffixes)
