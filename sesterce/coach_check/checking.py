"""Reviews a match as the page does, and plays each marked decision out to the end."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from engine.bots.arena import confidence_interval, play_out
from engine.bots.coach.marks import Mark, Shortlist
from engine.bots.coach.trials import Gap, gap_between, mean, normal_move
from engine.bots.coach.verdicts import STANDARD_ERRORS, Choice, confirm, judge
from engine.bots.levels import make_bot
from engine.games import load_tactics
from engine.match import Match, history_of
from engine.rng import Rng, derive_seed

LEVELS = ("easy", "normal")  # the matches are between equals, at each level in turn


class Checked(NamedTuple):
    """A mark's gap in the chance of winning, as the coach gave it and as playouts found it."""

    is_mistake: bool
    claimed: float
    found: Gap


def marks_of(match: Match, seat: int) -> list[Mark]:
    """The decisions of one seat that a review of this match marks."""
    history, shortlist = history_of(match), Shortlist()
    for ply, (mover, played) in enumerate(match.moves):
        if mover == seat:
            choice = Choice(history.view_after(ply, seat), history.choices_after(ply), played)
            if verdict := judge(choice, 0):
                shortlist.add(Mark(ply, choice, verdict))
    while mark := shortlist.next_to_check():
        shortlist.settle(mark, confirm(mark.choice, mark.verdict, 0))
    return shortlist.marks


def played_to_the_end(mark: Mark, level: str, playouts: int) -> Gap:
    """How many more matches the better move wins, over so many deals that fit the player's view.

    Rivals who move in the same turn, as with sealed bids, do so at their real `level`. The game's
    playouts do the rest, and only wins count: no position is evaluated.
    """
    tactics = load_tactics(mark.choice.view.setup.edition.game)
    game, view = tactics.game, tactics.canonical_view(mark.choice.view)
    assert view.seat is not None
    seat = view.seat

    def share_won(move: str, deal: int) -> float:
        rng = Rng("check", mark.ply, deal)
        state = game.imagine(view, rng)
        game.apply(state, seat, move, None)
        while state.waiting and state.turns == view.turns and (rival := state.waiting[0]) != seat:
            seen, moves = game.view(state, rival), game.legal_moves(state, rival)
            game.apply(state, rival, make_bot(game.id, level, deal).choose(seen, moves), None)
        while state.waiting and state.turns < game.turn_limit:
            # Luck is dealt by the turn, so that both moves meet the same for as long as possible.
            luck = Rng("check", mark.ply, deal, state.turns)
            tactics.playout(state, *normal_move(tactics, state, luck), luck)
        winners = game.leaders(state)
        return (seat in winners) / len(winners)

    better, worse, _gap = mark.verdict
    return gap_between(*([share_won(m, deal) for deal in range(playouts)] for m in (better, worse)))


def check_match(game: str, players: int, seed: int, playouts: int, number: int) -> list[Checked]:
    """Play one match of a series, review it for one seat, and check each mark."""
    match = Match(game, players, derive_seed("coach", seed, number))
    level = LEVELS[number % len(LEVELS)]
    play_out(match, [level] * players)
    return [
        Checked(mark.is_mistake, mark.verdict.gap, played_to_the_end(mark, level, playouts))
        for mark in marks_of(match, number // len(LEVELS) % players)
    ]


HEADINGS = ("marked", "real (95% interval)", "beyond doubt", "refuted", "gap claimed", "gap found")


def figures(checked: Sequence[Checked]) -> list[str]:
    """A cell for each of `HEADINGS`. A mark is real if its better move won more playouts."""
    if not checked:
        return ["0"] + [""] * (len(HEADINGS) - 1)
    count, gaps = len(checked), [each.found for each in checked]
    real = sum(gap.size > 0 for gap in gaps)
    low, high = confidence_interval(real, count)
    error = STANDARD_ERRORS * sqrt(sum(gap.error**2 for gap in gaps)) / count
    return [
        str(count),
        f"{real}, {real / count:.0%} ({low:.0%} to {high:.0%})",
        str(sum(gap.size > STANDARD_ERRORS * gap.error for gap in gaps)),
        str(sum(gap.size < -STANDARD_ERRORS * gap.error for gap in gaps)),
        f"{mean([each.claimed for each in checked]):.1%}",
        f"{mean([gap.size for gap in gaps]):.1%} ± {error:.1%}",
    ]
