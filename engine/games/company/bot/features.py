"""The features from which each seat's chance of winning is worked out."""

from math import sqrt
from typing import NamedTuple

from engine.games.company.bot.appraisal import Appraisal
from engine.games.company.components import ALBUM_WORTH, BOAR, FISH, POTION, WINNING_SESTERCES
from engine.games.company.scoring import sesterces
from engine.games.company.state import CompanyState

USUAL_PRIZE = ALBUM_WORTH + 3  # with its helmets


class SeatFeatures(NamedTuple):
    """One seat's features. All but the last weigh more as the match nears its end."""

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


def seat_features(state: CompanyState) -> list[SeatFeatures]:
    seats = range(state.setup.players)
    wealth = [sesterces(state, seat) for seat in seats]
    certainty = 1 / sqrt(1 + (WINNING_SESTERCES - max(wealth)) / USUAL_PRIZE)
    to_play = state.active if state.acting else state.next_seat
    album_chances = Appraisal(state, (to_play - 1) % len(seats)).album_chances()
    found = []
    for seat in seats:
        missing, tokens = WINNING_SESTERCES - wealth[seat], state.tokens[seat]
        own = [album_chances[side] for side in state.sides[seat] if side in album_chances]
        features = (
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
        found.append(SeatFeatures._make([*[certainty * feature for feature in features], last]))
    return found
