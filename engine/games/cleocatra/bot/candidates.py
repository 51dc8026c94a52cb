"""The moves that a search looks into, with the features from which their priors are worked out."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.games.cleocatra import legal, moves
from engine.games.cleocatra.bot.appraisal import MANY_WAYS, MoveOrdering
from engine.games.cleocatra.components import Cell
from engine.games.cleocatra.mechanics.actions import carry_out
from engine.games.cleocatra.mechanics.lattice import neighbours
from engine.games.cleocatra.scoring import best_points, rescue_worth
from engine.games.cleocatra.state import FIRST, CleocatraState, copy_state
from engine.tactics import Candidates

TILE_MOVES = 9  # of the many ways to lay or move a tile, or to send an inspector
FROM_ONE_TILE = 4
_KINDS = {moves.DRAW: 1, moves.PLACE: 2, moves.SEARCH: 3, moves.DISPATCH: 4, moves.TEAM: 5}
_KINDS |= {moves.RESCUE: 6, moves.INSPECT: 7}


class MoveFeatures(NamedTuple):
    rating: int  # a rough one, in tenths of a point
    kind: int
    rescue_after: int  # the seat's best, once the move is played
    rescue_gained: int
    rivals_rescue_after: int
    rivals_rescue_lost: int
    points_there: int  # what a Rescue from its cell would count
    own_beside: int  # rescuers beside its cell
    rivals_beside: int
    rival_there: int  # the Rescue of a rival on its cell
    inspected: int
    gaps_beside: int
    missing_after: int  # points to the goal
    actions_left: int
    rescuers: int
    lead: int
    rivals_missing: int
    plays_last: int
    pile: int


def candidates(state: CleocatraState, seat: int) -> Candidates:
    texts = legal.legal_moves(state, seat)
    if len(texts) == 1:
        return Candidates(texts, (), 1)
    rated = _shortlist(state, seat, texts)
    tiles, own, points, goal = (
        state.tiles,
        state.rescuers[seat],
        state.points,
        state.setup.edition.goal,
    )
    theirs: dict[Cell, int] = {}
    for rival, pieces in enumerate(state.rescuers):
        for cell in pieces:
            if cell and rival != seat:
                theirs[cell] = max(theirs.get(cell, 0), rescue_worth(state, rival, cell))
    rivals = [rival for rival in range(len(points)) if rival != seat]
    own_best, their_best = _best_rescue(state, (seat,)), max(theirs.values(), default=0)
    top_rival = max(points[:seat] + points[seat + 1 :])
    situation = (
        1 + (state.stage == FIRST),
        len(own) - own.count(None),
        points[seat] - top_rival,
        goal - top_rival,
        (state.turns + 1) % state.setup.players == 0,
        len(state.pile),
    )
    features = []
    for text, rating in rated:
        verb, source, cell, _rival = move = moves.read(text)
        there = own_beside = rivals_beside = gaps = scored = 0
        if cell:
            near = neighbours(cell)
            for beside in near:
                own_beside += beside in own
                rivals_beside += beside in theirs
                gaps += beside not in tiles
            if cell in tiles:
                there = best_points(tiles, own, cell)
            else:
                colours = {tiles[n].colour for n in near if n in tiles and n != source}
                there = len(colours | {tiles[source].colour if source else state.drawn or ""})
        if verb == moves.RESCUE:
            scored, rating = there, there - 2.5
        own_after, theirs_after = own_best, their_best
        if cell and verb not in (moves.RESCUE, moves.COUNT):
            after = copy_state(state)
            carry_out(after, seat, move)
            own_after = _best_rescue(after, (seat,))
            theirs_after = _best_rescue(after, rivals) if verb in MANY_WAYS else their_best
        features.append(
            MoveFeatures(
                round(10 * rating),
                _KINDS.get(verb, 0),
                own_after,
                own_after - own_best,
                theirs_after,
                their_best - theirs_after,
                there,
                own_beside,
                rivals_beside,
                theirs.get(cell, 0) if cell else 0,
                bool(cell) and cell in state.inspectors,
                gaps,
                goal - points[seat] - scored,
                *situation,
            )
        )
    return Candidates(
        [text for text, _rating in rated], features, 4 + len(texts) // 2 + 2 * len(rated)
    )


def _best_rescue(state: CleocatraState, seats: Iterable[int]) -> int:
    best = 0
    for seat in seats:
        own = state.rescuers[seat]
        for cell in own:
            if cell and cell not in state.inspectors:
                best = max(best, best_points(state.tiles, own, cell))
    return best


def _shortlist(state: CleocatraState, seat: int, texts: list[str]) -> list[tuple[str, float]]:
    """Every rescuer action, and the most promising of the other moves, each with a rating."""
    shortlist = [(text, 1.0) for text in texts if not text.startswith(MANY_WAYS)]
    if len(shortlist) == len(texts):
        return shortlist
    ordering = MoveOrdering(state, seat)
    many = [(text, ordering.of(moves.read(text))) for text in texts if text.startswith(MANY_WAYS)]
    many.sort(key=lambda pair: pair[1], reverse=True)
    sources: list[Cell | None] = []
    for text, rating in many:
        source = moves.read(text).source
        if source is None or sources.count(source) < FROM_ONE_TILE:
            sources.append(source)
            shortlist.append((text, rating))
            if len(sources) == TILE_MOVES:
                break
    return shortlist
