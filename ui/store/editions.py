"""The editions that owners keep on this device, their drafts, and the one each game uses."""

import json
from contextlib import suppress
from typing import NamedTuple

from engine.edition import Edition, version_of
from engine.errors import BadEdition, BadSave
from engine.formats.edition_files import load_edition_of
from engine.formats.saves import MAX_BYTES, read_json
from engine.rng import derive_seed
from ui.host import Storage
from ui.store.deleted import Deleted, RecentlyDeleted
from ui.store.writing import deleted_keys, write

FORMAT = 1
PREFIX, _IN_USE, _DRAFT = "box:", "box-in-use:", "box-draft:"


class StoredEdition(NamedTuple):
    """An edition as the lists show it, without reading it."""

    game: str
    name: str
    toml: str

    @classmethod
    def of(cls, edition: Edition) -> "StoredEdition":
        return cls(edition.game, edition.name, edition.source or "")

    @property
    def id(self) -> str:
        """A hash of the text, so that one file is never stored twice."""
        return f"{derive_seed(self.toml):014x}"

    @property
    def version(self) -> str:
        return version_of(self.toml)

    @property
    def key(self) -> str:
        """The key that it is stored under."""
        return PREFIX + self.id

    @property
    def text(self) -> str:
        """As it is stored."""
        return json.dumps({"format": FORMAT, **self._asdict()})

    def read(self) -> Edition:
        return load_edition_of(self.game, self.toml.encode(errors="replace"))


def read_stored_edition(text: str | None) -> StoredEdition | None:
    """None if there is none, or if it is damaged or of a newer format."""
    with suppress(BadSave):
        match read_json(text or "null", 2 * MAX_BYTES):
            case {"format": 1, "game": str(game), "name": str(name), "toml": str(toml)}:
                return StoredEdition(game, name, toml)
    return None


class EditionStore:
    """Keeps owners' editions, and which one each game uses."""

    def __init__(self, device: Storage) -> None:
        self._device = device

    def all(self) -> list[StoredEdition]:
        keys = [key for key in self._device.names() if key.startswith(PREFIX)]
        return sorted(filter(None, map(read_stored_edition, map(self._device.read, keys))))

    def of(self, game: str) -> list[StoredEdition]:
        return [box for box in self.all() if box.game == game]

    def is_kept(self, box: StoredEdition) -> bool:
        """Whether the box will outlive the page."""
        return self._device.is_kept(box.key)

    def add(self, box: StoredEdition) -> None:
        write(self._device, box.key, box.text)

    def replace(self, box: StoredEdition, deleted: RecentlyDeleted) -> list[Deleted]:
        """Add the box in place of those of its name, and give what has gone to `deleted`.

        They stay if the new one cannot be kept, since it would leave none for the next visit.
        """
        older = [old for old in self.of(box.game) if old.name == box.name and old != box]
        self.add(box)
        if not self.is_kept(box):
            return []
        if self.in_use(box.game) in older:
            self.use(box.game, box)
        return list(filter(None, (deleted.delete(old.key) for old in older)))

    def revise(self, old: StoredEdition | None, new: StoredEdition) -> None:
        """Use a corrected box in place of the one that it was made from, and of that one's draft.

        If the new one cannot be kept, an old one that is kept stays for the next visit.
        """
        self.add(new)
        self.use(new.game, new)
        if old and (self.is_kept(new) or not self.is_kept(old)):
            self._device.remove(_DRAFT + old.id)
            if old != new:
                self._device.remove(old.key)

    def draft(self, box: StoredEdition) -> str | None:
        """The file as its owner has left it, if that cannot be played yet."""
        return self._device.read(_DRAFT + box.id)

    def keep_draft(self, box: StoredEdition, toml: str) -> bool:
        """Store a box's draft, and tell whether it will outlive the page. The box is unchanged."""
        return write(self._device, _DRAFT + box.id, toml)

    def drop_stray_drafts(self) -> None:
        """Remove the drafts of boxes that are neither here nor in Recently deleted."""
        keys = self._device.names()
        boxes = {*keys, *(key for _at, _name, key in deleted_keys(self._device))}
        for key in keys:
            if key.startswith(_DRAFT) and PREFIX + key.removeprefix(_DRAFT) not in boxes:
                self._device.remove(key)

    def use(self, game: str, box: StoredEdition | None) -> None:
        """Choose the box for new matches. None is the built-in edition."""
        write(self._device, _IN_USE + game, box.id if box else "")

    def in_use(self, game: str) -> StoredEdition | None:
        """The box chosen for new matches. The choice outlasts its deletion and restoring."""
        box_id = self._device.read(_IN_USE + game) or ""
        box = read_stored_edition(self._device.read(PREFIX + box_id))
        return box if box and box.game == game else None

    def edition(self, game: str) -> Edition | None:
        """What a new match is played with; None for the built-in edition."""
        with suppress(BadEdition):  # the boxes' screen tells what is wrong with it
            if box := self.in_use(game):
                return box.read()
        return None

    def latest(self, edition: Edition) -> Edition:
        """The box that has replaced this edition under its name, or else the edition itself."""
        namesakes = [box for box in self.of(edition.game) if box.name == edition.name]
        if edition.source is None or not namesakes or StoredEdition.of(edition) in namesakes:
            return edition
        with suppress(BadEdition):
            return max(namesakes, key=lambda box: box == self.in_use(box.game)).read()
        return edition
