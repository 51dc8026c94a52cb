"""The editor's undo and redo. They are kept in the tab, so they outlast a reload or a match."""

import json
from itertools import takewhile
from typing import NamedTuple

from engine.rng import derive_seed
from ui.host import Storage

MOST_STEPS = 500


class Step(NamedTuple):
    """How to go from one text to the next: the lines to put between those that stay."""

    piece: str  # the id of the one that changes
    lines_before: int
    lines_after: int
    lines: list[str]

    @classmethod
    def between(cls, text: str, wanted: str, piece: str) -> "Step":
        ours, theirs = text.split("\n"), wanted.split("\n")
        before = _lines_alike(ours, theirs)
        after = _lines_alike(ours[before:][::-1], theirs[before:][::-1])
        return cls(piece, before, after, theirs[before : len(theirs) - after])

    def applied_to(self, text: str) -> str:
        lines = text.split("\n")
        lines[self.lines_before : len(lines) - self.lines_after] = self.lines
        return "\n".join(lines)


def _lines_alike(ours: list[str], theirs: list[str]) -> int:
    pairs = zip(ours, theirs, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


class History:
    """The steps back from one game's present text, and forward again."""

    def __init__(self, tab: Storage, game: str, text: str) -> None:
        self._tab, self._key = tab, f"box-history:{game}"
        self._gesture = ""
        self.back: list[Step] = []
        self.forward: list[Step] = []
        seal, _, steps = (tab.read(self._key) or "").partition(" ")
        if seal == _seal(text, steps):
            self.back, self.forward = ([Step(*s) for s in side] for side in json.loads(steps))

    def record(self, before: str, after: str, piece: str, gesture: str = "") -> None:
        """Note a change. Those of one gesture, such as the typing of a name, are one step."""
        if gesture and gesture == self._gesture:
            before = self.back.pop().applied_to(before)
        self.back = [*self.back, Step.between(after, before, piece)][-MOST_STEPS:]
        self.forward, self._gesture = [], gesture
        self._save(after)

    def end_gesture(self) -> None:
        self._gesture = ""

    def undo(self, text: str) -> tuple[str, str]:
        """The text before the last change, and the piece that this changed."""
        return self._move(text, self.back, self.forward)

    def redo(self, text: str) -> tuple[str, str]:
        return self._move(text, self.forward, self.back)

    def _move(self, text: str, source: list[Step], target: list[Step]) -> tuple[str, str]:
        step = source.pop()
        moved = step.applied_to(text)
        target.append(Step.between(moved, text, step.piece))
        self.end_gesture()
        self._save(moved)
        return moved, step.piece

    def _save(self, text: str) -> None:
        steps = json.dumps([self.back, self.forward])
        self._tab.write(self._key, f"{_seal(text, steps)} {steps}")


def _seal(text: str, steps: str) -> str:
    """A hash, so that steps are applied only whole, and only to the text that they lead from."""
    return f"{derive_seed(text, steps):x}"
