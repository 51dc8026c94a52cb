"""The list of saved matches, with import, export, links and the backup."""

from typing import Any

from engine.errors import Refused
from engine.formats.links import unpack
from engine.match_info import MAX_TITLE
from ui.host import Tap
from ui.i18n import _, ngettext
from ui.problems import explain
from ui.screen import Context, Screen
from ui.screens.menu import describe
from ui.store import link_play
from ui.store.backups import Imported, download_backup, import_file
from ui.store.deleted import DAYS, Deleted
from ui.store.entries import read_entry
from ui.store.matches import PREFIX, Arrival
from ui.store.restoring import restore
from ui.tables import load_cover

_REFUSALS_TOLD = 3


class SavesScreen(Screen):
    """Lists the matches. A deleted one keeps its row, so that no other slides under the finger."""

    template = "screens/saves.html"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._matches = context.matches
        self._unfolded = ""  # the id of the match whose tools are on show
        self._link = ""
        self._warning = ""  # "link" or "delete", while that waits to be confirmed
        self._pasted = ""
        self._news: list[str] = []
        self._deleted: dict[str, Deleted] = {}  # by match, since the screen was opened
        self._left = False

    def title(self) -> str:
        return _("Saved matches")

    def leave(self) -> None:
        self._left = True

    def values(self) -> dict[str, Any]:
        stored = self._matches.entries()
        gone = self._deleted.keys() - {entry.id for entry in stored}
        entries = [*stored, *(read_entry(id, self._deleted[id].text) for id in gone)]
        entries.sort(key=lambda entry: entry.order, reverse=True)
        return {
            "matches": list(map(describe, entries)),
            "gone": gone,
            "days": DAYS,
            "unkept": {entry.id for entry in stored if not self._matches.is_kept(entry.id)},
            "game_title": lambda game: load_cover(game).title,
            "date": self.context.host.date,
            "unfolded": self._unfolded,
            "link": self._link,
            "warning": self._warning,
            "pasted": self._pasted,
            "news": self._news,
            "longest_title": MAX_TITLE,
        }

    def tap(self, tap: Tap) -> None:
        self._news = []
        try:
            super().tap(tap)
        except Refused as error:
            self._news = [explain(problem) for problem in error.problems[:_REFUSALS_TOLD]]
        if not self._left:
            self.context.redraw()

    def on_unfold(self, tap: Tap) -> None:
        self._unfolded = "" if tap.arg == self._unfolded else tap.arg
        self._link = self._warning = ""

    def on_rename(self, tap: Tap) -> None:
        self._matches.rename(tap.arg, tap.value)
        self._link = ""

    def on_export(self, tap: Tap) -> None:
        self.context.host.download(*self._matches.export(tap.arg))

    def on_link(self, tap: Tap) -> None:
        """Warn first, until the end: a link holds the seed, and so every secret."""
        waiting, _moved = self._matches.seats_in_play(tap.arg)
        if waiting:
            self._warning = "link"
        else:
            self.on_link_anyway(tap)

    def on_link_anyway(self, tap: Tap) -> None:
        self._link, self._warning = self._matches.link(tap.arg), ""
        self.context.host.share(self._link, self._copied)

    def _copied(self) -> None:
        self._news = [_("The link is copied.")]
        self.context.redraw()

    def on_delete(self, tap: Tap) -> None:
        self._link = self._warning = ""
        if item := self.context.deleted.delete(PREFIX + tap.arg):
            self._deleted[tap.arg] = item
            self.context.host.announce(_("The match is deleted."))
        elif self._matches.text(tap.arg) is not None:
            self._warning = "delete"

    def on_delete_for_good(self, tap: Tap) -> None:
        if self._warning == "delete":
            self.context.deleted.erase(PREFIX + tap.arg)
            self._warning, self._news = "", [_("The match is deleted.")]

    def on_undelete(self, tap: Tap) -> None:
        if tap.arg in self._deleted:
            restore(self._deleted[tap.arg], self.context.host, self._matches)
            del self._deleted[tap.arg]
            self._news = [_("The match is back.")]

    def on_backup(self, tap: Tap) -> None:
        download_backup(self.context.host, self._matches)
        if not all(entry.game for entry in self._matches.entries()):
            self._news = [_("Damaged saves are not in the backup: export them one by one.")]

    def on_import(self, tap: Tap) -> None:
        """A match that is played by link opens at once, as its link would."""
        done = import_file(tap.file, self.context.host, self._matches)
        self.context.host.keep_storage()
        if done.single and self._matches.entry(done.single.id).info.is_by_link:
            self._open(done.single)
        else:
            self._news = _successes(done) + _refusals(done) or [_("That backup holds nothing new.")]

    def on_paste(self, tap: Tap) -> None:
        self._pasted = tap.value

    def on_open_link(self, tap: Tap) -> None:
        self._open(self._matches.receive(unpack(link_play.pasted_link(self._pasted))))

    def _open(self, arrival: Arrival) -> None:
        self.context.arrival = arrival
        self.context.navigate(f"match={arrival.id}")


def _successes(done: Imported) -> list[str]:
    counts = done.counts
    told = {
        "new": ngettext("{n} match added.", "{n} matches added.", counts["new"]),
        "extended": ngettext(
            "{n} match brought up to date.", "{n} matches brought up to date.", counts["extended"]
        ),
        "known": ngettext(
            "{n} match was already here.", "{n} matches were already here.", counts["known"]
        ),
        "copied": ngettext(
            "{n} match differs from yours, and is kept as a copy.",
            "{n} matches differ from yours, and are kept as copies.",
            counts["copied"],
        ),
        "box": ngettext("{n} box added.", "{n} boxes added.", counts["box"]),
        "other_box": ngettext(
            "{n} box has the name of one of yours. It waits in Recently deleted.",
            "{n} boxes have the names of some of yours. They wait in Recently deleted.",
            counts["other_box"],
        ),
        "player": ngettext(
            "{n} player’s record brought in.", "{n} players’ records brought in.", counts["player"]
        ),
        "pad": ngettext("{n} score pad added.", "{n} score pads added.", counts["pad"]),
        "unkept": _("This browser has no room to keep it all. Keep the file for your next visit."),
    }
    return [words for outcome, words in told.items() if counts[outcome]]


def _refusals(done: Imported) -> list[str]:
    lines = [
        _("Match {number}: {reason}", number=number, reason=explain(problem))
        for number, problem in done.bad_matches.items()
    ]
    lines += [_("A player’s record could not be read.")] * done.bad_players
    lines += [_("One of the boxes could not be read.")] * done.bad_boxes
    lines += [_("One of the score pads could not be read.")] * done.bad_pads
    if len(lines) > _REFUSALS_TOLD:
        lines[_REFUSALS_TOLD:] = [_("In all, {count} could not be read.", count=len(lines))]
    return lines
