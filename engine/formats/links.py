"""A save, packed small enough for an address."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress

from engine.errors import BadSave, problem
from engine.formats.saves import MAX_BYTES, check_format

FORMAT = 1
_PACKED = re.compile(r"([0-9]{1,4})\.([A-Za-z0-9_-]*)")
_LOST_ENDINGS = ("-", "_", "--", "-_", "_-", "__")


def pack(save: str) -> str:
    """Compress a save for an address. It never ends in - or _, which some mailers drop."""
    text = urlsafe_b64encode(zlib.compress(save.encode(), 9)).decode().rstrip("=")
    # They can only end a full group of four, after which one more character is no byte.
    return f"{FORMAT}.{text}{'A' if text[-1] in '-_' else ''}"


def unpack(packed: str) -> bytes:
    """The save that `pack` was given. Line breaks in it, and anything after it, do no harm."""
    if len(packed) > MAX_BYTES:
        raise BadSave(problem("file_too_large", bytes=len(packed), most=MAX_BYTES))
    found = _PACKED.match("".join(packed.split()))
    if found is None:
        raise BadSave(problem("link_is_damaged"))
    check_format(int(found[1]), FORMAT)
    try:
        return _decompress(found[2])
    except BadSave:
        # An older link may have lost its last - or _. The stream's checksum tells which.
        for ending in _LOST_ENDINGS:
            if len(found[2] + ending) % 4 == 0:
                with suppress(BadSave):
                    return _decompress(found[2] + ending)
        raise


def _decompress(text: str) -> bytes:
    text = text[: len(text) - (len(text) % 4 == 1)]  # one odd character is no byte
    unpacker = zlib.decompressobj()
    try:
        save = unpacker.decompress(urlsafe_b64decode(text + "=="), MAX_BYTES + 1)
    except zlib.error:
        raise BadSave(problem("link_is_damaged")) from None
    if len(save) > MAX_BYTES:
        raise BadSave(problem("file_too_large", bytes=len(save), most=MAX_BYTES))
    if not unpacker.eof:
        raise BadSave(problem("link_is_cut_short"))
    return save
