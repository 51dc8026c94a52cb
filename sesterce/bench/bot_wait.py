"""The page while `hard` thinks: how long it waits for a move, and its own longest task."""

from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser

from sesterce import GAMES

_DECISIONS = 24
_STOPWATCH = """
window.decisions = [];
window.tasks = [0];
new PerformanceObserver((found) => {
    if (decisions.length) tasks.push(...found.getEntries().map((task) => task.duration));
}).observe({ type: "longtask" });
window.Worker = class extends Worker {
    constructor(...how) {
        super(...how);
        let began;
        this.addEventListener("message", ({ data: [kind], timeStamp }) => {
            if (kind === "answer") decisions.push(timeStamp - began);
            began = timeStamp;
        });
    }
};
"""


class Wait(NamedTuple):
    """Times in milliseconds. The browser reports no task under 50."""

    median: float
    longest: float
    longest_task: float


def measure(browser: Browser, address: str, game: str) -> Wait:
    """Time a full table of `hard`, watched on a phone's screen."""
    seats = ",".join(["hard"] * GAMES[game].players[-1])
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        page = context.new_page()
        page.add_init_script(_STOPWATCH)
        page.goto(f"{address}?game={game}&seats={seats}&seed=1&pace=0.2")
        page.wait_for_function(f"decisions.length >= {_DECISIONS}", polling=500, timeout=300_000)
        decisions, tasks = page.evaluate("[decisions, tasks]")
    return Wait(median(decisions), max(decisions), max(tasks))
