"""One attempt to pair two devices, from either side: from a code to an open channel."""

import os
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from ui.host import Host
from ui.live.codes import TAG_SIZE, Code, Kind, write_code
from ui.live.sdp import read_sdp, write_sdp
from ui.live.troubles import PairingError, Trouble
from ui.network import Channel, Network

TIME_TO_CONNECT = 15_000  # milliseconds


class _Attempt:
    """Has a code to show, soon after it is made; then a channel, or a trouble."""

    trouble_if_closed: ClassVar[Trouble]

    def __init__(
        self, network: Network, on_change: Callable[[], None], on_open: Callable[[Channel], None]
    ) -> None:
        self.code = ""
        self.trouble: Trouble | None = None
        self._release, self._on_change, self._on_open = network.release, on_change, on_open
        self._is_pending = True
        self._channel = network.channel()
        self._channel.on_open = self._opened
        self._channel.on_close = partial(self._fail, self.trouble_if_closed)

    def cancel(self) -> None:
        """Give up, unless the channel has been handed over."""
        if self._is_pending:
            self._is_pending = False
            self._channel.close()

    def _described(self, kind: Kind, invitation: bytes, sdp: str) -> None:
        endpoint = read_sdp(sdp)
        if not endpoint.candidates:
            self._fail(Trouble.NO_NETWORK)
        elif self._is_pending:
            self.code = write_code(kind, Code(invitation, endpoint), self._release)
            self._on_change()

    def _opened(self) -> None:
        self._is_pending = False
        self._on_open(self._channel)

    def _fail(self, trouble: Trouble) -> None:
        if self._is_pending:
            self.cancel()
            self.trouble = trouble
            self._on_change()


class Invitation(_Attempt):
    """The host's attempt, which admits one device."""

    trouble_if_closed = Trouble.UNREACHABLE

    def __init__(
        self, network: Network, on_change: Callable[[], None], on_open: Callable[[Channel], None]
    ) -> None:
        super().__init__(network, on_change, on_open)
        self.is_answered = False
        self._id = os.urandom(TAG_SIZE)
        self._channel.offer(partial(self._described, "join", self._id))

    def accept(self, reply: Code, host: Host) -> None:
        """Connect to the guest who made this reply, or raise `PairingError`."""
        if reply.invitation != self._id or self.is_answered or self.trouble:
            raise PairingError(Trouble.OLD_REPLY)
        self.is_answered = True
        self._channel.accept(write_sdp(reply.endpoint, is_offer=False))
        host.after(TIME_TO_CONNECT, partial(self._fail, Trouble.UNREACHABLE))


class Reply(_Attempt):
    """The guest's attempt. It is made at the last moment, since a browser soon stops trying."""

    trouble_if_closed = Trouble.UNANSWERED

    def __init__(
        self,
        network: Network,
        invitation: Code,
        on_change: Callable[[], None],
        on_open: Callable[[Channel], None],
    ) -> None:
        super().__init__(network, on_change, on_open)
        offer = write_sdp(invitation.endpoint, is_offer=True)
        self._channel.answer(offer, partial(self._described, "reply", invitation.invitation))
