"""The registry of tables. A cover is light; a table is imported only when it is played."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from engine.edition import Edition
from engine.events import Event
from engine.game import Setup
from ui.sounds import Sound
from ui.tables.table import AnyTable, Cover

if TYPE_CHECKING:
    from ui.tables.contents import Part
    from ui.tables.finale import AnyFinale
    from ui.tables.guide import AnyGuide

TABLES = ("parlett", "cleocatra", "egypt", "company")


def load_cover(game: str) -> Cover:
    cover: Cover = import_module(f".{game}.cover", __package__).cover()
    return cover


def load_table(game: str) -> AnyTable:
    table: AnyTable = import_module(f".{game}.table", __package__).TABLE
    return table


def load_guide(game: str) -> "AnyGuide":
    guide: AnyGuide = import_module(f".{game}.guide", __package__).GUIDE
    return guide


def load_finale(game: str) -> "AnyFinale":
    finale: AnyFinale = import_module(f".{game}.finale", __package__).FINALE
    return finale


def sound_of(event: Event, setup: Setup[Any]) -> Sound | None:
    """An event's sound. Anyone may be listening, so it is chosen without the event's secrets."""
    sounds = import_module(f".{setup.edition.game}.sounds", __package__)
    sound: Sound | None = sounds.sound_of(event.seen_by(None, event.move), setup)
    return sound


def contents_of(edition: Edition) -> "list[Part]":
    parts: list[Part] = import_module(f".{edition.game}.contents", __package__).contents(edition)
    return parts
