from importlib import import_module
from itertools import chain
from runpy import run_path
from typing import NamedTuple

import pytest

import engine.games
from engine.games import load_tactics
from engine.rng import Rng
from engine.tactics import by_players, chances_from
from sesterce import GAMES, Match
from sesterce.fitting.regression import accuracy, fit
from sesterce.fitting.selfplay import Example, examples
from sesterce.fitting.weights_file import write_weights

TRUE_WEIGHTS = [2.0, -1.0, 0.0]


class Made(NamedTuple):
    good: float
    bad: float
    constant: float


def made_up(count):
    rng = Rng("made up")
    for _ in range(count):
        features = [Made(2 * rng.fraction(), 2 * rng.fraction(), 1) for _seat in range(3)]
        winner = rng.weighted(range(3), chances_from(TRUE_WEIGHTS, features))
        yield Example(features, [seat == winner for seat in range(3)])


def test_the_weights_that_decided_the_winners_are_found():
    assert fit([[example] for example in made_up(1500)]) == pytest.approx(TRUE_WEIGHTS, abs=0.2)


def test_overconfidence_shows_in_both_measures():
    sample = list(made_up(1500))
    right, rash = accuracy(TRUE_WEIGHTS, sample), accuracy([6, -3, 0], sample)
    assert right.explained > 0.2 > rash.explained
    assert right.miscalibration < 0.03 < 0.08 < rash.miscalibration


def test_written_weights_are_read_back(tmp_path, monkeypatch):
    (tmp_path / "game/bot").mkdir(parents=True)
    monkeypatch.setattr(engine.games, "__file__", str(tmp_path / "__init__.py"))
    weights = {2: (1.5, -2.0), 3: (0.25, 0.0)}
    write_weights("game", ["good", "bad"], weights)
    written = run_path(tmp_path / "game/bot/weights.py")
    assert by_players(written["PLAYERS"], written["WEIGHTS"]) == weights


@pytest.mark.parametrize("game", GAMES)
def test_each_feature_has_its_weight_at_every_table(game):
    fitted = import_module(f"engine.games.{game}.bot.weights")
    tactics = load_tactics(game)
    state = tactics.game.imagine(Match(game).view(None), Rng(1))
    assert tuple(fitted.WEIGHTS) == tactics.features(state)[0]._fields
    assert tuple(GAMES[game].players) == fitted.PLAYERS


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_chances_foretell_the_winners_of_new_matches(game):
    unseen = list(chain(*(examples(game, 2, 2026, number) for number in range(100))))
    explained, miscalibration = accuracy(load_tactics(game).weights[2], unseen)
    assert (explained > 0.05, miscalibration < 0.12) == (True, True)
