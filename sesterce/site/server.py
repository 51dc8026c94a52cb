"""`sesterce serve`: a static host on this machine."""

import errno
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import sha256
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from threading import Event, Thread

from sesterce.failure import Failure

# Fixed, because a browser keeps saved matches by address.
USUAL_PORT = 8417
# Our own list, because the system's may be wrong: Windows' can call a script plain text.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",  # for the bench's stock Pyodide
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


class _Handler(SimpleHTTPRequestHandler):
    def send_head(self) -> BytesIO | None:
        """Tell versions of a file apart by content: by date, an older build would never show."""
        path = Path(self.translate_path(self.path))
        try:
            path = path / "index.html" if path.is_dir() else path
            data = path.read_bytes()
        except (OSError, ValueError):
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        version = f'"{sha256(data).hexdigest()}"'
        unchanged = self.headers["If-None-Match"] == version
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("ETag", version)
        self.send_header("Cache-Control", "no-cache")  # one build must not mix with another
        self.send_header("Content-Type", _MEDIA_TYPES.get(path.suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        return None if unchanged else BytesIO(data)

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
