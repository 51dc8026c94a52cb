"""The log: a match's events in words, gathered into one entry a turn."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from engine.events import Event, LimitReached, SeatEvent
from ui.play.words import tell
from ui.tables.scene import AnyScene, Player
from ui.tables.table import AnyTable


class Line(NamedTuple):
    """One event in words."""

    number: int  # its place among the scene's events
    seat: int | None  # whom it is about
    text: str


class Entry(NamedTuple):
    """One turn: a headline, and the lines that it opens on."""

    number: int  # that of its first event
    player: Player | None
    words: str
    points: int
    lines: list[Line]


def lines(table: AnyTable, scene: AnyScene, numbers: range) -> list[Line]:
    """Those of these events that have words, in the order in which they happened."""
    events = ((number, scene.log[number]) for number in numbers)
    return [
        Line(number, event.seat if isinstance(event, SeatEvent) else None, text)
        for number, event in events
        if (text := tell(table, event, scene))
    ]


class Log:
    """Gathers events into turns. It remembers them, so that a redraw goes over new events only."""

    def __init__(self, table: AnyTable) -> None:
        self._table = table
        self._events: list[Event] = []
        self._starts = [0]  # the number of each turn's first event

    def entries(self, scene: AnyScene, most: int | None) -> list[Entry]:
        """The latest entries, the latest first. A turn of which nothing is told has none."""
        found = (_entry(self._table, scene, turn) for turn in self._latest_turns([*scene.log]))
        return [*islice(filter(None, found), most)]

    def _latest_turns(self, events: list[Event]) -> Iterator[range]:
        self._gather(events)
        end = len(events)
        for start in reversed(self._starts):
            if start < end:  # when looking back, it knows of later turns
                yield range(start, end)
                end = start

    def _gather(self, events: list[Event]) -> None:
        known, starts = self._events, self._starts
        if events[: len(known)] != known[: len(events)]:  # after an undo, or from another seat
            del known[:], starts[1:]
        for event in events[len(known) :]:
            turn = known[starts[-1] :]
            if turn and (isinstance(event, LimitReached) or self._table.starts_entry(event, turn)):
                starts.append(len(known))
            known.append(event)


def _entry(table: AnyTable, scene: AnyScene, turn: range) -> Entry | None:
    if not (told := lines(table, scene, turn)):
        return None
    events = scene.log[turn.start : turn.stop]
    if isinstance(events[0], LimitReached):
        return Entry(turn.start, None, told[0].text, 0, told)
    seat, words, points = table.headline(events, scene.view, scene.players)
    player = None if seat is None else scene.players[seat]
    return Entry(turn.start, player, words or told[0].text, points, told)
