"""The page inside another's frame, where it must leave that page's history and focus alone."""

import json
from typing import Any
from urllib.parse import parse_qs, urlsplit

from pyscript import window

from ui.browser.page import Page
from ui.browser.storage import BrowserStorage


class EmbeddedPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.tab = BrowserStorage(None)  # the real one is shared by all the tables in the tab
        # A frame's history is its host's too, so the addresses are kept here instead.
        self._history = [super().address()]
        query, fragment = self._history[0]
        parameters = parse_qs(query)
        host = urlsplit(parameters.get("host", [""])[0])
        self._host_origin = (
            f"{host.scheme}://{host.netloc}" if host.scheme in ("http", "https") else None
        )
        place = "" if "id" in parameters else window.hostPage.place()
        self.embed = f"{query}#{fragment} {place}"
        self._ready = False

    def address(self) -> tuple[str, str]:
        return self._history[-1]

    def go(self, fragment: str, *, replace: bool = False) -> None:
        self._history[len(self._history) - replace :] = [("", fragment)]

    def back(self) -> None:
        self._history.pop()
        self.after(0, lambda: window.dispatchEvent(window.Event.new("popstate")))

    def publish(self, kind: str, detail: dict[str, Any]) -> None:
        """Tell the `<sesterce-table>` element, and only on the origin that it named."""
        repeated, self._ready = kind == "ready" and self._ready, True
        if self._host_origin and not repeated:
            message = window.JSON.parse(json.dumps({"kind": kind, "detail": detail}))
            window.hostPage.send(message, self._host_origin)
