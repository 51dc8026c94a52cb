"""The editions that owners have loaded on this device, and the one in use for each game."""

import json
from contextlib import suppress
from typing import NamedTuple

from engine.edition import Edition
from engine.errors import BadEdition, BadSave
from engine.formats.edition_files import load_edition, load_edition_of
from engine.formats.saves import MAX_BYTES, read_json
from engine.rng import derive_seed
from ui.host import Storage

FORMAT = 1
_BOX, _IN_USE = "box:", "box-in-use:"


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
        """It follows from the text, so one file is never kept twice."""
        return f"{derive_seed(self.toml):014x}"

    def read(self) -> Edition:
        return load_edition_of(self.game, self.toml.encode(errors="replace"))


class EditionStore:
    def __init__(self, device: Storage) -> None:
        self._device = device

    def all_sources(self) -> list[str]:
        return [box.toml for box in self._all()]

    def add(self, file: bytes) -> bool:
        """Whether it is new here. Its game's code must be loaded, and `BadEdition` may come out."""
        box = StoredEdition.of(load_edition(file))
        new = self._stored(box.id) is None
        self.keep(box)
        return new

    def keep(self, box: StoredEdition) -> bool:
        """False if it will not outlive the page."""
        return self._device.write(_BOX + box.id, json.dumps({"format": FORMAT, **box._asdict()}))

    def forget(self, box: StoredEdition) -> None:
        if self.in_use(box.game) == box:
            self.use(box.game, None)
        if self._stored(box.id):
            self._device.remove(_BOX + box.id)

    def of(self, game: str) -> list[StoredEdition]:
        return [box for box in self._all() if box.game == game]

    def use(self, game: str, box: StoredEdition | None) -> None:
        """None goes back to the built-in edition."""
        self._device.write(_IN_USE + game, box.id if box else "")

    def in_use(self, game: str) -> StoredEdition | None:
        box = self._stored(self._device.read(_IN_USE + game) or "")
        return box if box and box.game == game else None

    def edition(self, game: str) -> Edition | None:
        """What a new match is played with; None for the built-in edition."""
        with suppress(BadEdition):  # the boxes' screen tells what is wrong with it
            if box := self.in_use(game):
                return box.read()
        return None

    def _all(self) -> list[StoredEdition]:
        ids = [key.removeprefix(_BOX) for key in self._device.names() if key.startswith(_BOX)]
        return sorted(filter(None, map(self._stored, ids)))

    def _stored(self, box_id: str) -> StoredEdition | None:
        """Whatever is damaged, or of a newer format, is left where it lies."""
        with suppress(BadSave):
            match read_json(self._device.read(_BOX + box_id) or "null", 2 * MAX_BYTES):
                case {"format": 1, "game": str(game), "name": str(name), "toml": str(toml)}:
                    return StoredEdition(game, name, toml)
        return None
