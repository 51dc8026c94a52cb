"""The daily deal, with the browser's own date and the coach in the real worker."""

from datetime import date

import pytest
from playwright.sync_api import expect

from e2e.visit import LIT
from engine.bots.arena import play_out
from engine.bots.coach_match import CoachMatch, play_further
from sesterce import Match
from ui.daily.deal import deal_of


@pytest.mark.shares_a_tab
def test_the_coach_plays_in_the_browser_as_it_does_here(visit):
    deal = deal_of("parlett", date(2026, 3, 1))
    coach = CoachMatch((), (), ())
    while not coach.winners:
        coach = play_further(deal.game, deal.seed, deal.options, deal.opponent, coach.moves)
    whole = Match(deal.game, 2, deal.seed, deal.options)
    play_out(whole, ["easy", deal.opponent])
    last_choice = max(n for n, (seat, _) in enumerate(whole.moves) if seat == 0)
    match = whole.at(last_choice)
    match.meta.update(seats=["human", deal.opponent], daily="2026-03-01")
    tab = visit("?pace=0", match=match)
    while tab.at_rest():
        tab.tap(LIT)
    lead = coach.scores[0] - coach.scores[1]
    outcome = f"{'won' if lead > 0 else 'lost'} by {abs(lead)} point" if lead else "a draw"
    expect(tab.page.locator("#daily-note")).to_contain_text(f"coach: {outcome}", timeout=60_000)
    before = date.today()  # midnight may fall while the calendar opens
    tab.tap("#calendar")
    shown = tab.page.locator("[aria-current=date]").get_attribute("id")
    assert shown in (f"day-{before}", f"day-{date.today()}")
