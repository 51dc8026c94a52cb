"""The players that the device remembers, and their records."""

from typing import Any

from engine.bots.levels import LEVELS
from engine.match_info import COLOURS, HUMAN, MAX_NAME
from ui.host import Tap
from ui.i18n import _
from ui.screen import Context, Screen
from ui.seating import colour_name, played_by_label
from ui.store.profiles import Profile
from ui.tables import TABLES, load_cover


def _rivals_met(member: Profile, game: str) -> list[tuple[str, int, int]]:
    met = {rival for result in member.results.values() for rival in result.rivals}
    ordered = dict.fromkeys([*LEVELS, *sorted(met - {HUMAN}), HUMAN])
    words = {rival: played_by_label(rival) for rival in ordered} | {HUMAN: _("Other players")}
    tallies = [(label, *member.tally(game, rival)) for rival, label in words.items()]
    return [(label, won, played) for label, won, played in tallies if played]


class PlayersScreen(Screen):
    template = "screens/players.html"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._profiles = context.profiles
        self._typed = ""
        self._forgotten: list[Profile] = []

    def title(self) -> str:
        return _("Players")

    def values(self) -> dict[str, Any]:
        return {
            "members": self._profiles.all(),
            "covers": [load_cover(game) for game in TABLES],
            "rivals_met": _rivals_met,
            "colour_name": colour_name,
            "typed": self._typed,
            "longest_name": MAX_NAME,
            "forgotten": self._forgotten[-1].name if self._forgotten else "",
        }

    def tap(self, tap: Tap) -> None:
        super().tap(tap)
        self.context.redraw()

    def on_type(self, tap: Tap) -> None:
        self._typed = tap.value

    def on_add(self, tap: Tap) -> None:
        if name := self._typed.strip()[:MAX_NAME]:
            self._profiles.merge(Profile(name, self._profiles.rarest_colour()))
        self._typed = ""

    def on_colour(self, tap: Tap) -> None:
        if member := self._profiles.find(tap.arg):
            member.colour = (member.colour + 1) % len(COLOURS)
            self._profiles.keep(member)

    def on_forget(self, tap: Tap) -> None:
        if member := self._profiles.find(tap.arg):
            self._forgotten.append(member)
            self._profiles.forget(member.name)

    def on_recall(self, tap: Tap) -> None:
        if self._forgotten:
            self._profiles.merge(self._forgotten.pop())
