"""Installed with pip, away from the checkout."""

import os
import subprocess
import sys
import zipfile
from urllib.request import urlopen

from sesterce.site.build import current_site
from sesterce.site.sources import ROOT


def run(*command, **how):
    return subprocess.run(command, check=True, capture_output=True, text=True, **how).stdout


def test_a_wheel_from_a_git_url_serves_and_builds_without_node(tmp_path):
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

    installed = {"cwd": tmp_path, "env": os.environ | {"PATH": "", "PYTHONPATH": "installed"}}
    where = run(sys.executable, "-c", "import sesterce; print(sesterce.__file__)", **installed)
    assert "installed" in where
    command = tmp_path / "installed/bin/sesterce"
    run(command, "build", "site.zip", **installed)
    with zipfile.ZipFile(tmp_path / "site.zip") as archive:
        shipped = {name: archive.read(name) for name in archive.namelist()}
    site = current_site()
    here = {p.relative_to(site).as_posix(): p.read_bytes() for p in site.rglob("*") if p.is_file()}
    # Built elsewhere and at another time, it is the same to the byte.
    assert [
        name for name in shipped.keys() | here.keys() if shipped.get(name) != here.get(name)
    ] == []

    serving = [command, "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(serving, stdout=subprocess.PIPE, text=True, **installed) as server:
        try:
            with urlopen(server.stdout.readline().split()[3]) as page:
                assert page.read() == here["index.html"]
        finally:
            server.terminate()
