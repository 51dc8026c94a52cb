from collections import Counter
from dataclasses import replace
from statistics import mean

import pytest

from engine.bots.levels import Bot
from engine.games.parlett.bot.rival_bids import guess_bids
from engine.games.parlett.bot.tactics import TACTICS
from engine.games.parlett.moves import CARD_OF_BID
from engine.match import Match
from tests.parlett.positions import BOX, Position

FULL = "1 2 3 4 5 6 7 8 9 10 D"


def by_face_value(view, moves):
    value = view.setup.edition.values.get(view.prize, 1)
    return min(gauls(moves), key=lambda move: abs(CARD_OF_BID[move] - value))


def highest(view, moves):
    return gauls(moves)[-1]


def lowest(view, moves):
    return gauls(moves)[0]


def gauls(moves):
    return [move for move in moves if move != "bid idefix"]


def against(habit, choose, players=2):
    """Yield the match each time that a seat after the first, which has the habit, is to bid."""
    match = Match("parlett", players, 1, {"rounds": 3})
    while waiting := match.waiting_for():
        seat = waiting[-1]
        if seat:
            yield match
        match.play(seat, (habit if seat else choose)(match.view(seat), match.legal_moves(seat)))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_bids_are_mixed(level):
    table = Position(FULL, FULL, up="7", pile="1 2 3 4 5 6 7 8 9 10 " * 3, rounds=4)
    bots = [Bot("parlett", level, seed, effort=0.1) for seed in range(30)]
    bids = Counter(bot.choose(table.view(0), table.moves(0)) for bot in bots)
    assert len(bids) >= 3
    assert max(bids.values()) <= 20


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_sealed_bid_changes_nothing(level):
    bot, bids = Bot("parlett", level, 1, effort=0.1), set()
    for sealed in ("- -", "- 1", "- 10", "- D"):
        table = Position(FULL, FULL, up="7").bids(sealed)
        bids.add(bot.choose(table.view(0), table.moves(0)))
    assert len(bids) == 1


@pytest.mark.slow
@pytest.mark.parametrize("habit", [by_face_value, highest, lowest])
def test_a_habit_is_read_from_the_bids_shown(habit):
    read, unread = [], []
    for match in against(habit, Bot("parlett", "normal", 1).choose):
        view = match.view(0)
        if view.round > 2:
            bid = CARD_OF_BID[habit(view, match.legal_moves(1))]
            read.append(guess_bids(view, TACTICS.likely_bids)[1][bid])
            unread.append(guess_bids(replace(view, tricks=()), TACTICS.likely_bids)[1][bid])
    assert mean(read) > 0.7 > 0.5 > mean(unread)


@pytest.mark.slow
def test_hard_beats_predictable_bidders_with_no_higher_card_than_it_needs():
    def overpaid(recall):
        """By how much its winning bids topped the next, once the habit had been shown."""
        bot = Bot("parlett", "hard", 1, effort=0.5)
        *_, match = against(by_face_value, lambda view, moves: bot.choose(recall(view), moves), 3)
        assert match.winners() == [0]
        view = match.view(0)
        won = [t for t in view.tricks if t.winner == 0 and t.prize in BOX.values and t.round > 1]
        return mean(mine - max(bid or 0 for bid in theirs) for _, _, (mine, *theirs), _ in won)

    assert overpaid(lambda view: view) < 0.7 * overpaid(lambda view: replace(view, tricks=()))
