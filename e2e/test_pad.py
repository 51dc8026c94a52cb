"""The score pad in a real browser, where its part is fetched and taps can come fast."""

import pytest
from playwright.sync_api import expect

from e2e.access import violations

pytestmark = pytest.mark.shares_a_tab


def test_quick_taps_all_count_and_axe_finds_nothing(visit):
    tab = visit("#pad")
    found = violations(tab)
    tab.page.fill("#name-0", "Zoé")
    tab.page.press("#name-2", "Enter")
    tab.page.locator("#add-centurion").click(click_count=3)
    tab.tap("#add-pirate_highest")
    expect(tab.page.locator("#points")).to_have_text("40 points")
    found += violations(tab)
    tab.tap("#totals")
    tab.tap("#record")
    expect(tab.page.locator("#recorded")).to_contain_text("Zoé")
    found += violations(tab)
    assert not found, "\n".join(found)
