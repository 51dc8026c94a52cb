"""The course of a match at the table: whose move it is, what is on show, and what comes next."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from engine.drafts import Preview, preview
from engine.events import Event, LimitReached
from engine.history import Beat
from engine.live import LiveMatch
from ui.play.audience import Audience
from ui.play.bots import BotSeats
from ui.play.playback import Cue, Playback
from ui.play.retreats import Retreat, Retreats
from ui.screen import Context
from ui.seating import read_seats
from ui.tables import load_cover, load_table
from ui.tables.input import moves_in
from ui.tables.scene import AnyScene, Player, Scene
from ui.tables.table import players_at

UNATTENDED_INTERLUDE = 5000  # milliseconds, when there is no human to dismiss it


def _moves_in(steps: Sequence[str]) -> tuple[str, ...]:
    return tuple(move for step in steps for move in moves_in(step))


class Director:
    def __init__(
        self,
        context: Context,
        match: LiveMatch,
        on_change: Callable[[], None],
        save: Callable[[], None],
        script: Iterable[str] = (),
    ) -> None:
        self.match = match
        self.table = load_table(match.game.id)
        self.seats = read_seats(match.meta, match.players)
        self.audience = Audience(match, self.seats)
        self.retreats = Retreats(match, self.audience)
        self.playback = Playback(context.host, self._note, self._carry_on)
        self.bots = BotSeats(
            context.host, match, self.seats, self.audience.may_move, self._bot_replied, script
        )
        self.unspoken: list[Event] = []  # shown, but not yet given to the screen reader
        self.draft: list[str] = []
        self.picked: Any = ""
        self.stopped = False
        self._context = context
        self._on_change = on_change
        self._save = save
        self._log: list[Event] = []
        self._lingering: int | None = None  # has moved, but is still being shown a secret

    def start(self, unseen: int | None = None) -> None:
        """Play back the moves from number `unseen` on."""
        match = self.match
        count = match.move_count
        self._publish("ready")
        self._log = match.events(self.audience.lone_human)
        latest = {event.code for event in self._log if event.move == count}
        # The deal is shown, and so is a move whose interlude may not have been read.
        if (
            unseen is None
            and match.waiting_for()
            and (not count or latest & self.table.modal_events)
        ):
            unseen = count
        if unseen is not None:
            self._log = [event for event in self._log if event.move < unseen]
            self._cue(range(unseen, count + 1))
        self._carry_on()

    def stop(self) -> None:
        self.stopped = True
        self.playback.stop()
        self._context.host.drop_questions()

    def players(self) -> list[Player]:
        return players_at(load_cover(self.match.game.id), self.seats)

    def scene(self) -> AnyScene:
        match, audience = self.match, self.audience
        common: dict[str, Any] = {
            "players": self.players(),
            "scores": match.scores(),
            "log": self._log,
            "lone_human": audience.lone_human,
        }
        if cue := self.playback.current:
            return Scene(cue.beat.view, beat=cue.beat.event, **common)
        view, seat = match.view(audience.viewer), audience.next_human()
        if seat is None:
            return Scene(view, **common)
        if audience.needs_curtain(seat):
            keeps = audience.holder == seat
            return Scene(view, curtain=seat, keeps_device=keeps, token=match.token(seat), **common)
        tried = self.try_out(seat, self.draft)
        return Scene(
            tried.view,
            actor=seat,
            token=match.token(seat),
            moves=tried.next_moves,
            draft=_moves_in(self.draft),
            drafted=tried.events,
            undrafted=view,
            selection=self.picked or None,
            **common,
        )

    def try_out(self, seat: int, draft: Sequence[str], in_private: bool = False) -> Preview:
        """Raises `IllegalMove` for a draft that the rules refuse."""
        match, viewer = self.match, seat if in_private else self.audience.viewer
        if not draft:
            return Preview(match.view(viewer), [], match.legal_moves(seat))
        moves, stops = _moves_in(draft), self.table.unpreviewed
        return preview(match.game, match.view(seat), moves, public=viewer != seat, stops=stops)

    def actor(self, token: int | None) -> int | None:
        """The human who may move now, if this is the token of their decision."""
        seat = self.audience.next_human()
        if self.playback.current or seat is None or token != self.match.token(seat):
            return None
        return seat

    def lift_curtain(self, seat: int) -> None:
        self._show_to(seat)
        self._carry_on()

    def _show_to(self, seat: int) -> None:
        reader = self.audience.lone_human
        self.audience.lift_curtain(seat)
        if self.audience.lone_human != reader:
            self._log = self.match.events(seat)

    def confirm(self, seat: int, moves: Sequence[str]) -> None:
        self.retreats.confirming(seat)
        self.draft, self.picked = [], ""
        self._play(seat, _moves_in(moves))
        self._carry_on()

    def go_back(self, retreat: Retreat) -> None:
        self.playback.stop()
        self._lingering = None
        self.match.take_back(retreat.kept)
        self.retreats.went_back(retreat.kept)
        self._log = self.match.events(self.audience.lone_human)
        self.draft, self.picked = [], ""
        self.audience.hand_back(retreat.seat)
        self._save()
        self._carry_on()

    def _bot_replied(self) -> None:
        if not self.playback.current:
            self._carry_on()

    def _carry_on(self) -> None:
        """Play whatever needs no tap, as far as the next beat or human decision."""
        if self.stopped:
            return
        self.bots.dismiss_missing()
        if self._lingering is not None and not self.playback.current:
            self.audience.moved(self._lingering)
            self._lingering = None
        while not self.playback.current and (due := self.bots.next_reply() or self._forced_move()):
            self._play(due[0], [due[1]])
        if self.audience.open_hands and not self.playback.current:
            seat = self.audience.next_human()
            if seat is not None:
                self._show_to(seat)
        self._on_change()
        self.bots.ask()

    def _forced_move(self) -> tuple[int, str] | None:
        """Not for a private decision among several humans: the haste would give it away."""
        seat = self.audience.next_human()
        if seat is None or (self.audience.lone_human is None and self.match.is_private(seat)):
            return None
        moves = self.match.legal_moves(seat)
        forced = len(moves) == 1 and moves[0] not in self.table.never_forced
        return (seat, moves[0]) if forced else None

    def _play(self, seat: int, moves: Sequence[str]) -> None:
        first = self.match.move_count + 1
        for move in moves:
            self.match.play(seat, move)
            self._publish("move")
        if not self.match.waiting_for():
            self._publish("end")
        self._save()
        if self._confides(seat, first):
            self._lingering = seat
        else:
            self.audience.moved(seat)
        self._cue(range(first, self.match.move_count + 1))

    def _publish(self, kind: str) -> None:
        """Only what a spectator knows."""
        match = self.match
        detail = {
            "game": match.game.id,
            "moves": match.move_count,
            "waitingFor": match.waiting_for(),
            "scores": match.scores(),
            "winners": match.winners(),
        }
        self._context.host.publish(kind, detail)

    def _confides(self, seat: int, first: int) -> bool:
        """Whether the moves from `first` on have a secret for the human behind the curtain."""
        audience, codes = self.audience, self.table.secret_events
        if not codes or audience.lone_human is not None or audience.viewer != seat:
            return False
        return any(event.code in codes for event in self.match.events(seat, since=first))

    def _cue(self, numbers: range) -> None:
        players, viewer = self.players(), self.audience.viewer
        beats = [beat for number in numbers for beat in self.match.beats(number, viewer)]
        cues = []
        for beat in beats:
            # The results take the place of a match's last interlude.
            ends_match = beat is beats[-1] and not self.match.waiting_for()
            interlude = beat.event.code in self.table.modal_events
            if interlude and not ends_match:
                pause = UNATTENDED_INTERLUDE
            else:
                pause = (
                    0
                    if interlude or beat.event.code == LimitReached.code
                    else self.table.pause(beat.event, players)
                )
            holds = interlude and not ends_match and bool(self.audience.humans)
            holds |= self._lingering is not None and beat.event.code in self.table.secret_events
            cues.append(Cue(beat, pause * self._context.settings.pace, holds))
        self.playback.play(cues)

    def _note(self, beat: Beat) -> None:
        # Among several humans the log is everyone's, even while one of them looks alone.
        reader = self.audience.lone_human
        event = beat.event
        if self.audience.viewer != reader:
            shown = sum(earlier.move == event.move for earlier in self._log)
            event = self.match.events(reader, since=event.move)[shown]
        self._log.append(event)
        self.unspoken.append(event)
