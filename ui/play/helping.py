"""Help with a decision: a hint, or the legal moves as a list. Either lays a move on the table."""

from collections.abc import Callable
from typing import Any, NamedTuple

from engine.match import info_of
from ui import worker_tasks
from ui.assists import HINTED
from ui.host import Tap
from ui.i18n import _
from ui.play.director import Director
from ui.play.frame import FramedScreen
from ui.tables import load_guide
from ui.tables.move_list import Listing, list_moves

_COACH = "hard"


class Help(NamedTuple):
    words: str
    control: str
    moment: object  # it lapses once the table has changed


class Helping:
    def __init__(self, screen: FramedScreen, director: Director, save: Callable[[], None]) -> None:
        self._screen = screen
        self._director = director
        self._save = save
        self._help: Help | None = None
        self._path: list[int] = []  # in the list of moves

    def _seat(self) -> int | None:
        return self._director.scene().actor

    def _moment(self) -> object:
        director = self._director
        seat = None if director.playback.current else director.audience.next_human()
        token = None if seat is None else director.match.token(seat)
        return token, director.audience.viewer, [*director.draft], director.picked

    @property
    def current(self) -> Help | None:
        if self._help and self._help.moment != self._moment():
            self._help = None
        return self._help

    def on_hint(self, tap: Tap) -> None:
        director, screen, seat = self._director, self._screen, self._seat()
        if seat is None:
            screen.close()
            screen.say(_("A hint is for your own turn."))
        elif not tap.arg and screen.context.profiles.counts_for(info_of(director.match)):
            screen.open("hint")
        else:
            screen.close()
            self._ask(seat)

    def _ask(self, seat: int) -> None:
        director, match = self._director, self._director.match
        self._clear_selection(seat)
        tried = director.try_out(seat, director.draft, in_private=True)
        self._help = waiting = Help(_("Thinking…"), "", self._moment())
        self._screen.refresh()

        def receive(reply: worker_tasks.Reply) -> None:
            if self.current is not waiting or director.stopped:
                return
            if reply.failure:
                self._help = None
                self._screen.say(_("No hint could be found. Try again."))
                return
            match.meta[HINTED] = True
            self._save()
            self._lay_out(reply.value)

        question = _COACH, match.bot_seed(seat), tried.view, tried.next_moves
        worker_tasks.ask(
            self._screen.context.host, match.game.id, receive, worker_tasks.choose, *question
        )

    def _clear_selection(self, seat: int) -> None:
        """A draft that can go no further is begun again."""
        director = self._director
        director.picked = ""
        if not self._goes_on(seat):
            director.draft = []

    def _goes_on(self, seat: int) -> bool:
        director = self._director
        tried = director.try_out(seat, director.draft)
        return bool(tried.next_moves) and tried.view.turns == director.match.view(None).turns

    def _lay_out(self, move: str) -> None:
        director, guide = self._director, load_guide(self._director.match.game.id)
        scene = director.scene()
        staging, words = guide.staging(scene, move), guide.meaning(scene, move).sentence
        director.draft = director.draft + [move] * staging.drafted
        director.picked = staging.selection or ""
        self._help = Help(words, staging.control, self._moment())
        self._screen.refresh()

    def on_list(self, tap: Tap) -> None:
        seat = self._seat()
        if seat is None:
            self._screen.close()
            self._screen.say(_("You have no move to make just now."))
        else:
            self._clear_selection(seat)
            self._path = []
            self._screen.open("moves")

    def on_branch(self, tap: Tap) -> None:
        self._path = [int(place) for place in tap.arg.split()]
        self._screen.context.redraw()

    def on_choose(self, tap: Tap) -> None:
        self._screen.close()
        if tap.arg in self._director.scene().moves:
            self._director.picked = ""
            self._lay_out(tap.arg)
        else:
            self._screen.refresh()

    def values(self) -> dict[str, Any]:
        listed: Listing | None = None
        if self._screen.sheet == "moves":
            guide = load_guide(self._director.match.game.id)
            listed = list_moves(guide, self._director.scene(), self._path)
        return {"listed": listed}
