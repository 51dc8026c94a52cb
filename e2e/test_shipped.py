"""The wheel, installed with pip away from the checkout, beside a user's `engine.py` and `ui.py`."""

import filecmp
import json
import os
import subprocess
import sys
import zipfile
from urllib.request import urlopen

import pytest

from sesterce.site.build import current_site
from sesterce.site.export import export_site
from sesterce.site.sources import ROOT
from tests.boxes import edited_file
from tests.helpers import finished
from tests.wheels import unruly_wheel

USE_EVERY_GAME = """
import sys, unittest.mock, sesterce
for game in sesterce.GAMES:
    match = sesterce.Match(game, seed=1)
    seat = match.waiting_for()[0]
    bot = sesterce.make_bot(game, "easy")
    match.play(seat, bot.choose(match.view(seat), match.legal_moves(seat)))
# The bench's own extra may not be installed.
for name in ("psutil", "pyspiel", "open_spiel.python.algorithms", "open_spiel.python.games"):
    sys.modules[name] = unittest.mock.MagicMock()
import sesterce.bench.report
print(sesterce.__file__)
"""


def run(*command, **how):
    return subprocess.check_output(command, text=True, **how)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A user's folder, with the wheel built from a git address and put in `installed`."""
    tmp_path = tmp_path_factory.mktemp("home")
    # A repository of the sources as they are now, committed or not.
    repository = tmp_path / "repository"
    git = ("git", f"--git-dir={repository}", f"--work-tree={ROOT}")
    run("git", "init", "--bare", repository)
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, "-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "All")
    pip = (sys.executable, "-m", "pip")
    run(*pip, "wheel", "--no-deps", f"git+{repository.as_uri()}", cwd=tmp_path)
    run(
        *pip, "install", "--no-deps", "--target", "installed", *tmp_path.glob("*.whl"), cwd=tmp_path
    )
    for name in ("engine", "ui"):
        (tmp_path / f"{name}.py").write_text(
            "raise SystemExit('This module is the user’s')", "utf-8"
        )
    return tmp_path


# One test, since each process of a parallel run would build the wheel anew.
def test_the_wheel_keeps_to_its_name_and_runs_every_command_without_node(home):
    names = {path.name.partition("-")[0] for path in (home / "installed").iterdir()}
    assert names == {"bin", "sesterce"}
    wheel = unruly_wheel(home)
    path = os.pathsep.join(map(str, (home, home / "installed", wheel)))
    installed = {"cwd": home, "env": os.environ | {"PATH": "", "PYTHONPATH": path}}
    command = home / "installed/bin/sesterce"

    assert "installed" in run(sys.executable, "-c", USE_EVERY_GAME, **installed)
    arena = run(
        command, "arena", "parlett", "copycat", "easy", "--matches=2", "--json", **installed
    )
    assert json.loads(arena)["failures"] == {}
    (home / "match.json").write_text(finished("parlett").to_json(), "utf-8")
    assert "Won by" in run(command, "replay", "match.json", **installed)
    (home / "box.toml").write_bytes(edited_file("egypt"))
    assert "playable" in run(command, "check", "box.toml", **installed)

    run(command, "build", "www", **installed)
    run(command, "build", "www", "--with", wheel, **installed)
    assert "copycat" in (home / "www/index.html").read_text("utf-8")
    run(command, "build", "site.zip", **installed)
    # Built elsewhere and at another time, it is the same to the byte.
    export_site(current_site(), home / "here.zip")
    assert checksums(home / "site.zip") == checksums(home / "here.zip")
    assert filecmp.cmp(home / "site.zip", home / "here.zip", shallow=False)

    serving = [command, "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(serving, stdout=subprocess.PIPE, text=True, **installed) as server:
        try:
            with urlopen(server.stdout.readline().split()[3]) as page:
                assert page.read() == (current_site() / "index.html").read_bytes()
        finally:
            server.terminate()


def checksums(file):
    with zipfile.ZipFile(file) as archive:
        return {member.filename: member.CRC for member in archive.infolist()}
