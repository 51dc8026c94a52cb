"""How the cards and albums of an edition look, and what they say."""

import re
from functools import lru_cache
from typing import NamedTuple

from engine.edition import PLAIN
from engine.games.company.components import TYPES, Album, Box, Character, Rule
from ui.i18n import _, language, local
from ui.notes import abridged, note_words, with_note
from ui.tables.company.pieces import emblems, phrases

_ROOM_ON_AN_ALBUM = 80  # characters
_ROOM_ON_A_CARD = 60
_LONG_WORD = re.compile(r"\w{11,}")
_SYLLABLE = re.compile(r"(?<=\w{4})(?=[^\Waeiouyéèhr][aeiouyéè]\w{2})")


class Face(NamedTuple):
    """What a character's card shows."""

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
    condition_gist: phrases.Gist | None
    power_gist: phrases.Gist | None
    named_types: tuple[str, ...]  # those that its condition and power speak of
    printed_name: str  # with soft hyphens in its long words

    @property
    def short_note(self) -> str:
        """As much of an owner's note as fits on the card."""
        return abridged(self.note, max(_ROOM_ON_A_CARD - len(self.condition), 20))

    def says(self, force: int | None = None, *states: str) -> str:
        """The whole card, for a screen reader."""
        head = _("{name}, force {force}", name=self.name, force=force or self.force)
        return " ".join(
            filter(None, [f"{head}, {self.kinds}.", *states, self.condition, self.power, self.note])
        )


class Book(NamedTuple):
    """What an album shows."""

    id: str
    name: str
    horizon: str
    landmark: str
    rule: str
    whole_rule: str  # with all of its note


def face(box: Box, card: str) -> Face:
    return _face(box.characters[card], language())


def book(box: Box, album_id: str) -> Book:
    album: Album = box.albums[album_id]
    rule = _rule(album.rule, language())
    whole_rule = with_note(rule, album.note)
    horizon, landmark = emblems.of_album(album.id)
    return Book(
        id=album.id,
        name=local(album.name),
        horizon=horizon,
        landmark=landmark,
        rule=abridged(whole_rule, max(len(rule), _ROOM_ON_AN_ALBUM)),
        whole_rule=whole_rule,
    )


def _hyphenated(word: re.Match[str]) -> str:
    return _SYLLABLE.sub("\N{SOFT HYPHEN}", word[0])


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
        emblem=emblems.of_character(character.id, character.camp),
        marks=character.types,
        kinds=", ".join(map(phrases.kind_name, (character.camp, *character.types))),
        condition=phrases.condition(character.condition),
        power=phrases.power(character.power),
        note=note_words(character.note),
        condition_gist=phrases.condition_gist(character.condition),
        power_gist=phrases.power_gist(character.power),
        printed_name=_LONG_WORD.sub(_hyphenated, local(character.name)),
        named_types=tuple(dict.fromkeys(t for effect in effects for t in effect.target.types)),
    )


class Catalogue:
    """An edition, as the templates ask for it."""

    types = TYPES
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
