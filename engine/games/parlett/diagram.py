"""A view of `parlett`, drawn in text."""

from engine.diagram import HIDDEN, by_seat, columns, counted, listed, page
from engine.games.parlett.components import IDEFIX
from engine.games.parlett.view import ParlettView


def draw(view: ParlettView) -> str:
    seats = range(view.setup.players)
    middle: list[tuple[str, object]] = [
        ("round", view.round),
        ("prize", view.prize),
        ("pile", view.pile_size),
        ("marker", f"seat {view.marker}"),
    ]
    if view.peeking:
        middle.append(("peeked", view.peeked or HIDDEN))
    players: dict[str, list[object]] = {
        "score": [sum(sheets[seat].total for sheets in view.sheets) for seat in seats],
        "bid": [_bid(view, seat) for seat in seats],
        "hand": [listed(map(_card, hand)) for hand in view.hands],
        "captured": [*map(counted, view.captured)],
    }
    return page(view, columns(middle), by_seat(players))


def _card(card: int) -> str:
    return "idefix" if card == IDEFIX else str(card)


def _bid(view: ParlettView, seat: int) -> str | None:
    if (bid := view.bids[seat]) is not None:
        return _card(bid)
    return HIDDEN if view.sealed[seat] else None
