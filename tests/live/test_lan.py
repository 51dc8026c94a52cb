"""`sesterce serve --lan`. A second loopback address stands for the local network's."""

import sys
from socket import AF_INET
from types import SimpleNamespace
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

from sesterce.failure import Failure
from sesterce.site.server import hosting, lan_address
from ui.network import LAN_HEADER

fetch = build_opener(ProxyHandler({})).open


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_only_with_lan_is_the_site_served_there_and_the_page_told_so(tmp_path):
    (tmp_path / "index.html").write_text("site")
    with hosting(tmp_path, lan="127.0.0.2") as address:
        lan_site = fetch(address).headers[LAN_HEADER]
        assert lan_site == address.replace("127.0.0.1", "127.0.0.2")
        assert fetch(lan_site).read() == b"site"
    with hosting(tmp_path) as address:
        assert fetch(address).headers[LAN_HEADER] is None
        with pytest.raises(URLError):
            fetch(address.replace("127.0.0.1", "127.0.0.2"))


def test_the_address_is_that_of_a_real_network_that_is_up(monkeypatch):
    networks = {"lo": "127.0.0.1", "docker0": "192.168.9.1", "eth0": "192.168.1.2"}

    def listed():
        return {n: [SimpleNamespace(family=AF_INET, address=a)] for n, a in networks.items()}

    def states():
        return {name: SimpleNamespace(isup=name != "eth0") for name in networks}

    monkeypatch.setattr(psutil, "net_if_addrs", listed)
    monkeypatch.setattr(psutil, "net_if_stats", states)
    with pytest.raises(Failure, match="no local network"):
        lan_address()
    networks |= {"bridge": "169.254.0.9", "wlan0": "172.20.10.3"}
    assert lan_address() == "172.20.10.3"
