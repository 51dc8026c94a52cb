"""The edition: its known facts, its mistakes, and that play keeps every piece of it."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.formats.edition_files import built_in_edition
from engine.games.company.components import AIMED, BONUSES, TOKENS, TYPES
from engine.games.company.game import GAME
from engine.games.company.state import force_of
from engine.match import history_of
from engine.rng import Rng
from sesterce import BadEdition, Match
from tests.company.positions import edited
from tests.helpers import finished

BOX = built_in_edition(GAME)


def test_the_deck_keeps_the_known_facts():
    cards = BOX.characters
    forces = {"asterix": 6, "idefix": 4, "caius_bonus": 4, "numerobis": 3, "septantesix": 3}
    assert {card: cards[card].force for card in forces} == forces
    assert (cards["obelix"].force, cards["obelix"].is_hero) == (8, True)
    assert (cards["cesar"].camp, cards["cesar"].is_hero, cards["brutus"].camp) == (
        "roman",
        True,
        "roman",
    )
    neutral = "cleopatre barbe_rouge baba jolitorax soupalognon numerobis amonbofis"
    assert {cards[card].camp for card in neutral.split()} == {"neutral"}
    assert all(card.copies > 1 for card in cards.values() if card.is_hero)
    assert {kind for card in cards.values() for kind in card.types} == set(TYPES)
    assert {card.power.verb for card in cards.values() if card.power} >= {*AIMED, "draw", "discard"}
    assert (len(BOX.deck), len(cards), len(BOX.albums)) == (80, 50, 26)
    assert len({album.rule for album in BOX.albums.values()}) == 26


@settings(max_examples=12, derandomize=True, deadline=None)
@given(st.integers(2, 4), st.integers(0, 10**6))
def test_no_card_album_helmet_or_bonus_is_made_or_lost(players, seed):
    match, rng = Match("company", players, seed), Rng(seed)
    state, deck = history_of(match).state, Counter(BOX.deck)
    while waiting := match.waiting_for():
        match.play(waiting[0], rng.choice(match.legal_moves(waiting[0])))
        fighters = [fighter for row in state.rows for fighter in row]
        cards = [*state.pile, *state.discards, *(card for hand in state.hands for card in hand)]
        unpaid = [state.task.card] if state.task.kind == "cost" else []
        assert Counter([*cards, *unpaid, *(fighter.card for fighter in fighters)]) == deck
        for token in TOKENS:
            counts = [state.stock[token], *(held[token] for held in state.tokens)]
            drunk = sum(fighter.potion for fighter in fighters) if token == "potion" else 0
            assert (sum(counts) + drunk, min(counts) >= 0) == (BOX.stock[token], True)
        assert all(held[bonus] <= 2 for held in state.tokens for bonus in BONUSES)
        won = [album for albums in state.won for album in albums]
        laid = [album.id for album in state.albums if album and album.id not in won]
        assert sorted([*state.shelf, *won, *laid]) == sorted(BOX.albums)
        heroes = [f.card for f in fighters if not f.down and BOX.characters[f.card].is_hero]
        assert sorted(heroes) == sorted(state.heroes)
        assert state.forces == list(map(force_of, state.rows))
    assert match.ended_by == "rules"


def test_an_edition_makes_new_cards_from_the_same_words():
    sweep = (
        '{ verb = "eliminate", target = { types = ["chief"], where = "anywhere", pick = "all" } }'
    )
    edition = edited(('{ verb = "gain", what = "legionary" }', sweep), ('"idefix"', '"rex"'))
    match = finished("company", 3, edition=edition)
    assert Match.from_json(match.to_json()).view(0) == match.view(0)
    assert "cesar" in edition.characters["rex"].power.target.cards


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('verb = "knock_out"', 'verb = "tickle"', r"unknown word.*characters\[1\].power.verb"),
        ('["hero", "indomitable"]', '["hero", "druid"]', "unknown word.*druid"),
        ('["hero", "indomitable"]', '["hero", "hero"]', "repeated value.*hero"),
        ('["hero", "indomitable"]', "[[1], {}]", "unknown word.*types"),
        ("force = 6", "force = 9", "out of range.*force"),
        ('id = "obelix"', 'id = "asterix"', "repeated value.*asterix"),
        ('back = "roman"\n', "", "missing key.*back"),
        ("potion = 8", "potion = 3", "out of range.*stock.potion"),
        ("starting = true", 'starting = "yes"', "wrong type.*starting"),
        ('id = "goths"', 'id = "goths"\nstarting = true', "never revealed.*starting"),
        ('"won", verb = "knock_out"', '"won", verb = "call"', "unknown word.*call"),
        ('what = "bonus", who = "rival"', 'what = "bonus", who = "both"', "unknown word.*both"),
    ],
)
def test_a_mistake_in_an_edition_is_named(old, new, words):
    with pytest.raises(BadEdition, match=words):
        edited((old, new))


def test_an_edition_needs_a_starting_album_for_each_place():
    with pytest.raises(BadEdition, match=r"too few starting albums.*given: 3"):
        edited(*[("starting = true\n", "")] * 3)
