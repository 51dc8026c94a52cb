"""`python -m sesterce.balance`: how fair an edition of `company` is, between `normal` bots."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import quantiles
from typing import Annotated, NamedTuple

import typer

from engine.bots.arena import play_out
from engine.edition import Edition
from engine.errors import BadEdition
from engine.formats.edition_files import built_in_edition, load_edition
from engine.games import GAMES
from engine.games.company.components import BAN, BAR, COLOURS, IN_PLAY, PROTECT, SILENCE, Box
from engine.games.company.game import GAME
from engine.games.company.state import TURN, CompanyState, album_at
from engine.match import Match
from engine.rng import Rng, derive_seed

USUAL_TURNS = range(30, 71)


class Record(NamedTuple):
    winners: list[int]  # seat 0 plays first
    turns: int
    at_limit: bool
    camps: Counter[str]  # albums won
    effects: Counter[str]  # the powers and album rules that did something


def _rule_has_effect(state: CompanyState, seat: int, place: int) -> bool:
    """Whether an album's standing rule changes a force, or what this seat could do now."""
    album, characters = album_at(state, place), state.setup.edition.characters
    effect, tokens = album.rule.effect, state.tokens[seat]
    visible = [f for side in (0, 1) for f in state.rows[2 * place + side] if not f.down]
    named = [fighter for fighter in visible if fighter.card in effect.target.cards]
    if effect.verb == BAR:
        return any(card in album.barred for card in state.hands[seat])
    if effect.verb == BAN:
        return bool(visible and tokens[effect.what])
    if effect.verb == PROTECT:
        return bool(named and tokens["fish"])
    if effect.verb == SILENCE:
        return any(characters[fighter.card].power for fighter in named)
    return bool(named)


def play(edition: Edition, players: int, seed: int, number: int) -> Record:
    match_seed = derive_seed(seed, "balance", players, number)
    match = Match(GAME.id, players, match_seed, first=0, edition=edition)
    play_out(match, ["normal"] * players)
    camps, effects = Counter[str](), set[str]()
    for _move, code, values in match.events(None):
        if code == "album_won":
            camps[COLOURS[values["side"] % 2]] += 1
        elif code == "power_used":
            effects.add(f"power of {values['card']}")
        elif code == "rule_applies":
            effects.add(f"rule of {values['album']}")
    state = GAME.start(match.view(None).setup, Rng(match_seed))
    GAME.deal(state, None)
    for seat, move in match.moves:
        for side in state.sides[seat] if state.task.kind == TURN else ():
            album = album_at(state, side >> 1)
            if album.rule.moment == IN_PLAY and _rule_has_effect(state, seat, side >> 1):
                effects.add(f"rule of {album.id}")
        GAME.apply(state, seat, move, None)
    return Record(match.winners(), state.turns, match.ended_by == "limit", camps, Counter(effects))


def report(box: Box, players: int, records: list[Record]) -> list[str]:
    matches = len(records)
    camps = sum((record.camps for record in records), Counter[str]())
    effects = sum((record.effects for record in records), Counter[str]())
    wins = [sum((s in r.winners) / len(r.winners) for r in records) for s in range(players)]
    turns = [record.turns for record in records]
    deciles = quantiles(turns, n=10, method="inclusive")
    expected = [f"power of {c.id}" for c in box.characters.values() if c.power]
    expected += [f"rule of {album}" for album in box.albums]
    rarest = min(expected, key=effects.__getitem__)
    return [
        f"{players} players, {matches} matches",
        "  albums won: " + ", ".join(f"{c} {camps[c] / (camps.total() or 1):.1%}" for c in COLOURS),
        "  wins, from the first player: " + ", ".join(f"{won / matches:.1%}" for won in wins),
        f"  best seat above its fair share: {100 * (max(wins) / matches - 1 / players):.1f} points",
        f"  turns: median {deciles[4]:g}, 80% from {deciles[0]:g} to {deciles[8]:g},"
        f" {sum(t in USUAL_TURNS for t in turns) / matches:.1%} from 30 to 70,"
        f" {sum(record.at_limit for record in records)} at the limit",
        f"  powers and rules that took effect: {sum(effects[name] > 0 for name in expected)}"
        f" of {len(expected)}; the rarest, {rarest}, in {effects[rarest]} matches",
    ]


def main(
    matches: Annotated[int, typer.Option(min=2, help="At each number of players.")] = 2000,
    players: Annotated[int | None, typer.Option(min=2, max=4, help="Only this many.")] = None,
    seed: Annotated[int, typer.Option(min=0)] = 1,
    edition: Annotated[Path | None, typer.Option(exists=True, dir_okay=False)] = None,
    workers: Annotated[int | None, typer.Option(min=1, help="By default one a core.")] = None,
) -> None:
    """Measure the balance of the built-in edition of `company`, or of one in a file."""
    try:
        box = load_edition(edition.read_bytes()) if edition else built_in_edition(GAME)
    except BadEdition as error:
        raise typer.BadParameter(str(error), param_hint="--edition") from None
    if not isinstance(box, Box):
        raise typer.BadParameter(f"it is an edition of {box.game}", param_hint="--edition")
    with ProcessPoolExecutor(workers) as pool:
        for seats in [players] if players else GAMES[GAME.id].players:
            records = pool.map(partial(play, box, seats, seed), range(matches), chunksize=25)
            print("\n".join(report(box, seats, list(records))), flush=True)


if __name__ == "__main__":
    typer.run(main)
