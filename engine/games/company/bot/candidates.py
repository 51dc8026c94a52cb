"""The moves that a search looks into, with the features from which their priors are worked out."""

from typing import NamedTuple

from engine.games.company import legal
from engine.games.company.bot.appraisal import Appraisal
from engine.games.company.components import (
    BOAR,
    CARD,
    COLOURS,
    FISH,
    HAND,
    POTION,
    WINNING_SESTERCES,
)
from engine.games.company.moves import BONUS, DONE, REFRESH, SPOTS, read_play
from engine.games.company.scoring import sesterces
from engine.games.company.state import TURN, CompanyState, album_at, side_of
from engine.tactics import Candidates

BEST_RATED = 8
MOST_BEHIND = 12  # sesterces of rating
_ALWAYS = (BONUS, REFRESH, DONE)
_KINDS = {"play": 1, BONUS: 2, REFRESH: 3, POTION: 4, FISH: 5, "discard": 6, "decline": 7}


class MoveFeatures(NamedTuple):
    rating: int  # in tenths of a sesterce, against the best
    own_rating: int  # the same, against nothing
    kind: int
    force: int  # of the character that it plays, discards or aims at
    side_after: int  # the force of the side that it strengthens
    other_side: int  # the force that faces that one
    rivals_cards: int  # whose backs suit the facing side
    rivals_potions: int
    cards_paid: int
    suits_a_side: int  # the card that it discards
    hand: int
    plays: int  # legal now
    bonuses: int
    own_highest: int  # force of a side
    rivals_highest: int
    missing: int  # sesterces
    rivals_missing: int


def candidates(state: CompanyState, seat: int) -> Candidates:
    moves = legal.legal_moves(state, seat)
    if len(moves) == 1:
        return Candidates(moves, (), 1)
    hand, tokens, sides = state.hands[seat], state.tokens[seat], state.sides[seat]
    ratings = dict(zip(moves, map(Appraisal(state, seat).move, moves), strict=True))
    ranked = sorted(moves, key=ratings.__getitem__, reverse=True)
    kept = ranked[:BEST_RATED] + [move for move in ranked[BEST_RATED:] if move in _ALWAYS]
    wealth = [sesterces(state, player) for player in range(state.setup.players)]
    situation = (
        len(hand),
        len(moves) - 1 - (BONUS in ratings) if state.task.kind == TURN else -1,
        tokens[POTION] + tokens[FISH] + tokens[BOAR],
        max([state.forces[side] for side in sides]),
        max([state.forces[side ^ 1] for side in sides]),
        WINNING_SESTERCES - wealth.pop(seat),
        WINNING_SESTERCES - max(wealth),
    )
    features = [
        MoveFeatures._make(
            (
                round(10 * max(ratings[move] - ratings[ranked[0]], -MOST_BEHIND)),
                round(10 * ratings[move]),
                *_described(state, seat, move),
                *situation,
            )
        )
        for move in kept
    ]
    # Rating a move goes through the hand, and rating the bonus turn through every character.
    on_the_table = sum(map(len, state.rows)) if BONUS in ratings else 0
    work = 4 + 2 * len(moves) * max(len(hand) // HAND, 1) + 2 * on_the_table
    return Candidates(kept, features, work)


def _described(state: CompanyState, seat: int, move: str) -> tuple[int, ...]:
    """The features from `kind` to `suits_a_side`."""
    word, _, rest = move.partition(" ")
    characters, kind, paid = state.setup.edition.characters, _KINDS.get(word, 0), 0
    if word == "discard":
        suits = any(characters[rest].plays[side] for side in state.sides[seat])
        return kind, characters[rest].force, 0, 0, 0, 0, 0, 1 + suits
    if word == "play":
        card, place = read_play(rest)
        side, force = side_of(state, seat, place), album_at(state, place).forces[card]
        condition = characters[card].condition
        paid = condition.amount if condition and condition.what == CARD else 0
    elif word == POTION:
        side, index = SPOTS[rest]
        force = state.rows[side][index].force
    elif rest in SPOTS:
        side, index = SPOTS[rest]
        return kind, state.rows[side][index].force, 0, state.forces[side], 0, 0, 0, 0
    else:
        return kind, 0, 0, 0, 0, 0, 0, 0
    rival, colour = state.owners[side ^ 1], COLOURS[~side & 1]
    backs = [characters[card].back for card in state.hands[rival]].count(colour)
    after, facing = state.forces[side] + force, state.forces[side ^ 1]
    return kind, force, after, facing, backs, state.tokens[rival][POTION], paid, 0
