"""One tab that stays loaded from test to test, since starting Python costs more than most tests."""

from playwright.sync_api import Error

from e2e.visit import PHONE, Visit

_MENU = ".boxes"
_GO = """address => {
    history.pushState(null, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
}"""


class SharedTab:
    """Each test gets it with empty storage. It is for tests of what follows the load."""

    def __init__(self, browser, site):
        self._browser, self._site = browser, site
        self._idle = self._lent = None

    def open(self, address, match, size, locale):
        """Go to an address, or to a stored match, as `Visit.open` does but with no load."""
        tab, self._idle = self._idle, None
        if tab is None:
            tab = Visit(self._browser, self._site, PHONE, "en-GB")
            tab.open("", None, wait=True)
        self._lent, page = tab, tab.page
        tab.errors, tab.requests, tab.expected_errors = [], [], []
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(color_scheme="light", reduced_motion="no-preference")
        page.context.clear_permissions()
        page.evaluate("localStorage.clear(), sessionStorage.clear()")
        page.evaluate(_GO, f"{self._site}?lang={locale}")
        if match:
            stored = [tab.key("kept"), match.to_json()]
            page.evaluate("([key, save]) => { localStorage[key] = save }", stored)
            address += "#match=kept"
        page.evaluate(_GO, self._site + address)
        if "#" in address or "game=" in address:  # its game's code may have to be fetched
            page.wait_for_selector(_MENU, state="detached")
        page.wait_for_selector("[data-unready]", state="detached")
        return tab

    def take_back(self, tab):
        """Keep a tab for the next test. False if it is not the shared one, or is unfit."""
        if tab is not self._lent or tab.errors:
            return False
        try:
            tab.page.evaluate(_GO, self._site)
            tab.page.wait_for_selector(_MENU)
        except Error:  # it has crashed
            return False
        self._idle = tab
        return True
