"""A plain static host on this machine."""

import errno
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread

from sesterce.failure import Failure

# Fixed, because a browser keeps saved matches by address.
USUAL_PORT = 8417


class _Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # a new build must not mix with the old
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab was closed in mid-download
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def hosting(folder: Path, port: int = 0) -> Iterator[str]:
    """Serve a folder for as long as the block lasts. Gives its address."""
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, directory=str(folder)))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Failure(f"port {port} is in use: pick another with --port") from None
        raise
    with server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def serve_until_stopped(site: Path, port: int | None, open_browser: bool) -> None:
    with (
        hosting(site, USUAL_PORT if port is None else port) as address,
        suppress(KeyboardInterrupt),
    ):
        print(f"Sesterce is at {address} (Ctrl+C stops it)", flush=True)
        if open_browser:
            webbrowser.open(address)
        Event().wait()
