"""The list of saved matches, and the ways in and out of it."""

from collections import Counter
from typing import Any

from engine.errors import BadEdition, BadSave, Refused
from engine.formats.backups import read_backup
from engine.formats.links import unpack
from engine.live import LiveMatch
from ui import link_play
from ui.address import parameters
from ui.host import Tap
from ui.i18n import _, ngettext
from ui.problems import explain
from ui.screen import Context, Screen
from ui.screens.backup import download_backup
from ui.screens.menu import describe
from ui.store.editions import EditionStore
from ui.store.matches import MAX_TITLE
from ui.store.profiles import read_profile
from ui.tables import load_cover

_REFUSALS_TOLD = 3


class SavesScreen(Screen):
    template = "screens/saves.html"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._matches = context.matches
        self._boxes = EditionStore(context.host.device)
        self._unfolded = ""  # the id of the match whose tools are on show
        self._link = ""
        self._warned = False
        self._pasted = ""
        self._news: list[str] = []
        self._deleted: list[tuple[str, str]] = []

    def title(self) -> str:
        return _("Saved matches")

    def values(self) -> dict[str, Any]:
        return {
            "matches": list(map(describe, self._matches.entries())),
            "game_title": lambda game: load_cover(game).title,
            "date": self.context.host.date,
            "unfolded": self._unfolded,
            "link": self._link,
            "warned": self._warned,
            "pasted": self._pasted,
            "news": self._news,
            "can_undelete": bool(self._deleted),
            "unkept": bool(self._matches.unkept),
            "longest_title": MAX_TITLE,
        }

    def tap(self, tap: Tap) -> None:
        self._news = []
        try:
            super().tap(tap)
        except Refused as error:
            self._news = [explain(problem) for problem in error.problems[:_REFUSALS_TOLD]]
        if "saves" in parameters(self.context.host.address()[1]):  # unless a link has been opened
            self.context.redraw()

    def on_unfold(self, tap: Tap) -> None:
        self._unfolded = "" if tap.arg == self._unfolded else tap.arg
        self._link, self._warned = "", False

    def on_rename(self, tap: Tap) -> None:
        self._matches.rename(tap.arg, tap.value)
        self._link = ""

    def on_export(self, tap: Tap) -> None:
        self.context.host.download(
            self._matches.file_name(tap.arg), self._matches.text(tap.arg) or ""
        )

    def on_link(self, tap: Tap) -> None:
        """Every game hides something, if only its pile, and a link holds the seed."""
        self._warned = bool(self._matches.open(tap.arg).waiting_for())
        if not self._warned:
            self.on_link_anyway(tap)

    def on_link_anyway(self, tap: Tap) -> None:
        match, host = self._matches.open(tap.arg), self.context.host
        if link_play.is_far(match):
            match.meta[link_play.SENT] = match.move_count
            self._matches.save(tap.arg, match)
        self._link = link_play.link_to(match, host.site())
        host.share(self._link, self._copied)

    def _copied(self) -> None:
        self._news = [_("The link is copied.")]
        self.context.redraw()

    def on_delete(self, tap: Tap) -> None:
        if (text := self._matches.text(tap.arg)) is not None:
            self._deleted.append((tap.arg, text))
            self._matches.remove(tap.arg)
            self._news = [_("The match is deleted.")]

    def on_undelete(self, tap: Tap) -> None:
        if self._deleted:
            self._matches.restore(*self._deleted.pop())
            self._news = [_("The match is back.")]

    def on_backup(self, tap: Tap) -> None:
        if not download_backup(self.context):
            self._news = [_("Damaged saves are not in the backup: export them one by one.")]

    def on_import(self, tap: Tap) -> None:
        """One bad save in a backup does not keep the others out."""
        saves, players, editions = read_backup(tap.file)
        outcomes: Counter[str] = Counter()
        refusals = []
        for number, save in enumerate(saves, 1):
            try:
                outcomes[self._matches.merge(LiveMatch.from_json(save)).outcome] += 1
            except BadSave as error:
                reason = explain(error.problems[0])
                numbered = _("Match {number}: {reason}", number=number, reason=reason)
                refusals.append(numbered if len(saves) > 1 else reason)
        for fields in players:
            try:
                outcomes["player"] += self.context.profiles.merge(read_profile(fields))
            except BadSave:
                refusals.append(_("A player’s record could not be read."))
        for source in editions:
            try:
                outcomes["box"] += self._boxes.add(str(source).encode(errors="replace"))
            except BadEdition:
                refusals.append(_("One of the boxes could not be read."))
        if len(refusals) > _REFUSALS_TOLD:
            refusals[_REFUSALS_TOLD:] = [
                _("In all, {count} could not be read.", count=len(refusals))
            ]
        self._news = _tell(outcomes) + refusals or [_("That backup holds nothing new.")]
        self.context.host.keep_storage()

    def on_paste(self, tap: Tap) -> None:
        self._pasted = tap.value

    def on_open_link(self, tap: Tap) -> None:
        packed = self._pasted.rpartition("link=")[2]
        arrival = self.context.arrival = self._matches.merge(LiveMatch.from_json(unpack(packed)))
        self.context.navigate(f"match={arrival.id}")


def _tell(outcomes: Counter[str]) -> list[str]:
    told = {
        "new": ngettext("{n} match added.", "{n} matches added.", outcomes["new"]),
        "extended": ngettext(
            "{n} match brought up to date.", "{n} matches brought up to date.", outcomes["extended"]
        ),
        "known": ngettext(
            "{n} match was already here.", "{n} matches were already here.", outcomes["known"]
        ),
        "copied": ngettext(
            "{n} match differs from yours, and is kept as a copy.",
            "{n} matches differ from yours, and are kept as copies.",
            outcomes["copied"],
        ),
        "box": ngettext("{n} box added.", "{n} boxes added.", outcomes["box"]),
        "player": ngettext(
            "{n} player’s record brought in.",
            "{n} players’ records brought in.",
            outcomes["player"],
        ),
    }
    return [words for outcome, words in told.items() if outcomes[outcome]]
