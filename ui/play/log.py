"""The log: a match's events in words, gathered into one entry a turn."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from engine.events import LimitReached, SeatEvent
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


def entries(table: AnyTable, scene: AnyScene, most: int) -> list[Entry]:
    """The latest entries, the latest first. A turn of which nothing is told has none."""
    found = (_entry(table, scene, turn) for turn in reversed([*_turns(table, scene)]))
    return [*islice(filter(None, found), most)]


def _turns(table: AnyTable, scene: AnyScene) -> Iterator[range]:
    start, log = 0, scene.log
    for number in range(1, len(log)):
        event = log[number]
        if isinstance(event, LimitReached) or table.starts_entry(event, log[start:number]):
            yield range(start, number)
            start = number
    yield range(start, len(log))


def _entry(table: AnyTable, scene: AnyScene, turn: range) -> Entry | None:
    if not (told := lines(table, scene, turn)):
        return None
    events = scene.log[turn.start : turn.stop]
    if isinstance(events[0], LimitReached):
        return Entry(turn.start, None, told[0].text, 0, told)
    seat, words, points = table.headline(events, scene.view, scene.players)
    player = None if seat is None else scene.players[seat]
    return Entry(turn.start, player, words or told[0].text, points, told)
