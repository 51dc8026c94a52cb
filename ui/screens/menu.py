"""The screens that keep nothing of their own: the menu, rules, settings and credits."""

from typing import Any

from engine.formats.edition_files import built_in_edition
from engine.games import load_game
from ui.host import Installation, Tap
from ui.i18n import _
from ui.screen import Context, Screen
from ui.store.matches import Entry
from ui.tables import TABLES, load_cover, load_table
from ui.tables.scene import Player
from ui.tables.table import players_at

MATCHES_OFFERED = 3


def describe(entry: Entry) -> tuple[Entry, str, list[Player]]:
    if not entry.game:
        return entry, _("A damaged save"), []
    cover = load_cover(entry.game)
    return entry, entry.title or cover.title, players_at(cover, entry.seats)


def menu_values() -> dict[str, Any]:
    """The part of the menu that the build can draw, before there is any Python in the page."""
    return {
        "covers": [load_cover(game) for game in TABLES],
        "unfinished": [],
        "device": Installation(),
    }


class MenuScreen(Screen):
    template = "screens/menu.html"
    tells_of_updates = True

    def title(self) -> str:
        return ""

    def values(self) -> dict[str, Any]:
        running = [e for e in self.context.matches.entries() if e.game and not e.over]
        return menu_values() | {
            "unfinished": list(map(describe, running[:MATCHES_OFFERED])),
            "device": self.context.host.installer.status(),
        }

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
