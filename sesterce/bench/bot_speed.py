"""The bots' speed: simulations a second beside OpenSpiel's MCTS, and the time of a decision."""

import json
import pickle
from collections.abc import Callable, Iterator
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import NamedTuple

import numpy
import pyspiel
from open_spiel.python.algorithms import mcts

from engine.bots.arena import play_out
from engine.bots.coach.verdicts import Choice, judge
from engine.bots.levels import Bot
from engine.match import Match
from engine.rng import Rng
from sesterce.bench import decision_times
from sesterce.bench.decision_times import Decision, seconds_to_choose
from sesterce.bench.moves import PEER
from sesterce.ladder.plain_mcts import Tree
from sesterce.site.runtime import run_in_pyodide
from sesterce.site.sources import ROOT, install_npm_packages

SAMPLE = 20  # decisions of a match, for whatever searches
_SLICES = 5
_SLICE_SECONDS = 0.4
_PEER_SIMULATIONS = 100


class Simulations(NamedTuple):
    """Simulations a second."""

    hard: float
    plain_mcts: float
    peer: float


def decisions(game: str, players: int) -> list[Decision]:
    """The decisions with a choice, in a match between `normal` bots."""
    match = Match(game, players, seed=1)
    play_out(match, ["normal"] * players)
    replay, found = match.at(0), list[Decision]()
    for seat, move in match.moves:
        if len(moves := replay.legal_moves(seat)) > 1:
            found.append((replay.view(seat), moves))
        replay.play(seat, move)
    return found


def sample_of(decisions: list[Decision]) -> list[Decision]:
    """A seeded sample of the decisions, shuffled."""
    shuffled = decisions.copy()
    Rng("bench").shuffle(shuffled)
    return shuffled[:SAMPLE]


def _hard(sample: list[Decision]) -> Iterator[int]:
    playouts = 0

    def count_a_playout() -> bool:
        """Count playouts: `should_stop` is called before each one."""
        nonlocal playouts
        playouts += 1
        return False

    bot = Bot(sample[0][0].setup.edition.game, "hard", 1, count_a_playout)
    for view, moves in cycle(sample):
        playouts = 0
        bot.choose(view, moves)
        yield playouts


def _plain_mcts(sample: list[Decision]) -> Iterator[int]:
    rng = Rng("bench")
    for view, _moves in cycle(sample):
        tree = Tree(view, rng)
        for _ in range(10):
            tree.simulate()
        yield 10


def _peer() -> Iterator[int]:
    """OpenSpiel's searches. It sees the true state, so it need not imagine one."""
    game, rng = pyspiel.load_game(PEER), numpy.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(1, rng)
    bot = mcts.MCTSBot(game, 2, _PEER_SIMULATIONS, evaluator, solve=False, random_state=rng)
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            if not state.is_chance_node() and len(state.legal_actions()) > 1:
                yield bot.mcts_search(state).explore_count
            state.apply_action(rng.choice(state.legal_actions()))


def _rate(searches: Iterator[int]) -> float:
    done, start = 0, process_time()
    while (elapsed := process_time() - start) < _SLICE_SECONDS:
        done += next(searches)
    return done / elapsed


def simulations(sample: list[Decision]) -> Simulations:
    """Time the three searches in alternating slices, so that a drift in speed hits all alike."""
    searches = _hard(sample), _plain_mcts(sample), _peer()
    slices = [[_rate(search) for search in searches] for _ in range(_SLICES)]
    return Simulations(*map(median, zip(*slices, strict=True)))


def _seconds_to_judge(sample: list[Decision]) -> list[float]:
    seconds = []
    for view, moves in sample:
        start = process_time()
        judge(Choice(view, moves, moves[0]), 1)
        seconds.append(process_time() - start)
    return seconds


def _seconds_in_pyodide(sample: list[Decision]) -> list[float]:
    install_npm_packages()
    with TemporaryDirectory() as given:
        Path(given, "decisions").write_bytes(pickle.dumps(sample))
        printed = run_in_pyodide(Path(decision_times.__file__), project=ROOT, given=Path(given))
    return list(json.loads(printed))


def timers(in_pyodide: bool) -> dict[str, Callable[[list[Decision]], list[float]]]:
    """By heading: from a match's decisions, the seconds that they took."""
    found: dict[str, Callable[[list[Decision]], list[float]]] = {
        "normal": lambda every: seconds_to_choose("normal", every),
        "a verdict": lambda every: _seconds_to_judge(sample_of(every)),
        "hard": lambda every: seconds_to_choose("hard", sample_of(every)),
    }
    if in_pyodide:
        found["hard in Pyodide"] = lambda every: _seconds_in_pyodide(sample_of(every))
    return found
