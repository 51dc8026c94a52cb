"""The built site, under a sub-path of a plain static host, in Chromium."""

import os
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from typer.testing import CliRunner

from e2e.visit import PHONE, Visit
from sesterce.chromium import chromium
from sesterce.cli import app

SUB_PATH = "family/jeux & co"


class PlainHost(SimpleHTTPRequestHandler):
    """No header of ours, and no idea of the newer media types."""

    def guess_type(self, path):
        known = os.fspath(path).endswith((".html", ".css", ".js", ".svg"))
        return super().guess_type(path) if known else "application/octet-stream"

    def log_message(self, *_arguments):
        pass


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    built = CliRunner().invoke(app, ["build", str(root / SUB_PATH)])
    assert built.exit_code == 0, built.output
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainHost, directory=root)) as server:
        server.handle_error = lambda *_arguments: None  # a page closed in mid-download
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{SUB_PATH.replace(' ', '%20')}/"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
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
