"""Asks who is playing now, which decides whose journey, daily deals and puzzles are shown."""

from typing import Any

from engine.match_info import MAX_NAME
from ui.host import Tap
from ui.i18n import _
from ui.screen import Context
from ui.screens.naming import add_player, join_players, namesake_of, rename_player
from ui.screens.news import ScreenWithNews
from ui.store.profiles import Profile


class WhoScreen(ScreenWithNews):
    template = "screens/who-is-playing.html"

    def __init__(self, context: Context, back: str) -> None:
        """`back` is the fragment of the screen to return to."""
        super().__init__(context)
        self._back = back
        self._typed = {"name_me": "", "add": ""}  # by the act that takes the name
        self._namesake: Profile | None = None

    def title(self) -> str:
        return _("Who is playing?")

    def values(self) -> dict[str, Any]:
        me = self.context.profiles.current()
        return {
            "me": me,
            "profiles": [
                (profile, sum(sum(game.stars.values()) for game in profile.progress.values()))
                for profile in self.context.profiles.all() or [me]
            ],
            "typed": self._typed,
            "namesake": self._namesake,
            "longest_name": MAX_NAME,
            "news": self._news,
        }

    def on_leave(self, tap: Tap) -> None:
        self.context.navigate(self._back, replace=True)

    def on_type(self, tap: Tap) -> None:
        self._typed[tap.arg], self._namesake = tap.value, None

    def on_play_as(self, tap: Tap) -> None:
        self.context.profiles.set_current(tap.arg)
        self.on_leave(tap)

    def on_add(self, tap: Tap) -> None:
        self.on_play_as(tap._replace(arg=add_player(self.context, self._typed["add"]).name))

    def on_name_me(self, tap: Tap) -> None:
        me, typed = self.context.profiles.current(), self._typed["name_me"]
        self._namesake = namesake_of(self.context, me, typed)
        if not self._namesake:
            rename_player(self.context, me, typed)
            self.on_leave(tap)

    def on_join(self, tap: Tap) -> None:
        if self._namesake:
            join_players(self.context, self._namesake)
            self.on_leave(tap)
