"""Many saves in one file."""

import json
from collections.abc import Iterable

from engine.errors import BadSave, problem
from engine.saves import MAX_DEPTH, check_format, read_json

FORMAT = 1
MAX_BYTES = 10_000_000  # twice what a browser stores for a site
MAX_MATCHES = 2000


def write_backup(saves: Iterable[str]) -> str:
    return f'{{"format":{FORMAT},"matches":[\n' + ",\n".join(saves) + "\n]}\n"


def saves_in(data: bytes) -> list[str | bytes]:
    """Those of a backup, or the file itself if it is none. Each has still to be read."""
    fields = read_json(data, MAX_BYTES, MAX_DEPTH + 2)
    if not isinstance(fields, dict) or not {"format", "matches"} <= fields.keys():
        return [data]
    check_format(fields["format"], FORMAT)
    if not isinstance(matches := fields["matches"], list):
        raise BadSave(problem("damaged_field", key="matches"))
    if len(matches) > MAX_MATCHES:
        raise BadSave(problem("too_many_matches", given=len(matches), most=MAX_MATCHES))
    return [json.dumps(save, separators=(",", ":")) for save in matches]
