"""All that a device keeps, in one file."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from engine.errors import BadSave, problem
from engine.formats.saves import MAX_DEPTH, check_format, read_json

FORMAT = 1
MAX_BYTES = 10_000_000  # twice what a browser stores for a site
MAX_MATCHES = 2000  # and as many of each other thing


class Backup(NamedTuple):
    """Each entry has still to be read."""

    matches: Sequence[str | bytes]
    players: Sequence[object] = ()
    editions: Sequence[object] = ()


def write_backup(
    saves: Sequence[str], players: Sequence[object] = (), editions: Sequence[str] = ()
) -> str:
    head = json.dumps({"format": FORMAT, "players": players, "editions": editions})
    return head.removesuffix("}") + ', "matches": [\n' + ",\n".join(saves) + "\n]}\n"


def read_backup(data: bytes) -> Backup:
    """A file that is no backup is taken for a single save."""
    fields = read_json(data, MAX_BYTES, MAX_DEPTH + 2)
    if not isinstance(fields, dict) or not {"format", "matches"} <= fields.keys():
        return Backup([data])
    check_format(fields["format"], FORMAT)
    parts = {key: fields.get(key, []) for key in Backup._fields}
    for key, entries in parts.items():
        if not isinstance(entries, list):
            raise BadSave(problem("damaged_field", key=key))
        if len(entries) > MAX_MATCHES:
            raise BadSave(problem("too_many_matches", given=len(entries), most=MAX_MATCHES))
    saves = [json.dumps(save, separators=(",", ":")) for save in parts["matches"]]
    return Backup(saves, parts["players"], parts["editions"])
