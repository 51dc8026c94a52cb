"""`sesterce replay`: a saved match as text."""

from pathlib import Path

from engine.formats.saves import MAX_BYTES
from engine.match import Match, history_of, info_of


def transcript(file: Path) -> str:
    with file.open("rb") as opened:
        match = Match.from_json(opened.read(MAX_BYTES + 1))
    setup = match.view(None).setup
    # A name is quoted, so that it cannot pass for a line of ours or drive the terminal.
    names = [
        f"seat {number}" + (f" {seat.name!r}" if seat.name else "")
        for number, seat in enumerate(info_of(match).seats)
    ]
    options = "".join(f", {name}={str(value).lower()}" for name, value in setup.options)
    lines = [f"{history_of(match).game.id}, {setup.players} players{options}"]
    lines += [f"{n:>4}. {names[seat]}: {move}" for n, (seat, move) in enumerate(match.moves, 1)]
    lines.append("Scores: " + ", ".join(map("{} {}".format, names, match.scores())))
    if waiting := match.waiting_for():
        lines.append("Unfinished: waiting for " + ", ".join(names[seat] for seat in waiting))
    else:
        limit = " at the limit of turns" if match.ended_by == "limit" else ""
        lines.append(f"Won{limit} by " + ", ".join(names[seat] for seat in match.winners()))
    return "\n".join(lines)
