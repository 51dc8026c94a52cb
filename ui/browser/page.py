"""The real page, as the `Host` that the screens know."""

import json
import time
from collections.abc import Callable, Sequence
from typing import Any

from pyodide.ffi import create_once_callable, to_js
from pyscript import document, window

from ui import i18n
from ui.browser import sharing, sheets
from ui.browser.centring import Centring
from ui.browser.focus import FocusKeeper
from ui.browser.moments import MomentPlayer
from ui.browser.motion import Glider
from ui.browser.parts import PartLoader
from ui.browser.readiness import Readiness
from ui.browser.sound import Speaker, can_vibrate, vibrate
from ui.browser.storage import BrowserStorage, ask_to_persist
from ui.browser.wake import WakeLock
from ui.browser.worker import BotWorker
from ui.host import AddOn, DayStyle, Installer, Question, Storage
from ui.network import Network
from ui.sounds import Sound

_LISTENING = 150  # milliseconds before a screen reader hears a live region that is new to it
_DAY_FIELDS = {
    "full": {"dateStyle": "full"},
    "short": {"dateStyle": "medium"},
    "month": {"month": "long", "year": "numeric"},
    "weekday": {"weekday": "short"},
}


class Page:
    guard: Callable[[Callable[[], None]], None]
    installer: Installer
    embed: str | None = None

    def __init__(self) -> None:
        self.device: Storage = BrowserStorage("localStorage")
        self.tab: Storage = BrowserStorage("sessionStorage")
        self.root = document.getElementById("app")
        self._worker = BotWorker(lambda work: self.guard(work))
        self._parts = PartLoader()
        self._speaker = Speaker()
        self._moments = MomentPlayer()
        self._glider = Glider()
        self.can_vibrate = can_vibrate()
        self._wake_lock = WakeLock()
        listed = document.documentElement.getAttribute("data-add-ons") or "[]"
        self.add_ons: Sequence[AddOn] = [AddOn(**entry) for entry in json.loads(listed)]
        self._calm = window.matchMedia("(prefers-reduced-motion: reduce)")
        self.readiness = Readiness(self.after)
        self._centring = Centring()
        self._focus = FocusKeeper()
        self._screen = self._sheet = ""  # the ids of those on show
        self._sheet_changed_at = 0
        self._motion: float | None = None

    def draw(self, markup: str, motion_scale: float, /) -> None:
        scale = 0 if self._calm.matches else motion_scale
        if scale != self._motion:
            self._motion = scale
            document.documentElement.style.setProperty("--pace", str(scale))
        self._moments.before_redraw(markup)
        before = self._glider.catch(self.root) if scale else {}
        self.readiness.unmark()
        sheets.close_unless_in(markup)
        self._focus.before_redraw()
        # A field that is being typed in keeps its text. Anything else with focus must change.
        typing = bool(self.root.querySelector(":is(input[type=text], textarea):focus"))
        options = {"morphStyle": "innerHTML", "ignoreActiveValue": typing}
        callbacks = {"beforeNodeMorphed": window.needsMorphing}
        window.Idiomorph.morph(self.root, markup, to_js(options | {"callbacks": callbacks}))
        self._after_morph()
        now = self._glider.plan(self.root, before) if scale else {}
        self.readiness.after_redraw()  # after the measuring, since its marks change the page
        if scale:
            self._glider.start(scale)
            self._moments.start(self.root, before, now, scale)

    def _after_morph(self) -> None:
        if (screen := self.root.firstElementChild.id) != self._screen:
            self._screen = screen
            window.scrollTo(0, 0)
        sheets.show()
        sheet = sheets.current()
        if (sheet_id := sheet.id if sheet else "") != self._sheet:
            self._sheet, self._sheet_changed_at = sheet_id, self.now()
        self._focus.after_redraw(sheet or self.root)
        self._centring.after_redraw(self.root)

    def describe(self, title: str, language: str, state: str, moves: int | None) -> None:
        document.title = f"{title} · Sesterce" if title else "Sesterce"
        html = document.documentElement
        if html.lang != language:
            html.lang = language
        if moves is None:
            html.removeAttribute("data-moves")
        else:
            html.setAttribute("data-moves", str(moves))
        html.setAttribute("data-state", state)
        self._wake_lock.hold(state == "playing" and not self.embed)

    def set_theme(self, theme: str) -> None:
        window.setTheme(theme)

    def sound(self, sound: Sound) -> None:
        self._speaker.play(sound, sound.delay * (self._motion or 0))

    def vibrate(self, sound: Sound) -> None:
        if not self._calm.matches:
            vibrate(sound.buzz, sound.delay * (self._motion or 0))

    def announce(self, text: str) -> None:
        def write() -> None:
            # A new node each time, so that a repeated sentence is read again.
            line = document.createElement("p")
            line.textContent = text
            # Nothing outside a sheet is heard, so it has a live region of its own.
            region = "sheet-announcer" if self._sheet else "announcer"
            document.getElementById(region).replaceChildren(line)

        if 0 <= (waited := self.now() - self._sheet_changed_at) < _LISTENING:
            self.after(_LISTENING - waited, write)
        else:
            write()

    def publish(self, kind: str, detail: dict[str, Any]) -> None:
        """A page of its own has nobody to tell."""

    def address(self) -> tuple[str, str]:
        return window.location.search[1:], window.location.hash[1:]

    def go(self, fragment: str, *, replace: bool = False) -> None:
        # The whole address: a path that begins with two slashes would be read as a host's name.
        address = self.site() + (f"#{fragment}" if fragment else "")
        change = window.history.replaceState if replace else window.history.pushState
        change(None, "", address)

    def back(self) -> None:
        window.history.back()

    def reload(self) -> None:
        window.location.reload()

    def after(self, milliseconds: float, then: Callable[[], None]) -> None:
        window.setTimeout(create_once_callable(lambda: self.guard(then)), milliseconds)

    def now(self) -> int:
        return int(time.time() * 1000)

    def date(self, milliseconds: int) -> str:
        style = to_js({"dateStyle": "medium", "timeStyle": "short"})
        return str(
            window.Date.new(milliseconds).toLocaleString(document.documentElement.lang, style)
        )

    def today(self) -> str:
        now = window.Date.new()
        return f"{now.getFullYear():04}-{now.getMonth() + 1:02}-{now.getDate():02}"

    def day_words(self, day: str, style: DayStyle) -> str:
        fields = to_js(_DAY_FIELDS[style] | {"timeZone": "UTC"})  # in which `Date` reads a day
        return str(window.Date.new(day).toLocaleDateString(i18n.language(), fields))

    def site(self) -> str:
        return str(window.location.origin + window.location.pathname)

    def share(self, link: str, copied: Callable[[], None], words: str = "") -> None:
        sharing.share(link, lambda: self.guard(copied), words)

    def copy(self, text: str, copied: Callable[[], None]) -> None:
        sharing.copy(text, lambda: self.guard(copied))

    def keep_storage(self) -> None:
        ask_to_persist()

    def has_part(self, part: str) -> bool:
        return part in self._parts.loaded

    def load_parts(self, parts: list[str], then: Callable[[bool], None]) -> None:
        self._parts.load(parts, lambda arrived: self.guard(lambda: then(arrived)))

    def wake_bots(self) -> None:
        self._worker.start()

    def ask_worker(self, question: Question, then: Callable[[str | None], None]) -> None:
        self._worker.ask(question, then)

    def drop_questions(self) -> None:
        self._worker.drop_questions()

    def network(self) -> Network:
        from ui.browser.live.network import WebRtcNetwork

        return WebRtcNetwork(self.guard)

    def download(self, name: str, text: str) -> None:
        sharing.download(name, text)

    def share_file(self, name: str, text: str) -> None:
        sharing.share_file(name, text)

    def share_picture(self, name: str, markup: str) -> None:
        from ui.browser.painter import paint

        paint(markup, lambda canvas: sharing.share_canvas(name, canvas))

    def report(self, details: str) -> None:
        window.console.error(details)
