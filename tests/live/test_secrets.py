"""Until the end, what a guest is sent, and when, depends on nothing hidden from them."""

from dataclasses import fields
from itertools import combinations

import pytest

from engine.bots.arena import play_out
from engine.formats.edition_files import load_edition_of
from engine.games import load_game
from engine.rng import Rng
from sesterce import GAMES, Match
from tests.boxes import edited_file
from tests.page.party import Party
from ui.live.hosted_match import BOT_PAUSE


def party_at(match, *seats):
    match.meta["seats"] = [*seats]
    return Party(match=match).seat("Ann")


def listen_in(party):
    """Gives a list of all that the guest has been sent, which grows with each text and its time."""
    channel = party.guests[0].radio.channels[0]
    heard, pass_on = [*channel.received], channel.on_text

    def on_text(text):
        heard.append((party.clock, text))
        pass_on(text)

    channel.on_text = on_text
    return heard


def twins(game):
    """Two matches of other seeds, whose deals look the same to seat 0."""
    matches = [Match(game, 3, seed, first=1) for seed in range(900_000, 900_030)]
    looks = {id(match): (match.view(0), match.events(0)) for match in matches}
    return next(
        pair for pair in combinations(matches, 2) if looks[id(pair[0])] == looks[id(pair[1])]
    )


def test_another_deal_and_other_sealed_bids_send_the_same_messages_at_the_same_times():
    heard, bids = [], []
    for card, match in zip(("hand-2", "hand-9"), twins("parlett"), strict=True):
        party = party_at(match, "live:guest", "human", "random")
        heard.append(listen_in(party))
        party.tap(party.host, card).wait(5000)
        bids.append(Match.from_json(party.host.saved()).moves)
        assert "90000" not in str(heard[-1])
    assert [len(moves) for moves in bids] == [2, 2]
    assert bids[0] != bids[1]
    assert heard[0] == heard[1]


def redeal_at(patch, game, seen, seed):
    """Have the rules draw afresh all that is hidden from seat 0, when its view is `seen`."""
    rules = load_game(game)
    apply = type(rules).apply

    def apply_and_redeal(self, state, seat, move, emit):
        apply(self, state, seat, move, emit)
        if rules.view(state, 0) == seen:
            other = rules.imagine(seen, Rng("redeal", seed))
            for field in fields(state):
                setattr(state, field.name, getattr(other, field.name))

    patch.setattr(type(rules), "apply", apply_and_redeal)


def known_and_heard(match):
    """As bots play on: what seat 0 may know, all that its guest has been sent, and every view."""
    players = match.view(0).setup.players
    match.meta["seats"] = ["live:guest", *["random"] * (players - 1)]
    party = Party(match=match)
    party.guests.append(party.device())
    party.pair(party.guests[0]).tap(party.host, "give-seat-0").tap(party.host, "begin").wait(500)
    heard, steps = listen_in(party), []
    for _move in range(4):
        now = Match.from_json(party.host.saved())
        steps.append(((now.view(0), now.events(0)), [*heard], [*map(now.view, range(players))]))
        party.wait(BOT_PAUSE)
    assert not party.faults
    return steps


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_in_mid_match_other_hidden_cards_send_the_same_messages(game, monkeypatch):
    players = GAMES[game].players[-1]
    whole = Match(game, players, 1)
    play_out(whole, ["random"] * players)
    compared = with_other_secrets = 0
    for ply in len(whole.moves) // 5 + 2, len(whole.moves) // 2:
        twin_steps = []
        for seed in 1, 2:
            match = Match.from_json(whole.at(ply).to_json())
            with monkeypatch.context() as patch:
                redeal_at(patch, game, match.view(0), seed)
                twin_steps.append(known_and_heard(match))
        for (known, heard, views), (known_2, heard_2, views_2) in zip(*twin_steps, strict=True):
            if known != known_2:  # a secret has been played openly
                break
            assert heard == heard_2
            compared += 1
            with_other_secrets += views != views_2
    assert compared >= 2
    assert with_other_secrets or game not in ("parlett", "company")


@pytest.mark.parametrize(("thought", "pauses"), [(0, 1), (900, 1), (BOT_PAUSE + 1, 2)])
def test_how_long_a_bot_thinks_does_not_show(thought, pauses):
    match = Match("parlett", 2, 1)
    match.meta["seats"] = ["live:guest", "easy"]
    party = Party(match=match)
    host, ask = party.host, party.host.ask_worker
    host.ask_worker = lambda *question: host.after(thought, lambda: ask(*question))
    party.pair(guest := party.device()).tap(host, "begin")
    assert party.wait(pauses * BOT_PAUSE - 1).host.moves == guest.moves == 0
    assert party.wait(1).host.moves == guest.moves == 1


def test_an_owners_box_travels_in_frames():
    name = 'name = "standard"', 'name = "ours"'
    padding = b"# A long note.\n" * 8000
    edition = load_edition_of("company", edited_file("company", name) + padding)
    party = party_at(Match("company", 2, 1, edition=edition), "live:guest", "human")
    assert party.guests[0].scene.view.setup.edition.name == "ours"
