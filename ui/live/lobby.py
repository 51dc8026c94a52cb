"""The host's screen for inviting guests: before a match, or when one of them must pair again."""

from typing import Any
from urllib.parse import urlsplit

from ui.host import Tap
from ui.i18n import _
from ui.live.code_screen import CodeScreen
from ui.live.codes import Code
from ui.live.pairing import Invitation
from ui.live.room import Room
from ui.live.troubles import PairingError, Trouble
from ui.network import Channel
from ui.screen import Context
from ui.sounds import Sound, bell
from ui.tables import load_cover
from ui.tables.table import players_at

_THIS_DEVICE_ONLY = ("127.0.0.1", "localhost", "::1")
_TIME_TO_SAY_HELLO = 2000  # milliseconds, after which the next guest is invited anyway


class LobbyScreen(CodeScreen):
    """Shows one invitation after another, for as long as a seat has no device."""

    template = "live/lobby.html"
    reads = "reply"

    def __init__(self, context: Context, room: Room) -> None:
        super().__init__(context, front_camera=True)
        self._room, self.match_id = room, room.match.id
        self._site = context.host.site()  # at which guests find the page
        self._invitation: Invitation | None = None
        self._is_shown = self._is_unreachable = False
        self._arrival: int | None = None  # the seat of the last guest to come in

    def title(self) -> str:
        return _("Invite the players")

    def enter(self) -> None:
        self._is_shown, self._room.on_change = True, self._refresh
        if urlsplit(self._site).hostname in _THIS_DEVICE_ONLY:
            self.network.find_lan_site(self._use_lan_site)
        self._refresh()

    def leave(self) -> None:
        super().leave()
        self._is_shown, self._room.on_change = False, lambda: None
        self._withdraw()

    def own_code(self) -> str:
        invitation = self._invitation
        is_open = invitation and not (invitation.is_answered or invitation.trouble)
        return (
            f"{self._site}#{invitation.code}" if invitation and is_open and invitation.code else ""
        )

    def values(self) -> dict[str, Any]:
        match, invitation = self._room.match, self._invitation
        cover = load_cover(match.game)
        return super().values() | {
            "cover": cover,
            "players": players_at(cover, match.info.seats),
            "guest_seats": match.info.guest_seats,
            "missing": self._room.missing_seats(),
            "arrival": None if self._arrival in self._room.missing_seats() else self._arrival,
            "unseated": self._room.unseated(),
            "is_under_way": match.is_under_way,
            "is_connecting": bool(invitation and invitation.is_answered),
            "failure": invitation and invitation.trouble,
            "is_unreachable": self._is_unreachable,
        }

    def use(self, code: Code) -> None:
        if self._invitation is None:
            raise PairingError(Trouble.OLD_REPLY)
        self._invitation.accept(code, self.context.host)

    def camera_started(self, is_on: bool) -> None:
        super().camera_started(is_on)
        self._refresh()

    def _use_lan_site(self, site: str) -> None:
        self._site, self._is_unreachable = site or self._site, not site
        self._refresh()

    def _refresh(self) -> None:
        """Keep the camera on and an invitation open exactly while a guest is missing."""
        if not self._is_shown:
            return
        if not self._room.missing_seats():
            self.stop_camera()
            self._withdraw()
        elif self.camera_state == "off":
            self.start_camera()  # first: a page that has the camera may offer its real address
        elif self.camera_state != "asking" and self._invitation is None:
            self._invitation = Invitation(self.network, self.context.redraw, self._admit)
        self.context.redraw()

    def _withdraw(self) -> None:
        if self._invitation:
            self._invitation.cancel()
        self._invitation = self.trouble = None

    def _admit(self, channel: Channel) -> None:
        self._room.admit(channel, self._greeted)
        self._invitation = None
        self.context.host.after(_TIME_TO_SAY_HELLO, self._refresh)

    def _greeted(self, seat: int | None) -> None:
        self._arrival = seat
        self.context.play(Sound("guest joined", bell()))
        if self._is_shown and self._room.match.is_running and not self._room.missing_seats():
            self._go_to_table()
        else:
            self._refresh()

    def _go_to_table(self) -> None:
        self.context.navigate(f"match={self.match_id}", replace=True)

    def on_camera(self, tap: Tap) -> None:
        if self.camera_state == "refused":  # the next invitation may be a better one
            self._withdraw()
        super().on_camera(tap)

    def on_no_camera(self, _tap: Tap) -> None:
        self.stop_camera()
        self.camera_started(False)

    def on_try_again(self, _tap: Tap) -> None:
        self._withdraw()
        self._refresh()

    def on_give_seat(self, tap: Tap) -> None:
        key, _space, seat = tap.arg.rpartition(" ")
        if guest := next((guest for guest in self._room.unseated() if guest.key == key), None):
            self._room.give_seat(guest, int(seat))
            self._greeted(guest.seat)

    def on_turn_away(self, tap: Tap) -> None:
        for guest in [guest for guest in self._room.unseated() if guest.key == tap.arg]:
            self._room.dismiss(guest)
        self._refresh()

    def on_start(self, _tap: Tap) -> None:
        self._room.start()
        self._go_to_table()
