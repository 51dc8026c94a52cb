"""The legal moves as a tree, none of whose lists is too long to listen to."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ui.i18n import _
from ui.tables.guide import AnyGuide, Meaning
from ui.tables.scene import AnyScene

LONGEST_LIST = 12


@dataclass
class _Node:
    heading: str = ""
    move: str = ""
    below: list["_Node"] = field(default_factory=list)

    @property
    def count(self) -> int:
        return sum(node.count for node in self.below) or 1


class Item(NamedTuple):
    move: str  # none for a group
    meaning: Meaning
    moves: int


class Listing(NamedTuple):
    path: list[int]
    headings: list[str]
    items: list[Item]


def list_moves(guide: AnyGuide, scene: AnyScene, path: Sequence[int]) -> Listing:
    """The list that is reached by choosing these places, one after the other."""
    scene = replace(scene, selection=None)

    def meaning(node: _Node) -> Meaning:
        return guide.meaning(scene, node.move) if node.move else Meaning(node.heading, "")

    def shortened(nodes: list[_Node]) -> list[_Node]:
        while len(nodes) > LONGEST_LIST:
            size = -(-len(nodes) // -(-len(nodes) // LONGEST_LIST))  # in even parts
            parts = [nodes[start : start + size] for start in range(0, len(nodes), size)]
            ends = [(meaning(part[0]).action, meaning(part[-1]).action) for part in parts]
            nodes = [
                _Node(_("{first} … {last}", first=first, last=last), below=part)
                for (first, last), part in zip(ends, parts, strict=True)
            ]
        return nodes

    moves = guide.in_order(scene)
    nodes = shortened(_tree([(guide.groups(scene, move), move) for move in moves]))
    listing = Listing([], [], [])
    for place in path:
        if place >= len(nodes) or nodes[place].move:
            break
        listing.path.append(place)
        listing.headings.append(nodes[place].heading)
        nodes = shortened(nodes[place].below)
    return listing._replace(items=[Item(node.move, meaning(node), node.count) for node in nodes])


def _tree(moves: Sequence[tuple[Sequence[str], str]]) -> list[_Node]:
    """A group that is alone in its list, or that holds one move, gives way to what it holds."""
    groups: dict[tuple[str, str], list[tuple[Sequence[str], str]]] = {}
    for headings, move in moves:
        key = (headings[0], "") if headings else ("", move)
        groups.setdefault(key, []).append((headings[1:], move))
    nodes = [
        _Node(heading, below=_tree(held)) if len(held) > 1 else _Node(move=held[0][1])
        for (heading, _move), held in groups.items()
    ]
    return nodes[0].below if len(nodes) == 1 and nodes[0].below else nodes
