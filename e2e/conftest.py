"""The built site, under a sub-path of a plain static host, in Chromium."""

import pytest
from typer.testing import CliRunner

from e2e.host import plain_host
from e2e.visit import PHONE, Visit
from sesterce.chromium import chromium
from sesterce.cli import app

SUB_PATH = "family/jeux & co"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    built = CliRunner().invoke(app, ["build", str(root / SUB_PATH)])
    assert built.exit_code == 0, built.output
    with plain_host(root) as host:
        yield f"{host.address}{SUB_PATH.replace(' ', '%20')}/"


@pytest.fixture(scope="module")
def browser():
    # Optimising Python's WebAssembly costs a short test more than it gains: half of each load.
    with chromium("--js-flags=--liftoff-only") as browser:
        yield browser


@pytest.fixture
def visit(browser, site):
    """Opens the site. A console error or a request to another origin fails the test."""
    visits = []

    def open_site(address="", *, match=None, size=PHONE, locale="en-GB", before=None, wait=True):
        visits.append(Visit(browser, site, size, locale))
        if before:
            before(visits[-1].page)
        visits[-1].open(address, match, wait)
        return visits[-1]

    yield open_site
    for made in visits:
        made.page.context.close()
    assert [made.complaints() for made in visits] == [[]] * len(visits)
