"""A test's hands and eyes: it reads the page that the app drew, and taps it as a player does."""

import re
from functools import cached_property
from itertools import compress, count
from operator import ne

from selectolax.lexbor import LexborHTMLParser

from engine.rng import Rng
from tests.page.host import FakeHost, Memory, templates
from ui.host import Tap

__all__ = ["Memory", "Stage", "templates"]

MOVING_ACTS = ("play", "draft", "redraft", "pick", "curtain", "continue")
_END_TAG = re.compile(r"</[\w-]+|/>")


class Element:
    """One element of a drawn page."""

    def __init__(self, node, dialog):
        self.node, self._dialog = node, dialog
        self.tag, self.attributes = node.tag, node.attributes

    def __eq__(self, other):
        return isinstance(other, Element) and self.node.html == other.node.html

    def __repr__(self):
        return f"<{self.tag} {self.attributes}>"

    def _lineage(self):
        """This node, then each that holds it."""
        node = self.node
        while node.is_element_node:
            yield node
            node = node.parent

    @property
    def text(self):
        return " ".join(self.node.text().split())

    @property
    def token(self):
        tokens = (node.attrs.get("data-token") for node in self._lineage())
        return next((int(token) for token in tokens if token), None)

    @property
    def inert(self):
        """Whether it is out of reach: marked so, or outside the dialog that is drawn."""
        for node in self._lineage():
            if "inert" in node.attrs:
                return True
            if node.mem_id == self._dialog:
                return False
        return self._dialog is not None

    @property
    def tap(self):
        act, arg = self.attributes["data-act"], self.attributes.get("data-arg") or ""
        return Tap(act, arg, self.token, self.attributes.get("id", ""))


class Drawing:
    """Markup as a browser reads it. It must be well formed, so that the parser repairs nothing."""

    def __init__(self, markup):
        self.markup = markup
        self._body = LexborHTMLParser(f"<!doctype html><body>{markup}").body
        written, read = _END_TAG.findall(markup), _END_TAG.findall(self._body.inner_html)
        written, read = [*written, ""], [*read, ""]
        for place in compress(count(), map(ne, written, read)):
            ours, theirs = written[place], read[place]
            assert ours.lower() == theirs.lower() or (ours == "/>" and theirs), (
                f"Ill-formed markup: {written[place:][:5]} is read as {read[place:][:5]}"
            )
        dialogs = self._body.css("dialog")
        self._dialog = dialogs[-1].mem_id if dialogs else None

    def select(self, selector):
        return [Element(node, self._dialog) for node in self._body.css(selector)]

    @cached_property
    def elements(self):
        return self.select("body *")

    @property
    def text(self):
        return Element(self._body, self._dialog).text


class Stage(FakeHost):
    """The app on a fake host, opened at an address or on a stored match."""

    _drawing = None

    def __init__(self, address="", language="en", match=None, device=None, add_ons=(), embed=None):
        device = Memory() if device is None else device
        if match:
            device["match:kept"] = match.to_json()
            address += "#match=kept"
        super().__init__(address, language, device, add_ons, embed)

    def wait(self, milliseconds):
        end = self.clock + milliseconds
        while self.questions or any(due <= end for due, _then in self.timers):
            self.step()

    def settle(self):
        """Wait until no bot is thinking and no timer is left."""
        while self.step():
            pass
        assert not self.faults, self.faults[0]
        return self

    @property
    def drawing(self):
        if self._drawing is None or self._drawing.markup != self.markup:
            self._drawing = Drawing(self.markup)
        return self._drawing

    @property
    def elements(self):
        return self.drawing.elements

    def select(self, selector):
        """The elements that a CSS selector matches."""
        return self.drawing.select(selector)

    def find(self, id):
        return next(iter(self.select(f'[id="{id}"]')), None)

    @property
    def text(self):
        return self.drawing.text

    @property
    def status(self):
        return self.find("status").text

    @property
    def scene(self):
        """What the table on the page was given to draw."""
        return self.app.screen.values()["scene"]

    def lit(self):
        """The controls within reach that move the match on."""
        controls = self.select("[data-act]:not([aria-disabled])")
        return [e for e in controls if e.attributes["data-act"] in MOVING_ACTS and not e.inert]

    def beacon(self):
        """The control that a hint or a lesson asks for."""
        return next(iter(self.select('[data-beacon="tap"]')), None)

    def send(self, tap):
        self.app.guard(lambda: self.app.tap(tap))
        return self

    def tap(self, id, **how):
        element = self.find(id)
        assert element, f"No #{id} is drawn"
        assert not element.inert, f"#{id} is out of reach"
        return self.send(element.tap._replace(**how))

    def choose(self, id, value=None):
        """Set a field, tick a radio button, or pick from the sheet that a chooser opens."""
        if self.select(f'.chooser[id="{id}"]'):
            (choice,) = self.tap(id).select(f'dialog [data-arg="{value}"]')
            return self.send(choice.tap)
        if value is None:
            value = self.find(id).attributes["value"] or ""
        return self.tap(id, value=value)

    def play_on(self, seed=1):
        """Tap what is lit for as long as there is anything."""
        rng = Rng("taps", seed)
        while lit := self.settle().lit():
            self.send(rng.choice(lit).tap)
        return self

    def saved(self):
        return self.device["match:" + self.address()[1].removeprefix("match=").partition("&")[0]]
