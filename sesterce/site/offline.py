"""What makes the site installable, and lets it run with no network."""

import json
import re
import shutil
from base64 import b64encode
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from sesterce.site.sources import ASSETS, run_node_tool

SERVICE_WORKER = "service-worker.js"
RELEASE_FILE = "release.json"  # for refresh.js, and for the next build
_HEADER = re.compile(rb'const RELEASE = "\w+";\s+const FILES = \{(.*?)\};', re.DOTALL)
_LISTED_FILE = re.compile(r'"([\w./+!-]+)": "(sha256-[\w+/=]+)"')
_ICON_SIZES = ("180", "192", "512")


def write_manifest(site: Path) -> None:
    shutil.copyfile(ASSETS / "manifest.json", site / "manifest.json")
    script = Path(__file__).with_name("draw_icons.mjs")
    run_node_tool("node", script, ASSETS / "art/icon.svg", site, *_ICON_SIZES)


def write_service_worker(site: Path, release: str) -> None:
    """Write the service worker and `release.json`. They list the other files, so come last."""
    code = (ASSETS / "js" / SERVICE_WORKER).read_text("utf-8")
    _write_lists(site, release, code, with_add_ons=False)


def reissue_service_worker(site: Path, release: str) -> None:
    """Write them again, for a built site that has been given add-ons."""
    worker = site / SERVICE_WORKER
    code = worker.read_text("utf-8").partition("};\n")[2]
    worker.unlink()
    (site / RELEASE_FILE).unlink()
    _write_lists(site, release, code, with_add_ons=True)


def hash_of(data: bytes) -> str:
    """Hash a file in the form that a browser checks."""
    return "sha256-" + b64encode(sha256(data).digest()).decode()


def hashes_of_build(read: Callable[[str], bytes]) -> dict[str, str]:
    """Give the hash of each file that a build wrote, by path; none if this is not a build.

    `read` gives a file's content, empty if it is missing. Every release, the first included,
    lists its files in its service worker.
    """
    worker, listing = read(SERVICE_WORKER), read(RELEASE_FILE)
    if not (header := _HEADER.match(worker)):
        return {}
    hashes = dict(_LISTED_FILE.findall(header[1].decode(errors="replace")))
    if hashes.get(RELEASE_FILE) == hash_of(listing):
        hashes |= _LISTED_FILE.findall(listing.decode(errors="replace"))
    return hashes | {SERVICE_WORKER: hash_of(worker)}


def _write_lists(site: Path, release: str, code: str, *, with_add_ons: bool) -> None:
    files = {path.relative_to(site).as_posix(): path for path in site.rglob("*") if path.is_file()}
    hashes = {name: hash_of(files[name].read_bytes()) for name in sorted(files)}
    # Without add-ons, a device keeps nothing of their folder, such as the standard library.
    unused = {n: hashes.pop(n) for n in [*hashes] if n.startswith("add-ons/") and not with_add_ons}
    listing = json.dumps({"release": release, "files": hashes, "unused": unused}, indent=1).encode()
    (site / RELEASE_FILE).write_bytes(listing)
    hashes[RELEASE_FILE] = hash_of(listing)
    constants = f'const RELEASE = "{release}";\nconst FILES = {json.dumps(hashes, indent=1)};\n'
    (site / SERVICE_WORKER).write_text(constants + code, "utf-8")
