"""Asks who plays on this device, in a match that is played by link. It shows nothing secret."""

from typing import Any

from engine.match_info import HUMAN
from ui.host import Tap
from ui.i18n import _
from ui.screen import Context, Screen
from ui.store import link_play
from ui.store.entries import Entry
from ui.store.matches import Arrival
from ui.tables import load_cover
from ui.tables.table import players_at


class SeatsScreen(Screen):
    """Two steps: pick a seat, then confirm. To add a second person, the first step comes again."""

    template = "screens/seats.html"

    def __init__(self, context: Context, entry: Entry) -> None:
        super().__init__(context)
        self._entry = entry
        seats = entry.info.seats
        self._people = [n for n, seat in enumerate(seats) if seat.belongs_to_a_person]
        self._here = [n for n in self._people if seats[n].owner == HUMAN]
        self._senders = [n for n in link_play.senders(entry.info) if n not in self._here]
        self._waiting, self._moved = context.matches.seats_in_play(entry.id)
        self._start_again()

    def _start_again(self) -> None:
        self._chosen: list[int] = []
        self._confirming = False
        self._as_sender = False

    def title(self) -> str:
        return _("Which player are you?")

    def _offered(self) -> list[int]:
        """The seats to pick from, those that are waited for first. A sender's is never mixed in."""
        left = [n for n in self._people if n not in self._chosen]
        offered = [n for n in left if (n in self._senders) == self._as_sender]
        return sorted(offered, key=lambda n: (n not in self._here, n not in self._waiting))

    def values(self) -> dict[str, Any]:
        cover = load_cover(self._entry.game)
        players = players_at(cover, self._entry.info.seats)
        chosen = sorted(self._chosen)
        elsewhere = [n for n in chosen if n in self._moved and n not in self._here]
        return {
            "cover": cover,
            "match_id": self._entry.id,
            "players": players,
            "confirming": self._confirming,
            "offered": [players[n] for n in self._offered()],
            "chosen": [players[n] for n in chosen],
            "here": self._here,
            "waiting": self._waiting,
            "leaving": [players[n] for n in self._here if n not in chosen],
            "senders": [players[n] for n in self._senders if n not in chosen],
            "chosen_senders": [players[n] for n in chosen if n in self._senders],
            "played_elsewhere": [players[n] for n in elsewhere if n not in self._senders],
            "as_sender": self._as_sender,
            "can_add": len(chosen or self._here) < len(self._people),
        }

    def tap(self, tap: Tap) -> None:
        super().tap(tap)
        if tap.act != "confirm_seats":
            self.context.redraw()

    def on_take_seat(self, tap: Tap) -> None:
        if not self._confirming and int(tap.arg) in self._offered():
            self._chosen.append(int(tap.arg))
            self._confirming = True

    def on_sender(self, tap: Tap) -> None:
        self._as_sender = True
        if len(offered := self._offered()) == 1:
            self._chosen += offered
            self._confirming = True

    def on_add_seat(self, tap: Tap) -> None:
        self._chosen = self._chosen or [*self._here]
        self._confirming = self._as_sender = False

    def on_start_again(self, tap: Tap) -> None:
        self._start_again()

    def on_confirm_seats(self, tap: Tap) -> None:
        if not self._confirming:
            return
        context, match_id = self.context, self._entry.id
        context.matches.choose_seats(match_id, self._chosen)
        # The first time, the table plays back all that has happened.
        context.arrival = None if self._here else Arrival(match_id, "new")
        context.host.keep_storage()
        context.navigate(f"match={match_id}", replace=True)
