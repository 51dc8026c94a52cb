"""`make smoke`: every game plays in Firefox and in WebKit, and Firefox pairs with Chromium.

It needs Firefox with geckodriver, and WebKitGTK's driver with a display.
"""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from sesterce.bench import live
from sesterce.chromium import chromium
from sesterce.site.build import current_site
from sesterce.site.server import hosting
from ui.tables import TABLES


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on the PATH: see docs/hosting.md"
    return found


# Firefox stays on 127.0.0.1, in live play too.
LOOPBACK = {
    "network.dns.forceResolve": "127.0.0.1",
    "network.proxy.type": 0,
    "media.peerconnection.ice.loopback": True,
    "media.peerconnection.ice.force_interface": "lo",
    "media.peerconnection.ice.obfuscate_host_addresses": False,
    "media.navigator.permission.disabled": True,
    "media.navigator.streams.fake": True,
}


def firefox():
    options = webdriver.FirefoxOptions()
    for name, value in LOOPBACK.items():
        options.set_preference(name, value)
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


def test_firefox_joins_a_match_that_chromium_hosts():
    with (
        hosting(current_site()) as site,
        chromium(*live.LOOPBACK_FLAGS) as hosts_browser,
        firefox() as guest,
    ):

        def element(selector):
            return WebDriverWait(guest, 120).until(
                lambda _: guest.find_element("css selector", selector)
            )

        host = live.open_device(hosts_browser)
        host.goto(f"{site}?game=parlett&seats=human,live:guest&seed=1&pace=0")
        guest.get(f"{site}?pace=0#scan")
        element("#camera")  # with which Firefox offers every address, its loopback one included
        guest.get(host.input_value("#own-code"))
        element("#join").click()
        host.fill("#other-code", element("#own-code").get_attribute("value"))
        host.click("#begin.primary")
        element("#hand-7:not([data-unready])").click()
        host.wait_for_selector("html[data-moves='1']", state="attached")
        host.click("#hand-5")
        element("html[data-moves='2']")
