"""Each seat as it is drawn: its face's mood, its score, and the cats that it has rescued."""

from math import ceil
from typing import Any, NamedTuple

from engine.games.cleocatra import events
from engine.games.cleocatra.view import CleocatraView
from ui.tables.cleocatra.moments import Moment
from ui.tables.cleocatra.pieces.board import rescuers_shown
from ui.tables.scene import Player, Scene

_CAT_WIDTH, _ROW_HEIGHT, _CAT_HEIGHT, _MARGIN = 34, 24, 62, 24


class Cat(NamedTuple):
    """A rescued cat, sitting with the others."""

    ability: str
    x: int
    y: int
    is_new: bool  # the Rescue being shown brings it


class Gathering(NamedTuple):
    view_box: str
    cats: list[Cat]  # from the back row to the front


class Seat(NamedTuple):
    player: Player
    mood: str
    points: int  # without those of a draft
    drafted: int  # what the draft would add
    gained: int  # what the Rescue being shown has added
    spare: list[bool]  # for each rescuer
    gathering: Gathering
    level_with: int  # how many earlier seats have the same score


def rescues_of(scene: Scene[CleocatraView, Any], seat: int) -> list[events.CatsRescued]:
    """The Rescues that make up a seat's score."""
    return [e for e in scene.log if isinstance(e, events.CatsRescued) and e.seat == seat]


def seats(scene: Scene[CleocatraView, Any], moment: Moment) -> list[Seat]:
    view = scene.view
    points, rescuers = (scene.undrafted or view).points, rescuers_shown(scene)
    return [
        Seat(
            player=player,
            mood=moment.mood(seat),
            points=points[seat],
            drafted=view.points[seat] - points[seat],
            gained=moment.gained(seat),
            spare=[cell is None for cell in rescuers[seat]],
            gathering=_gathering(scene, seat),
            level_with=points[:seat].count(points[seat]),
        )
        for seat, player in enumerate(scene.players)
    ]


def _gathering(scene: Scene[CleocatraView, Any], seat: int) -> Gathering:
    """One cat for each colour counted. They fill the front row first, and shrink if they must."""
    abilities = scene.view.setup.edition.abilities
    rescued = [(abilities[c], e is scene.beat) for e in rescues_of(scene, seat) for c in e.colours]
    most_rows, fewest = (3, 6) if len(scene.players) == 2 else (2, 7)
    columns = max(fewest, ceil(len(rescued) / most_rows))
    cats = []
    for number, (ability, is_new) in enumerate(rescued):
        row, column = divmod(number, columns)
        x = column * _CAT_WIDTH + row % 2 * _CAT_WIDTH // 2
        cats.append(Cat(ability, x, -row * _ROW_HEIGHT, is_new))
    behind = -cats[-1].y if cats else 0
    width = columns * _CAT_WIDTH + _MARGIN + _CAT_WIDTH // 2
    return Gathering(f"{-_MARGIN} {-behind - 22} {width} {behind + _CAT_HEIGHT}", cats[::-1])
