"""The backup format: a device's matches, players, boxes, lessons and score pads, in one file."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.errors import BadSave, problem
from engine.formats.saves import MAX_DEPTH, check_format, read_json, write_json

FORMAT = 1
MAX_BYTES = 10_000_000  # twice what a browser stores for a site
MAX_ENTRIES = 2000  # of each kind


class Backup(NamedTuple):
    """A backup's lists. Each entry has still to be read."""

    matches: Sequence[str]
    players: Sequence[object]
    editions: Sequence[object]
    editions_in_use: Sequence[object]  # places in `editions`; older backups do not say
    lessons: Sequence[object]  # how far each has got
    pads: Sequence[object]
    editions_in_draft: Sequence[object]  # for each of `editions`, its draft's text or None


def write_backup(
    saves: Sequence[str],
    players: Sequence[object] = (),
    editions: Sequence[str] = (),
    editions_in_use: Sequence[int] = (),
    lessons: Sequence[object] = (),
    pads: Sequence[object] = (),
    editions_in_draft: Sequence[str | None] = (),
) -> str:
    """The file's text, with a match on each line."""
    lists = {"players": players, "editions": editions, "editions_in_use": editions_in_use}
    if any(editions_in_draft):
        lists["editions_in_draft"] = editions_in_draft
    head = write_json({"format": FORMAT, **lists, "lessons": lessons, "pads": pads}).removesuffix(
        "}"
    )
    lines = ",\n".join(write_json(read_json(save, MAX_BYTES)) for save in saves)
    return f'{head},"matches":[\n{lines}\n]}}\n'


def read_backup(data: bytes) -> Backup | None:
    """A backup's lists. None for JSON that is no backup, such as a single save."""
    fields = read_json(data, MAX_BYTES, MAX_DEPTH + 2)
    if not isinstance(fields, dict) or not {"format", "matches"} <= fields.keys():
        return None
    check_format(fields["format"], FORMAT)
    parts = {key: fields.get(key, []) for key in Backup._fields}
    for key, entries in parts.items():
        if not isinstance(entries, list):
            raise BadSave(problem("damaged_field", key=key))
        if len(entries) > MAX_ENTRIES:
            code = "too_many_" + key.partition("_")[0]
            raise BadSave(problem(code, given=len(entries), most=MAX_ENTRIES))
    return Backup(**parts | {"matches": [write_json(save) for save in parts["matches"]]})
