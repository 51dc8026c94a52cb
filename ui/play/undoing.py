"""The undo button: a step of the draft, else the last move, else a turn that all agree on."""

from typing import Any

from ui.assists import TAKEN_BACK
from ui.host import Tap
from ui.i18n import _
from ui.play.composing import Composing
from ui.play.director import Director
from ui.play.frame import FramedScreen


class Undoing:
    def __init__(self, screen: FramedScreen, director: Director, composing: Composing) -> None:
        self._screen = screen
        self._director = director
        self._composing = composing
        self._agreed: set[int] = set()

    def values(self) -> dict[str, Any]:
        retreats = self._director.retreats
        asked = retreats.take_back() if self._screen.sheet == "take-back" else None
        return {
            "can_undo": retreats.undo() or retreats.can_take_back(),
            "agreed": self._agreed,
            "retaker": asked and asked.seat,
        }

    def on_undo(self, tap: Tap) -> None:
        director, retreats = self._director, self._director.retreats
        if director.draft or director.picked:
            self._composing.on_cancel(tap)
        elif retreat := retreats.undo():
            self._composing.commit(lambda: director.go_back(retreat))
        elif not retreats.can_take_back():
            self._screen.say(self._why_not())
        elif director.match.meta.get(TAKEN_BACK) and len(director.audience.humans) == 1:
            self._take_back()
        else:
            self._agreed.clear()
            self._screen.open("take-back")

    def on_agree(self, tap: Tap) -> None:
        self._agreed ^= {int(tap.arg)}
        if self._agreed >= {*self._director.audience.humans}:
            self._agreed.clear()  # the browser's history can show the sheet again
            self._screen.close()
            self._take_back()
        self._screen.refresh()

    def _take_back(self) -> None:
        director = self._director
        if retreat := director.retreats.take_back():
            director.match.meta[TAKEN_BACK] = True
            self._composing.commit(lambda: director.go_back(retreat))

    def _why_not(self) -> str:
        director = self._director
        if director.retreats.allows_take_backs or not director.match.move_count:
            return _("There is no move to take back yet.")
        if director.audience.is_shared:
            return _("Too late to undo: something has been shown, or sent.")
        return _("Too late to undo, and take-backs are off in this match.")
