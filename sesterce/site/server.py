"""`sesterce serve`: a static host on this machine."""

import errno
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from hashlib import sha256
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from ipaddress import IPv4Address
from pathlib import Path
from socket import AF_INET
from socketserver import TCPServer
from threading import Event, Thread

import psutil

from sesterce.failure import Failure
from ui.network import LAN_HEADER

# Fixed, because a browser keeps saved matches by address.
USUAL_PORT = 8417
# How the names of containers', virtual machines' and tunnels' networks begin.
_VIRTUAL_NETWORKS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg")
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
    server: "_Server"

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
        if self.server.lan_site:
            self.send_header(LAN_HEADER, self.server.lan_site)
        self.end_headers()
        return None if unchanged else BytesIO(data)

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab was closed in mid-download
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    lan_site = ""  # the address at which phones reach the same site

    def server_bind(self) -> None:
        """Bind without asking the network for the address's name, which can take long."""
        TCPServer.server_bind(self)
        self.server_port = self.socket.getsockname()[1]

    @property
    def address(self) -> str:
        return f"http://{self.socket.getsockname()[0]}:{self.server_port}/"


@contextmanager
def _listening(folder: Path, host: str, port: int) -> Iterator[_Server]:
    try:
        server = _Server((host, port), partial(_Handler, directory=str(folder)))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Failure(f"port {port} is in use: pick another with --port") from None
        raise
    with server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def hosting(folder: Path, port: int = 0, lan: str | None = None) -> Iterator[str]:
    """Serve a folder on 127.0.0.1, and on the address `lan` too. Gives the former's address."""
    with ExitStack() as servers:
        local = servers.enter_context(_listening(folder, "127.0.0.1", port))
        if lan:
            local.lan_site = servers.enter_context(
                _listening(folder, lan, local.server_port)
            ).address
        yield local.address


def lan_address() -> str:
    """This machine's address on its Wi-Fi or Ethernet, as the system lists it."""
    is_up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        IPv4Address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        if name in is_up and not name.lower().startswith(_VIRTUAL_NETWORKS)
        for entry in entries
        if entry.family == AF_INET
    ]
    private = [address for address in found if address.is_private and not address.is_loopback]
    if not private:
        raise Failure("--lan found no local network: join a Wi-Fi network or a hotspot")
    # Homes mostly use 192.168, and an address in 169.254 is one that no router gave.
    return str(min(private, key=lambda address: (address.is_link_local, address.packed[0] != 192)))


def serve_until_stopped(site: Path, port: int | None, open_browser: bool, lan: str | None) -> None:
    with (
        hosting(site, USUAL_PORT if port is None else port, lan) as address,
        suppress(KeyboardInterrupt),
    ):
        print(f"Sesterce is at {address} (Ctrl+C stops it)", flush=True)
        if lan:
            print(
                f"Phones on this network reach it at {address.replace('127.0.0.1', lan)}",
                flush=True,
            )
        if open_browser:
            webbrowser.open(address)
        Event().wait()
