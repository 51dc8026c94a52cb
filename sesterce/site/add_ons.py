"""Bots from wheels, added to a built site. It needs no Node, so an installed `sesterce` can."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from hashlib import sha256
from html import escape
from importlib.metadata import distributions
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, is_zipfile

from engine.bots.add_ons import GROUP
from engine.bots.levels import BUILT_IN
from engine.games import GAMES
from engine.match_info import MAX_NAME, PEOPLE
from sesterce.failure import Failure
from sesterce.site.licences import add_licence
from sesterce.site.offline import reissue_service_worker

# Fetched for the browser's Python, since ours may be too old to install it.
_MICROPIP = (
    "micropip==0.11.1"
    " --hash=sha256:768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
)
_PURE_WHEEL = re.compile(r"[\w.+!]+(-[\w.+!]+){2,3}-none-any\.whl")
_NAME = re.compile(rf"[a-z0-9][a-z0-9_.-]{{0,{MAX_NAME - 1}}}")


@contextmanager
def with_add_ons(site: Path, wheels: Sequence[Path]) -> Iterator[Path]:
    """A copy of the site that carries the wheels, for as long as the block lasts."""
    if not wheels:
        yield site
        return
    for wheel in wheels:
        if not wheel.is_file():
            raise Failure(f"there is no file {wheel}")
        if not _PURE_WHEEL.fullmatch(wheel.name) or not is_zipfile(wheel):
            raise Failure(
                f"{wheel} is not a pure-Python wheel, named like bot-1.0-py3-none-any.whl"
            )
    with ProcessPoolExecutor(1) as aside:  # their code is imported, so not in this process
        bots = aside.submit(_bots_in, wheels).result()
    with TemporaryDirectory() as scratch:
        copy = Path(shutil.copytree(site, Path(scratch) / "site"))
        _fetch_micropip(copy, Path(scratch))
        paths = sorted({f"add-ons/{wheel.name}" for wheel in wheels})
        for wheel in wheels:
            shutil.copyfile(wheel, copy / "add-ons" / wheel.name)
        listed = [{"name": name, "games": games, "wheels": paths} for name, games in bots.items()]
        _reissue(copy, json.dumps(listed), b"".join((copy / path).read_bytes() for path in paths))
        yield copy


def _bots_in(wheels: Sequence[Path]) -> dict[str, list[str]]:
    """The games of each, by name. A wheel with no bot may be one that another needs."""
    paths = list(dict.fromkeys(str(wheel.resolve()) for wheel in wheels))
    sys.path += paths
    bots: dict[str, list[str]] = {}
    for wheel in distributions(path=paths):
        for entry in wheel.entry_points.select(group=GROUP):
            name = entry.name
            if not _NAME.fullmatch(name):
                raise Failure(
                    f"a bot's name is up to {MAX_NAME} of a-z, 0-9, _ . and -, not {name!r}"
                )
            if name in (*PEOPLE, *BUILT_IN, *bots):
                raise Failure(f"the name of the bot {name} is taken")
            try:
                games = entry.load().games
            except Exception as error:
                raise Failure(f"the bot {name} cannot be loaded: {error!r}") from None
            if (
                not isinstance(games, tuple | list)
                or not games
                or not all(g in [*GAMES] for g in games)
            ):
                raise Failure(
                    f"the `games` of {name} must be a tuple among {[*GAMES]}, not {games!r}"
                )
            bots[name] = [*games]
    if not bots:
        raise Failure(f"no wheel has an entry point in the group {GROUP}")
    return bots


def _fetch_micropip(site: Path, scratch: Path) -> None:
    (requirement := scratch / "micropip.txt").write_text(_MICROPIP, "utf-8")
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:"]
    wanted = ["--python-version", "3.14", "--requirement", str(requirement), "--dest", str(scratch)]
    done = subprocess.run([*pip, *wanted], capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise Failure(f"add-ons need micropip, which pip could not fetch:\n{done.stderr[-2000:]}")
    wheel = next(scratch.glob("micropip-*.whl"))
    shutil.copyfile(wheel, site / "add-ons/micropip.zip")
    with ZipFile(wheel) as archive:
        licence = next(name for name in archive.namelist() if name.endswith("licenses/LICENSE"))
        add_licence(site, "micropip", archive.read(licence).decode())


def _reissue(site: Path, listed: str, wheels: bytes) -> None:
    """As a release of its own, so that installed copies are offered it."""
    page = (site / "index.html").read_text("utf-8")
    release = sha256((page + listed).encode() + wheels).hexdigest()[:12]
    attributes = f'data-release="{release}" data-add-ons="{escape(listed)}"'
    page = re.sub(r'data-release="\w+"', lambda _old: attributes, page, count=1)
    (site / "index.html").write_text(page, "utf-8")
    reissue_service_worker(site, release)
