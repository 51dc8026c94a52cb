"""How far the learner on this device has got in each game's lesson."""

import json
from typing import NamedTuple

from engine.edition import Text
from engine.games import GAMES
from ui.host import Storage
from ui.store.writing import write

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
    return _read_fields(stored)


def _read_fields(stored: object) -> Progress:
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
    write(storage, _PREFIX + game, json.dumps(_fields(progress)))


def progress_for_backup(storage: Storage) -> list[object]:
    begun = {game: read_progress(storage, game) for game in GAMES}
    return [{"game": game, **_fields(got)} for game, got in begun.items() if got != Progress()]


def merge_progress(storage: Storage, entry: object) -> None:
    """Add an entry of a backup. Finished chapters add up; our own place stays."""
    match entry:
        case {"game": str(game)} if game in GAMES:
            ours, theirs = read_progress(storage, game), _read_fields(entry)
            bookmark = theirs.bookmark if ours == Progress() else ours.bookmark
            if (merged := Progress(ours.finished | theirs.finished, bookmark)) != ours:
                write_progress(storage, game, merged)


def _fields(progress: Progress) -> dict[str, object]:
    mark = progress.bookmark
    return {
        "format": FORMAT,
        "finished": sorted(progress.finished),
        "bookmark": mark and [mark.id, mark.number, [mark.title.en, mark.title.fr]],
    }
