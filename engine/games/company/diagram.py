"""A view of `company`, drawn in text.

A character shows its force: in brackets if it is knocked out, with `+` if it has had a potion.
"""

from engine.diagram import HIDDEN, by_seat, columns, counted, listed, page
from engine.games.company.components import COLOURS, TOKENS
from engine.games.company.moves import PLACES
from engine.games.company.state import Fighter
from engine.games.company.view import CompanyView, Tokens


def draw(view: CompanyView) -> str:
    task = view.task
    about = [task.card, PLACES[task.place] if task.place >= 0 else ""]
    middle = [
        ("decision", listed(filter(None, [task.kind, *about]))),
        ("pile", f"{view.pile_size}, top {view.top_back}" if view.top_back else 0),
        ("discards", len(view.discards)),
        ("stock", _tokens(view.stock)),
    ]
    seats = range(view.setup.players)
    players = {
        "sesterces": view.sesterces,
        "won": [*map(listed, view.won)],
        "tokens": [*map(_tokens, view.tokens)],
    }
    hands = columns((f"hand {seat}", _hand(view, seat)) for seat in seats)
    albums = [_album(view, place) for place in range(len(view.albums))]
    return page(view, *albums, columns(middle), by_seat(players), hands)


def _album(view: CompanyView, place: int) -> list[str]:
    sides = columns(
        (
            f"  {PLACES[place]}-{colour}",
            f"seat {view.owners[side]}",
            f"force {view.forces[side]}",
            listed(map(_fighter, view.rows[side])),
        )
        for side, colour in enumerate(COLOURS, 2 * place)
    )
    return [*columns([(f"album {PLACES[place]}", view.albums[place])]), *sides]


def _fighter(fighter: Fighter) -> str:
    shown = f"{fighter.card}:{fighter.force}" + "+" * fighter.potion
    return f"({shown})" if fighter.down else shown


def _tokens(tokens: Tokens) -> str:
    return counted(token for token, n in zip(TOKENS, tokens, strict=True) for _ in range(n))


def _hand(view: CompanyView, seat: int) -> str:
    """The cards that are known, then the back of each other one."""
    characters = view.setup.edition.characters
    known = view.hand if seat == view.seat else view.known[seat]
    shown = [characters[card].back for card in known]
    backs = zip(COLOURS, view.backs[seat], strict=True)
    hidden = [back + HIDDEN for back, n in backs for _ in range(n - shown.count(back))]
    return listed([*known, *hidden])
