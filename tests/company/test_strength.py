"""The bots, and the balance that they measure."""

import subprocess
import sys

import pytest

from engine.formats.edition_files import built_in_edition
from engine.games.company.game import GAME
from sesterce import balance, make_bot
from tests.company.positions import Table
from tests.page.test_lessons import begin, follow
from ui.store.lessons import load_lesson


def choice(table, level="normal"):
    return make_bot("company", level, 1).choose(GAME.view(table.state, table.seat), table.moves)


@pytest.mark.parametrize("level", ["easy", "normal", pytest.param("hard", marks=pytest.mark.slow)])
def test_a_bot_takes_the_album_that_wins_the_match(level):
    table = Table("aplusbegalix brutus", "cornedurus", a_gaul="obelix pepe", a_roman="cesar baba")
    table.holding(0, albums=3, potion=0).holding(1, albums=3)
    assert choice(table, level) == "play aplusbegalix a"


def test_normal_does_not_turn_a_power_on_its_own_side():
    assert choice(Table("brutus", b_roman="cesar").play("play brutus b")) == "decline"


def test_the_balance_report_counts_what_happened():
    box = built_in_edition(GAME)
    records = [balance.play(box, 2, 1, number) for number in range(3)]
    assert all(3 <= record.camps.total() <= 7 and record.effects for record in records)
    lone = records[0]._replace(winners=[1], turns=40)
    report = "\n".join(balance.report(box, 2, [lone, lone._replace(turns=80)]))
    assert "from the first player: 0.0%, 100.0%" in report
    assert "fair share: 50.0 points" in report
    assert "50.0% from 30 to 70" in report
    assert f"took effect: {len(lone.effects)} of 72" in report


@pytest.mark.slow
def test_the_balance_command_runs():
    command = [sys.executable, "-m", "sesterce.balance", "--matches", "4"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert [f"{n} players, 4 matches" in printed for n in (2, 3, 4)] == [True] * 3


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_wins_now_rather_than_start_on_its_other_album(level):
    lesson = load_lesson("company")
    stage, match = begin("company", query="?pace=0")
    list(follow(stage, lesson))
    stage.settle()
    bot = make_bot("company", level, 1)
    turns = match.view(0).turns
    while match.waiting_for() == [0] and match.view(0).turns == turns:
        match.play(0, bot.choose(match.view(0), match.legal_moves(0)))
    assert match.winners() == [0]
