"""The table of a live match, on the host's device and on a guest's."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import quote

from engine.match_info import GUEST, HUMAN
from engine.protocol import Lend
from ui.host import Tap
from ui.i18n import _, listing
from ui.live.remote_match import RemoteMatch
from ui.live.room import Room
from ui.live.troubles import Trouble
from ui.live.visit import ADDRESS, Visit
from ui.live.waiting import leave_live_play
from ui.play.frame import Actions, Offer, StatusLine
from ui.play.running_match import RunningMatch
from ui.play.table_screen import TAKE_BACK, StandIn, TableContext, TableScreen
from ui.screen import Context
from ui.seating import played_by_label, stand_ins_for
from ui.sounds import YOUR_TURN
from ui.tables.scene import AnyScene

_TURN_VIBRATION = (90, 60, 90)  # milliseconds of vibration, of rest, and of vibration


class Notice(NamedTuple):
    """A few words about a device, with at most one thing to do about it."""

    words: str
    button: str = ""
    act: str = ""


@dataclass(frozen=True)
class LiveContext(TableContext):
    """What `live/table.html` is given."""

    is_host: bool
    is_for_spectators: bool
    notice: Notice | None
    trouble: Trouble | None  # why a guest's line has closed
    missing: Sequence[int]
    without_the_match: Sequence[str]  # the names of missing guests who were not given it at the end
    guests: dict[int, list[StandIn]]  # by seat, while the host's sheet of devices is open


class LiveTable(TableScreen):
    """Tells its owner who is missing, when it is their turn, and how a take-back ended."""

    template = "live/table.html"

    def __init__(
        self,
        context: Context,
        session: Room | Visit,
        running: RunningMatch,
        place: tuple[str, str],
        fragment: dict[str, str],
    ) -> None:
        super().__init__(context, running, place, fragment)
        self._session = session
        self._told_token: int | None = None  # of the last turn that the owner was told of
        self._asked_at: int | None = None  # the ply at which a take-back is being asked for

    @abstractmethod
    def missing(self) -> Sequence[int]:
        """The seats whose device does not answer."""

    @abstractmethod
    def notice(self) -> Notice | None: ...

    def guests(self) -> dict[int, list[StandIn]]:
        return {}

    def without_the_match(self) -> list[str]:
        return []

    def title(self) -> str:
        is_turn = self.model.open_token() is not None
        return _("Your turn: {game}", game=super().title()) if is_turn else super().title()

    def enter(self) -> None:
        self._session.on_change = self.session_changed
        super().enter()

    def leave(self) -> None:
        self._session.on_change = lambda: None
        super().leave()

    def actions(self) -> Actions:
        return {**super().actions(), "leave": lambda _tap: leave_live_play(self.context)}

    def session_changed(self) -> None:
        if self.is_ready:
            self.refresh()
            if notice := self.notice():
                self.context.host.announce(notice.words)

    def changed(self) -> None:
        self._follow_take_back()
        super().changed()
        self._tell_of_turn()

    def status_line(self, scene: AnyScene) -> StatusLine:
        """The usual line, with the notice's button if this device has nothing else to do."""
        line, notice = super().status_line(scene), self.notice()
        if notice and notice.act and scene.view.waiting and not (scene.beat or scene.token):
            return line._replace(offer=Offer(notice.act, "players", notice.button))
        return line

    def template_context(self) -> LiveContext:
        waiting, seats = self.model.status.waiting, self.model.info.seats
        return LiveContext(
            **vars(super().template_context()),
            is_host=isinstance(self._session, Room),
            is_for_spectators=not any(HUMAN in (seat.owner, seat.played_by) for seat in seats),
            notice=self.notice() if waiting else None,
            trouble=self._session.trouble if isinstance(self._session, Visit) else None,
            missing=self.missing(),
            without_the_match=self.without_the_match(),
            guests=self.guests() if self.sheet == "devices" else {},
        )

    def missing_words(self, seats: Sequence[int]) -> str:
        players = self.model.players()
        return _("No answer from {names}.", names=listing(players[seat].name for seat in seats))

    def missing_players(self) -> list[int]:
        """The missing seats that nobody is standing in for."""
        seats, missing = enumerate(self.model.info.seats), self.missing()
        return [n for n, seat in seats if n in missing and seat.played_by == GUEST]

    def _tell_of_turn(self) -> None:
        """Chime and vibrate, unless the turn follows the owner's own move: they are looking."""
        model, token = self.model, self.model.open_token()
        if token is not None and token != self._told_token:
            self._told_token = token
            if not {*model.latest.movers} & {*model.hot_seat.humans}:
                self.context.play(YOUR_TURN._replace(buzz=_TURN_VIBRATION))

    def _follow_take_back(self) -> None:
        take_back, ply = self.model.latest.take_back, self.model.status.ply
        asked_at, self._asked_at = self._asked_at, ply if take_back and take_back.agreed else None
        if asked_at is not None and self._asked_at is None:
            if self.sheet == TAKE_BACK:
                self.close_sheet()
            granted = _("Everyone agreed: the turn is taken back.")
            self.say(granted if ply < asked_at else _("The turn is not taken back."))


