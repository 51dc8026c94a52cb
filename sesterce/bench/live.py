"""The time from a guest's tap until every device has drawn it, beside a tap on one device."""

from playwright.sync_api import Browser, Page

from sesterce.bench.taps import Latency, latency_of

LOOPBACK_FLAGS = (
    "--allow-loopback-in-peer-connection",
    "--disable-features=WebRtcHideLocalIpsWithMdns",
)
# The page is shown only its address on 127.0.0.1, so that its traffic stays on this machine.
KEEP_TO_LOOPBACK = """{
    const peers = RTCPeerConnection.prototype;
    const others = /^a=candidate:(?!.* 127[.]0[.]0[.]1 ).*\\s+/gm;
    const { get } = Object.getOwnPropertyDescriptor(peers, "localDescription");
    Object.defineProperty(peers, "localDescription", { get() {
        return { sdp: get.call(this).sdp.replace(others, "") };
    } });
}"""
_MOVES = 60  # of which guests make about two in three
_MATCH = "?game=parlett&seed=1&rounds=4&pace=0&seats="
_CARD = '[data-act="play"]:not([aria-disabled]), #continue'
# The pages share the machine's clock. A message posted from a frame arrives after its paint.
_STOPWATCH = """
const now = () => performance.timeOrigin + performance.now();
window.drawnAt = {};
addEventListener("click", () => { window.tappedAt = now(); }, true);
new MutationObserver(() => {
    const moves = document.documentElement.dataset.moves;
    requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => { drawnAt[moves] ??= now(); };
        channel.port2.postMessage(0);
    });
}).observe(document, { subtree: true, attributeFilter: ["data-moves"] });
"""


def open_device(browser: Browser) -> Page:
    """A phone with storage of its own. The browser must have `LOOPBACK_FLAGS`."""
    context = browser.new_context(
        viewport={"width": 360, "height": 640}, permissions=["camera"], service_workers="block"
    )
    context.set_default_timeout(120_000)
    context.add_init_script(KEEP_TO_LOOPBACK + _STOPWATCH)
    return context.new_page()


def pair(host: Page, guest: Page) -> None:
    """Carry the two codes from field to field."""
    guest.goto(host.input_value("#own-code").replace("#", "?pace=0#"))
    guest.press("#join", "Enter")
    host.fill("#other-code", guest.input_value("#own-code"))
    guest.wait_for_selector("#waiting, #frame")


def _time_a_tap(page: Page, devices: list[Page]) -> float | None:
    """Tap what is lit, if anything is. For a move, give the time until all devices show it."""
    lit = page.locator("#continue" if page.locator("dialog").count() else _CARD)
    if not lit.count():
        return None
    is_move = lit.last.get_attribute("data-act") == "play"
    moves = int(page.get_attribute("html", "data-moves") or 0) + 1
    lit.last.dispatch_event("click")
    if not is_move:
        return None
    page.wait_for_timeout(400)  # asking the pages meanwhile would slow them
    drawn = [each.wait_for_function(f"drawnAt[{moves}]").json_value() for each in devices]
    return float(max(drawn) - page.evaluate("tappedAt"))


def _time_taps(devices: list[Page], timed: list[Page]) -> Latency:
    """Play the first moves of the match, and time those that are tapped on the `timed` pages."""
    answers: list[float] = []
    while int(devices[0].get_attribute("html", "data-moves") or 0) < _MOVES:
        for page in devices:
            if page.locator("#lift-curtain").count() and not page.locator("dialog").count():
                page.dispatch_event("#lift-curtain", "click")
            if (answer := _time_a_tap(page, devices)) is not None and page in timed:
                answers.append(answer)
    for page in devices:
        page.context.close()
    return latency_of(answers)


def measure(browser: Browser, address: str) -> dict[str, Latency]:
    """Time the same moves of three people: on one device, and then on three."""
    alone = open_device(browser)
    alone.goto(f"{address}{_MATCH}human,human,human")
    alone.wait_for_selector("#frame")
    on_one = _time_taps([alone], [alone])

    host, *guests = devices = [open_device(browser) for _device in range(3)]
    host.goto(f"{address}{_MATCH}human,live:guest,live:guest")
    for guest in guests:
        pair(host, guest)
    host.click("#begin.primary")
    for page in devices:
        page.wait_for_selector("#frame")
    on_three = _time_taps(devices, guests)
    return {"parlett, three on one device": on_one, "parlett, a guest’s on all three": on_three}
