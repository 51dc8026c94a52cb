"""One game's journey: the road, the rival who is picked on it, and the way to play them."""

from typing import Any, NamedTuple

from engine.bots import rivals as levels
from engine.errors import BadArgument, problem
from engine.match_info import Seat
from ui.cast.lines import line_of
from ui.cast.portrait import Mood
from ui.cast.rivals import RIVALS, Rival
from ui.host import Tap
from ui.i18n import _
from ui.journey.road import placed, road_of
from ui.screen import Context, Redirect, Screen
from ui.store.earning import rival_met
from ui.store.editions import EditionStore
from ui.store.progress import MOST_STARS
from ui.store.standing import standing_in
from ui.tables import load_cover


class Stop(NamedTuple):
    """A rival on the road."""

    number: int
    rival: Rival
    stars: int
    mood: Mood
    rating: int
    style: str


def rival_number(text: str) -> int:
    """The rival that an address names."""
    if text not in map(str, range(1, len(RIVALS) + 1)):
        raise BadArgument(problem("no_such_rival", given=text, lowest=1, highest=len(RIVALS)))
    return int(text)


def _match_under_way(context: Context, game: str, number: int) -> str | None:
    me = context.profiles.current()
    begun = (e for e in context.matches.entries() if e.game == game and not e.over)
    ours = (e for e in begun if e.info.device.journey and me.plays_alone_in(e.info))
    return next((entry.id for entry in ours if rival_met(entry.info) == number), None)


def match_against(context: Context, game: str, number: int) -> str:
    """The id of the current player's match with this rival: the one under way, or a new one."""
    if match_id := _match_under_way(context, game, number):
        return match_id
    seats = [context.profiles.current().seat, Seat(levels.RIVALS[number - 1])]
    edition = EditionStore(context.host.device).edition(game)
    context.host.keep_storage()
    return context.matches.create(game, seats, {}, edition=edition, journey=True)


class JourneyScreen(Screen):
    template = "journey/journey.html"

    def __init__(self, context: Context, game: str) -> None:
        super().__init__(context)
        self._game = game
        self._picked = standing_in(game, context.profiles.current().progress_in(game)).suggested
        self._shows_help = False

    def title(self) -> str:
        return _("Journey: {game}", game=load_cover(self._game).title)

    def enter(self) -> None:
        super().enter()
        self.context.host.wake_bots()

    def values(self) -> dict[str, Any]:
        game, me, road = self._game, self.context.profiles.current(), road_of(self._game)
        progress = me.progress_in(game)
        standing = standing_in(game, progress)
        stops = []
        for number, (rival, level) in enumerate(zip(RIVALS, levels.RIVALS, strict=True), 1):
            stars = progress.stars.get(number, 0)
            mood: Mood = "calm" if number == self._picked or not stars else "sulky"
            style = placed(road.points[number])
            stops.append(Stop(number, rival, stars, mood, levels.rating(game, level), style))
        picked, may_talk = stops[self._picked - 1], self.context.settings.get("banter") == "on"
        reached = standing.next_rival or len(stops)
        return {
            "cover": load_cover(game),
            "me": me,
            "road": road,
            "standing": standing,
            "most_stars": MOST_STARS * len(stops),
            "stops": stops,
            "picked": picked,
            "words": line_of(picked.rival.name, "greets", picked.stars) if may_talk else "",
            "is_under_way": bool(_match_under_way(self.context, game, picked.number)),
            "reached": reached,
            "my_place": placed(road.beside(reached)),
            "shows_help": self._shows_help,
        }

    def on_pick_rival(self, tap: Tap) -> None:
        self._picked, self._shows_help = rival_number(tap.arg), False
        self.context.redraw()
        self.context.host.announce(f"{self._picked}. {RIVALS[self._picked - 1].name}")

    def on_challenge(self, tap: Tap) -> None:
        self.context.navigate(f"match={match_against(self.context, self._game, self._picked)}")

    def on_help(self, tap: Tap) -> None:
        self._shows_help = True
        self.context.redraw()

    def on_close(self, tap: Tap) -> None:
        self._shows_help = False
        self.context.redraw()


def journey_screen(context: Context, game: str, fragment: dict[str, str]) -> Screen:
    if "play" in fragment:
        match_id = match_against(context, game, rival_number(fragment["play"]))
        return Redirect(context, f"match={match_id}")
    return JourneyScreen(context, game)
