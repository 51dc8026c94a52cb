"""Whether loading a save takes time in step with its moves."""

from time import process_time
from timeit import repeat

from engine.bots.arena import play_out
from engine.live import LiveMatch
from sesterce import Match


def microseconds_a_move() -> dict[int, float]:
    """By number of moves, in a match of `egypt` that random play drags out."""
    whole = LiveMatch("egypt", 2, 1)
    play_out(whole, ["random", "random"])

    def cost(moves: int) -> float:
        save = whole.at(moves).to_json()
        return min(repeat(lambda: Match.from_json(save), timer=process_time, number=1)) / moves

    return {moves: 1e6 * cost(moves) for moves in (whole.move_count // 8, whole.move_count)}
