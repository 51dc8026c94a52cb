"""How the cards and albums of an edition look, and what they say."""

import re
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from engine.edition import PLAIN
from engine.games.company.components import ALBUM_WORTH, Album, Box, Character, Rule
from ui.i18n import _, language, local
from ui.notes import abridged, note_words, with_note
from ui.tables.company.pieces import emblems, phrases

_BINDINGS = 6  # the colours that albums come in
_ROOM_ON_AN_ALBUM = 80  # characters
_LONG_NAME = re.compile("^(Squaronthe|Boneywasa|Ocatarineta)")


class Face(NamedTuple):
    id: str
    name: str
    camp: str
    force: int
    emblem: str
    marks: tuple[str, ...]  # its types' emblems
    kinds: str  # its camp and types, in words
    condition: str
    power: str
    note: str
    named_types: tuple[str, ...]  # those that its condition and power speak of

    @property
    def printed_name(self) -> str:
        """With a soft hyphen, if it is too long for one line of a card."""
        return _LONG_NAME.sub("\\g<0>\N{SOFT HYPHEN}", self.name)

    def says(self, force: int | None = None, *states: str) -> str:
        """The whole card, for a screen reader."""
        head = _("{name}, force {force}", name=self.name, force=force or self.force)
        return " ".join(
            filter(None, [f"{head}, {self.kinds}.", *states, self.condition, self.power, self.note])
        )


class Book(NamedTuple):
    id: str
    name: str
    emblem: str
    binding: int
    rule: str
    whole_rule: str  # with all of its note
    worth: int = ALBUM_WORTH


def face(box: Box, card: str) -> Face:
    return _face(box.characters[card], language())


def book(box: Box, album_id: str) -> Book:
    album: Album = box.albums[album_id]
    rule = _rule(album.rule, language())
    whole_rule = with_note(rule, album.note)
    return Book(
        id=album.id,
        name=local(album.name),
        emblem=emblems.ALBUMS.get(album.id, emblems.ANY_ALBUM),
        binding=crc32(album.id.encode()) % _BINDINGS,
        rule=abridged(whole_rule, max(len(rule), _ROOM_ON_AN_ALBUM)),
        whole_rule=whole_rule,
    )


@lru_cache(maxsize=256)
def _rule(rule: Rule, _language: str) -> str:
    return "" if rule.effect.verb == PLAIN else phrases.rule(rule)


@lru_cache(maxsize=256)
def _face(character: Character, _language: str) -> Face:
    effects = filter(None, (character.condition, character.power))
    return Face(
        id=character.id,
        name=local(character.name),
        camp=character.camp,
        force=character.force,
        emblem=emblems.CHARACTERS.get(character.id, emblems.CAMPS[character.camp]),
        marks=tuple(emblems.TYPES[kind] for kind in character.types),
        kinds=", ".join(map(phrases.kind_name, (character.camp, *character.types))),
        condition=phrases.condition(character.condition),
        power=phrases.power(character.power),
        note=note_words(character.note),
        named_types=tuple(dict.fromkeys(t for effect in effects for t in effect.target.types)),
    )


class Catalogue:
    """An edition, as the templates ask for it."""

    token_emblems = emblems.TOKENS
    type_emblems = emblems.TYPES
    camp_emblems = emblems.CAMPS
    bonus_gist = staticmethod(phrases.bonus_gist)
    kind_name = staticmethod(phrases.kind_name)
    camp_name = staticmethod(phrases.camp_name)
    token_name = staticmethod(phrases.token_name)

    def __init__(self, box: Box) -> None:
        self.box = box

    def face(self, card: str) -> Face:
        return face(self.box, card)

    def book(self, album: str) -> Book:
        return book(self.box, album)
