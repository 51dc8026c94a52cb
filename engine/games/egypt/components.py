"""The map, the cards and the Papyri, read from an edition."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.edition import PLAIN, Edition, Origins, Section, Text
from engine.frozen import FrozenDict
from engine.games.egypt.mechanics.board import (
    PALACE,
    PILES,
    SAND,
    SEA,
    VILLAGE,
    WALL_KINDS,
    Board,
    board_of,
)
from engine.games.egypt.mechanics.roads import Roads, distance_in

HAND_SIZE = 4
MOST_PLAYERS = 5
SHIFT_LIMIT = 2  # E16: the steps that a shifted wall may add to a trip, or save
SIDES = range(3, 27)  # a column is named by one letter
LIFT = "lift"
GO, PUSH, SLIDE, SWING, TRADE, SPY = EFFECTS = ("go", "push", "slide", "swing", "trade", "spy")
PLAIN_EFFECT = "discard"  # all that can be done with a Papyrus that has only a note
_TAKEN = ("done",)  # a move begins with an id, or is this word


class Card(NamedTuple):
    id: str
    steps: int
    power: str  # its other use: a kind of wall, LIFT or PLAIN
    copies: int
    name: Text
    note: Text
    origins: Origins


class Papyrus(NamedTuple):
    id: str
    effect: str
    steps: int  # for GO and PUSH
    copies: int
    name: Text
    note: Text
    origins: Origins


@dataclass(frozen=True, slots=True)
class Box(Edition):
    map: tuple[str, ...]
    cards: FrozenDict[str, Card]
    papyri: FrozenDict[str, Papyrus]
    walls: FrozenDict[str, int]  # how many of each kind
    origins: Origins

    # Derived, for speed: every card of each pile.
    deck: tuple[str, ...] = field(compare=False)
    papyrus_deck: tuple[str, ...] = field(compare=False)

    @property
    def board(self) -> Board:
        return board_of(self.map)


def read_box(header: Edition, file: Section) -> Box:
    rows = _map(file)
    walls = {kind: file.integer(f"{kind}s", 0, 20) for kind in WALL_KINDS}
    cards = [_card(table) for table in file.sections("cards", 1, 20)]
    papyri = [_papyrus(table) for table in file.sections("papyri", 0, 40)]
    origins = file.origins("outline", "village_gates", "map", "walls", "wall_length", "hand_size")
    deck = tuple(card.id for card in cards for _ in range(card.copies))
    ids = [card.id for card in cards]
    file.require_distinct("cards.id", ids)
    file.require_distinct("papyri.id", [*dict.fromkeys(ids), *(papyrus.id for papyrus in papyri)])
    if file.is_sound("cards.copies") and len(deck) <= (dealt := HAND_SIZE * MOST_PLAYERS):
        file.report("too_few_cards", "cards", given=len(deck), fewest=dealt + 1)
    return Box(
        game=header.game,
        name=header.name,
        source=header.source,
        map=rows,
        cards=FrozenDict({card.id: card for card in cards}),
        papyri=FrozenDict({papyrus.id: papyrus for papyrus in papyri}),
        walls=FrozenDict(walls),
        origins=origins,
        deck=deck,
        papyrus_deck=tuple(papyrus.id for papyrus in papyri for _ in range(papyrus.copies)),
    )


def _card(table: Section) -> Card:
    return Card(
        id=table.identifier("id", taken=_TAKEN),
        steps=table.integer("steps", 1, 9),
        power=table.word_or_plain("power", [*WALL_KINDS, LIFT]),
        copies=table.integer("copies", 1, 60),
        name=table.text("name"),
        note=table.note(),
        origins=table.origins("uses", "copies"),
    )


def _papyrus(table: Section) -> Papyrus:
    effect = table.word_or_plain("effect", EFFECTS)
    if not effect:
        table.allow("steps")
    return Papyrus(
        id=table.identifier("id", taken=_TAKEN),
        effect=PLAIN_EFFECT if effect == PLAIN else effect,
        steps=table.integer("steps", 1, 9) if effect in (GO, PUSH) else 0,
        copies=table.integer("copies", 1, 12),
        name=table.text("name"),
        note=table.note(),
        origins=table.origins("effect"),
    )


def _map(file: Section) -> tuple[str, ...]:
    rows = file.drawing("map", SIDES, SEA + SAND + PILES + VILLAGE + PALACE)
    if not rows:
        return ()
    misshapen = [signs for signs in (VILLAGE, PALACE) if not is_one_rectangle(rows, signs)]
    for signs in misshapen:
        file.report("large_cell_must_be_one_rectangle", "map", sign=signs[0])
    if not misshapen:
        board = board_of(rows)
        rings = Roads(board, board.open_edges).rings(board.village)
        if distance_in(rings, board.palace_cells) is None:
            file.report("no_way_from_the_village_to_the_palace", "map")
        elif stranded := [n for p, n in board.names.items() if distance_in(rings, 1 << p) is None]:
            file.report("cells_cannot_be_reached", "map", cells=stranded)
    return rows


def is_one_rectangle(rows: tuple[str, ...], signs: str) -> bool:
    cells = [(x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign in signs]
    if not cells:
        return False
    xs, ys = [x for x, _y in cells], [y for _x, y in cells]
    return len(cells) == (max(xs) - min(xs) + 1) * (max(ys) - min(ys) + 1)
