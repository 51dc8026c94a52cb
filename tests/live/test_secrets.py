"""Until the end, what a guest is sent, and when, depends on nothing hidden from them."""

from itertools import combinations

import pytest

from engine.formats.edition_files import load_edition_of
from sesterce import Match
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
