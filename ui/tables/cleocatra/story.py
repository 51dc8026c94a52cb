"""The events of `cleocatra` in plain words."""

from collections.abc import Sequence

from engine.events import Event, SeatEvent
from engine.games.cleocatra import events
from engine.games.cleocatra.components import Box, Cell
from engine.games.cleocatra.moves import DISPATCH, TEAM
from engine.games.cleocatra.state import BONUS, FIRST, SET_UP
from ui.i18n import _, ngettext
from ui.tables.cleocatra.pieces.names import rescue_sum, tile_name
from ui.tables.cleocatra.pieces.places import place_name
from ui.tables.scene import Player
from ui.tables.table import Headline


def tell(event: Event, box: Box, players: Sequence[Player]) -> str:
    """The event in full, places included, for an opened log and for screen readers."""
    if not isinstance(event, SeatEvent):
        return ""
    name = players[event.seat].name

    def words(colour: str, cell: Cell, source: Cell | None = None) -> dict[str, str]:
        tile, origin = tile_name(box, colour), place_name(source) if source else ""
        return {"name": name, "tile": tile, "place": place_name(cell), "source": origin}

    match event:
        case events.TilePlaced(colour=colour, cell=cell):
            return _("{name} lays a new {tile} at {place}.", **words(colour, cell))
        case events.TileMoved(colour=colour, cell=cell, source=source):
            way = words(colour, cell, source)
            return _("{name} moves the {tile} from {source} to {place}.", **way)
        case events.RescuerPlaced():
            return _arrival(event.action, words(event.colour, event.cell, event.source))
        case events.RescuersSwapped(colour=colour, cell=cell, source=source):
            rival, way = players[event.rival].name, words(colour, cell, source)
            return _("{name} swaps with {rival}, from {source} to {place}.", rival=rival, **way)
        case events.CatsRescued(cell=cell):
            scored = {"name": name, "place": place_name(cell), "sum": rescue_sum(event.count)}
            return _("{name} makes a Rescue from {place}: {sum}.", **scored)
        case events.InspectorPlaced(colour=colour, cell=cell, source=None):
            return _("An inspector comes to the {tile} at {place}.", **words(colour, cell))
        case events.InspectorPlaced():
            way = words(event.colour, event.cell, event.source)
            return _("An inspector moves from {source} to the {tile} at {place}.", **way)
        case events.GoalReached():
            return _("{name} reaches {goal}: this round is the last!", name=name, goal=box.goal)
        case events.BonusGranted(usable=True):
            return _("Cleocatra gives a bonus action to {name}, who was last.", name=name)
        case events.BonusGranted():
            return _("Cleocatra offers a bonus action to {name}, who has none to take.", name=name)
        case events.PlayerBlocked(must_draw=True):
            return _("{name} is blocked, and must draw a tile to make room.", name=name)
        case events.PlayerBlocked():
            return _("{name} is blocked, and may put a rescuer wherever it can act.", name=name)
    return ""


def caption(event: Event, box: Box, players: Sequence[Player]) -> str:
    """The status line for an event. It names no place, since the table shows where."""
    if not isinstance(event, SeatEvent):
        return ""
    name = players[event.seat].name
    match event:
        case events.CatsRescued():
            return _("{name} scores: {sum}.", name=name, sum=rescue_sum(event.count))
        case events.TileDrawn(colour=colour):
            return _("{name} draws a new {tile}.", name=name, tile=tile_name(box, colour))
        case events.TilePlaced(colour=colour):
            return _("{name} lays a new {tile}.", name=name, tile=tile_name(box, colour))
        case events.TileMoved(colour=colour):
            return _("{name} moves the {tile}.", name=name, tile=tile_name(box, colour))
        case events.RescuerPlaced(colour=colour):
            tile = tile_name(box, colour)
            return _("{name} sends a rescuer to the {tile}.", name=name, tile=tile)
        case events.RescuersSwapped(rival=rival):
            return _("{name} swaps places with {rival}.", name=name, rival=players[rival].name)
        case events.InspectorPlaced(colour=colour):
            return _("An inspector blocks the {tile}.", tile=tile_name(box, colour))
    return tell(event, box, players)


def starts_turn(event: Event, previous: Event) -> bool:
    """Whether the event is the first of a turn, of a bonus action or of a seat's set-up."""
    match event:
        case events.PlayerBlocked():
            return True
        case events.CatsRescued() if isinstance(previous, events.CountAsked):
            return False
        case events.TileDrawn(stage=stage):
            return stage in (SET_UP, FIRST, BONUS)
        case (
            events.TileMoved(stage=stage)
            | events.RescuerPlaced(stage=stage)
            | events.RescuersSwapped(stage=stage)
            | events.CountAsked(stage=stage)
            | events.CatsRescued(stage=stage)
        ):
            return stage in (FIRST, BONUS)
    return False


def headline(turn: Sequence[Event], box: Box, players: Sequence[Player]) -> Headline:
    """A turn in a few words: the goal reached, its Rescue, or else its first action."""
    goal = "".join(tell(e, box, players) for e in turn if isinstance(e, events.GoalReached))
    for event in turn:
        if isinstance(event, events.CatsRescued):
            name, cats = players[event.seat].name, len(event.tiles)
            words = ngettext("{name} rescues {n} cat.", "{name} rescues {n} cats.", cats, name=name)
            return Headline(event.seat, goal or words, event.points)
    first = next(event for event in turn if tell(event, box, players))
    seat = first.seat if isinstance(first, SeatEvent) else None
    return Headline(seat, caption(first, box, players))


def _arrival(action: str, words: dict[str, str]) -> str:
    if action == DISPATCH:
        return _("{name} dispatches a rescuer to the {tile} at {place}.", **words)
    if action == TEAM:
        return _("{name} teams up on the {tile} at {place}.", **words)
    if words["source"]:
        return _("{name} takes a rescuer from {source} to the {tile} at {place}.", **words)
    return _("{name} puts a rescuer on the {tile} at {place}.", **words)
