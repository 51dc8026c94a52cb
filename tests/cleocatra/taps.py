"""The controls that make a move, for the tests with a browser and without."""

from engine.games.cleocatra.moves import read

_WITHOUT_BUTTON = ("place", "count", "inspect", "enter")


def taps_for(text, view, legal):
    """Their ids, in order."""
    verb, source, cell, rival = read(text)
    numbers = {at: tile.number for at, tile in view.tiles}
    alike = [move for move in map(read, legal) if move.verb == verb]
    taps = [] if verb in _WITHOUT_BUTTON else [f"action-{verb}"]
    if taps and len(alike) == 1:
        return taps
    from_there = [move for move in alike if move.source == source]
    cells = [source] if verb == "inspect" and source and len(from_there) == 1 else [source, cell]
    for at in filter(None, cells):
        taps.append(f"tile-{numbers[at]}" if at in numbers else f"place-{at[0]}_{at[1]}")
    if sum(move.cell == cell for move in from_there) > 1:
        taps.append(f"rival-{rival}")
    return taps
