"""The events of `egypt`, and its refusals, in plain words.

An upright screen turns the map, so places and headings go by its letters and numbers alone.
"""

from collections.abc import Sequence
from string import ascii_lowercase

from engine.events import Event
from engine.games.egypt.components import SHIFT_LIMIT, Box
from engine.games.egypt.mechanics.board import SABRE, WALL_LENGTH, Board, Line, cell_name
from engine.games.egypt.state import EgyptView
from ui.i18n import _, listing, ngettext
from ui.tables.egypt.faces import called, face, wall_words, walls_count
from ui.tables.scene import Player


def place_words(place: str) -> str:
    """Where a move ends."""
    if place in ("village", "palace"):
        return _("into the Village") if place == "village" else _("into the Palace")
    return _("to {cell}", cell=place)


def position_words(place: str) -> str:
    """Where a pawn stands."""
    if place in ("village", "palace"):
        return _("in the Village") if place == "village" else _("in the Palace")
    return _("on {cell}", cell=place)


def distance_words(steps: int | None, homeward: bool) -> str:
    if steps is None:
        return _("shut in")
    if homeward:
        return ngettext("{n} step from home", "{n} steps from home", steps)
    return ngettext("{n} step from the Palace", "{n} steps from the Palace", steps)


def heading_words(board: Board, east: float, south: float) -> str:
    """By the edge or the corner of the map that lies that way."""
    x, y = board.width - 1 if east > 0 else 0, board.height - 1 if south > 0 else 0
    if not south:
        return _("towards letter {letter}", letter=ascii_lowercase[x])
    if not east:
        return _("towards number {number}", number=y + 1)
    return _("towards corner {cell}", cell=cell_name(x, y))


def line_words(line: Line) -> str:
    x, y, vertical = line
    one, other = (ascii_lowercase[x - 1], ascii_lowercase[x]) if vertical else (y, y + 1)
    return _("between {one} and {other}", one=one, other=other)


def wall_place_words(box: Box, name: str) -> str:
    line = box.board.walls[box.board.wall_numbers[name]].line
    if line.vertical:
        first, last = str(line.y + 1), str(line.y + WALL_LENGTH)
    else:
        first, last = ascii_lowercase[line.x], ascii_lowercase[line.x + WALL_LENGTH - 1]
    return _("{line}, from {first} to {last}", line=line_words(line), first=first, last=last)


def standing_wall_words(view: EgyptView, name: str) -> str:
    where = wall_place_words(view.setup.edition, name)
    if dict(view.walls)[name] == SABRE:
        return _("the sabre {where}", where=where)
    return _("the pilum {where}", where=where)


def no_walls_words() -> str:
    return _("There is no wall on the board.")


def reserve_words(view: EgyptView) -> str:
    return _("In the reserve: {walls}.", walls=walls_count(view.reserve))


def pile_words(view: EgyptView) -> str:
    return ngettext(
        "{n} card is left in the pile.", "{n} cards are left in the pile.", view.pile_size
    )


def tell(event: Event, box: Box, players: Sequence[Player]) -> str:
    values = event.values
    words = {"name": players[values["seat"]].name} if "seat" in values else {}
    if "rival" in values:
        words["rival"] = players[values["rival"]].name
    if "wall" in values:
        words |= {
            "wall": wall_words(values["kind"]),
            "where": wall_place_words(box, values["wall"]),
        }
    if "route" in values:
        words["where"] = place_words(values["route"][-1])
    if source := values.get("card") or values.get("papyrus"):
        words["card"] = called(box, source)
    match event.code:
        case "cards_dealt":
            return _("The cards are dealt. {name} starts.", **words)
        case "pawn_moved":
            steps = len(values["route"]) - 1
            return ngettext(
                "{name} moves {n} step, {where}.",
                "{name} moves {n} steps, {where}.",
                steps,
                **words,
            )
        case "palace_reached":
            return _("{name} reaches the Palace, and turns for home!", **words)
        case "village_reached":
            return _("{name} is back in the Village!", **words)
        case "wall_placed":
            return _("{name} places {wall} {where}.", **words)
        case "wall_lifted":
            return _("{name} lifts {wall} {where}, and keeps it.", **words)
        case "wall_shifted":
            was = wall_place_words(box, values["was"])
            return _("{name} shifts {wall} that lay {was}. It now lies {where}.", was=was, **words)
        case "card_discarded":
            return _("{name} can use no card, and discards one: {card}.", **words)
        case "card_traded":
            return _("{name} swaps a card: {card}.", **words)
        case "papyrus_drawn" if "card" in words:
            return _("{name} finds a Papyrus: {card}.", **words)
        case "papyrus_drawn":
            return _("{name} finds a Papyrus.", **words)
        case "papyrus_used":
            return _("{name} uses a Papyrus: {card}.", **words)
        case "pawn_pushed":
            return _("{name} pushes {rival} {where}.", **words)
        case "hand_seen" if "cards" in values:
            return _("{rival} holds: {cards}.", cards=hand_words(box, values["cards"]), **words)
        case "hand_seen":
            return _("{name} sees the cards that {rival} holds.", **words)
        case "pile_turned":
            return _("The played cards are turned over, to make a new pile.")
    return ""


def hand_words(box: Box, cards: Sequence[str]) -> str:
    return listing(f"{cards.count(card)} × {called(box, card)}" for card in dict.fromkeys(cards))


def refusal(code: str, view: EgyptView, move: str) -> str | None:
    box = view.setup.edition
    source, _verb, wall = [*move.split(" "), "", ""][:3]
    card = box.cards.get(source)
    sabre = (card.power if card else dict(view.walls).get(wall)) == SABRE
    match code:
        case "out_of_reach":
            return ngettext(
                "A move is exactly {n} step.",
                "A move is exactly {n} steps.",
                face(box, source).steps,
            )
        case "wrong_ground" if sabre:
            return _("A sabre goes at sea, or along the coast.")
        case "wrong_ground":
            return _("A pilum goes on the sand, or along the coast.")
        case "none_in_reserve" if sabre:
            return _("The reserve has no sabre left, and you have kept none.")
        case "none_in_reserve":
            return _("The reserve has no pilum left, and you have kept none.")
    return {
        "wall_must_lie_between_cells": _("A wall must lie between cells, all along its length."),
        "walls_overlap": _("Walls cannot overlap."),
        "walls_cross": _("Walls can meet, but not cross."),
        "no_way_left": _("That would leave no way between the Village and the Palace."),
        "pawn_would_be_shut_in": _("With open roads, no pawn may be shut in."),
        "no_wall_on_the_board": no_walls_words(),
        "pawn_cannot_move": _("That pawn is walled in: it cannot take a step."),
        "wall_in_the_way": _("A wall is in the way."),
        "piles_cannot_be_entered": _("Nobody crosses the piles in the middle."),
        "cannot_push_into_the_goal": _("A pawn cannot be pushed into its goal."),
        "push_must_end_elsewhere": _("A pushed pawn must end in another cell."),
        "no_wall_can_move": _("No wall can be shifted that way now."),
        "shift_changes_too_much": _(
            "That would change a trip by more than {n} steps.", n=SHIFT_LIMIT
        ),
        "one_papyrus_a_turn": _("You have used a Papyrus already: only one a turn."),
    }.get(code)
