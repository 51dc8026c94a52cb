"""The built site, under a sub-path of a plain static host, in Chromium."""

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from e2e.host import plain_host
from e2e.shared_tab import SharedTab
from e2e.visit import PATIENCE, PHONE, Visit
from sesterce.chromium import chromium, launch, launch_options
from sesterce.cli import app

SUB_PATH = "family/jeux & co"
# Chromium heeds only the last `--disable-features`, so ours repeats Playwright's.
_OFF_IN_PLAYWRIGHT = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning"
)
# Optimising Python's WebAssembly costs a short test more than it gains: half of each load.
_QUICK_START = "--js-flags=--liftoff-only"
_FLAGS = (
    # Each window would load two pages of its own, for an address bar that nobody sees.
    f"--disable-features={_OFF_IN_PLAYWRIGHT},WebUIOmniboxAimPopup,WebUIOmniboxPopup,"
    "WebRtcHideLocalIpsWithMdns",
    "--allow-loopback-in-peer-connection",  # with the last, for live play on 127.0.0.1
)
expect.set_options(timeout=PATIENCE)  # its own five seconds are too few for a busy machine


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    built = CliRunner().invoke(app, ["build", str(root / SUB_PATH)])
    assert built.exit_code == 0, built.output
    with plain_host(root) as host:
        yield f"{host.address}{SUB_PATH.replace(' ', '%20')}/"


@pytest.fixture(scope="session")
def browser():
    with chromium(_QUICK_START, *_FLAGS) as browser:
        yield browser


@pytest.fixture(scope="session")
def shared_tab(browser, site):
    """In a browser of its own, since this tab lives long enough to gain from optimised code."""
    with launch(browser.browser_type, *_FLAGS) as optimising:
        yield SharedTab(optimising, site)


@pytest.fixture
def open_profile(browser, tmp_path):
    """Starts a browser whose profile is on disk, in `profile` under the test's own folder."""
    browsers = browser.browser_type
    options = launch_options(browsers, _QUICK_START, *_FLAGS)
    return lambda: browsers.launch_persistent_context(tmp_path / "profile", **options)


@pytest.fixture
def visit(browser, site, shared_tab, request):
    """Opens the site. A console error or a request to another origin fails the test.

    Each call loads it in a new profile, unless the test is marked `shares_a_tab`.
    """
    visits, shares = [], request.node.get_closest_marker("shares_a_tab")

    def open_site(address="", *, match=None, size=PHONE, locale="en-GB", before=None, wait=True):
        if shares and not (visits or before):
            visits.append(shared_tab.open(address, match, size, locale))
            return visits[-1]
        visits.append(Visit(browser, site, size, locale))
        if before:
            before(visits[-1].page)
        visits[-1].open(address, match, wait)
        return visits[-1]

    yield open_site
    for made in visits:
        if not shared_tab.take_back(made):
            made.page.context.close()
    assert [made.complaints() for made in visits] == [[]] * len(visits)
