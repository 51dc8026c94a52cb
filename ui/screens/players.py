"""The players that the device remembers, and their records."""

from dataclasses import replace
from typing import Any

from engine.bots.levels import BUILT_IN
from engine.errors import BadArgument
from engine.match_info import HUMAN, MAX_NAME
from ui.cast.faces import colour_name
from ui.cast.picker import Look, picker_values, restyled
from ui.host import Tap
from ui.i18n import _, isolated
from ui.screen import Context
from ui.screens.naming import add_player, join_players, namesake_of, rename_player
from ui.screens.news import ScreenWithNews
from ui.seating import played_by_label, player_name
from ui.store.deleted import DAYS, Deleted
from ui.store.profiles import UNNAMED, Profile
from ui.store.restoring import restore
from ui.store.standing import standing_in
from ui.tables import TABLES, load_cover


def _rivals_met(profile: Profile, game: str) -> list[tuple[str, int, int]]:
    """Each kind of rival met in this game, in words, with the matches won and played."""
    met = {rival for result in profile.results.values() for rival in result.rivals}
    ordered = dict.fromkeys([*BUILT_IN, *sorted(met - {HUMAN}), HUMAN])
    words = {rival: played_by_label(rival) for rival in ordered} | {HUMAN: _("Other players")}
    tallies = [(label, *profile.tally(game, rival)) for rival, label in words.items()]
    return [(label, won, played) for label, won, played in tallies if played]


class PlayersScreen(ScreenWithNews):
    """Lists the players. A forgotten one keeps their row, so that no other slides up."""

    template = "screens/players.html"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._profiles = context.profiles
        self._typed = ""  # a new player's name
        self._unfolded: str | None = None  # the name of the player whose tools are on show
        self._retyped = ""  # and what it may become
        self._namesake: Profile | None = None  # whom the unnamed player may join
        self._no_room = False  # to keep that player in Recently deleted
        self._forgotten: dict[str, tuple[Profile, Deleted]] = {}  # by key
        self._picking: str | None = None  # the name of the player whose face is being chosen

    def title(self) -> str:
        return _("Players")

    def _picked(self) -> Profile | None:
        return None if self._picking is None else self._profiles.get(self._picking)

    def values(self) -> dict[str, Any]:
        stored = {profile.key: profile for profile in self._profiles.all()}
        shown = {key: profile for key, (profile, _item) in self._forgotten.items()} | stored
        picked = self._picked()
        return {
            "picker": picked and picker_values(Look(picked.colour, picked.face)),
            "me": self._profiles.current(),
            "namesake": self._namesake,
            "standing_in": standing_in,
            "profiles": [shown[key] for key in sorted(shown)],
            "gone": shown.keys() - stored.keys(),
            "days": DAYS,
            "unkept": {key for key, p in stored.items() if not self._profiles.is_kept(p)},
            "covers": [load_cover(game) for game in TABLES],
            "rivals_met": _rivals_met,
            "colour_name": colour_name,
            "typed": self._typed,
            "unfolded": self._unfolded,
            "retyped": self._retyped,
            "no_room": self._no_room,
            "longest_name": MAX_NAME,
            "news": self._news,
        }

    def on_type(self, tap: Tap) -> None:
        self._typed = tap.value

    def on_add(self, tap: Tap) -> None:
        add_player(self.context, self._typed)
        self._typed = ""

    def on_play_as(self, tap: Tap) -> None:
        self._profiles.set_current(tap.arg)

    def on_open_picker(self, tap: Tap) -> None:
        self._picking = tap.arg

    def on_close(self, tap: Tap) -> None:
        self._picking = None

    def on_restyle(self, tap: Tap) -> None:
        if profile := self._picked():
            look = restyled(Look(profile.colour, profile.face), tap, self.context.host)
            try:
                self._profiles.save(replace(profile, colour=look.colour, face=look.face))
            except BadArgument:
                self._picking = None  # or the sheet would cover the reason
                raise

    def on_unfold(self, tap: Tap) -> None:
        self._unfolded = None if tap.arg == self._unfolded else tap.arg
        self._retyped, self._namesake, self._no_room = tap.arg, None, False

    def on_retype(self, tap: Tap) -> None:
        self._retyped, self._namesake = tap.value, None

    def on_rename(self, tap: Tap) -> None:
        if profile := self._profiles.get(tap.arg):
            self._namesake = namesake_of(self.context, profile, self._retyped)
            if not self._namesake:
                self._tell_of_new_name(profile, rename_player(self.context, profile, self._retyped))

    def on_join(self, tap: Tap) -> None:
        if self._namesake and (unnamed := self._profiles.get(UNNAMED)):
            join_players(self.context, self._namesake)
            self._tell_of_new_name(unnamed, self._namesake.name)

    def _tell_of_new_name(self, before: Profile, name: str) -> None:
        if name == before.name:
            return
        self._unfolded, self._namesake = None, None
        self._news = _("Hello, {name}! You keep all your wins and stars.", name=isolated(name))
        if before.name:
            self._news = _("{old} is now {new}.", old=isolated(before.name), new=isolated(name))

    def on_forget(self, tap: Tap) -> None:
        if profile := self._profiles.get(tap.arg):
            item = self.context.deleted.delete(profile.key)
            self._no_room = item is None
            if item:
                self._forgotten[profile.key] = profile, item
                self.context.host.announce(_("Removed: {name}.", name=player_name(profile)))

    def on_forget_for_good(self, tap: Tap) -> None:
        if self._no_room and (profile := self._profiles.get(tap.arg)):
            self.context.deleted.erase(profile.key)
            self._no_room, self._news = False, _("Removed: {name}.", name=player_name(profile))

    def on_undelete(self, tap: Tap) -> None:
        if tap.arg in self._forgotten:
            restore(self._forgotten[tap.arg][1], self.context.host, self.context.matches)
            del self._forgotten[tap.arg]
