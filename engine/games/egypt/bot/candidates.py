"""The moves that a search looks into, with the features from which their priors are worked out."""

from typing import NamedTuple

from engine.games.egypt.bot.appraisal import Appraisal, Rated
from engine.games.egypt.bot.distances import touching_twice, walls_across
from engine.games.egypt.components import GO, LIFT
from engine.games.egypt.moves import DONE, WALL, read_move
from engine.games.egypt.state import EgyptState
from engine.tactics import Candidates

WALLS, OTHER_MOVES = 6, 8
PREPARATION = 1.0  # steps that a wall is taken to gain by making room for a worse one
MOST_BEHIND = 15  # steps of rating
_KINDS = {GO: 1, WALL: 2, LIFT: 3}


class MoveFeatures(NamedTuple):
    rating: int  # in tenths of a step, against the best
    kind: int
    wall_rating: int  # the same for a wall alone, against nothing
    walls_prepared: int  # those that could then make a long detour for the leading rival
    own_walls_prepared: int  # the same for this seat
    card_steps: int
    like_cards: int  # in hand, with the same power
    to_papyrus: int  # it ends on such a cell
    lead: int
    steps_left: int
    rivals_steps_left: int
    homeward: int
    rival_homeward: int
    potions: int
    reserve: int
    card_played: int


def candidates(state: EgyptState, seat: int) -> Candidates:
    appraisal = Appraisal(state, seat)
    rated = sorted(appraisal.moves(), reverse=True)
    if len(rated) == 1:
        return Candidates([rated[0][1]], (), 2)
    box, maze, best = state.setup.edition, state.maze, rated[0][0]
    rival = max(appraisal.seats, key=appraisal.stakes.__getitem__)
    walls = [pair for pair in rated if read_move(pair[1]).verb == WALL]
    prepared = _walls_prepared(state, walls, rival, seat)
    walls.sort(key=lambda pair: pair[0] + PREPARATION * bool(prepared[pair[1]][0]), reverse=True)
    kept = [pair for pair in rated if pair[1] not in prepared][:OTHER_MOVES] + walls[:WALLS]
    powers = [box.cards[card].power for card in state.hands[seat]]
    situation = (
        round(appraisal.lead()),
        round(appraisal.distances[seat]),
        round(appraisal.distances[rival]),
        state.homeward[seat],
        state.homeward[rival],
        powers.count(LIFT),
        len(state.reserve),
        state.card_played,
    )
    features = []
    for rating, text in kept:
        move, board = read_move(text), maze.roads.board
        card = box.cards.get(move.source)
        features.append(
            MoveFeatures(
                round(10 * max(rating - best, -MOST_BEHIND)),
                _KINDS.get(move.verb, 0) if card else 4 + (text == DONE),
                round(10 * rating) if text in prepared else 0,
                *prepared.get(text, (0, 0)),
                card.steps if card else 0,
                powers.count(card.power) if card else 0,
                move.verb == GO and board.papyrus_cells >> board.places[move.cell] & 1,
                *situation,
            )
        )
    work = 8 + len(kept) + len(walls) + appraisal.work * len(state.pawns)
    return Candidates([text for _rating, text in kept], features, work)


def _walls_prepared(
    state: EgyptState, walls: list[Rated], rival: int, seat: int
) -> dict[str, tuple[int, int]]:
    """By move: the dangerous walls that it makes room for, on the rival's way and the seat's."""
    if not walls:
        return {}
    maze, board, prepared = state.maze, state.maze.roads.board, {}
    fresh = ~(touching_twice(maze.fences) | maze.clashing)
    theirs, own = (walls_across(maze.roads, state.pawns[s], state.goal(s)) for s in (rival, seat))
    for _rating, text in walls:
        wall = board.wall_numbers[read_move(text).wall]
        fences = maze.fences.joined_by(wall)
        new = touching_twice(fences) & fresh & ~(board.clashes[wall] | fences.total)
        prepared[text] = (new & theirs).bit_count(), (new & own).bit_count()
    return prepared
