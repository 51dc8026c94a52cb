"""The two codes that pair devices: the host's invitation, and the guest's reply.

Each is `<kind>=<base64url>`, of these bytes. A field of varying size follows its length.

    release (3)  invitation (3)  fingerprint (32)  ICE name  ICE password
    up to three times: kind of address (1)  address (4 or 16)  port (2)
    checksum (2)
"""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from binascii import crc32, crc_hqx
from io import BytesIO
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Literal, NamedTuple
from uuid import UUID

from ui.live.sdp import MAX_CANDIDATES, Candidate, Endpoint
from ui.live.troubles import PairingError, Trouble

Kind = Literal["join", "reply"]

MAX_PASTED = 2000  # characters that are searched for a code
TAG_SIZE = 3
_CODE = re.compile(r"\b(join|reply)=([A-Za-z0-9_-]{1,200})")
_ICE_WORD = re.compile(rb"[A-Za-z0-9+/]{4,}")  # anything else could add lines to a description
_ADDRESS_KINDS = (IPv4Address, IPv6Address, UUID)


class Code(NamedTuple):
    invitation: bytes  # random; a reply repeats its invitation's
    endpoint: Endpoint


def write_code(kind: Kind, code: Code, release: str) -> str:
    endpoint = code.endpoint
    data = _tag_of(release) + code.invitation + endpoint.fingerprint
    for word in endpoint.ice_name, endpoint.ice_password:
        data += bytes([len(word)]) + word.encode()
    for address, port in endpoint.candidates:
        packed = address.bytes if isinstance(address, UUID) else address.packed
        data += bytes([_ADDRESS_KINDS.index(type(address))]) + packed + port.to_bytes(2)
    return f"{kind}={urlsafe_b64encode(data + _checksum(data)).decode().rstrip('=')}"


def read_code(kind: Kind, text: str, release: str) -> Code:
    """Find a code in scanned or pasted text. `PairingError` says why there is none to use."""
    found = _CODE.search(text[:MAX_PASTED])
    if not found or len(found[2]) % 4 == 1:
        raise PairingError(Trouble.NO_CODE)
    data = urlsafe_b64decode(found[2] + "==")
    if data[-2:] != _checksum(data[:-2]):
        raise PairingError(Trouble.NO_CODE)
    if found[1] != kind:
        raise PairingError(Trouble.WRONG_KIND)
    fields = _Fields(data[:-2])
    if fields.take(TAG_SIZE) != _tag_of(release):
        raise PairingError(Trouble.OTHER_RELEASE)
    invitation, fingerprint = fields.take(TAG_SIZE), fields.take(32)
    return Code(
        invitation, Endpoint(fingerprint, fields.word(), fields.word(), fields.candidates())
    )


def _tag_of(release: str) -> bytes:
    return crc32(release.encode()).to_bytes(4)[:TAG_SIZE]


def _checksum(data: bytes) -> bytes:
    return crc_hqx(data, 0xFFFF).to_bytes(2)


class _Fields:
    """Reads a code's fields in order. One that is cut short or out of range is a `PairingError`."""

    def __init__(self, data: bytes) -> None:
        self._data = BytesIO(data)

    def take(self, size: int) -> bytes:
        if len(field := self._data.read(size)) < size:
            raise PairingError(Trouble.NO_CODE)
        return field

    def word(self) -> str:
        if not _ICE_WORD.fullmatch(word := self.take(*self.take(1))):
            raise PairingError(Trouble.NO_CODE)
        return word.decode()

    def candidates(self) -> tuple[Candidate, ...]:
        found: list[Candidate] = []
        while kind := self._data.read(1):
            if kind[0] >= len(_ADDRESS_KINDS) or len(found) == MAX_CANDIDATES:
                raise PairingError(Trouble.NO_CODE)
            make = _ADDRESS_KINDS[kind[0]]
            packed = self.take(4 if make is IPv4Address else 16)
            address = UUID(bytes=packed) if make is UUID else ip_address(packed)
            found.append(Candidate(address, int.from_bytes(self.take(2))))
        return tuple(found)
