"""A monkey taps alike at two matches that differ only in a secret, among several humans.

All that the page draws, speaks, plays or puts in the address must be equal, except while someone
who knows the secret has the device alone: from when they lift their curtain until the page asks
for anybody else. `MONKEY=10 pytest …` tries ten times as many matches.
"""

import os
import re
from collections import Counter
from difflib import unified_diff
from itertools import groupby

import pytest

from engine.games import load_tactics
from engine.rng import Rng
from sesterce import Match
from tests.page.stage import Drawing, Stage
from tests.page.twins import played, twins_by_situation, who_can_tell
from ui.tables import TABLES

NAMES = ["Ada", "Ben", "Cleo"]
TAPS = 30  # at each pair of matches, unless the secret comes out first
PAUSES = (0, 400, *[10_000] * 4)  # milliseconds: some taps fall while a move is being shown
BUTTONS = ("back", "forward", "reload")  # the browser's own
MUST_BE_TRIED = {"undo", "agree", "hint", "list", "show", "look_back", "lend", *BUTTONS}


class Device(Stage):
    """One of the twins on a page, with all that the page lets out and who could see it."""

    def __init__(self, twin, players, seed):
        self.deal, self.output, self.ahead, self.holder = twin.deal, [], [], None
        self.match = played(twin, players, seed)
        self.match.meta |= {"id": "kept", "names": NAMES[:players]}
        self._save = None
        with self.deal.in_force():
            super().__init__(match=self.match)

    def draw(self, markup, motion):
        super().draw(markup, motion)
        self.output.append(("drawn", re.sub(r'data-token="\d+"', 'data-token="0"', markup)))

    def describe(self, *description):
        super().describe(*description)
        self.output.append(("described", repr(description)))

    def announce(self, text):
        self.output.append(("spoken", text))

    def sound(self, sound):
        self.output.append(("played", repr(sound)))

    def vibrate(self, sound):
        self.output.append(("buzzed", repr(sound)))

    def go(self, fragment, *, replace=False):
        super().go(fragment, replace=replace)
        self.ahead = self.ahead if replace else []
        self.output.append(("address", fragment))

    def back(self):
        self.ahead.append(self.address())
        super().back()

    def forward(self):
        self.history.append(self.ahead.pop())
        self.after(0, self.app.route)

    def actions(self):
        """What a player can do, by kind. Away from the table, that is only to go back."""
        found = {"back": [None]} if len(self.history) > 1 else {}
        if not self.find("frame"):
            return found
        found |= {"reload": [None]} | ({"forward": [None]} if self.ahead else {})
        for control in self.select("[data-act]:not([type=text], [type=file], textarea)"):
            if not control.inert:
                act, arg = control.attributes["data-act"], control.attributes.get("data-arg")
                sheet = f" {arg.partition('-')[0]}" if act == "show" else ""
                unlit = " unlit" if "aria-disabled" in control.attributes else ""
                found.setdefault(act + sheet + unlit, []).append(control)
        return found

    def do(self, kind, control, luck):
        if kind == "curtain":
            (self.holder,) = (seat for seat, name in enumerate(NAMES) if name in control.text)
        with self.deal.in_force():
            if control is None:
                getattr(self, kind)()
            else:
                self.send(tap_on(control, luck))

    def watch(self, pause):
        """Wait, then give what the page has let out, each with the seat that was alone with it."""
        with self.deal.in_force():
            end = self.clock + pause
            self.wait(pause)
            self.clock = end
            assert not self.faults, self.faults[0]
            if self._save != self.device["match:kept"]:
                self._save = self.device["match:kept"]
                self.match = Match.from_json(self._save)
                self.match.events(None)  # while this deal is in force
        seen, output, self.output = [], self.output, []
        for way, content in output:
            if way == "drawn" and self.holder is not None and self._asks_for_others(content):
                self.holder = None
            seen.append((self.holder, way, content))
        return seen

    def _asks_for_others(self, markup):
        page = Drawing(markup)
        agreeing = {int(e.attributes["data-arg"]) for e in page.select("[data-act=agree]")}
        if page.select("[data-act=curtain]") or agreeing - {self.holder}:
            return True
        is_deciding = page.select("#frame[data-token]:not([data-beat])")
        return bool(is_deciding) and self.holder not in self.match.waiting_for()


