"""What the table shows: sums that add up, bids that keep their names, and a complete lesson."""

import re
from dataclasses import replace

import pytest

from engine.games.parlett.scoring import breakdown, score_sheet
from engine.rng import Rng
from sesterce import Match
from tests.helpers import finished, until
from tests.page.stage import Stage
from tests.page.test_lessons import follow
from tests.parlett.positions import BOX
from ui.store.lessons import load_lesson


def numbers(text):
    """The numbers in a text, each with the sign that comes before it, words apart."""
    terms = re.findall(r"([+−]?)[^\d+−]*(\d+)", text)
    return [-int(digits) if sign == "−" else int(digits) for sign, digits in terms]


def shown_sums(stage):
    """For each sum on the page: its heading's total, its chips' figures, and its written terms."""
    for section in stage.select(".sheet-line:has(.parlett-sum)"):

        def figures(selector, node=section.node):
            return [numbers(part.text()) for part in node.css(selector)]

        values = [
            value * (copies or [1])[0]
            for value, *copies in figures(".parlett-chip:not(.pirate) .parlett-value")
        ]
        tags = [tag for (tag,) in figures(".parlett-tag")]
        yield figures("h3 strong")[0][0], values + tags, figures(".parlett-terms")[0]


def assert_sums_add_up(stage):
    """Give how many of the sums have a loss in them."""
    with_a_loss = 0
    for total, chips, written in shown_sums(stage):
        assert sum(chips) == total
        *terms, result = written or [0]
        assert sum(terms) == result == total
        assert sum(min(term, 0) for term in terms) == sum(min(chip, 0) for chip in chips)
        with_a_loss += min(chips, default=0) < 0
    return with_a_loss


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_sum_of_the_results_adds_up(language):
    matches = (finished("parlett", 2 + seed % 4, seed, level="random") for seed in range(4))
    stages = (Stage("?pace=0", language, match).settle().tap("ledger") for match in matches)
    assert sum(map(assert_sums_add_up, stages)) >= 20


def test_a_players_sheet_adds_up_in_the_middle_of_a_round():
    match = until(Match("parlett", 3, 2), lambda m: m.view(0).round == 2 > m.view(0).pile_size / 15)
    stage, with_a_loss = Stage("?pace=0", match=match).settle(), 0
    for seat in range(3):
        with_a_loss += assert_sums_add_up(stage.tap(f"seat-{seat}"))
        *rounds, total = (int(e.text) for e in stage.select(".sheet-line h3 strong"))
        assert (len(rounds), sum(rounds)) == (2, total)
        stage.tap("close")
    assert with_a_loss


@pytest.mark.parametrize("set_bonus", [BOX.set_bonus, (0, 5, 90, 0, 40)])
def test_any_captures_break_down_into_terms_that_add_up(set_bonus):
    box, rng = replace(BOX, set_bonus=set_bonus), Rng("sheets")
    for size in range(500):
        deck = list(box.deck)
        rng.shuffle(deck)
        captured = deck[: size % 25]
        terms = breakdown(box, score_sheet(box, captured))
        assert terms.face_values == sum(box.values.get(card, 0) for card in captured)
        assert terms.face_values + terms.bonuses - terms.losses == terms.total


@pytest.mark.parametrize(
    ("names", "line"),
    [
        (["Agent 7", "5"], "Bids: 3 for Agent 7, 10 for 5."),
        # Unless it is isolated, a right-to-left name takes the next bid with it.
        (["نور", "דנה"], "Bids: 3 for \u2068نور\u2069, 10 for \u2068דנה\u2069."),
    ],
)
def test_each_bid_stays_with_its_name(names, line):
    match = Match("parlett", 2, 1)
    match.meta.update(seats=["human", "human"], names=names)
    match.play(0, "bid 3")
    match.play(1, "bid 10")
    stage = Stage("?pace=0", match=match).settle()
    assert line in stage.send(stage.select(".log-entry")[-1].tap).text


def test_the_lesson_says_how_a_round_ends_and_who_wins():
    stage = Stage("?pace=0#learn=parlett")
    said = " ".join(stage.status for _step in follow(stage, load_lesson("parlett")))
    assert "The last player with cards draws a free Roman or Pirate for each card left." in said
    assert "whoever has the most points wins" in said


def against_bots(players, is_reached):
    """The first seat's table, at its first bid in a position that `is_reached` by its view."""
    match = until(
        Match("parlett", players, 5),
        lambda m: 0 in m.waiting_for() and m.view(0).prize and is_reached(m.view(0)),
    )
    match.meta["seats"] = ["human"] + ["easy"] * (players - 1)
    return Stage("?pace=0", match=match).settle()


def test_each_card_that_a_rival_holds_shows_in_its_own_slot():
    stage = against_bots(5, lambda view: view.turns >= 12)
    assert not stage.select("#seat-0 .parlett-left")
    for seat in range(1, 5):
        slots = zip([*range(1, 11), 0], stage.select(f"#seat-{seat} .parlett-left i"), strict=True)
        held = [
            card
            for card, slot in slots
            if (slot.text == str(card) or slot.node.css("svg"))
            and slot.attributes.get("class") != "lost"
        ]
        assert sorted(held) == sorted(stage.scene.view.hands[seat])


def test_the_last_cards_close_up_but_never_during_a_trick():
    def places(stage):
        return [card.attributes["id"] for card in stage.select("#hand button")]

    assert len(places(against_bots(3, lambda view: len(view.hands[0]) == 7))) == 11
    stage = against_bots(3, lambda view: len(view.hands[0]) == 4)
    before = places(stage)
    assert len(before) == 4
    stage = Stage(match=Match.from_json(stage.saved())).settle().tap(before[-2])
    while stage.scene.view.bids[0] is not None:
        assert places(stage) == before
        assert stage.step()


def test_the_table_says_who_gets_a_pirate_and_what_he_does():
    stage = against_bots(5, lambda view: view.prize == "pirate_highest")
    assert "The highest card gets this Pirate." in stage.status
    assert [e.text for e in stage.select("#prize text")] == ["Pirate", "frees", "your best"]
