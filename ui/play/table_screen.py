"""A match being played: the board, and around it hints, undo, the menu and the results."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from engine.match_info import GUEST, Assist
from engine.protocol import Consent, Lend, NoteSent, RefuseTakeBack, TakeBack, Undo
from ui.host import Tap
from ui.i18n import _
from ui.play import words
from ui.play.banter import Banter, Speech
from ui.play.board_screen import BoardScreen
from ui.play.frame import Actions, Beacons, FrameContext, StatusLine
from ui.play.hints import Hints
from ui.play.narrator import Narrator
from ui.play.running_match import RunningMatch
from ui.screen import Context
from ui.seating import played_by_label, stand_ins_for
from ui.store.earning import rival_met
from ui.store.editions import EditionStore
from ui.store.settings import Row
from ui.tables import load_guide
from ui.tables.scene import AnyScene

if TYPE_CHECKING:  # a match starts without these
    from ui.play.journey_result import JourneyResult
    from ui.play.next_match import NextMatch
    from ui.play.results import Results
    from ui.tables.move_list import Listing

TAKE_BACK = "take-back"  # the sheet's name


class StandIn(NamedTuple):
    """Someone who could play a person's seat."""

    played_by: str
    label: str
    is_playing: bool


@dataclass(frozen=True)
class TableContext(FrameContext):
    """What `play.html` is given."""

    match_id: str | None
    embed_address: str
    is_saved: bool
    is_for_stars: bool
    open_hands: bool
    can_undo: bool
    take_back: TakeBack | None
    news: Sequence[str]
    listed: "Listing | None"
    stand_ins: dict[int, list[StandIn]]  # by seat
    settings: Sequence[Row]
    standings: Sequence[words.Standing]  # once the end has been shown
    results: "Results | None"  # likewise
    next_match: "NextMatch | None"
    journey: "JourneyResult | None"  # likewise, against one rival
    speech: Speech | None
    at_limit: bool
    assists: Sequence[str]


