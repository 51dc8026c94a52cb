"""One browser tab on the site, used as a player would."""

import json
from urllib.parse import urlsplit

from sesterce import Match

PHONE, LAPTOP = (360, 640), (1280, 800)
PATIENCE = 60_000  # milliseconds, for anything that is waited for
BEHIND_SHEET = "body:has(dialog) :not(dialog, dialog *)"
LIT = (
    ':is([data-act="play"], [data-act="draft"], [data-act="pick"], [data-act="curtain"],'
    f' [data-act="continue"]):not([aria-disabled], {BEHIND_SHEET})'
)
_AT_REST = f"""() => {{
    const {{ state }} = document.documentElement.dataset;
    const isOver = ["over", "error"].includes(state);
    return (isOver || document.querySelector('#continue, .frame[data-token] {LIT}')) && state;
}}"""
_NEEDS_A_KEY = """(control) => control.tabIndex >= 0
    && control.matches("[data-unready]:not(input, select, [aria-disabled])")"""
_MISFITS = """() => {
    const found = [];
    const page = document.scrollingElement;
    if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) found.push("it scrolls");
    const scrolled = "body:has(dialog) :not(dialog, dialog *), .sheet-body *, .margin *";
    const controls = document.querySelectorAll(`:is(button, a):not(${scrolled})`);
    for (const control of controls) {
        const box = control.getBoundingClientRect();
        const name = control.id || control.className;
        if (!box.width) continue;
        if (Math.min(box.width, box.height) < 43.5) found.push(`${name} is small`);
        if (Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < -1)
            found.push(`${name} is off the screen`);
    }
    const status = document.querySelector(".status-words");
    if (status && status.scrollHeight > status.clientHeight + 4) found.push("the status is cut");
    return found;
}"""


class Visit:
    def __init__(self, browser, site, size, locale, offline=False):
        width, height = size
        context = browser.new_context(
            viewport={"width": width, "height": height},
            locale=locale,
            has_touch=True,
            service_workers="allow" if offline else "block",
        )
        context.set_default_timeout(PATIENCE)
        self.site, self.page = site, context.new_page()
        self.own_origins = [site]
        self.errors, self.requests, self.expected_errors = [], [], []
        context.on("request", lambda request: self.requests.append(request.url))
        context.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        context.on("weberror", lambda error: self.errors.append(str(error.error)))

    def complaints(self):
        unexpected = [e for e in self.errors if not any(k in e for k in self.expected_errors)]
        own = (*self.own_origins, "blob:", "data:")
        return unexpected + [url for url in self.requests if not url.startswith(own)]

    def key(self, match_id):
        return f"sesterce:{urlsplit(self.site).path}:match:{match_id}"

    def open(self, address, match, wait):
        if match:
            key, text = json.dumps(self.key("kept")), json.dumps(match.to_json())
            self.page.add_init_script(f"localStorage[{key}] ??= {text}")
            address += "#match=kept"
        self.page.goto(self.site + address, wait_until="domcontentloaded")
        if wait:
            self.started()

    def started(self):
        self.page.wait_for_selector("html:not([data-state=loading])", state="attached")

    def reload(self):
        self.page.reload()
        self.started()

    @property
    def state(self):
        return self.page.get_attribute("html", "data-state")

    @property
    def moves(self):
        return int(self.page.get_attribute("html", "data-moves"))

    @property
    def status(self):
        return self.page.inner_text("#status")

    def saved(self):
        match_id = self.page.url.partition("#match=")[2].partition("&")[0]
        return Match.from_json(self.page.evaluate("key => localStorage[key]", self.key(match_id)))

    def at_rest(self):
        """Wait for something to tap, or for the end. True while the match goes on."""
        return self.page.wait_for_function(_AT_REST).json_value() == "playing"

    def tap(self, selector):
        """Click the control. One that is not ready for a tap yet takes Enter, with no wait."""
        control = self.page.locator(selector).first
        if control.evaluate(_NEEDS_A_KEY):
            control.press("Enter")
        else:
            control.click()

    def tap_and_read(self, selector, script):
        """Click the control, and give what the script finds before any timer can change it."""
        self.ready()
        self.page.evaluate(
            f"addEventListener('click', () => {{ window.read = ({script})() }}, {{ once: true }})"
        )
        self.page.click(selector)
        return self.page.evaluate("window.read")

    def give_seat(self, seat, played_by):
        """In set-up, choose who plays a seat."""
        self.tap(f"#played-by-{seat}")
        self.tap(f'dialog [data-arg="{played_by}"]')

    def ready(self):
        """Wait until every control takes a tap."""
        self.page.wait_for_function("!document.querySelector('[data-unready]')")

    def touch(self, x, y):
        self.ready()
        self.page.touchscreen.tap(x, y)

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def misfits(self):
        """What breaks the promise of a table that fits the screen, with targets of 44 px."""
        return self.page.evaluate(_MISFITS)
