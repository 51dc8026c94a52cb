"""A `Host` without a browser: it records what the app does, and the test runs its clock."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cache
from math import inf
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

from babel.dates import format_date
from jinja2 import Environment, FileSystemLoader

from sesterce.site.catalogues import load_catalogues
from sesterce.site.sources import UI
from tests.page.network import FakeNetwork, Wifi
from ui import i18n
from ui.app import App
from ui.host import AddOn, DayStyle, Installation, Installer, Question, Storage
from ui.markup import make_environment
from ui.network import Network
from ui.sounds import Buzz, Sound
from ui.worker_tasks import answer


@cache
def templates() -> Environment:
    load_catalogues()
    return make_environment(FileSystemLoader(UI))


def _answer_unhurried(question: bytes) -> str:
    """Answer with the worker's clock stopped, so that a busy machine cuts no search short."""
    with patch("ui.worker_tasks.time", SimpleNamespace(monotonic=lambda: 0.0)):
        return answer(question)


class Memory(dict[str, str]):
    """A `Storage` that a test reads and writes as a dict."""

    full = False
    room: float = inf  # how many characters it can keep
    unkept: frozenset[str] = frozenset()

    def read(self, key: str) -> str | None:
        return self.get(key)

    def write(self, key: str, text: str) -> bool:
        self[key] = text
        self.unkept -= {key}
        if self.full or self.used() > self.room:
            self.unkept |= {key}
        return self.is_kept(key)

    def used(self) -> int:
        return sum(len(key) + len(text) for key, text in self.items() if self.is_kept(key))

    def is_kept(self, key: str) -> bool:
        return key not in self.unkept

    def remove(self, key: str) -> None:
        self.pop(key, None)
        self.unkept -= {key}

    def names(self) -> list[str]:
        return list(self)


class NotInstalled:
    """The `Installer` of a site that offers neither to install nor to update."""

    def status(self) -> Installation:
        return Installation()

    def check(self) -> None:
        pass

    def install(self) -> None:
        raise AssertionError("Installing was not on offer")

    def update(self) -> None:
        raise AssertionError("No update was on offer")


class FakeHost:
    """Runs the app. mypy checks it against `Host` where `reload` hands it to `App`."""

    day = "2027-01-05"  # the device's date

    def __init__(
        self,
        address: str,
        language: str,
        device: Storage,
        add_ons: Sequence[AddOn],
        embed: str | None,
    ) -> None:
        self.device = device
        self.tab: Storage = Memory()
        self.installer: Installer = NotInstalled()
        self.language, self.add_ons, self.embed = language, add_ons, embed
        query, _, fragment = address.removeprefix("?").partition("#")
        self.history = [(query, fragment)]
        self.clock = 0.0
        self.timers: list[tuple[float, Callable[[], None]]] = []
        self.questions: list[tuple[bytes, Callable[[str | None], None]]] = []
        self.spared: list[Callable[[str | None], None]] = []  # by `drop_questions`
        self.radio = FakeNetwork(self, Wifi())
        self.faults: list[str] = []
        self.downloads: list[str] = []
        self.pictures: list[tuple[str, str]] = []
        self.spoken: list[str] = []
        self.sounds: list[str] = []
        self.buzzes: list[Buzz] = []
        self.can_vibrate = True
        self.published: list[tuple[str, dict[str, Any]]] = []
        self.reload()

    def reload(self) -> None:
        """Start the app afresh at the same address, with only what it stored."""
        self.timers.clear()
        self.questions.clear()
        self.radio.reset()
        self.app = App(self, templates(), self.language)
        self.app.guard(self.app.route)

    def step(self) -> bool:
        """Let the next bot answer, or the next timer ring. False if there is neither."""
        if self.questions:
            question, reply = self.questions.pop(0)
            self.app.guard(lambda: reply(_answer_unhurried(question)))
        elif self.timers:
            self.timers.sort(key=lambda timer: timer[0])
            self.clock, then = self.timers.pop(0)
            self.app.guard(then)
        else:
            return False
        return True

    def draw(self, markup: str, motion: float) -> None:
        self.markup = markup

    def describe(self, title: str, language: str, state: str, moves: int | None) -> None:
        self.title, self.language, self.state, self.moves = title, language, state, moves

    def set_theme(self, theme: str) -> None:
        self.theme = theme

    def sound(self, sound: Sound) -> None:
        self.sounds.append(sound.name)

    def vibrate(self, sound: Sound) -> None:
        self.buzzes.append(sound.buzz)

    def announce(self, text: str) -> None:
        self.spoken.append(text)

    def publish(self, kind: str, detail: dict[str, Any]) -> None:
        self.published.append((kind, detail))

    def address(self) -> tuple[str, str]:
        return self.history[-1]

    def go(self, fragment: str, *, replace: bool = False) -> None:
        self.history[len(self.history) - replace :] = [("", fragment)]

    def back(self) -> None:
        self.history.pop()
        self.after(0, self.app.route)

    def after(self, milliseconds: float, then: Callable[[], None]) -> None:
        self.timers.append((self.clock + milliseconds, then))

    def now(self) -> int:
        return int(self.clock)

    def date(self, milliseconds: int) -> str:
        return f"at {milliseconds}"

    def today(self) -> str:
        return self.day

    def day_words(self, day: str, style: DayStyle) -> str:
        pattern = {"short": "medium", "month": "LLLL y", "weekday": "EEE"}.get(style, style)
        return format_date(date.fromisoformat(day), pattern, i18n.language())

    def site(self) -> str:
        return "https://example.org/games/"

    def share(self, link: str, copied: Callable[[], None], words: str = "") -> None:
        self.shared = f"{words}\n{link}" if words else link
        copied()

    def copy(self, text: str, copied: Callable[[], None]) -> None:
        self.share(text, copied)

    asked_to_keep = False

    def keep_storage(self) -> None:
        self.asked_to_keep = True

    def has_part(self, part: str) -> bool:
        return True

    def load_parts(self, parts: list[str], then: Callable[[bool], None]) -> None:
        self.after(0, lambda: then(True))

    def wake_bots(self) -> None:
        pass

    def ask_worker(self, question: Question, then: Callable[[str | None], None]) -> None:
        self.questions.append((question.pickled, then))
        self.spared += [then] if question.outlives_screen else []

    def drop_questions(self) -> None:
        self.questions[:] = [asked for asked in self.questions if asked[1] in self.spared]

    def network(self) -> Network:
        return self.radio

    def download(self, name: str, text: str) -> None:
        self.downloads.append(text)
        self.file_name = name

    def share_file(self, name: str, text: str) -> None:
        self.download(name, text)

    def share_picture(self, name: str, markup: str) -> None:
        self.pictures.append((name, markup))

    def report(self, details: str) -> None:
        self.faults.append(details)
