"""What live play needs from a device. `ui.browser.live` provides it, and so do the tests."""

from collections.abc import Callable
from typing import Protocol

# `sesterce serve --lan` gives the site's address on the local network in this header.
LAN_HEADER = "Sesterce-Lan"


class Channel(Protocol):
    """Carries texts to one other device, in order, and loses none until it closes for good."""

    on_open: Callable[[], None]
    on_text: Callable[[str], None]
    on_close: Callable[[], None]  # not called after `close`

    def offer(self, then: Callable[[str], None]) -> None:
        """Describe this end, in SDP, for an invitation."""

    def answer(self, offer: str, then: Callable[[str], None]) -> None:
        """Describe this end in reply to the other's offer, and try to reach it."""

    def accept(self, answer: str) -> None:
        """Try to reach the end that has answered this one's offer."""

    def send(self, text: str) -> None: ...

    def close(self) -> None: ...


class Camera(Protocol):
    """Reads QR codes, and shows what it sees in the page's `<video id="camera">`."""

    def start(
        self, front: bool, on_start: Callable[[bool], None], on_code: Callable[[str], None]
    ) -> None:
        """`on_start` is told whether there is a camera, and the player allows it."""

    def stop(self) -> None: ...


class Network(Protocol):
    release: str  # of this copy of the site

    def channel(self) -> Channel: ...

    def camera(self) -> Camera: ...

    def find_lan_site(self, then: Callable[[str], None]) -> None:
        """Ask a site on 127.0.0.1 for its address on the local network. Empty if it has none."""
