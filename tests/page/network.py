"""A `Network` without a browser: channels between fake hosts, over a Wi-Fi that a test controls."""

from collections import deque
from collections.abc import Callable
from functools import partial
from ipaddress import IPv4Address
from itertools import count
from typing import TYPE_CHECKING

from ui.live.sdp import Candidate, Endpoint, read_sdp, write_sdp
from ui.network import Camera, Channel

if TYPE_CHECKING:
    from tests.page.host import FakeHost

LONGEST_TEXT = 65_536  # that every browser's channel carries


class Wifi:
    def __init__(self) -> None:
        self.channels: dict[int, FakeChannel] = {}  # by port
        self.ports = count(50_000)
        self.delay: Callable[[], float] = lambda: 0  # of each text, in milliseconds
        self.keeps_devices_apart = False


class FakeChannel:
    def __init__(self, network: "FakeNetwork") -> None:
        self.on_open: Callable[[], None] = lambda: None
        self.on_text: Callable[[str], None] = lambda _text: None
        self.on_close: Callable[[], None] = lambda: None
        self.network, self.port = network, next(network.wifi.ports)
        self.peer: FakeChannel | None = None
        self.is_closed = False
        self.received: list[str] = []
        self._on_the_way: deque[str] = deque()
        network.wifi.channels[self.port] = self

    def offer(self, then: Callable[[str], None]) -> None:
        candidate = Candidate(IPv4Address("192.168.1.2"), self.port)
        endpoint = Endpoint(bytes(32), "name", "p" * 24, (candidate,))
        self.network.host.after(0, partial(then, write_sdp(endpoint, is_offer=True)))

    def answer(self, offer: str, then: Callable[[str], None]) -> None:
        self.offer(then)

    def accept(self, answer: str) -> None:
        wifi = self.network.wifi
        peer = wifi.channels[read_sdp(answer).candidates[0].port]
        if not (wifi.keeps_devices_apart or peer.is_closed):
            self.peer, peer.peer = peer, self
            for end in self, peer:
                end.network.host.after(0, partial(FakeChannel._open, end))

    def _open(self) -> None:
        self.on_open()

    def send(self, text: str) -> None:
        assert len(text.encode()) <= LONGEST_TEXT
        if self.peer and not self.is_closed:
            self.peer.expect(text)

    def expect(self, text: str) -> None:
        self._on_the_way.append(text)
        self.network.host.after(self.network.wifi.delay(), self._arrive)

    def _arrive(self) -> None:
        if self.is_closed or not self.peer:
            return
        if self.network.is_online and self.peer.network.is_online:
            self.received.append(text := self._on_the_way.popleft())
            self.on_text(text)
        else:
            self.network.host.after(500, self._arrive)

    def close(self) -> None:
        self.is_closed = True
        if self.peer and self.network.is_online:
            self.peer.network.host.after(0, self.peer.fail)

    def fail(self) -> None:
        if not self.is_closed:
            self.is_closed = True
            self.on_close()


class FakeNetwork:
    """One device's radio and camera."""

    def __init__(self, host: "FakeHost", wifi: Wifi) -> None:
        self.host, self.wifi = host, wifi
        self.release, self.lan_site = "one", ""
        self.is_online = self.has_camera = True
        self.channels: list[FakeChannel] = []
        self.sees: Callable[[str], None] | None = None  # while the camera is on

    def reset(self) -> None:
        """The page is reloaded."""
        for channel in self.channels:
            channel.close()
        self.stop()

    def lose_channels(self) -> None:
        """An outage has lasted too long. What was on its way is lost."""
        for channel in self.channels:
            for end in filter(None, (channel, channel.peer)):
                end.network.host.app.guard(end.fail)

    def channel(self) -> Channel:
        self.channels.append(FakeChannel(self))
        return self.channels[-1]

    def camera(self) -> Camera:
        return self

    def start(
        self, front: bool, on_start: Callable[[bool], None], on_code: Callable[[str], None]
    ) -> None:
        self.sees = on_code if self.has_camera else None
        self.host.after(0, partial(on_start, self.has_camera))

    def stop(self) -> None:
        self.sees = None

    def find_lan_site(self, then: Callable[[str], None]) -> None:
        self.host.after(0, partial(then, self.lan_site))
