"""The page that writes a webmaster's snippet."""

from html import escape
from typing import Any
from urllib.parse import urlencode, urljoin

from engine.bots.rivals import RIVALS
from engine.games import GAMES
from engine.match_info import HUMAN
from ui.host import Tap
from ui.i18n import _
from ui.screen import Context, Screen
from ui.seating import played_by_label
from ui.tables import TABLES, load_cover

_ALLOW = "fullscreen; clipboard-write; web-share"  # what a frame of another origin must be granted


def _opponents(chosen: str, count: int) -> list[str]:
    """People, or the chosen rival and those nearest in strength, so that no face comes twice."""
    if chosen == HUMAN:
        return [HUMAN] * count
    return sorted(RIVALS, key=lambda rival: abs(RIVALS.index(rival) - RIVALS.index(chosen)))[:count]


class SnippetScreen(Screen):
    template = "screens/snippet.html"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._chosen = {"game": TABLES[0], "players": "2", "rivals": RIVALS[2], "lang": ""}
        self._copied = ""

    def title(self) -> str:
        return _("Put a table on your site")

    def values(self) -> dict[str, Any]:
        chosen, site = self._chosen, self.context.host.site()
        counts = GAMES[chosen["game"]].players
        players = min(int(chosen["players"]), counts[-1])
        parameters = {"id": "table", "game": chosen["game"]}
        parameters["seats"] = ",".join([HUMAN, *_opponents(chosen["rivals"], players - 1)])
        if chosen["lang"]:
            parameters["lang"] = chosen["lang"]
        attributes = " ".join(f'{name}="{escape(value)}"' for name, value in parameters.items())
        address = urljoin(site, "index.html?" + urlencode(parameters, safe=",:"))
        return {
            "chosen": chosen | {"players": str(players)},
            "games": [(game, load_cover(game).title) for game in TABLES],
            "counts": [(str(count), count) for count in counts],
            "levels": [(level, played_by_label(level)) for level in (*RIVALS, HUMAN)],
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
