"""The referee: who may do what, what each client is told, and how far back a match may go."""

import pytest

from engine.errors import BadCommand, IllegalMove
from engine.match import history_of, info_of
from engine.protocol import (
    Consent,
    Lend,
    NoteHint,
    NoteSent,
    Play,
    Recall,
    RefuseTakeBack,
    ReplaceBot,
    Undo,
)
from engine.referee import Referee
from engine.roles import BOTS, DEVICE, Role
from sesterce import Match
from tests.helpers import until


class Client:
    def __init__(self, referee, role):
        self.received = []
        self.connection = referee.connect(role)
        self.connection.on_update(self.received.append)
        self.send = self.connection.send

    def __getitem__(self, seat):
        return next(update for update in self.received[-1] if update.seat == seat)

    def play(self, seat, *moves):
        self.send(Play(seat, self[seat].decision.token, moves))


def seated(match, *seats, **more):
    match.meta["seats"] = list(seats)
    return Referee(match, **more)


@pytest.fixture
def match():
    return Match("parlett", 3, seed=1)


@pytest.fixture
def clients(match):
    referee = seated(match, "human", "live:guest", "easy")
    return [Client(referee, role) for role in (DEVICE, Role("guest", 1), BOTS)]


def test_each_client_is_told_of_its_own_seats_only(clients):
    assert [[u.seat for u in c.received[-1]] for c in clients] == [[None, 0], [1], [None, 2]]
    host, guest, bots = clients
    seeds = [client[seat].decision.bot_seed for seat, client in enumerate(clients)]
    assert [seed is None for seed in seeds] == [True, True, False]
    host.play(0, "bid 7")
    assert [u.view.bids[0] for u in (host[0], host[None], guest[1], bots[2])] == [7, *[None] * 3]
    assert [seat.played_by for seat in guest[1].info.seats] == ["live:guest", "human", "easy"]


def test_a_token_survives_anothers_sealed_bid_and_its_undo_and_is_never_used_again(clients):
    host, guest, _bots = clients
    seen = [host[0].decision.token, guest[1].decision.token]
    host.play(0, "bid 3")
    assert (host[0].decision, guest[1].decision.token) == (None, seen[1])
    host.send(Undo(0))
    assert guest[1].decision.token == seen[1]
    seen.append(host[0].decision.token)
    for seat, client in enumerate(clients):
        client.play(seat, f"bid {seat + 1}")
    seen += [host[0].decision.token, guest[1].decision.token]
    assert len(set(seen)) == 5


def test_a_command_that_is_not_the_clients_or_is_late_changes_nothing(match, clients):
    host, guest, bots = clients
    late = Play(1, guest[1].decision.token, ("bid 2",))
    guest.play(1, "bid 1")
    host.play(0, "bid 1")
    before = match.to_json(), [len(client.received) for client in clients]
    for client, command in [
        (guest, late),
        (guest, Play(2, bots[2].decision.token, ("bid 2",))),
        (guest, Undo(0)),
        (guest, Undo(1)),
        (guest, Consent(0)),
        (guest, NoteHint(0)),
        (guest, Recall(0, 1)),
        (guest, Recall(1, 3)),
        (guest, Lend(0, "easy")),
        (guest, ReplaceBot(1, "easy")),
        (guest, NoteSent()),
        (host, Lend(2, "human")),
        (host, Lend(0, "remote")),
        (bots, Play(2, bots[2].decision.token, ())),
        (bots, Consent(2)),
    ]:
        with pytest.raises(BadCommand):
            client.send(command)
    assert (match.to_json(), [len(client.received) for client in clients]) == before


def test_moves_past_a_hidden_fact_are_refused_even_if_the_guess_is_right():
    match = until(Match("cleocatra", 2, 1), lambda m: {"draw"} < {*m.legal_moves(0)})
    after = match.at(ply := len(match.moves))
    after.play(0, "draw")
    table = Client(seated(match, "human", "human"), DEVICE)
    with pytest.raises(IllegalMove, match="must be confirmed first"):
        table.play(0, "draw", after.legal_moves(0)[0])
    assert len(match.moves) == ply


def test_a_take_back_needs_every_person_and_a_refusal_or_a_move_ends_the_request(match, clients):
    host, guest, bots = clients
    for seat, client in enumerate(clients):
        client.play(seat, f"bid {seat + 1}")
    guest.send(Consent(1))
    assert (host[0].take_back.asked, host[0].take_back.agreed) == ((0, 1), (1,))
    host.send(RefuseTakeBack(0))
    assert guest[1].take_back.agreed == ()
    guest.send(Consent(1))
    bots.play(2, "bid 1")
    host.send(Consent(0))
    assert len(match.moves) == 4
    guest.send(Consent(1))
    assert (match.moves, match.meta["taken_back"], guest[1].status.ply) == ([], True, 0)


@pytest.mark.parametrize(
    ("other", "is_forced"), [("easy", True), ("human", False), ("live:guest", False)]
)
def test_a_forced_private_move_is_played_at_once_only_if_nobody_would_see_it(other, is_forced):
    match = until(Match("company", 2, 1), lambda m: len(m.legal_moves(0)) == 1)
    assert history_of(match).game.is_private(history_of(match).state, 0)
    ply = len(match.moves)
    seated(match, "human", other).start()
    assert (len(match.moves) > ply) == is_forced


def test_a_stand_ins_moves_are_noted_and_forgotten_with_a_take_back(match):
    referee = seated(match, "human", "human", "human")
    table, bots = Client(referee, DEVICE), Client(referee, BOTS)
    table.play(0, "bid 1")
    table.send(Lend(1, "easy"))
    bots.play(1, "bid 2")
    assert info_of(Match.from_json(match.to_json())).stand_in_moves == (1,)
    table.send(Consent(0))
    table.send(Consent(2))
    assert (match.moves, info_of(match).stand_in_moves) == ([], ())


def test_a_past_move_is_recalled_to_the_asker_alone(match, clients):
    host, guest, _bots = clients
    host.play(0, "bid 7")
    told = len(host.received)
    guest.send(Recall(1, 1))
    assert (guest[1].recalled, len(host.received)) == ((*history_of(match).beats(1, 1),), told)


def test_keys_of_meta_that_the_page_does_not_know_survive(match):
    match.meta |= {"club": {"table": 4}, "title": 12}
    Client(seated(match, "human", "easy", "easy"), DEVICE).send(NoteHint(0))
    assert (match.meta["club"], match.meta["title"], match.meta["hinted"]) == (
        {"table": 4},
        12,
        True,
    )
