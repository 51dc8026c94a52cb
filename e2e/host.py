"""A plain static host, which a test can make fail."""

import os
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class _Handler(SimpleHTTPRequestHandler):
    """No header of ours, and no idea of the newer media types."""

    def guess_type(self, path):
        known = os.fspath(path).endswith((".html", ".css", ".js", ".svg", ".png"))
        return super().guess_type(path) if known else "application/octet-stream"

    def do_GET(self):
        if self.path == "/favicon.ico":  # a browser asks for it when a test opens a bare picture
            self.send_response(204)
            self.end_headers()
        elif not self.server.down:
            super().do_GET()

    def copyfile(self, source, target):
        data, cut = source.read(), self.server.cut_short
        target.write(data[: len(data) // 2])
        if self.server.stalls and self.path.endswith(self.server.stalls):
            time.sleep(3)
        if not (cut and self.path.endswith(cut)):
            target.write(data[len(data) // 2 :])

    def log_message(self, *_arguments):
        pass


@contextmanager
def plain_host(root):
    """Set `down` for no answers; `cut_short` or `stalls` to a file that does so halfway."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=root)) as host:
        host.down, host.cut_short, host.stalls = False, None, None
        host.address = f"http://127.0.0.1:{host.server_port}/"
        host.handle_error = lambda *_arguments: None  # a page closed in mid-download
        Thread(target=host.serve_forever, daemon=True).start()
        yield host
        host.shutdown()
