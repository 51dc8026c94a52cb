"""The taps that make a move, for the tests with a browser and without."""

from engine.games.company.game import GAME
from engine.games.company.moves import PLACES, SPOTS
from engine.match import history_of
from sesterce import make_bot


def next_moves(match, seat, level="normal"):
    """A bot's move or, for a set of discards, all its moves."""
    bot, state, moves = make_bot("company", level, 1), GAME.copy(history_of(match).state), []
    task = state.task
    while not moves or (moves[-1].startswith("discard") and state.task.kind == task.kind):
        moves.append(bot.choose(GAME.view(state, seat), GAME.legal_moves(state, seat)))
        GAME.apply(state, seat, moves[-1], None)
    return moves


def controls_for(view, moves):
    """Their ids, in order. A character on a closed album comes with the strip that opens it."""
    word, _, rest = moves[0].partition(" ")
    if word == "play":
        card, place = rest.split()
        return [f"hand-{card}-0", f"land-{PLACES.index(place)}"]
    if word in ("discard", "done"):
        cards = [move.split()[1] for move in moves if move != "done"]
        picks = [f"hand-{card}-{cards[:n].count(card)}" for n, card in enumerate(cards)]
        return picks + ["confirm"] * (moves[-1] == "done")
    if word == "repeat":
        return ["token-boar", f"fighter-{view.last_played[PLACES.index(rest)]}"]
    if rest in SPOTS:
        side, index = SPOTS[rest]
        closed = view.seat not in view.owners[side // 2 * 2 : side // 2 * 2 + 2]
        return [
            *[f"token-{word}"] * (word != "target"),
            *[f"strip-{side // 2}"] * closed,
            f"fighter-{view.rows[side][index].number}",
        ]
    return [
        {"pay": f"token-{rest}", "choose": f"token-{rest}", "side": f"side-{rest}"}.get(word, word)
    ]


def play_turn(match, seat, tap, has, level="normal"):
    """Enter a bot's moves as one draft, until the table plays it. Gives those moves."""
    ahead, entered = match.at(len(match.moves)), []
    while True:
        moves = next_moves(ahead, seat, level)
        view = ahead.view(seat)
        for control in controls_for(view, moves):
            tap(control)
        for move in moves:
            ahead.play(seat, move)
        entered += moves
        if moves[-1].split()[0] in ("done", "power", "decline", "choose", "side") and not has(
            "cancel"
        ):
            return entered
        if moves != ["refresh"] and has("confirm"):
            tap("confirm")
            return entered
