"""A Chromium for the browser tests and the benchmark. Run as a module, it installs one."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, BrowserType, Error, sync_playwright

from sesterce.failure import Failure

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def launch_options(browsers: BrowserType, *flags: str) -> dict[str, Any]:
    """What Playwright's `launch` needs to start this machine's Chromium with these flags."""
    candidates = map(shutil.which, (*_NAMES, browsers.executable_path))
    program = os.environ.get("CHROMIUM") or next(filter(None, candidates), None)
    if program is None:
        raise Failure("no Chromium: set CHROMIUM to one, or run `python -m sesterce.chromium`")
    return {"executable_path": program, "args": flags}


def launch(browsers: BrowserType, *flags: str) -> Browser:
    return browsers.launch(**launch_options(browsers, *flags))


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright, launch(playwright.chromium, *flags) as browser:
        yield browser


def _installers() -> Iterator[list[list[str]]]:
    yield [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]
    if shutil.which("apt-get"):
        apt = ["apt-get", "-qq"] if os.geteuid() == 0 else ["sudo", "apt-get", "-qq"]
        yield [[*apt, "update"], [*apt, "install", "-y", "chromium"]]


def _works() -> bool:
    try:
        with chromium():
            return True
    except (Failure, Error):
        return False


def install_if_missing() -> None:
    """Playwright's own build first, then Debian's."""
    installers = _installers()
    while not _works():
        commands = next(installers, None)
        if commands is None:
            sys.exit("No Chromium could be started. Install one, and set CHROMIUM to its path.")
        for command in commands:
            print("Installing Chromium:", *command, flush=True)
            subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})


if __name__ == "__main__":
    install_if_missing()
