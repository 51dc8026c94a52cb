"""A save, packed small enough for an address."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from engine.errors import BadSave, problem
from engine.formats.saves import MAX_BYTES, check_format

FORMAT = 1
_PACKED = re.compile(r"([0-9]{1,4})\.([A-Za-z0-9_-]*)")


def pack(save: str) -> str:
    return f"{FORMAT}.{urlsafe_b64encode(zlib.compress(save.encode(), 9)).decode().rstrip('=')}"


def unpack(packed: str) -> bytes:
    """Line breaks put in by a mailer, and a full stop after the link, do no harm."""
    if len(packed) > MAX_BYTES:
        raise BadSave(problem("file_too_large", bytes=len(packed), most=MAX_BYTES))
    found = _PACKED.match("".join(packed.split()))
    if found is None:
        raise BadSave(problem("link_is_damaged"))
    check_format(int(found[1]), FORMAT)
    text = found[2][: len(found[2]) - (len(found[2]) % 4 == 1)]  # one odd character is no byte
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
