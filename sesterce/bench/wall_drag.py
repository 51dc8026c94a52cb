"""The time from a finger's move to the frame that shows `egypt`'s wall under it."""

import random
from itertools import count

from playwright.sync_api import Browser

from engine.bots.arena import play_out
from engine.match import Match
from sesterce.bench.taps import Latency, latency_of, open_match

_MOVES = 100
_PLAYERS = 5
_WALLS_STANDING = 5
# Only a move that shifts the ghost counts. A browser sends it at the start of a frame, so the
# message arrives after that frame's paint.
_STOPWATCH = """
window.answers = [];
addEventListener("pointermove", (move) => {
    const place = () => document.getElementById("ghost")?.getAttribute("transform");
    const before = place();
    requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => {
            if (place() !== before) answers.push(performance.now() - move.timeStamp);
            window.settled = true;
        };
        channel.port2.postMessage(0);
    });
}, true);
"""


def _crowded_match() -> tuple[Match, str]:
    """A full table with walls up, and a card with which the human can place one more."""
    for seed in count():
        whole = Match("egypt", _PLAYERS, seed)
        play_out(whole, ["normal"] * _PLAYERS)
        standing = 0
        for number, (seat, move) in enumerate(whole.moves):
            if " wall " in move and standing >= _WALLS_STANDING:
                match = whole.at(number)
                match.meta["seats"] = ["human" if s == seat else "normal" for s in range(_PLAYERS)]
                return match, move.partition(" ")[0]
            standing += (" wall " in move) - (" lift " in move)
    raise AssertionError


def measure(browser: Browser, address: str) -> Latency:
    """Time one finger as it moves over the map on a phone, without lifting."""
    rng, (match, card) = random.Random(1), _crowded_match()
    with browser.new_context(viewport={"width": 360, "height": 640}, has_touch=True) as context:
        page = context.new_page()
        page.add_init_script(_STOPWATCH)
        page.goto(address)
        page.wait_for_selector("html[data-state=menu]", state="attached")
        open_match(page, address, match)
        page.click(f'#hand [data-card="{card}"]')
        page.click("#use-wall")
        box, screen = page.locator("#map").bounding_box(), context.new_cdp_session(page)
        assert box is not None

        def touch(phase: str) -> None:
            x, y = box["x"] + rng.random() * box["width"], box["y"] + rng.random() * box["height"]
            screen.send(
                "Input.dispatchTouchEvent", {"type": phase, "touchPoints": [{"x": x, "y": y}]}
            )

        page.wait_for_timeout(5000)  # the bots' worker has started
        touch("touchStart")
        while page.evaluate("window.settled = false, answers.length") < _MOVES:
            touch("touchMove")
            page.wait_for_function("window.settled", polling=20)
        return latency_of(page.evaluate("answers"))
