"""The ground of a map, and the ways over it, in words for a player who does not see it."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from engine.games.egypt.mechanics.bits import members
from engine.games.egypt.mechanics.board import PALACE, PILES, SAND, SEA, VILLAGE, Board, cell_name
from ui.i18n import _, listing
from ui.tables.egypt.pieces.names import place_words


def stretches(board: Board, way: list[str]) -> Iterator[str]:
    """A way as straight stretches. A step into or out of a large cell is told on its own."""

    def heading(step: tuple[str, str]) -> tuple[int, int] | None:
        if {"village", "palace"} & {*step}:
            return None
        (x, y), (to_x, to_y) = (board.xy(board.places[place]) for place in step)
        return to_x - x, to_y - y

    for straight, run in groupby(pairwise(way), heading):
        ends = [end for _start, end in run]
        if straight:
            yield _("straight to {cell}", cell=ends[-1])
        else:
            yield from map(place_words, ends)


def ground(board: Board, with_papyri: bool) -> Iterator[str]:
    """The parts of the map that never change, a sentence for each."""
    yield _(
        "A square has a letter, from a to {letter}, and a number, from 1 to {number}.",
        letter=cell_name(board.width - 1, 0)[0],
        number=board.height,
    )
    village, palace = (
        {
            "cells": _blocks(board, signs),
            "gates": listing(board.names[near] for near, _edge in board.exits[place]),
        }
        for signs, place in ((VILLAGE, board.village), (PALACE, board.palace))
    )
    yield _("The Village is one large square, {cells}. It opens on {gates}.", **village)
    yield _("The Palace is one large square, {cells}. It opens on {gates}.", **palace)
    if piles := _blocks(board, PILES):
        yield _("Nobody crosses the island: {cells}.", cells=piles)
    if with_papyri and board.papyrus_cells:
        cells = listing(board.names[cell] for cell in members(board.papyrus_cells))
        yield _("A Papyrus is drawn on passing {cells}.", cells=cells)
    if sea := _blocks(board, SEA):
        yield _("Sea, for sabres: {cells}.", cells=sea)
    if sand := _blocks(board, SAND):
        yield _("Sand, for pilums: {cells}.", cells=sand)


def _blocks(board: Board, signs: str) -> str:
    """The cells with these signs, as rectangles from corner to corner."""
    tops: dict[tuple[int, int, int], int] = {}  # by a block's columns and last row, its first row
    for y, row in enumerate(board.rows):
        for wanted, run in groupby(range(board.width), [sign in signs for sign in row].__getitem__):
            if wanted:
                left, *others = run
                right = left + len(others)
                tops[left, right, y] = tops.pop((left, right, y - 1), y)
    corners = [
        (cell_name(left, top), cell_name(right, y)) for (left, right, y), top in tops.items()
    ]
    return listing(
        first if first == last else _("from {first} to {last}", first=first, last=last)
        for first, last in corners
    )
