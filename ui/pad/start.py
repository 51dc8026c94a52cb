"""The way in to the score pad: a new one, and the list of those that this device keeps."""

import os
from typing import Any, NamedTuple

from engine.match_info import MAX_NAME
from ui.host import Tap
from ui.i18n import _, listing, ngettext
from ui.pad.records import seats_of
from ui.screen import Context
from ui.screens.news import ScreenWithNews
from ui.store.deleted import Deleted
from ui.store.editions import EditionStore
from ui.store.pads import GAME, PREFIX, ROUNDS, Pad, PadStore, read_stored_pad
from ui.store.profiles import same_name
from ui.store.restoring import restore
from ui.tables import load_cover
from ui.tables.table import players_at


class Row(NamedTuple):
    """A pad in the list."""

    changed_at: int
    id: str
    name: str
    details: str
    is_deleted: bool


class StartScreen(ScreenWithNews):
    """Starts a pad, and lists the others. A deleted one keeps its row, so none slides up."""

    template = "pad/start.html"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pads = PadStore(context.host.device)
        self._cover = load_cover(GAME)
        # The same people often play again. Spare seats keep their names after a slip.
        last = next((pad.names for pad in self._pads.all()), ("", "", ""))
        self._players = len(last)
        self._names = [*last, *[""] * (self._cover.players[-1] - len(last))]
        self._deleted: dict[str, Deleted] = {}  # by pad, since the screen was opened
        self._no_room = ""  # the pad that Recently deleted has no room for

    def title(self) -> str:
        return _("Score pad")

    def chooses_box_for_pad(self, game: str) -> bool:
        return game == GAME

    def values(self) -> dict[str, Any]:
        names, profiles = self._names[: self._players], self.context.profiles
        stored = {id: self._pads.find(id) for id in self._pads.ids()}
        pads = {id: read_stored_pad(item.text) for id, item in self._deleted.items()} | stored
        rows = [self._row(id, pad, id not in stored) for id, pad in pads.items()]
        return {
            "cover": self._cover,
            "names": names,
            "players": players_at(self._cover, seats_of(names, profiles)),
            "profiles": [(p, self._seat_of(p.name) is not None) for p in profiles.all() if p.name],
            "longest_name": MAX_NAME,
            "box": EditionStore(self.context.host.device).in_use(GAME),
            "rows": sorted(rows, reverse=True),
            "under_way": self._under_way(),
            "no_room": self._no_room,
            "news": self._news,
        }

    def _under_way(self) -> Row | None:
        """The latest pad, if it has rounds to go."""
        last = next(iter(self._pads.all()), None)
        return self._row(last.id, last, False) if last and last.rounds_played < ROUNDS else None

    def _row(self, id: str, pad: Pad | None, is_deleted: bool) -> Row:
        if pad is None:
            return Row(0, id, _("A damaged save"), "", is_deleted)
        players = players_at(self._cover, seats_of(pad.names, self.context.profiles))
        played = ngettext(
            "{n} round of {all}", "{n} rounds of {all}", pad.rounds_played, all=ROUNDS
        )
        details = f"{played} · {self.context.host.date(pad.changed_at)}"
        return Row(pad.changed_at, id, listing(p.name for p in players), details, is_deleted)

    def _seat_of(self, name: str) -> int | None:
        return next((n for n in range(self._players) if same_name(self._names[n], name)), None)

    def on_players(self, tap: Tap) -> None:
        self._players = int(tap.value)

    def on_name(self, tap: Tap) -> None:
        self._names[int(tap.arg)] = tap.value.strip()[:MAX_NAME]

    def on_profile(self, tap: Tap) -> None:
        """Give a player a nameless seat or a new one; or free their seat."""
        if (seat := self._seat_of(tap.arg)) is not None:
            self._names[seat] = ""
        elif (seat := self._seat_of("")) is not None:
            self._names[seat] = tap.arg
        elif self._players < len(self._names):
            self._names[self._players] = tap.arg
            self._players += 1

    def on_start(self, tap: Tap) -> None:
        host, names = self.context.host, tuple(self._names[: self._players])
        edition = EditionStore(host.device).edition(GAME)
        blank = (((),) * len(names),) * ROUNDS
        box = edition.source if edition else None
        pad = Pad(f"pad-{os.urandom(6).hex()}", names, blank, box, host.now())
        self._pads.save(pad)
        host.keep_storage()
        self.context.navigate(f"pad={pad.id}")

    def on_delete(self, tap: Tap) -> None:
        if item := self.context.deleted.delete(PREFIX + tap.arg):
            self._deleted[tap.arg] = item
            self.context.host.announce(_("The score pad is deleted."))
        elif tap.arg in self._pads.ids():
            self._no_room = tap.arg

    def on_delete_for_good(self, tap: Tap) -> None:
        if tap.arg == self._no_room:
            self.context.deleted.erase(PREFIX + tap.arg)
            self._no_room, self._news = "", _("The score pad is deleted.")

    def on_undelete(self, tap: Tap) -> None:
        if tap.arg in self._deleted:
            restore(self._deleted[tap.arg], self.context.host, self.context.matches)
            del self._deleted[tap.arg]
