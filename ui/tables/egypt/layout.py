"""What the templates draw of a scene: the pieces on the map, its marks, and the seats."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from engine.events import Event
from engine.games.egypt.components import PUSH, Box
from engine.games.egypt.mechanics.roads import Trip
from engine.games.egypt.moves import WALL
from engine.games.egypt.state import EgyptView
from ui.i18n import _, language, ngettext
from ui.tables.egypt.chart import CELL, Area, Chart, Spot, chart_of, path
from ui.tables.egypt.dock import Dock
from ui.tables.egypt.faces import Face, face, walls_count
from ui.tables.egypt.forecast import forecast_of
from ui.tables.egypt.race import race_of
from ui.tables.egypt.selection import PAPYRI, Selection
from ui.tables.egypt.story import distance_words, position_words
from ui.tables.scene import Player, Scene


class Pawn(NamedTuple):
    player: Player
    spot: Spot
    offset: Spot  # from the middle of a shared cell, as the player sees it
    scale: float
    walk: str  # the way that it is taking, as a path that ends at its spot
    steps: int


class WallPiece(NamedTuple):
    name: str
    kind: str
    spot: Spot
    angle: int
    state: str = ""  # "ghost", "lit", "going" or "gone"
    seat: int | None = None  # who has just placed it, or taken it away


class Trail(NamedTuple):
    seat: int
    path: str
    start: Spot
    end: Spot


class Racer(NamedTuple):
    player: Player
    homeward: bool
    trip: Trip
    papyri: int
    kept: tuple[str, ...]
    change: str  # that the selected move would make to its steps
    delayed: bool


class Layout:
    def __init__(self, scene: Scene[EgyptView, str]) -> None:
        self._scene, self._view = scene, scene.view
        view = scene.view
        self.box: Box = view.setup.edition
        self.chart = chart_of(self.box.board)
        self.round = view.turns // view.setup.players + 1
        self.with_papyri = bool(self.box.papyri) and not view.setup.option("quick")
        self.selection = selection = Selection(scene)
        self.dock = Dock(scene, selection)
        self.papyri_pick = PAPYRI
        self.forecast = forecast = forecast_of(view, selection.move) if selection.move else None
        self._foreseen = forecast.events if forecast else []
        moment = view, tuple(scene.players), scene.actor, scene.curtain, language()
        self._stills = {} if scene.beat else _stills_of(moment)
        self._latest = self._latest_deeds()
        self.racers = [
            Racer(
                player,
                view.homeward[player.seat],
                trip,
                view.papyrus_counts[player.seat],
                view.kept[player.seat],
                forecast.change(player.seat) if forecast else "",
                bool(forecast and forecast.delays(player.seat)),
            )
            for player, trip in zip(scene.players, race_of(view).trips, strict=True)
        ]

    def face(self, source: str) -> Face:
        return face(self.box, source)

    def ground(self, macro: Callable[[Chart, bool], str]) -> str:
        return _drawn_once(macro, self.chart, self.with_papyri, language())

    def still(self, macro: Callable[..., str], *arguments: Hashable) -> str:
        """A drag redraws the table many times a second, so what it leaves alone is drawn once.

        The macro may know of the selection only through its arguments.
        """
        key = macro, *arguments
        if key not in self._stills:
            self._stills[key] = macro(self._scene, self, *arguments)
        return self._stills[key]

    def _latest_deeds(self) -> list[Event]:
        """What changed the map since the player now waited for last did."""
        deeds, turns = [], 0
        events = (event for event in reversed(self._scene.log) if event.code != "pile_turned")
        for event, earlier in pairwise(events):
            turns += event.code == "card_drawn" and earlier.code != "card_traded"
            if turns >= len(self._scene.players):
                break
            if "route" in event.values or "wall" in event.values:
                deeds.append(event)
        return deeds

    def pawns(self) -> Iterator[Pawn]:
        view, beat = self._view, self._scene.beat
        walker, route = _walker(beat) if beat and "route" in beat.values else (None, ())
        for player, place in zip(self._scene.players, view.pawns, strict=True):
            area = self.chart.areas[place]
            sharers = [seat for seat, other in enumerate(view.pawns) if other == place]
            offset, scale = _huddle(sharers.index(player.seat), len(sharers), area)
            (end_x, end_y), walk = area.centre, ""
            if player.seat == walker:
                walk = path((x - end_x, y - end_y) for x, y in self.chart.track(route))
            yield Pawn(player, area.centre, offset, scale, walk, len(route) - 1)

    def walls(self) -> list[WallPiece]:
        """Those that stand, the traces of those just taken away, and the ghost."""
        pieces = {name: self._wall(name, kind) for name, kind in self._view.walls}
        for _number, code, values in ((e.move, e.code, e.values) for e in self._latest):
            name, seat = values.get("wall"), values["seat"]
            left = name if code == "wall_lifted" else values.get("was")
            if left and left not in pieces:
                pieces[left] = self._wall(left, values["kind"], "gone", seat)
            if name in pieces and pieces[name].seat is None and code != "wall_lifted":
                pieces[name] = pieces[name]._replace(seat=seat)
        if not self.selection.chooses_a_cell and self.selection.verb != WALL:
            for move in self.selection.choices:
                name = move.split(" ")[2]
                pieces[name] = pieces[name]._replace(state="lit")
        ghosts = []
        for _number, code, values in ((e.move, e.code, e.values) for e in self._foreseen):
            if left := values["wall"] if code == "wall_lifted" else values.get("was"):
                pieces[left] = pieces[left]._replace(state="going")
            if code in ("wall_placed", "wall_shifted"):
                ghosts.append(self._wall(values["wall"], values["kind"], "ghost"))
        return [*pieces.values(), *ghosts]

    def _wall(self, name: str, kind: str, state: str = "", seat: int | None = None) -> WallPiece:
        angle = 90 * self.chart.lines[name].vertical
        return WallPiece(name, kind, self.chart.middles[name], angle, state, seat)

    def lit_cells(self) -> Iterator[tuple[str, Area, bool]]:
        """Each with whether it serves: nearer the goal for one's own pawn, farther for a rival."""
        selection = self.selection
        if not selection.chooses_a_cell:
            return
        race, mover = race_of(self._view), self._scene.actor or 0
        for move in selection.choices:
            delay = sum(race.delays(move, mover))
            serves = delay > 0 if selection.verb == PUSH else delay < 0
            name = move.rpartition(" ")[2]
            yield name, self.chart.areas[name], serves

    def _trails(self, events: list[Event]) -> list[Trail]:
        walks = [_walker(event) for event in events if "route" in event.values]
        tracks = [(seat, self.chart.track(route)) for seat, route in walks]
        return [Trail(seat, path(track), track[0], track[-1]) for seat, track in tracks]

    def last_routes(self) -> list[Trail]:
        return [] if self.selection.choices else self._trails(self._latest)

    def planned_routes(self) -> list[Trail]:
        return self._trails(self._foreseen)

    def ways(self) -> Iterator[Trail]:
        """While a wall is being chosen: the shortest way left to each pawn that it affects."""
        if not self.forecast or not any("wall" in event.values for event in self._foreseen):
            return
        seats = list(filter(self.forecast.change, range(len(self.racers))))
        for lane, seat in enumerate(seats):
            # Shared stretches lie side by side, and all within their cells.
            aside = (lane - (len(seats) - 1) / 2) * 25 / len(seats)
            track = self.chart.track(race_of(self.forecast.view).way(seat))
            yield Trail(seat, path((x + aside, y + aside) for x, y in track), track[0], track[-1])

    def describe(self, racer: Racer) -> str:
        place = position_words(self._view.pawns[racer.player.seat])
        words = [racer.player.name, place, distance_words(racer.trip.to_goal, racer.homeward)]
        if racer.papyri:
            words.append(ngettext("{n} Papyrus", "{n} Papyri", racer.papyri))
        if racer.kept:
            words.append(_("lifted walls: {walls}", walls=walls_count(racer.kept)))
        return ", ".join(words)

    def walls_count(self, kinds: tuple[str, ...]) -> str:
        return walls_count(kinds)

    def leg(self, racer: Racer) -> str:
        return _("to Village") if racer.homeward else _("to Palace")


@lru_cache(maxsize=1)
def _drawn_once(
    macro: Callable[[Chart, bool], str], chart: Chart, with_papyri: bool, _language: str
) -> str:
    return macro(chart, with_papyri)


@lru_cache(maxsize=1)
def _stills_of(_moment: Hashable) -> dict[Hashable, str]:
    return {}


def _walker(event: Event) -> tuple[int, tuple[str, ...]]:
    return event.values.get("rival", event.values["seat"]), event.values["route"]


def _huddle(number: int, count: int, area: Area) -> tuple[Spot, float]:
    """Pawns that share a cell stand in one or two rows, the later ones in front."""
    roomy = min(area.width, area.height) >= 3 * CELL
    per_row = count if count <= (3 if roomy else 2) else ceil(count / 2)
    row, column = divmod(number, per_row)
    in_row = per_row if row == 0 else count - per_row
    x, y = column - (in_row - 1) / 2, row - (count > per_row) / 2
    if roomy:
        return (x * 33, 22 + y * 24), 1
    return (x * 23, y * 24), 1 if count == 1 else 0.86 if count == 2 else 0.74