class HostTable(LiveTable):
    def __init__(self, context: Context, room: Room, fragment: dict[str, str]) -> None:
        super().__init__(context, room, room.match, ("match", room.match.id), fragment)
        self._room = room

    def missing(self) -> Sequence[int]:
        return self._room.missing_seats()

    def notice(self) -> Notice | None:
        if self._room.unseated() and self.missing():
            return Notice(_("A device is waiting for a seat."), _("Choose"), "invite")
        if absent := self.missing_players():
            return Notice(self.missing_words(absent), _("What to do"), "devices")
        if (seat := self._seat_to_hand_back()) is not None:
            words = _("Give {name} the seat back", name=self.model.players()[seat].name)
            return Notice(words, _("Hand back"), "hand_back")
        return None

    def without_the_match(self) -> list[str]:
        seats = [seat for seat in self.missing() if seat not in self._room.match.stored_by]
        return [self.model.players()[seat].name for seat in seats]

    def _seat_to_hand_back(self) -> int | None:
        info = self.model.info
        lent = (seat for seat in info.guest_seats if info.seats[seat].lent_by)
        return next((seat for seat in lent if seat not in self.missing()), None)

    def guests(self) -> dict[int, list[StandIn]]:
        """For each guest's seat, who could play it."""
        return {seat: self._stand_ins_for(seat) for seat in self.model.info.guest_seats}

    def _stand_ins_for(self, number: int) -> list[StandIn]:
        seat = self.model.info.seats[number]
        bots = stand_ins_for(seat, self.game, self.context.host)
        labels = {by: played_by_label(by) for by in (GUEST, HUMAN, *bots)}
        labels[HUMAN] = _("On this device")
        return [StandIn(by, label, by == seat.played_by) for by, label in labels.items()]

    def actions(self) -> Actions:
        return {
            **super().actions(),
            "devices": lambda _tap: self.open_sheet("devices"),
            "hand_back": self._hand_back,
            "invite": self._invite,
        }

    def _hand_back(self, _tap: Tap) -> None:
        if (seat := self._seat_to_hand_back()) is not None:
            self.model.connection.send(Lend(seat, GUEST))

    def _invite(self, _tap: Tap) -> None:
        self.context.navigate(f"lobby={self._room.match.id}", replace=bool(self.sheet))


class GuestTable(LiveTable):
    def __init__(
        self, context: Context, visit: Visit, match: RemoteMatch, fragment: dict[str, str]
    ) -> None:
        super().__init__(context, visit, match, ("join", ""), fragment)
        self._visit, self._match = visit, match

    def missing(self) -> Sequence[int]:
        return self._visit.missing_seats if self._visit.line.is_heard else ()

    def notice(self) -> Notice | None:
        if not self._visit.line.is_heard:
            return Notice(_("No answer from the host."), _("Pair again"), "pair_again")
        if any(seat.lent_by == HUMAN for seat in self.model.info.seats):
            return Notice(_("Ask the host for your seat back."))
        absent = self.missing_players()
        return Notice(self.missing_words(absent)) if absent else None

    def actions(self) -> Actions:
        return {**super().actions(), "pair_again": lambda _tap: self.context.navigate("scan")}

    def session_changed(self) -> None:
        self.match_id = self._match.stored_id
        if self._visit.trouble and not self.match_id:
            self.context.navigate(ADDRESS, replace=True)
        else:
            super().session_changed()

    def follow(self, fragment: dict[str, str]) -> bool:
        return (self._visit.line.is_open or bool(self.match_id)) and super().follow(fragment)

    def look_back(self, tap: Tap) -> None:
        match_id = quote(self.match_id or self._match.id)
        self.context.navigate(f"review={match_id}&{tap.arg}", replace=bool(self.sheet))

    def plays(self, match_id: str) -> bool:
        return match_id == (self.match_id or self._match.id)
