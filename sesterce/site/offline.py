"""What makes the site installable, and lets it run with no network."""

import json
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from sesterce.site.sources import ASSETS, run_node_tool

_ICON_SIZES = ("180", "192", "512")


def write_manifest(site: Path) -> None:
    shutil.copyfile(ASSETS / "manifest.json", site / "manifest.json")
    script = Path(__file__).with_name("draw_icons.mjs")
    run_node_tool("node", script, ASSETS / "art/icon.svg", site, *_ICON_SIZES)


def write_service_worker(site: Path, release: str) -> None:
    """Last of all, since it holds the hash of every other file."""
    code = (ASSETS / "js/service-worker.js").read_text("utf-8")
    _write_worker(site, release, code, with_add_ons=False)


def reissue_service_worker(site: Path, release: str) -> None:
    """For a built site that has been given add-ons."""
    worker = site / "service-worker.js"
    code = worker.read_text("utf-8").partition("};\n")[2]
    worker.unlink()
    _write_worker(site, release, code, with_add_ons=True)


def _write_worker(site: Path, release: str, code: str, *, with_add_ons: bool) -> None:
    """Without add-ons, a device keeps nothing of their folder, such as the standard library."""
    hashes = {
        path.relative_to(site).as_posix(): "sha256-"
        + b64encode(sha256(path.read_bytes()).digest()).decode()
        for path in sorted(site.rglob("*"))
        if path.is_file() and (with_add_ons or path.parent != site / "add-ons")
    }
    constants = f'const RELEASE = "{release}";\nconst FILES = {json.dumps(hashes, indent=1)};\n'
    (site / "service-worker.js").write_text(constants + code, "utf-8")
