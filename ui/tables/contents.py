"""How a table's `contents.py` lists what its box holds, for an edition's summary."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.edition import NO_NOTE, Origins, Text


class Item(NamedTuple):
    """One kind of card, or a component that stands alone and needs no name."""

    facts: object
    name: str = ""
    origins: Origins = ()
    note: Text = NO_NOTE


class Part(NamedTuple):
    """A group of components. A box always lists its parts in the same order."""

    words: str
    items: Mapping[str, Item]  # by id


def lone(words: str, facts: object, origins: Origins = ()) -> Part:
    """A part that is one nameless item."""
    return Part(words, {"": Item(facts, origins=origins)})