class TableScreen(BoardScreen):
    """The screen of a match under way, and of its results."""

    template = "play/play.html"

    def __init__(
        self,
        context: Context,
        running: RunningMatch,
        place: tuple[str, str],
        fragment: dict[str, str],
    ) -> None:
        super().__init__(context, running, place, fragment)
        self._hints = Hints(context.host, self.model, self.refresh, self._hint_failed)
        self._narrator = Narrator(context, self.model)
        self._banter = Banter(context, self.table, self.refresh)
        self._list_path: list[int] = []
        self._hint_token: int | None = None  # a hint waits for this decision's curtain to lift

    @property
    def state(self) -> str:
        model = self.model
        return "over" if model.has_shown_the_end and not model.is_playing_back else "playing"

    @property
    def moves(self) -> int:
        return self.model.status.ply

    def plays(self, match_id: str) -> bool:
        return match_id == self.match_id

    def leave(self) -> None:
        super().leave()
        self._hints.drop()
        self._banter.leave()

    def tap(self, tap: Tap) -> None:
        self._banter.hush()
        super().tap(tap)

    def actions(self) -> Actions:
        return {
            **super().actions(),
            "continue": self._continue,
            "close": self._close,
            "undo": self._undo,
            "agree": self._agree,
            "hint": self._hint,
            "hush": lambda _tap: self.refresh(),  # any tap has cut the line short
            "list": self._list_moves,
            "branch": self._open_branch,
            "choose": self._choose_from_list,
            "lend": lambda tap: self.model.connection.send(Lend(int(tap.arg), tap.value)),
            "look_back": self.look_back,
            "download": self._download,
            "play_next": self._play_next,
            "share_picture": self._share_picture,
        }

    # What is drawn

    def changed(self) -> None:
        model = self.model
        if self._shown_sheet() == TAKE_BACK:
            model.hot_seat.show_to_everyone()
        super().changed()
        if self._hint_token is not None and (seat := model.actor(self._hint_token)) is not None:
            self._hint_token = None
            self._hints.ask(seat)

    def refresh(self) -> None:
        drawn = self.template_context()
        self.context.draw(vars(drawn))
        self._narrator.tell(drawn.scene, drawn.status.words, drawn.speech)

    def say(self, remark: str) -> None:
        self._narrator.repeat_prompt()
        super().say(remark)

    def status_line(self, scene: AnyScene) -> StatusLine:
        if suggestion := self._hints.suggestion:
            return StatusLine(suggestion.words, "hint", beacons=Beacons(suggestion.control))
        return StatusLine(words.status(self.table, scene, self.model.status.winners))

    def template_context(self) -> TableContext:
        model, context, sheet = self.model, self.context, self._shown_sheet()
        scene, status, take_back = model.scene(), model.status, model.latest.take_back
        return TableContext(
            **vars(self.frame_context(scene, self.status_line(scene), sheet)),
            match_id=self.match_id,
            embed_address="" if context.host.embed else self.embed_address(),
            is_saved=self.match_id is None or context.matches.is_kept(self.match_id),
            is_for_stars=rival_met(model.info) is not None,
            open_hands=model.info.open_hands,
            can_undo=bool(model.draft or take_back) or model.may_undo() is not None,
            take_back=take_back,
            news=self.running.news,
            listed=self._listing(scene) if sheet == "moves" else None,
            stand_ins=self._stand_ins() if sheet == "menu" and status.waiting else {},
            settings=context.settings.rows() if sheet == "menu" else [],
            standings=words.standings(scene, status.winners) if self.state == "over" else [],
            results=self._results_on_show(scene) if self.state == "over" else None,
            next_match=self._next_match(),
            journey=self._journey_result(),
            speech=self._speech(scene),
            at_limit=status.at_limit,
            assists=[words.assist_name(assist) for assist in model.info.assists],
        )

    def embed_address(self) -> str:
        """The fragment of the page that puts this table on a site. Empty if there is none."""
        info, status = self.model.info, self.model.status
        if not self.match_id or (status.waiting and (info.is_by_link or info.guest_seats)):
            return ""
        seat = next((seat for seat in status.waiting if seat in info.owners_here), "")
        return f"embed=position&of={self.match_id}&as={seat}"

    def _speech(self, scene: AnyScene) -> Speech | None:
        """Rivals speak in stored matches only: a lesson has a voice of its own."""
        if not self.match_id:
            return None
        if self.state == "over":
            return self._banter.last_word(scene.players, self.model.status.winners)
        return self._banter.speech_during(scene, self.model.status.ply)

    def _shown_sheet(self) -> str:
        """The sheet in the address, unless something more pressing takes its place."""
        take_back, humans = self.model.latest.take_back, self.model.hot_seat.humans
        if self.running.news:
            return "news"
        if take_back and humans and not set(take_back.agreed) <= set(humans):
            return TAKE_BACK  # someone on another device is asking
        return "" if self.sheet == TAKE_BACK and not take_back else self.sheet

    def _stand_ins(self) -> dict[int, list[StandIn]]:
        """For each person's seat, who could play it. Only the match's own device may choose."""
        return {
            number: [
                StandIn(by, played_by_label(by), by == seat.played_by)
                for by in (seat.owner, *stand_ins_for(seat, self.game, self.context.host))
            ]
            for number, seat in enumerate(self.model.info.seats)
            if seat.belongs_to_a_person and seat.owner != GUEST and self.match_id
        }

    # Sheets

    def set_sheet(self, sheet: str) -> None:
        left, self.sheet = self.sheet, sheet
        if sheet == TAKE_BACK:  # everyone is about to be asked to tap
            self.model.hot_seat.show_to_everyone()
            self.refresh()
        elif left == TAKE_BACK:
            self._refuse_take_back()

    def _close(self, _tap: Tap) -> None:
        self.close_sheet()
        self._refuse_take_back()
        self.context.redraw()

    def _continue(self, _tap: Tap) -> None:
        if self.running.news:
            self.running.news.clear()
            self.changed()
        else:
            self.model.dismiss()

    def look_back(self, tap: Tap) -> None:
        self.context.navigate(f"review={self.match_id}&{tap.arg}", replace=bool(self.sheet))

    def _download(self, _tap: Tap) -> None:
        if self.match_id:
            if self.model.info.is_by_link:
                self.model.connection.send(NoteSent())
            self.context.host.download(*self.context.matches.export(self.match_id))

    # After the end

    def _results_on_show(self, scene: AnyScene) -> "Results":
        from ui.play.results import results_of

        return results_of(self.table, scene, self.model.status.winners)

    def _journey_result(self) -> "JourneyResult | None":
        model = self.model
        if self.state != "over" or not self.match_id:
            return None
        from ui.play.journey_result import journey_result

        return journey_result(model.info, self.game, model.status.winners, self.context.profiles)

    def _next_match(self) -> "NextMatch | None":
        """A lesson has its own way on, and so does live play."""
        model, seats = self.model, self.model.info.seats
        if self.state != "over" or not self.match_id or any(s.owner == GUEST for s in seats):
            return None
        from ui.play.next_match import suggest

        return suggest(model.latest.view.setup, seats, model.status.winners)

    def _play_next(self, _tap: Tap) -> None:
        context, info, chosen = self.context, self.model.info, self._next_match()
        if chosen and chosen.seats:
            edition = self.model.latest.view.setup.edition
            match_id = context.matches.create(
                self.game,
                chosen.seats,
                chosen.options or {},
                edition=EditionStore(context.host.device).latest(edition),
                open_hands=info.open_hands,
                take_backs=info.take_backs,
            )
            context.navigate(f"match={match_id}")

    def _share_picture(self, _tap: Tap) -> None:
        if self.state == "over":
            markup = self.context.render("play/picture.html", self.values())
            self.context.host.share_picture(f"sesterce-{self.game}.png", markup)

    # Undo: a step of the draft, else the last move, else a turn that all agree on

    def _undo(self, tap: Tap) -> None:
        model, take_back = self.model, self.model.latest.take_back
        if model.draft and model.scene().actor is not None:
            self.cancel(tap)
        elif (seat := model.may_undo()) is not None:
            model.connection.send(Undo(seat))
        elif take_back is None or not model.hot_seat.humans:
            self.say(self._why_no_undo())
        elif len(take_back.asked) == 1 and Assist.TAKEN_BACK in model.info.assists:
            model.connection.send(Consent(take_back.seat))
        else:
            self.open_sheet(TAKE_BACK)

    def _why_no_undo(self) -> str:
        info = self.model.info
        if info.guest_seats and not self.model.status.waiting:
            return _("Too late to undo: the match is over on every device.")
        if not self.model.status.ply or (info.take_backs and not info.is_by_link):
            return _("There is no move to take back yet.")
        if info.is_by_link:
            return _("Too late to undo: a secret has been seen, or your turn has been sent.")
        return _("Too late to undo, and take-backs are off in this match.")

    def _agree(self, tap: Tap) -> None:
        seat, take_back = int(tap.arg), self.model.latest.take_back
        if take_back and seat in self.model.hot_seat.humans:
            self.model.connection.send(Consent(seat, agrees=seat not in take_back.agreed))
            if {*take_back.agreed} ^ {seat} == {*take_back.asked}:
                self.close_sheet()
                self.refresh()

    def _refuse_take_back(self) -> None:
        take_back, humans = self.model.latest.take_back, self.model.hot_seat.humans
        if take_back and take_back.agreed and humans:
            self.model.connection.send(RefuseTakeBack(humans[0]))

    # Hints, and the list of moves

    def _seat_to_help(self, otherwise: str) -> int | None:
        """The actor, if there is a move to suggest. If not, the player is told why."""
        seat = self.model.scene().actor
        if seat is not None and self._hints.draft_can_go_on(seat):
            return seat
        self.close_sheet()
        self.say(otherwise if seat is None else _("Your move is ready. Confirm it, or cancel it."))
        return None

    def _hint(self, tap: Tap) -> None:
        model, seat = self.model, self._seat_to_help(_("Wait for your turn to ask for a hint."))
        if seat is None:
            return
        device = model.info.device
        spoils_a_try = (device.journey or device.daily) and not model.info.assists
        if not tap.arg and (spoils_a_try or self.context.profiles.counts_for(model.info)):
            self.open_sheet("hint")
            return
        self.close_sheet()
        if self._hints.would_show_secrets(seat):
            self._hint_token = model.open_token()
            model.hot_seat.peek(seat)
            self.refresh()
        else:
            self._hints.ask(seat)

    def _hint_failed(self) -> None:
        self.say(_("No hint could be found. Try again."))

    def _listing(self, scene: AnyScene) -> "Listing":
        from ui.tables.move_list import list_moves

        return list_moves(load_guide(self.game), scene, self._list_path)

    def _list_moves(self, _tap: Tap) -> None:
        if self._seat_to_help(_("You have no move to make just now.")) is not None:
            self._list_path = []
            self.open_sheet("moves")

    def _open_branch(self, tap: Tap) -> None:
        self._list_path = [int(place) for place in tap.arg.split()]
        self.context.redraw()

    def _choose_from_list(self, tap: Tap) -> None:
        self.close_sheet()
        if tap.arg in self.model.scene().moves:
            self._hints.lay_out(tap.arg)
        else:
            self.refresh()