def tap_on(control, luck):
    """A tap, with the option, the place on a slider or the point of a board that `luck` picks."""
    tap, attributes = control.tap, control.attributes
    if control.tag == "select":
        options = control.node.css("option")
        return tap._replace(value=options[int(luck * len(options))].attributes["value"] or "")
    if attributes.get("type") == "range":
        return tap._replace(value=str(int(luck * (int(attributes["max"]) + 1))))
    if tap.act == "point":
        return tap._replace(arg=f"{luck} {luck * 100 % 1}")
    return tap._replace(value=attributes.get("value") or "")


def in_public(seen, knowing):
    shown = (thing for holder, *thing in seen if holder not in knowing)
    return [f"{way}: {content}" for (way, content), _repeats in groupby(shown)]


def difference(one, other):
    lines = ("\n".join(outputs).splitlines() for outputs in (one, other))
    return "\n".join(line[:300] for line in list(unified_diff(*lines, n=0, lineterm=""))[2:14])


def same_place(control, among, theirs):
    """The twin's control that a finger would meet: the same one, or else the one in its place."""
    return theirs[
        theirs.index(control) if control in theirs else among.index(control) % len(theirs)
    ]


def tap_at_both(one, other, rng, tried):
    """Give the first leak, if any. Whatever has been tried least is tapped first."""
    knowing, taps, pause, was_private = set(), [], 10_000, False
    compared = None
    for _tap in range(TAPS):
        seen = one.watch(pause), other.watch(pause)
        if compared != (one.match, other.match):
            compared = one.match, other.match
            knowing |= who_can_tell(*compared)
        if None in knowing or not one.match.waiting_for():
            return None  # the secret is out, by the rules
        if was_private and (one.holder, len(one.history)) != (other.holder, len(other.history)):
            return None  # one who knew it has done two different things
        ours, theirs = (in_public(outputs, knowing) for outputs in seen)
        if ours != theirs:
            return f"Known to {knowing}, shown after {', '.join(taps)}:\n{difference(ours, theirs)}"
        was_private = one.holder in knowing
        actions, their_actions = one.actions(), other.actions()
        kinds = [kind for kind in actions if kind in their_actions]
        if not kinds:
            return None
        situation = was_private, bool(knowing & {*one.match.waiting_for()})
        kind = min(kinds, key=lambda kind: tried[kind, situation] + 2 * rng.fraction())
        # Lifting a curtain leads to all the rest, so it never grows stale.
        kind = "curtain" if "curtain" in kinds and rng.fraction() < 0.4 else kind
        tried[kind, situation] += 1
        control, luck, pause = rng.choice(actions[kind]), rng.fraction(), rng.choice(PAUSES)
        taps.append(kind if control is None else control.attributes.get("id") or kind)
        one.do(kind, control, luck)
        other.do(kind, same_place(control, actions[kind], their_actions[kind]), luck)
    return None


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2 * int(os.environ.get("MONKEY", "1"))))
@pytest.mark.parametrize("game", TABLES)
def test_no_tap_shows_a_secret_to_others(game, seed, monkeypatch):
    tactics = type(load_tactics(game))
    monkeypatch.setattr(tactics, "search_work", tactics.search_work // 50)  # for quick hints
    players, rng, tried, leaks = 2 + seed % 2, Rng("monkey", seed), Counter(), []
    situations = list(twins_by_situation(game, players, seed).values())
    fewest = max(len(situations), 4)

    def untried():
        return MUST_BE_TRIED - {kind.split()[0] for kind, _situation in tried}

    for number in range(3 * fewest):  # it goes on if luck has kept a kind of tap out of reach
        if number >= fewest and not untried():
            break
        twins = rng.choice(situations[number % len(situations)])
        leaks.append(tap_at_both(*(Device(twin, players, seed) for twin in twins), rng, tried))
    assert not any(leaks), "\n\n".join(filter(None, leaks))
    assert not untried()
