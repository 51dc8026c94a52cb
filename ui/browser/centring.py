"""Scrolls a wide picture (`data-pans`) sideways, to the element in it marked `data-centre`."""

from typing import Any


class Centring:
    """Scrolls only when the mark moves, so that the player may look around in between."""

    def __init__(self) -> None:
        self._centred = ""

    def after_redraw(self, root: Any) -> None:
        marked = root.querySelector("[data-centre]")
        last, self._centred = self._centred, marked.id if marked else ""
        if marked and marked.id != last:
            window = marked.closest("[data-pans]")
            box, frame = marked.getBoundingClientRect(), window.getBoundingClientRect()
            offset = box.x + box.width / 2 - frame.x - frame.width / 2
            window.scrollBy(left=offset, behavior="auto" if last else "instant")
