"""The screens that keep nothing of their own: the menu, rules, settings and credits."""

from typing import Any

from engine.formats.edition_files import built_in_edition
from engine.games import load_game
from ui.host import Installation, Tap
from ui.i18n import _, isolated
from ui.screen import Context, Screen
from ui.screens.menu_lead import lead_for
from ui.store.backups import download_backup
from ui.store.editions import EditionStore
from ui.store.entries import Entry
from ui.store.lesson_progress import read_progress
from ui.store.reminder import put_reminder_off, reminder_is_due
from ui.tables import TABLES, load_cover, load_table
from ui.tables.scene import Player
from ui.tables.table import players_at

MATCHES_OFFERED = 3
FIRST_GAME = "parlett"  # for a newcomer: one tap a turn, and the shortest lesson


def describe(entry: Entry) -> tuple[Entry, str, list[Player]]:
    if not entry.game:
        return entry, _("A damaged save"), []
    cover = load_cover(entry.game)
    return (
        entry,
        isolated(entry.info.device.title) or cover.title,
        players_at(cover, entry.info.seats),
    )


def menu_values() -> dict[str, Any]:
    """The part of the menu that the build can draw, before there is any Python in the page."""
    return {
        "covers": [load_cover(game) for game in TABLES],
        "first_game": FIRST_GAME,
        "is_newcomer": True,
        "me": None,
        "lead": None,
        "unfinished": [],
        "bookmarks": {},
        "device": Installation(),
        "remind": False,
        "can_join": True,
        "is_built": True,  # once for each language, so with no ids
        "live_address": "",
    }


class MenuScreen(Screen):
    template = "screens/menu.html"
    tells_of_updates = True

    def title(self) -> str:
        return ""

    def values(self) -> dict[str, Any]:
        entries, device = self.context.matches.entries(), self.context.host.installer.status()
        live_address = self.context.live.address() if self.context.live else ""
        running = [e for e in entries if e.game and not e.over and f"match={e.id}" != live_address]
        lessons = {game: read_progress(self.context.host.device, game) for game in TABLES}
        host, me = self.context.host, self.context.profiles.current()
        learnt = [game for game, lesson in lessons.items() if lesson.finished]
        is_newcomer = not (entries or learnt or me.progress)
        lead = None
        if not is_newcomer and not live_address:
            lead = lead_for(me, entries, host.now(), host.today(), [*learnt, FIRST_GAME][0])
            running = [entry for entry in running if entry != lead.entry]
        return menu_values() | {
            "is_newcomer": is_newcomer,
            "me": me if self.context.profiles.all() else None,
            "today": host.today(),
            "lead": lead,
            "resumed": lead and lead.entry and describe(lead.entry),
            "bookmarks": {game: each.bookmark for game, each in lessons.items() if each.bookmark},
            "unfinished": list(
                map(describe, running[: MATCHES_OFFERED - bool(lead and lead.entry)])
            ),
            "device": device,
            "is_built": False,
            "can_join": not self.context.host.embed,
            "live_address": live_address,
            "remind": bool(device.by_hand) and self._should_remind(entries),
        }

    def _should_remind(self, entries: list[Entry]) -> bool:
        host = self.context.host
        if host.embed or not reminder_is_due(host):
            return False
        return bool(
            any(entry.moves for entry in entries)
            or self.context.profiles.all()
            or EditionStore(host.device).all()
        )

    def enter(self) -> None:
        self.context.host.installer.check()
        super().enter()

    def on_back_up(self, tap: Tap) -> None:
        download_backup(self.context.host, self.context.matches)
        self.on_not_now(tap)

    def on_not_now(self, tap: Tap) -> None:
        put_reminder_off(self.context.host)
        self.context.redraw()

    def on_install(self, tap: Tap) -> None:
        self.context.host.installer.install()
        self.context.redraw()

    def on_update(self, tap: Tap) -> None:
        self.context.host.installer.update()


class RulesScreen(Screen):
    template = "screens/rules.html"

    def __init__(self, context: Context, game: str) -> None:
        super().__init__(context)
        self._game = load_game(game)

    def title(self) -> str:
        return _("Rules: {game}", game=load_cover(self._game.id).title)

    def values(self) -> dict[str, Any]:
        return {
            "cover": load_cover(self._game.id),
            "table": load_table(self._game.id),
            "edition": built_in_edition(self._game),
        }


class SettingsScreen(Screen):
    template = "screens/settings.html"

    def title(self) -> str:
        return _("Settings")

    def values(self) -> dict[str, Any]:
        return {"settings": self.context.settings.rows()}


class CreditsScreen(Screen):
    template = "screens/credits.html"

    def title(self) -> str:
        return _("Credits")

    def values(self) -> dict[str, Any]:
        return menu_values()
