"""The real page, as the `Host` that the screens know."""

import json
import time
from collections.abc import Callable, Sequence
from typing import Any

from pyodide.ffi import create_once_callable, to_js
from pyscript import document, window

from ui.browser import focus, motion
from ui.browser.parts import PartLoader
from ui.browser.sound import Speaker
from ui.browser.storage import BrowserStorage, ask_to_persist
from ui.browser.wake import WakeLock
from ui.browser.worker import BotWorker
from ui.host import AddOn, Installer, Question, Sound, Storage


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
        self._wake_lock = WakeLock()
        listed = document.documentElement.getAttribute("data-add-ons") or "[]"
        self.add_ons: Sequence[AddOn] = [AddOn(**entry) for entry in json.loads(listed)]
        self._calm = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._focus = focus.Keeper(self.root)
        self._motion: float | None = None

    def draw(self, markup: str, motion_scale: float, /) -> None:
        scale = 0 if self._calm.matches else motion_scale
        if scale != self._motion:
            self._motion = scale
            document.documentElement.style.setProperty("--pace", str(scale))
        before = motion.places(self.root) if scale else {}
        self._focus.before_redraw()
        # A field that is being typed in keeps its text. Anything else with focus must change.
        typing = bool(self.root.querySelector("input[type=text]:focus"))
        options = {"morphStyle": "innerHTML", "ignoreActiveValue": typing}
        callbacks = {"beforeNodeMorphed": window.needsMorphing}
        window.Idiomorph.morph(self.root, markup, to_js(options | {"callbacks": callbacks}))
        self._focus.after_redraw()
        if before:
            motion.glide(self.root, before, scale)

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
        self._speaker.play(sound)

    def announce(self, text: str) -> None:
        # A new node each time, so that a repeated sentence is read again.
        line = document.createElement("p")
        line.textContent = text
        document.getElementById("announcer").replaceChildren(line)

    def publish(self, kind: str, detail: dict[str, Any]) -> None:
        """A page of its own has nobody to tell."""

    def address(self) -> tuple[str, str]:
        return window.location.search[1:], window.location.hash[1:]

    def go(self, fragment: str, *, replace: bool = False) -> None:
        address = window.location.pathname + (f"#{fragment}" if fragment else "")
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

    def site(self) -> str:
        return str(window.location.origin + window.location.pathname)

    def share(self, link: str, copied: Callable[[], None]) -> None:
        # Either may be missing or refused; the link is on show anyway.
        navigator = window.navigator
        if hasattr(navigator, "share"):
            navigator.share(to_js({"url": link})).catch(lambda _refusal: None)
        else:
            self.copy(link, copied)

    def copy(self, text: str, copied: Callable[[], None]) -> None:
        if hasattr(window.navigator, "clipboard"):
            written = window.navigator.clipboard.writeText(text)
            written.then(lambda _done: self.guard(copied), lambda _refusal: None)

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

    def download(self, name: str, text: str) -> None:
        # A phone adds the ending that goes with the type, if the name has another.
        kind = "application/json" if name.endswith(".json") else "application/octet-stream"
        file = window.Blob.new(to_js([text]), to_js({"type": kind}))
        link = document.createElement("a")
        link.href = window.URL.createObjectURL(file)
        link.download = name
        link.click()
        self.after(60_000, lambda: window.URL.revokeObjectURL(link.href))

    def report(self, details: str) -> None:
        window.console.error(details)
