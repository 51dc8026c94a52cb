"""Recently deleted: the matches, players, boxes and score pads that can still be restored."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ui.host import Tap
from ui.i18n import _, isolated, listing, ngettext
from ui.screen import Context
from ui.screens.menu import describe
from ui.screens.news import ScreenWithNews
from ui.seating import player_name
from ui.store import editions, matches, pads, profiles
from ui.store.deleted import DAYS, Deleted
from ui.store.entries import read_entry
from ui.store.restoring import restore
from ui.tables import TABLES, load_cover


class Row(NamedTuple):
    id: str
    name: str
    details: str
    days_left: int
    restored: bool


def _describe(item: Deleted) -> tuple[str, str]:
    """The thing's name, and what it is."""
    if item.key.startswith(matches.PREFIX):
        entry, name, players = describe(read_entry("", item.text))
        if not entry.game:
            return name, ""
        state = ngettext("{n} move so far", "{n} moves so far", entry.moves)
        names = listing(player.name for player in players)
        return name, f"{names} · {_('Finished') if entry.over else state}"
    if item.key.startswith(profiles.PREFIX) and (player := profiles.read_stored_profile(item.text)):
        played = ngettext("Player, {n} match", "Player, {n} matches", len(player.results))
        return player_name(player), played
    if pad := pads.read_stored_pad(item.text):
        names = listing(isolated(name) for name in pad.names if name)
        return _("Score pad"), names or load_cover(pads.GAME).title
    if (box := editions.read_stored_edition(item.text)) and box.game in TABLES:
        kind = _("Box for {game}", game=load_cover(box.game).title)
        return isolated(box.name), f"{kind} · {_('Version {version}', version=box.version)}"
    return _("A damaged save"), ""


class DeletedScreen(ScreenWithNews):
    """Lists what was deleted. A restored thing keeps its row, so that nothing slides up."""

    template = "screens/deleted.html"

    def __init__(self, context: Context, pad_restored: Callable[[str], None]) -> None:
        super().__init__(context)
        self._pad_restored = pad_restored  # is given its id
        self._restored: list[Deleted] = []
        self._confirming = False  # that all is to be erased

    def title(self) -> str:
        return _("Recently deleted")

    def values(self) -> dict[str, Any]:
        now, listed = self.context.host.now(), self.context.deleted.all()
        rows = [
            Row(item.id, *_describe(item), item.days_left(now), item not in listed)
            for item in sorted({*listed, *self._restored}, reverse=True)
        ]
        return {
            "rows": rows,
            "days": DAYS,
            "can_empty": bool(listed),
            "confirming": self._confirming,
            "news": self._news,
        }

    def on_restore(self, tap: Tap) -> None:
        for item in self.context.deleted.all():
            if item.id == tap.arg:
                restore(item, self.context.host, self.context.matches)
                self._restored.append(item)
                self.context.host.announce(_("Restored"))
                if pad := pads.read_stored_pad(item.text):
                    self._pad_restored(pad.id)

    def on_empty(self, tap: Tap) -> None:
        self._confirming = not self._confirming

    def on_empty_for_good(self, tap: Tap) -> None:
        if self._confirming:
            deleted = self.context.deleted
            deleted.erase(*(item.id for item in deleted.all()))
            self._confirming = False
