"""A static host that sends its files gzipped, as most public ones do."""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

# Hosts leave other types alone, such as our archives and the fonts.
_COMPRESSED_TYPES = (".css", ".html", ".js", ".json", ".svg", ".wasm")


@cache
def as_sent(file: Path) -> bytes:
    contents = file.read_bytes()
    return gzip.compress(contents, 6) if file.suffix in _COMPRESSED_TYPES else contents


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self) -> None:
        file = Path(self.translate_path(self.path))
        if not file.is_file():
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Length", str(len(as_sent(file))))
        self.send_header("Cache-Control", "max-age=600")
        if file.suffix in _COMPRESSED_TYPES:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        with suppress(ConnectionError):  # a tab was closed in mid-download
            self.wfile.write(as_sent(file))

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def compressing_host(folder: Path) -> Iterator[str]:
    """Serve a folder for as long as the block lasts, and give its address."""
    for file in folder.rglob("*.*"):
        as_sent(file)  # now, so that no visit waits for it
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=str(folder))) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
