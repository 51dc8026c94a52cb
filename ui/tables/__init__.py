"""The registry of tables. A cover is light; a table is imported only when it is played."""

from importlib import import_module

from engine.edition import Edition
from ui.tables.contents import Part
from ui.tables.guide import AnyGuide
from ui.tables.table import AnyTable, Cover

TABLES = ("parlett", "cleocatra", "egypt", "company")


def load_cover(game: str) -> Cover:
    cover: Cover = import_module(f".{game}.cover", __package__).cover()
    return cover


def load_table(game: str) -> AnyTable:
    table: AnyTable = import_module(f".{game}.table", __package__).TABLE
    return table


def load_guide(game: str) -> AnyGuide:
    guide: AnyGuide = import_module(f".{game}.guide", __package__).GUIDE
    return guide


def contents_of(edition: Edition) -> list[Part]:
    parts: list[Part] = import_module(f".{edition.game}.contents", __package__).contents(edition)
    return parts
