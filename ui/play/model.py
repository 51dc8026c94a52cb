"""What a table shows: the referee's updates, a draft and the playback in; a `Scene` out."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence

from engine.drafts import Preview, preview
from engine.events import Event, LimitReached
from engine.games import load_game
from engine.history import Beat
from engine.match_info import MatchInfo
from engine.protocol import Connection, Decision, Play, Status, Update
from ui.host import Host
from ui.play.draft import Draft
from ui.play.hot_seat import HotSeat
from ui.play.playback import Cue, Playback
from ui.tables import load_cover, load_table
from ui.tables.scene import AnyScene, Player, Scene
from ui.tables.table import players_at

UNATTENDED_MODAL = 5000  # milliseconds, when there is no human to dismiss it

Updates = Mapping[int | None, Update]  # after one change, by seat


def _decisions(updates: Updates) -> dict[int, Decision]:
    return {seat: u.decision for seat, u in updates.items() if seat is not None and u.decision}


def _any(updates: Updates) -> Update:
    """One of them, for what they all share."""
    return next(iter(updates.values()))


class TableModel:
    """One device's side of a match. It knows only what its seats have been told.

    Updates are shown one after another, so the table may be behind the match.
    """

    hot_seat: HotSeat
    _latest: Updates
    _shown: Updates

    def __init__(
        self,
        host: Host,
        game: str,
        connection: Connection,
        pace: Callable[[], float],
        on_change: Callable[[], None],
    ) -> None:
        self.game, self.table, self.connection = game, load_table(game), connection
        self.playback = Playback(host, self._advance)
        self.draft = Draft()
        self._pace, self._on_change = pace, on_change
        self._latest = {}
        self._unshown: deque[Updates] = deque()
        self._logs: dict[int | None, list[Event]] = {}
        self._announced = 0  # how much of the log `new_events` has given
        self._draft_token: int | None = None
        self._answered: int | None = None  # the token of a move that is on its way
        self._curtain_is_due = False  # a mover has been left to read a secret

    def start(self) -> None:
        self.connection.on_update(self._receive)

    def stop(self) -> None:
        self.playback.stop()
        self._unshown.clear()
        self.connection.close()

    @property
    def is_ready(self) -> bool:
        """Whether the first updates have come."""
        return bool(self._latest)

    @property
    def latest(self) -> Update:
        """The latest update, for what all seats share."""
        return _any(self._latest)

    @property
    def info(self) -> MatchInfo:
        return self.latest.info

    @property
    def status(self) -> Status:
        return self.latest.status

    @property
    def is_playing_back(self) -> bool:
        return self.playback.current is not None

    @property
    def has_shown_the_end(self) -> bool:
        return not (self.status.waiting or self._unshown or self.playback.to_come)

    def players(self) -> list[Player]:
        return players_at(load_cover(self.game), self.info.seats)

    def scene(self) -> AnyScene:
        hot_seat, cue, seat = self.hot_seat, self.playback.current, self._next_to_play()
        view = cue.beat.view if cue else self._shown[hot_seat.viewer].view
        known = self.players(), self.status.scores, self._log()
        lone_human = hot_seat.lone_human
        if seat is None:
            return Scene(view, *known, cue.beat.event if cue else None, lone_human)
        decision = _decisions(self._shown)[seat]
        if hot_seat.needs_curtain(seat, decision):
            keeps = hot_seat.holder == seat
            return Scene(view, *known, curtain=seat, keeps_device=keeps, token=decision.token)
        tried = self.try_out(seat, self.draft)
        return Scene(
            tried.view,
            *known,
            lone_human=lone_human,
            actor=seat,
            token=decision.token,
            moves=tried.next_moves,
            draft=self.draft.moves,
            drafted=tried.events,
            undrafted=view,
            selection=self.draft.selection,
        )

    def new_events(self) -> Sequence[Event]:
        """The part of the log that has been shown since this was last called."""
        log = self._log()
        start, self._announced = self._announced, len(log)
        return log[start:]

    def try_out(self, seat: int, draft: Draft, as_own: bool = False) -> Preview:
        """Preview a draft as the viewer sees it, or its own seat. `IllegalMove` says why not."""
        own, viewer = self._shown[seat], seat if as_own else self.hot_seat.viewer
        if not draft.moves:
            return Preview(self._shown[viewer].view, [], _decisions(self._shown)[seat].moves)
        stops = self.table.unpreviewed
        return preview(load_game(self.game), own.view, draft.moves, viewer != seat, stops)

    def open_token(self) -> int | None:
        """The token of the decision that this device is asked for now, curtain or not."""
        seat = self._next_to_play()
        return None if seat is None else _decisions(self._shown)[seat].token

    def actor(self, token: int | None) -> int | None:
        """The human who may move now, if this is the token of their decision."""
        seat = self._asked_seat(token)
        if seat is None or self.hot_seat.needs_curtain(seat, _decisions(self._shown)[seat]):
            return None
        return seat

    def may_undo(self) -> int | None:
        """The seat that may undo its last move. Not while another has lifted the curtain."""
        hot_seat = self.hot_seat
        seat = next((seat for seat, update in self._latest.items() if update.can_undo), None)
        return seat if hot_seat.open_hands or hot_seat.viewer in (None, seat) else None

    def confirm(self, seat: int, draft: Draft) -> None:
        """Send a draft to be played. It stays on the table until the referee has answered."""
        token = self._answered = _decisions(self._shown)[seat].token
        self.hot_seat.holder = seat
        self.connection.send(Play(seat, token, draft.moves))

    def lift_curtain(self, token: int | None) -> None:
        if (seat := self._asked_seat(token)) is not None:
            self.hot_seat.lift_curtain(seat)
            self._on_change()

    def skip(self) -> None:
        """Skip the beats, as far as one that must be dismissed."""
        if self.playback.current and not self.playback.current.holds:
            self.playback.advance(skipping=True)
            self._advance(skipping=True)

    def dismiss(self) -> None:
        """End the beat that is shown."""
        if self.playback.current:
            self.playback.advance(skipping=False)
            self._advance()

    def _next_to_play(self) -> int | None:
        if self.is_playing_back:
            return None
        return self.hot_seat.next_to_play([*_decisions(self._shown)])

    def _asked_seat(self, token: int | None) -> int | None:
        is_open = token is not None and token == self.open_token() != self._answered
        return self._next_to_play() if is_open else None

    def _log(self) -> list[Event]:
        """Among several humans the log is everyone's, even while one of them looks alone."""
        log = self._logs[self.hot_seat.lone_human]
        return log[: len(log) - self.playback.to_come]

    def _receive(self, arrived: Sequence[Update]) -> None:
        updates = {update.seat: update for update in arrived}
        if arrived[0].log is not None:
            self._start_afresh(updates)
        self._latest = updates
        self._unshown.append(updates)
        self._advance()

    def _start_afresh(self, updates: Updates) -> None:
        fresh = HotSeat(_any(updates).info)
        if self.is_ready and fresh.seating == self.hot_seat.seating:
            self.hot_seat.lower_curtain()
        else:
            self.hot_seat = fresh
        self.playback.stop()
        self._unshown.clear()
        self._logs = {seat: [*(update.log or ())] for seat, update in updates.items()}
        self._announced = len(_any(updates).log or ())
        self._answered, self._curtain_is_due = None, False

    def _advance(self, skipping: bool = False) -> None:
        """Show the updates that are waiting, as far as a beat that takes time."""
        while not self.is_playing_back and (self._curtain_is_due or self._unshown):
            if self._curtain_is_due:
                self._curtain_is_due = False
                self.hot_seat.after_moves(_any(self._shown).movers, _decisions(self._shown))
            else:
                self._show(self._unshown.popleft(), skipping)
        if self.hot_seat.open_hands and (seat := self._next_to_play()) is not None:
            self.hot_seat.lift_curtain(seat)
        if not self.is_playing_back and self.open_token() != self._draft_token:
            self.draft, self._draft_token = Draft(), self.open_token()
        self._on_change()

    def _show(self, updates: Updates, skipping: bool) -> None:
        hot_seat, movers = self.hot_seat, _any(updates).movers
        self._shown = updates
        for seat, update in updates.items():
            self._logs[seat] += [beat.event for beat in update.beats]
        # A mover who is shown a secret keeps the device until they have dismissed it.
        self._curtain_is_due = (
            hot_seat.lone_human is None
            and hot_seat.viewer in movers
            and any(b.event.code in self.table.secret_events for b in _any(updates).beats)
        )
        if not self._curtain_is_due:
            hot_seat.after_moves(movers, _decisions(updates))
        if self._draft_token not in [decision.token for decision in _decisions(updates).values()]:
            self.draft = Draft()
        elif self.info.guest_seats:  # another's sealed move must not interrupt this one's choice
            skipping = True
        seen, players = updates[hot_seat.viewer], self.players()
        last = None if seen.status.waiting or not seen.beats else seen.beats[-1]
        self.playback.play([self._cue(b, players, b is last) for b in seen.beats], skipping)

    def _cue(self, beat: Beat, players: Sequence[Player], ends_match: bool) -> Cue:
        event, table, pace = beat.event, self.table, self._pace()
        is_modal = event.code in table.modal_events
        if isinstance(event, LimitReached):  # the results tell it
            return Cue(beat, 0, holds=False)
        if is_modal and not ends_match:  # the last waits for nobody: the results follow
            return Cue(beat, UNATTENDED_MODAL * pace, holds=bool(self.hot_seat.humans))
        is_secret = self._curtain_is_due and event.code in table.secret_events
        return Cue(beat, table.pause(event, players) * pace, holds=is_secret)
