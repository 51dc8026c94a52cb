"""The page that writes a webmaster's snippet."""

from html import escape
from typing import Any
from urllib.parse import urlencode, urljoin

from engine.games import GAMES
from ui.host import Tap
from ui.i18n import _
from ui.screen import Context, Screen
from ui.seating import PLAYED_BY, played_by_label
from ui.tables import TABLES, load_cover

_ALLOW = "fullscreen; clipboard-write; web-share"  # what a frame of another origin must be granted


class SnippetScreen(Screen):
    template = "screens/snippet.html"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._chosen = {"game": TABLES[0], "players": "2", "rivals": "normal", "lang": ""}
        self._copied = ""

    def title(self) -> str:
        return _("Put a table on your site")

    def values(self) -> dict[str, Any]:
        chosen, site = self._chosen, self.context.host.site()
        counts = GAMES[chosen["game"]].players
        players = min(int(chosen["players"]), counts[-1])
        parameters = {"id": "table", "game": chosen["game"]}
        parameters["seats"] = ",".join(["human", *[chosen["rivals"]] * (players - 1)])
        if chosen["lang"]:
            parameters["lang"] = chosen["lang"]
        attributes = " ".join(f'{name}="{escape(value)}"' for name, value in parameters.items())
        address = urljoin(site, "index.html?" + urlencode(parameters, safe=","))
        return {
            "chosen": chosen | {"players": str(players)},
            "games": [(game, load_cover(game).title) for game in TABLES],
            "counts": [(str(count), count) for count in counts],
            "levels": [(level, played_by_label(level)) for level in PLAYED_BY],
            "copied": self._copied,
            "address": address,
            "allow": _ALLOW,
            "element": f'<script src="{escape(urljoin(site, "embed.js"))}" defer></script>\n'
            f"<sesterce-table {attributes}></sesterce-table>",
            "iframe": f'<iframe src="{escape(address)}" title="Sesterce" allow="{_ALLOW}"'
            ' width="100%" height="640"></iframe>',
        }

    def on_choose(self, tap: Tap) -> None:
        self._chosen[tap.arg], self._copied = tap.value, ""
        self.context.redraw()

    def on_copy(self, tap: Tap) -> None:
        def copied() -> None:
            self._copied = tap.arg
            self.context.redraw()

        self.context.host.copy(self.values()[tap.arg], copied)
