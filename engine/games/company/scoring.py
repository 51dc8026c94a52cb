"""Who wins an album, the helmets that go with it, and each player's sesterces."""

from engine.games.company.components import (
    ALBUM_WORTH,
    CENTURION,
    HELMET_WORTH,
    HELMETS,
    LEGIONARY,
    WINNING_FORCE,
)
from engine.games.company.state import CompanyState


def sesterces(state: CompanyState, seat: int) -> int:
    """What a player's albums and helmets are worth."""
    tokens = state.tokens[seat]
    return (
        ALBUM_WORTH * len(state.won[seat])
        + HELMET_WORTH[LEGIONARY] * tokens[LEGIONARY]
        + HELMET_WORTH[CENTURION] * tokens[CENTURION]
    )


def winning_side(state: CompanyState) -> int:
    """The first side at 15 and not outdone, from the active seat on; left album first."""
    forces, players = state.forces, state.setup.players
    return next(
        side
        for step in range(players)
        for side in state.sides[(state.active + step) % players]
        if forces[side] >= WINNING_FORCE and forces[side] >= forces[side ^ 1]
    )


def helmets_on(state: CompanyState, place: int) -> list[str]:
    """An album's helmets: one for each visible legionary and centurion, on both sides."""
    characters = state.setup.edition.characters
    return [
        kind
        for fighter in state.rows[2 * place] + state.rows[2 * place + 1]
        if not fighter.down
        for kind in characters[fighter.card].types
        if kind in HELMETS
    ]


def helmets_worth(state: CompanyState, place: int) -> int:
    """What an album's helmets are worth, in sesterces."""
    return sum([HELMET_WORTH[helmet] for helmet in helmets_on(state, place)])
