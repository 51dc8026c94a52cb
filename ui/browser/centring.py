"""Scrolls a wide picture sideways to the element in it that is marked `data-centre`."""

from typing import Any

from pyscript import document


class Centring:
    """Scrolls only when the mark moves, so that the player may look around in between."""

    def __init__(self) -> None:
        self._centred = ""

    def after_redraw(self, root: Any) -> None:
        """`data-centre` holds the id of the element that scrolls."""
        marked = root.querySelector("[data-centre]")
        last, self._centred = self._centred, marked.id if marked else ""
        if marked and marked.id != last:
            window = document.getElementById(marked.getAttribute("data-centre"))
            box, frame = marked.getBoundingClientRect(), window.getBoundingClientRect()
            offset = box.x + box.width / 2 - frame.x - frame.width / 2
            window.scrollBy(left=offset, behavior="auto" if last else "instant")
