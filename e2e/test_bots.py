"""The worker in which bots think, and other people's bots in it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from e2e.host import plain_host
from e2e.visit import PHONE, Visit
from sesterce.cli import app
from sesterce.site.sources import ROOT
from tests.test_docs import examples
from tests.wheels import unruly_wheel

# The page counts a worker's silence in seconds, one by one. They fly while `isStuck` holds.
SPY_ON_WORKERS = """window.workers = [];
window.Worker = class extends Worker {
    constructor(...how) {
        super(...how);
        workers.push(this);
        this.addEventListener("message", ({ data }) => { this.isThinking = data[0] == "thinking" });
    }
};
window.isStuck = () => false;
const later = setTimeout;
window.setTimeout = (then, delay) => later(then, delay === 1000 && isStuck() ? 50 : delay);"""


def wait_for_moves(tab, count):
    tab.page.wait_for_function("n => document.documentElement.dataset.moves >= n", arg=count)


def test_a_dead_worker_is_replaced_and_a_site_without_add_ons_loads_no_micropip(visit):
    def spy(page):
        page.add_init_script(SPY_ON_WORKERS)

    tab = visit("?game=parlett&seats=human,hard&seed=1&pace=0", before=spy)
    wait_for_moves(tab, 1)
    tab.page.evaluate("workers[0].terminate()")  # as when a phone is short of memory: no event
    tab.page.evaluate("() => { isStuck = () => workers.length === 1 }")
    tab.tap("#hand-5")
    wait_for_moves(tab, 3)
    assert tab.page.evaluate("workers.length") == 2
    assert not [address for address in tab.requests if "micropip" in address]


def test_the_match_goes_on_if_no_worker_can_start(visit):
    def refuse(page):
        page.context.route("**/worker.js", lambda route: route.fulfill(status=404))

    tab = visit("?game=parlett&seats=human,hard&seed=1&pace=0", before=refuse)
    tab.expected_errors.append("404")
    tab.tap("#hand-5")
    wait_for_moves(tab, 3)


@pytest.fixture
def host(tmp_path):
    """The manual's example, as written, then built again beside some unruly bots."""
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    installed = str(tmp_path / "installed")
    shell = os.environ | {
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
        "PYTHONPATH": os.pathsep.join([str(ROOT), installed]),
    }
    script = examples("writing-a-bot.md", "sh")[-1]
    script = script.replace("pip install", "pip install --target installed")
    done = subprocess.run(
        ["sh", "-ec", script], cwd=tmp_path, env=shell, capture_output=True, text=True
    )
    assert (done.returncode, "thrifty" in done.stdout, "took its seat" in done.stderr) == (
        0,
        True,
        False,
    ), done.stderr
    unruly_wheel(tmp_path / "build")
    wheels = [word for wheel in tmp_path.glob("build/*.whl") for word in ("--with", str(wheel))]
    built = CliRunner().invoke(app, ["build", str(tmp_path / "a site"), *wheels])
    assert built.exit_code == 0, built.output
    with plain_host(tmp_path) as host:
        yield host


def test_the_example_plays_offline_and_a_bot_that_hangs_loses_its_seat(browser, host):
    tab = Visit(browser, host.address + "a%20site/", PHONE, "en-GB", offline=True)
    tab.open("?pace=0", None, wait=True)
    tab.page.wait_for_selector("#offline")
    host.down = True
    tab.reload()
    tab.tap("a.button[href='#setup=parlett']")
    tab.give_seat(1, "thrifty")
    tab.give_seat(2, "copycat")
    tab.tap("#rounds-0")
    tab.tap("#start")
    while tab.at_rest():
        assert not tab.has("#sheet-news")
        tab.tap(":is(#confirm, .lit) >> nth=0")
    bids = [move for seat, move in tab.saved().moves if seat == 1]
    assert (bids[0] in ("bid 1", "bid 2"), "bid idefix" in bids) == (True, False)

    stuck = '() => workers.at(-1)?.isThinking && !document.querySelector("#sheet-news")'
    tab.page.add_init_script(f"{SPY_ON_WORKERS} isStuck = {stuck};")
    tab.open("?game=parlett&seats=human,hangs", None, wait=True)
    expect(tab.page.locator("#sheet-news")).to_contain_text(
        "“hangs” does not answer", timeout=60_000
    )
    tab.page.evaluate("() => { isStuck = () => false }")
    tab.tap("#continue")
    tab.tap("#hand-5")
    wait_for_moves(tab, 3)
    assert tab.complaints() == []
    tab.page.context.close()
