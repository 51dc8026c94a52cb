"""`make smoke`: every game starts, and its bots play, in Firefox and in WebKit.

It needs Firefox with geckodriver, and WebKitGTK's driver with a display.
"""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from sesterce.site.build import current_site
from sesterce.site.server import hosting
from ui.tables import TABLES


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on the PATH: see docs/hosting.md"
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = program("firefox", "firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_tap_is_answered_and_every_games_bots_play(launch):
    with hosting(current_site()) as site, launch() as browser:
        wait = WebDriverWait(browser, 120)

        def until_moves(count):
            page = "document.documentElement.dataset"
            wait.until(
                lambda _: browser.execute_script(
                    f"return {page}.moves >= {count} || {page}.state == 'error'"
                )
            )
            assert browser.execute_script(f"return {page}.state") != "error", browser.find_element(
                "id", "app"
            ).text

        browser.get(f"{site}?game=parlett&seats=human,easy&seed=1&pace=0")
        until_moves(1)
        browser.find_element("id", "hand-7").click()
        until_moves(2)
        for game in TABLES:
            browser.get(f"{site}?game={game}&seats=easy,normal&seed=1&pace=0.1")
            until_moves(8)
