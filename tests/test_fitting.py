from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from runpy import run_path

import numpy
import pytest

import engine.games
from engine.network import Network, read_curves
from engine.rng import Rng
from engine.tactics import MOVE_WIDTH, SEAT_WIDTH, softmax
from sesterce import GAMES
from sesterce.fitting import __main__ as fitting
from sesterce.fitting.learner import Learner, accuracy, examples_of
from sesterce.fitting.selfplay import Record, record_match
from sesterce.fitting.weights_file import feature_names, write_weights


def made_up(count):
    """A seat's first feature is good and its second bad. A move is best where its two are equal."""
    rng = Rng("made up")
    for number in range(count):
        seats = [(rng.below(20), rng.below(4), 1) for _seat in range(2 + number % 2)]
        chances = softmax([good / 4 - bad for good, bad, _constant in seats])
        winner = rng.weighted(range(len(seats)), chances)
        moves = [(rng.below(10), rng.below(10)) for _move in range(2 + number % 3)]
        shares = [seat == winner for seat in range(len(seats))]
        yield Record([seats], [1.0], shares, [moves], [[-3 * abs(a - b) for a, b in moves]])


@pytest.fixture(scope="module")
def taught():
    examples = examples_of([*made_up(3000)])
    pupil = Learner(examples, most_steps=150)
    pupil.learn(examples)
    return pupil, examples


def as_network(model, width):
    return Network(dict(enumerate(model.curves())), width)


@pytest.mark.slow
def test_the_chances_that_decided_the_winners_are_found(taught):
    network = as_network(taught[0].seats, SEAT_WIDTH)
    found = softmax(network.score_seats([(12, 1, 1), (4, 0, 1), (12, 3, 1)]))
    assert found == pytest.approx(softmax([2, 1, 0]), abs=0.08)


def test_priors_learn_what_no_sum_of_single_features_can_say(taught):
    score = as_network(taught[0].moves, MOVE_WIDTH).score
    assert min(score((1, 1)), score((8, 8))) > max(score((1, 8)), score((8, 1))) + 10


def test_the_engines_integers_give_the_scores_that_were_trained(taught):
    pupil, examples = taught
    network, (rows, real) = as_network(pupil.seats, SEAT_WIDTH), examples[:2]
    rows, real = rows[:40] * numpy.float32([2, 1, 1]), real[:40]  # past the values seen, too
    for trained, seats, mask in zip(pupil.seats.scores(rows, real), rows, real, strict=True):
        found = network.score_seats(seats[mask].astype(int).tolist())
        assert found == pytest.approx(trained[mask], abs=0.06)


def test_overconfidence_shows_in_both_measures(taught):
    pupil, examples = taught
    chances = pupil.chances(examples)
    sharper = chances**4 / (chances**4).sum(1, keepdims=True)
    right, rash = accuracy(chances, examples), accuracy(sharper, examples)
    assert right.explained > 0.2 > rash.explained
    assert right.miscalibration < 0.03 < 0.08 < rash.miscalibration


@pytest.mark.slow
def test_the_script_learns_weights_that_a_bot_can_play_with(tmp_path, monkeypatch):
    with ThreadPoolExecutor(1) as pool:
        text = fitting.fit("cleocatra", fitting.Schedule(1, 6, 2, steps=2), pool)
    (tmp_path / "cleocatra/bot").mkdir(parents=True)
    monkeypatch.setattr(engine.games, "__file__", str(tmp_path / "__init__.py"))
    write_weights("cleocatra", text, "")
    written = run_path(tmp_path / "cleocatra/bot/weights.py")["WEIGHTS"]
    assert read_curves(written) == read_curves(text)
    assert sum(record_match("cleocatra", written, 3, 1, 0).shares) == pytest.approx(1)


def shipped(game):
    return import_module(f"engine.games.{game}.bot.weights").WEIGHTS


@pytest.mark.parametrize("game", GAMES)
def test_each_feature_has_its_weights_at_every_table_within_100_kb(game):
    names = feature_names(game)
    wanted = {f"{size}-{kind}": names[kind] for size in ("duel", "crowd") for kind in names}
    assert {name: tuple(curves) for name, curves in read_curves(shipped(game)).items()} == wanted
    assert len(shipped(game)) < 100_000


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_chances_foretell_the_winners_of_new_matches(game, monkeypatch):
    monkeypatch.setattr("sesterce.fitting.selfplay.TRIED", 0.005)
    records = [record_match(game, shipped(game), 2, 2026, number) for number in range(100)]
    network = Network(read_curves(shipped(game))["duel-seat"], SEAT_WIDTH)
    chances = [
        softmax(network.score_seats(seats), 1 / certainty)
        for record in records
        for seats, certainty in zip(record.positions, record.certainties, strict=True)
    ]
    explained, miscalibration = accuracy(numpy.array(chances), examples_of(records))
    assert (explained > 0.05, miscalibration < 0.12) == (True, True)
