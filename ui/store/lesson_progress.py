"""How far the learner on this device has got in each game's lesson."""

import json
from typing import NamedTuple

from engine.edition import Text
from ui.host import Storage
from ui.store.deleted import write

FORMAT = 1
_PREFIX = "lesson:"


class Bookmark(NamedTuple):
    """The chapter to go on with. Its title is kept too, since the menu loads no lesson."""

    id: str
    number: int  # from 1
    title: Text


class Progress(NamedTuple):
    """Chapters go by their ids, which a lesson that has changed since may no longer have."""

    finished: frozenset[str] = frozenset()
    bookmark: Bookmark | None = None


def read_progress(storage: Storage, game: str) -> Progress:
    """What was stored. Anything damaged, or in another format, counts as no progress."""
    try:
        stored = json.loads(storage.read(_PREFIX + game) or "null")
    except (ValueError, RecursionError):
        return Progress()
    match stored:
        case {"format": number, "finished": [*ids], "bookmark": bookmark} if number == FORMAT:
            finished = frozenset(id for id in ids if isinstance(id, str))
            return Progress(finished, _read_bookmark(bookmark))
    return Progress()


def _read_bookmark(stored: object) -> Bookmark | None:
    match stored:
        case [str(id), int(number), [str(english), str(french)]]:
            return Bookmark(id, number, Text(english, french))
    return None


def write_progress(storage: Storage, game: str, progress: Progress) -> None:
    mark = progress.bookmark
    stored = {
        "format": FORMAT,
        "finished": sorted(progress.finished),
        "bookmark": mark and [mark.id, mark.number, [mark.title.en, mark.title.fr]],
    }
    write(storage, _PREFIX + game, json.dumps(stored))
