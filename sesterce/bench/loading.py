"""Whether loading a save takes time in step with its moves."""

from time import process_time
from timeit import repeat

from engine.bots.arena import play_out
from sesterce import Match


def microseconds_a_move() -> dict[int, float]:
    """The cost of loading each move, by length of save, in a long random match of `egypt`."""
    whole = Match("egypt", 2, 1)
    play_out(whole, ["random", "random"])

    def cost(moves: int) -> float:
        save = whole.at(moves).to_json()
        return min(repeat(lambda: Match.from_json(save), timer=process_time, number=1)) / moves

    return {moves: 1e6 * cost(moves) for moves in (len(whole.moves) // 8, len(whole.moves))}
