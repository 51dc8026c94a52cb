"""The whole position in words, for a player who does not see the map."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from engine.games.egypt.mechanics.bits import members
from engine.games.egypt.mechanics.board import PALACE, PILES, SAND, SEA, VILLAGE, Board, cell_name
from engine.games.egypt.state import EgyptView
from ui.i18n import _, listing, ngettext, sentence
from ui.tables.egypt import story
from ui.tables.egypt.faces import called, face, wall_words
from ui.tables.egypt.layout import Layout
from ui.tables.egypt.race import race_of
from ui.tables.guide import Passage
from ui.tables.scene import Scene


def survey(scene: Scene[EgyptView, str]) -> list[Passage]:
    """What changes most comes first, and the ground, which never does, last."""
    view, layout = scene.view, Layout(scene)
    box = layout.box
    walls = [
        sentence(f"{wall_words(kind)} {story.wall_place_words(box, name)}.")
        for name, kind in view.walls
    ]
    return [
        Passage(_("The race"), [*_turn(scene, layout), *_racers(scene, layout)]),
        Passage(_("Your hand"), list(_cards(view, view.hand))),
        Passage(_("Your Papyri"), list(_cards(view, view.papyri))),
        Passage(_("Walls"), [*(walls or [story.no_walls_words()]), story.reserve_words(view)]),
        Passage(_("Shortest ways"), list(_ways(scene))),
        Passage(_("The piles"), list(_piles(view, layout.with_papyri))),
        Passage(_("The map"), list(_ground(box.board, layout.with_papyri))),
    ]


def _turn(scene: Scene[EgyptView, str], layout: Layout) -> Iterator[str]:
    for seat in scene.view.waiting:
        name = scene.players[seat].name
        yield _("Turn {number}: {name} to play.", number=layout.round, name=name)
        if scene.view.card_played:
            yield _("{name} has played a card, and may still use a Papyrus.", name=name)
        elif scene.view.papyrus_used:
            yield _("{name} has used a Papyrus, and must still play a card.", name=name)


def _racers(scene: Scene[EgyptView, str], layout: Layout) -> Iterator[str]:
    for racer in layout.racers:
        yield f"{layout.describe(racer)}."
        if seen := scene.view.spied[racer.player.seat]:
            cards = story.hand_words(layout.box, seen)
            yield _("{rival} holds: {cards}.", rival=racer.player.name, cards=cards)


def _cards(view: EgyptView, sources: tuple[str, ...]) -> Iterator[str]:
    for source in sources:
        shown = face(view.setup.edition, source)
        yield _("{card}: {text}", card=shown.name, text=shown.text)


def _ways(scene: Scene[EgyptView, str]) -> Iterator[str]:
    race, board = race_of(scene.view), scene.view.setup.edition.board
    for player in scene.players:
        if stretches := list(_stretches(board, race.way(player.seat))):
            yield _("{name}: {way}.", name=player.name, way=", ".join(stretches))


def _stretches(board: Board, way: list[str]) -> Iterator[str]:
    """A step into or out of a large cell has no heading: a gate decides it."""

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
            yield from map(story.place_words, ends)


def _piles(view: EgyptView, with_papyri: bool) -> Iterator[str]:
    yield story.pile_words(view)
    if view.last_played:
        yield _("Last card played: {card}.", card=called(view.setup.edition, view.last_played))
    if with_papyri:
        yield ngettext(
            "{n} Papyrus is left to draw.", "{n} Papyri are left to draw.", view.papyrus_pile_size
        )


def _ground(board: Board, with_papyri: bool) -> Iterator[str]:
    yield _(
        "A cell has a letter, from a to {letter}, and a number, from 1 to {number}.",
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
    yield _("The Village is one large cell, {cells}. It opens on {gates}.", **village)
    yield _("The Palace is one large cell, {cells}. It opens on {gates}.", **palace)
    if piles := _blocks(board, PILES):
        yield _("Nobody crosses the piles: {cells}.", cells=piles)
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
