import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from itertools import count

import pytest

from engine.games.company.game import GAME
from engine.match import Match
from sesterce import GAMES
from sesterce.ladder import __main__ as ladder
from sesterce.ladder import results
from sesterce.ladder.pairings import Pairing, pairings
from sesterce.ladder.plain_mcts import PlainMcts
from tests.company.positions import Table

PAIRING = Pairing("parlett", ("easy", "random"), 3, 0.7)


def counted(simulations):
    def start_clock(_view, _moves):
        done = count(1)
        return lambda: next(done) >= simulations

    return PlainMcts(1, start_clock)


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Gives the shares, and the numbers of the matches that had to be played."""

    def play(pairing=PAIRING, seed=1):
        played = []
        monkeypatch.setattr(ladder, "share_won", lambda _r, _s, n: played.append(n) or n / 4)
        with ThreadPoolExecutor(1) as pool:
            return ladder.play_pairing(pairing, seed, tmp_path, pool), played

    return play


def test_a_ladder_carries_on_from_a_line_that_was_cut_short(play, tmp_path):
    assert play() == ([0, 0.25, 0.5], [0, 1, 2])
    (file,) = tmp_path.iterdir()
    file.write_bytes(file.read_bytes() + b"0.7")
    assert play(PAIRING._replace(matches=5)) == ([0, 0.25, 0.5, 0.75, 1], [3, 4])
    assert play(PAIRING._replace(matches=4)) == ([0, 0.25, 0.5, 0.75], [])


def test_results_are_not_reused_for_another_seed_budget_or_code(play, monkeypatch):
    play()
    assert play(seed=2)[1] == play(PAIRING._replace(budget=0.5))[1] == [0, 1, 2]
    monkeypatch.setattr(results, "fingerprint", lambda game: "edited")
    assert play()[1] == [0, 1, 2]


def test_a_missed_aim_is_named():
    assert ladder.report_row(PAIRING, [1, 0.5, 0.5])[2::2] == ["66.7%", "70.0%, missed"]
    assert ladder.report_row(PAIRING, [1, 1, 0.5])[2::2] == ["83.3%", "70.0%"]


@pytest.mark.parametrize("game", GAMES)
def test_plain_mcts_answers_with_a_legal_move(game):
    match = Match(game, 3, seed=1)
    seat = match.waiting_for()[-1]
    assert counted(5).choose(match.view(seat), match.legal_moves(seat)) in match.legal_moves(seat)


def test_plain_mcts_finds_the_move_that_wins():
    table = Table("aplusbegalix brutus", "cornedurus", a_gaul="obelix pepe", a_roman="cesar baba")
    table.holding(0, albums=3, potion=0).holding(1, albums=3)
    assert counted(200).choose(GAME.view(table.state, 0), table.moves) == "play aplusbegalix a"


@pytest.mark.slow
def test_the_command_plays_every_pairing(tmp_path):
    brief = "from engine.games.company.bot.tactics import CompanyTactics as T; T.search_work = 50"
    run = "import runpy; runpy.run_module('sesterce.ladder', run_name='__main__')"
    arguments = ["company", "--matches", "1", "--workers", "1", "--folder", tmp_path]
    command = [sys.executable, "-c", f"{brief}; {run}", *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert "hard against mcts" in done.stdout, done.stderr
    assert [len(file.read_text().split()) for file in tmp_path.iterdir()] == [1] * 8


@pytest.mark.parametrize(("share", "complaint"), [(1, None), (0.9, "normal against random")])
def test_the_command_fails_if_and_only_if_an_aim_is_missed(tmp_path, share, complaint):
    for pairing in pairings("parlett"):
        results.Results(tmp_path, pairing, 1).add(share)
    with pytest.raises(SystemExit, match=complaint) if complaint else nullcontext():
        ladder.main(["parlett"], workers=1, matches=1, folder=tmp_path)
