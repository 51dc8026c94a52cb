"""The traits from which each seat's chance of winning is worked out."""

from math import sqrt
from typing import NamedTuple

from engine.games.company.appraisal import Appraisal
from engine.games.company.components import ALBUM_WORTH, WINNING_SESTERCES
from engine.games.company.state import CompanyState, sesterces
from engine.games.company.vocabulary import BOAR, FISH, POTION

USUAL_PRIZE = ALBUM_WORTH + 3  # with its helmets


class Standing(NamedTuple):
    """All but the last are divided by the doubt that remains."""

    sesterces: float
    albums_needed: float
    prizes_expected: float  # from its two albums
    force: float
    hand: float
    potions: float
    fish: float
    boars: float
    to_play: float
    last_album: float  # its chance of taking one that wins the match


def standings(state: CompanyState) -> list[Standing]:
    seats = range(state.setup.players)
    wealth = [sesterces(state, seat) for seat in seats]
    sureness = 1 / sqrt(1 + (WINNING_SESTERCES - max(wealth)) / USUAL_PRIZE)
    to_play = state.active if state.acting else state.next_seat
    races = Appraisal(state, (to_play - 1) % len(seats)).races()
    found = []
    for seat in seats:
        missing, tokens = WINNING_SESTERCES - wealth[seat], state.tokens[seat]
        own = [races[side] for side in state.sides[seat] if side in races]
        traits = (
            wealth[seat] / 10,
            -(-missing // USUAL_PRIZE),
            sum([chance * prize for chance, prize in own]) / 10,
            sum([state.forces[side] for side in state.sides[seat]]) / 10,
            sum(map(Appraisal(state, seat).card, state.hands[seat])) / 10,
            tokens[POTION],
            tokens[FISH],
            tokens[BOAR],
            seat == to_play,
        )
        last = max([chance for chance, prize in own if prize >= missing], default=0.0)
        found.append(Standing._make([*[sureness * trait for trait in traits], last]))
    return found
