"""The whole app on a page made of Python, with a clock and a worker that the test runs."""

from functools import cache
from html.parser import HTMLParser
from types import SimpleNamespace
from typing import NamedTuple

from jinja2 import FileSystemLoader

from engine.rng import Rng
from sesterce.site.catalogues import load_catalogues
from sesterce.site.sources import UI
from ui.app import App
from ui.host import Installation, Tap
from ui.markup import make_environment
from ui.worker_tasks import answer

MOVING_ACTS = ("play", "draft", "redraft", "pick", "curtain", "continue")
_VOID = ("input", "br")


@cache
def templates():
    load_catalogues()
    return make_environment(FileSystemLoader(UI))


class Element(NamedTuple):
    tag: str
    attributes: dict
    token: int | None
    inert: bool
    words: list

    @property
    def text(self):
        return " ".join("".join(self.words).split())

    @property
    def tap(self):
        act, arg = self.attributes["data-act"], self.attributes.get("data-arg", "")
        return Tap(act, arg, self.token, self.attributes.get("id", ""))


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.elements, self._open = [], [Element("", {}, None, False, [])]

    def handle_starttag(self, tag, attrs):
        attributes, parent = dict(attrs), self._open[-1]
        token = int(attributes["data-token"]) if "data-token" in attributes else parent.token
        self.elements.append(
            Element(tag, attributes, token, parent.inert or "inert" in attributes, [])
        )
        if tag not in _VOID:
            self._open.append(self.elements[-1])

    def handle_endtag(self, tag):
        assert self._open.pop().tag == tag

    def handle_data(self, data):
        for element in self._open:
            element.words.append(data)


class Memory(dict):
    full = False

    def read(self, key):
        return self.get(key)

    def write(self, key, text):
        self[key] = text
        return not self.full

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return list(self)


class Stage:
    """It is the app's `Host`, and the test's hands and eyes."""

    def __init__(self, address="", language="en", match=None, device=None, add_ons=(), embed=None):
        self.device, self.tab = Memory() if device is None else device, Memory()
        if match:
            self.device["match:kept"] = match.to_json()
            address += "#match=kept"
        query, _, fragment = address.removeprefix("?").partition("#")
        self.history = [(query, fragment)]
        self.timers, self.questions, self.faults, self.downloads, self.spoken = [], [], [], [], []
        self.clock, self.embed, self.sounds, self.add_ons = 0, embed, [], add_ons
        self.installer = SimpleNamespace(status=Installation)
        self.app = App(self, templates(), language)
        self.app.guard(self.app.route)

    def draw(self, markup, motion):
        self.markup, self._elements = markup, None

    def describe(self, title, language, state, moves):
        self.language, self.state, self.moves = language, state, moves

    def set_theme(self, theme):
        self.theme = theme

    def sound(self, sound):
        self.sounds.append(sound)

    def announce(self, text):
        self.spoken.append(text)

    def publish(self, kind, detail):
        pass

    def address(self):
        return self.history[-1]

    def go(self, fragment, *, replace=False):
        self.history[len(self.history) - replace :] = [("", fragment)]

    def back(self):
        self.history.pop()
        self.after(0, self.app.route)

    def after(self, milliseconds, then):
        self.timers.append((self.clock + milliseconds, then))

    def now(self):
        return int(self.clock)

    def date(self, milliseconds):
        return f"at {milliseconds}"

    def site(self):
        return "https://example.org/games/"

    def share(self, link, copied):
        self.shared = link
        copied()

    copy = share

    def keep_storage(self):
        self.asked_to_keep = True

    def has_game(self, game):
        return True

    def wake_bots(self):
        pass

    def ask_worker(self, question, then):
        self.questions.append((question.pickled, then))

    def drop_questions(self):
        self.questions.clear()

    def download(self, name, text):
        self.downloads.append(text)
        self.file_name = name

    def report(self, details):
        self.faults.append(details)

    def step(self):
        """Let the next bot answer, or the next timer ring. False if there is neither."""
        if self.questions:
            question, then = self.questions.pop(0)
            self.app.guard(lambda: then(answer(question)))
        elif self.timers:
            self.timers.sort(key=lambda timer: timer[0])
            self.clock, then = self.timers.pop(0)
            self.app.guard(then)
        else:
            return False
        return True

    def wait(self, milliseconds):
        end = self.clock + milliseconds
        while self.questions or any(due <= end for due, _then in self.timers):
            self.step()

    def settle(self):
        while self.step():
            pass
        assert not self.faults, self.faults[0]
        return self

    @property
    def elements(self):
        if self._elements is None:
            parser = _Parser()
            parser.feed(self.markup)
            self._elements = parser.elements
        return self._elements

    def find(self, id):
        return next((e for e in self.elements if e.attributes.get("id") == id), None)

    @property
    def text(self):
        return self.elements[0].text

    @property
    def status(self):
        return self.find("status").text

    def lit(self):
        return [
            element
            for element in self.elements
            if element.attributes.get("data-act") in MOVING_ACTS
            and not element.inert
            and "aria-disabled" not in element.attributes
        ]

    def choose(self, id, value=None):
        """Set a field, or tick a radio button."""
        return self.tap(id, value=self.find(id).attributes["value"] if value is None else value)

    def play_on(self, seed=1):
        """Tap what is lit for as long as there is anything."""
        rng = Rng("taps", seed)
        while lit := self.settle().lit():
            self.send(rng.choice(lit).tap)
        return self

    def beacon(self):
        """The control that a hint or a lesson asks for."""
        return next((e for e in self.elements if e.attributes.get("data-beacon") == "tap"), None)

    def send(self, tap):
        self.app.guard(lambda: self.app.tap(tap))
        return self

    def tap(self, id, **how):
        element = self.find(id)
        assert not element.inert
        return self.send(element.tap._replace(**how))

    def saved(self):
        return self.device["match:" + self.address()[1].removeprefix("match=").partition("&")[0]]
