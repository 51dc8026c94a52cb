"""The time from a tap to the first redrawn frame, late in a match."""

import json
import random
from collections.abc import Iterator
from statistics import quantiles
from typing import NamedTuple

from playwright.sync_api import Browser, Locator, Page

from engine.bots.arena import play_out
from engine.match import Match
from sesterce import GAMES

_TAPS = 60
_LATE = 0.8  # of a match's moves
_LIT = (
    ':is([data-act="play"], [data-act$="draft"], [data-act="pick"], [data-act="continue"])'
    ":not([aria-disabled], body:has(dialog) :not(dialog, dialog *))"
)
# Beats are skipped, by taps that are not timed.
_READY = f"""() => document.documentElement.dataset.state === "over"
    || document.querySelector('#continue, .frame[data-token] {_LIT}')
    || document.querySelector("[data-beat] #status")?.click()"""
# The page redraws within the click. A message posted from the next frame arrives after its paint.
_STOPWATCH = """
window.answers = [];
addEventListener("click", (tap) => tap.target.id === "status" || requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => answers.push(performance.now() - tap.timeStamp);
    channel.port2.postMessage(0);
}), true);
"""


class Latency(NamedTuple):
    taps: int
    median: float
    percentile_95: float


def latency_of(answers: list[float]) -> Latency:
    marks = quantiles(answers, n=20, method="inclusive")
    return Latency(len(answers), marks[9], marks[18])


def open_match(page: Page, address: str, match: Match) -> None:
    """Store a match and open it. The page must be on the site already."""
    key, text = f"sesterce:/:match:{match.meta['id']}", match.to_json()
    page.evaluate(f"localStorage.setItem({json.dumps(key)}, {json.dumps(text)})")
    page.goto(f"{address}#match={match.meta['id']}")
    page.wait_for_selector("html[data-state=playing]", state="attached")


def _late_matches(game: str) -> Iterator[Match]:
    """Matches near their end, at the fullest table, with one human."""
    players = GAMES[game].players[-1]
    for seed in range(_TAPS):
        whole = Match(game, players, seed)
        play_out(whole, ["normal"] * players)
        match = whole.at(int(len(whole.moves) * _LATE))
        match.meta["seats"] = ["human"] + ["normal"] * (players - 1)
        yield match


def _tap(control: Locator) -> None:
    """Press and click the control once it is ready, even where another overlaps its middle."""
    control.page.wait_for_selector("[data-unready]", state="detached")
    box = control.bounding_box()
    assert box is not None
    middle = {"clientX": box["x"] + box["width"] / 2, "clientY": box["y"] + box["height"] / 2}
    control.dispatch_event("pointerdown", middle)  # so that the redraw pays for watching that spot
    control.dispatch_event("click", middle)


def measure(browser: Browser, address: str, game: str) -> Latency:
    """Time taps at the usual pace, on a phone's screen, with the bots thinking."""
    rng = random.Random(1)
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        page = context.new_page()
        page.add_init_script(_STOPWATCH)
        page.goto(address)
        page.wait_for_selector("html[data-state=menu]", state="attached")
        answers: list[float] = []
        for match in _late_matches(game):
            open_match(page, address, match)
            while len(answers) < _TAPS:
                page.wait_for_function(_READY, polling=100, timeout=120_000)
                if page.get_attribute("html", "data-state") == "over":
                    break
                page.wait_for_timeout(500)  # pieces land
                if controls := page.locator(_LIT).all():
                    _tap(rng.choice(controls))
                    page.wait_for_function(f"answers.length > {len(answers)}")
                    answers = page.evaluate("answers")
            if len(answers) >= _TAPS:
                break
    return latency_of(answers)
