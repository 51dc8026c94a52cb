"""A WebRTC description (SDP), reduced to the little that varies, and rebuilt from it."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple
from uuid import UUID

MAX_CANDIDATES = 3
_CANDIDATE = re.compile(r"^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host", re.M | re.I)
_TOP_PRIORITY = 2_122_260_223  # of a local address

# A page that may not use the camera is given a random `.local` name in place of its address.
Address = IPv4Address | IPv6Address | UUID


class Candidate(NamedTuple):
    """Somewhere that a device may be reached."""

    address: Address
    port: int


class Endpoint(NamedTuple):
    """All that another device needs in order to reach this one, and to know that it has."""

    fingerprint: bytes  # SHA-256 of its certificate
    ice_name: str
    ice_password: str
    candidates: tuple[Candidate, ...]


def read_sdp(sdp: str) -> Endpoint:
    """Reduce this browser's description. It keeps the candidates most likely to work."""

    def attribute(start: str) -> str:
        return sdp.partition(f"a={start}")[2].split(maxsplit=1)[0]

    found = []
    for host, port in _CANDIDATE.findall(sdp):
        with suppress(ValueError):
            is_name = host.endswith(".local")
            address = UUID(host.removesuffix(".local")) if is_name else ip_address(host)
            found.append(Candidate(address, int(port)))
    return Endpoint(
        bytes.fromhex(attribute("fingerprint:sha-256").replace(":", "")),
        attribute("ice-ufrag:"),
        attribute("ice-pwd:"),
        tuple(sorted(found, key=_unlikeliness)[:MAX_CANDIDATES]),
    )


def _unlikeliness(candidate: Candidate) -> int:
    """A home network's address comes first, and one that only this device can reach last."""
    address = candidate.address
    if isinstance(address, UUID):
        return 2
    if address.is_loopback or address.is_link_local:
        return 4
    if address.version == 4 and address.is_private:
        return 0 if address.packed[0] == 192 else 1
    return 3


def write_sdp(endpoint: Endpoint, *, is_offer: bool) -> str:
    """The description of a peer that has a data channel and nothing else.

    The host begins the DTLS handshake, with the guest whose reply it has read. If guests began it,
    two who had scanned one invitation would spoil each other's.
    """
    lines = [
        "v=0",
        "o=- 1 1 IN IP4 0.0.0.0",
        "s=-",
        "t=0 0",
        "a=group:BUNDLE 0",
        "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
        "c=IN IP4 0.0.0.0",
        "a=mid:0",
        "a=sctp-port:5000",
        f"a=setup:{'active' if is_offer else 'passive'}",
        f"a=ice-ufrag:{endpoint.ice_name}",
        f"a=ice-pwd:{endpoint.ice_password}",
        f"a=fingerprint:sha-256 {endpoint.fingerprint.hex(':').upper()}",
    ]
    for number, (address, port) in enumerate(endpoint.candidates):
        host = f"{address}.local" if isinstance(address, UUID) else address
        lines.append(f"a=candidate:{number} 1 udp {_TOP_PRIORITY - number} {host} {port} typ host")
    return "\r\n".join([*lines, ""])
