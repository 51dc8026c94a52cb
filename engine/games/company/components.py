"""The cards, albums and tokens of the box, compiled from an edition."""

from dataclasses import dataclass, field, replace

from engine.edition import Edition, Section, Text
from engine.frozen import FrozenDict
from engine.games.company.moves import MOST_CARDS, MOST_PLAYERS, discard, plays
from engine.games.company.vocabulary import (
    BAN,
    BAR,
    BONUSES,
    CAMPS,
    CENTURION,
    COLOURS,
    LEGIONARY,
    NEUTRAL,
    PROTECT,
    REVEALED,
    SILENCE,
    STRENGTHEN,
    TOKENS,
    TYPES,
    Effect,
    Reader,
    Rule,
)

WINNING_FORCE = 15
WINNING_SESTERCES = 50
ALBUM_WORTH = 15
HELMET_WORTH = {LEGIONARY: 1, CENTURION: 3}
HAND = 5
MOST_ALIKE = 2  # bonuses
STARTING_TOKENS = (*BONUSES, LEGIONARY)

# Enough for the table, and for everyone to win all the albums they can without winning the match.
_FEWEST_ALBUMS = MOST_PLAYERS * (1 + (WINNING_SESTERCES - 1) // ALBUM_WORTH)
_FEWEST_CARDS = 2 * HAND * MOST_PLAYERS

Origins = tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Character:
    id: str
    name: Text
    camp: str
    back: str
    types: tuple[str, ...]
    force: int
    copies: int
    power: Effect | None
    condition: Effect | None
    origins: Origins
    # Derived, for speed.
    is_hero: bool
    plays: tuple[str | None, ...]  # its move onto each side; None on the wrong colour
    discard: str


@dataclass(frozen=True, slots=True)
class Album:
    id: str
    name: Text
    starting: bool
    rule: Rule
    origins: Origins
    # What its rule does while it is in play.
    forces: FrozenDict[str, int]
    protected: frozenset[str]
    barred: frozenset[str]
    silenced: frozenset[str]
    banned: str | None


@dataclass(frozen=True, slots=True)
class Box(Edition):
    characters: FrozenDict[str, Character]
    albums: FrozenDict[str, Album]
    stock: FrozenDict[str, int]
    origins: Origins
    deck: tuple[str, ...] = field(compare=False)


def read_box(header: Edition, file: Section) -> Box:
    tables = file.sections("characters", 1, MOST_CARDS)
    plain = [_character(table) for table in tables]
    reader = Reader(plain)
    characters = [_with_text(*pair, reader) for pair in zip(plain, tables, strict=True)]
    albums = [
        _album(table, reader, characters) for table in file.sections("albums", _FEWEST_ALBUMS, 80)
    ]
    supply = file.section("stock")
    stock = {
        token: supply.integer(token, MOST_PLAYERS if token in STARTING_TOKENS else 0, 99)
        for token in TOKENS
    }
    deck = tuple(character.id for character in characters for _ in range(character.copies))
    origins = file.origins("stock", "backs", "starting")
    if not file.problems:
        file.require_distinct("characters.id", (character.id for character in characters))
        file.require_distinct("albums.id", (album.id for album in albums))
        if not _FEWEST_CARDS <= len(deck) <= MOST_CARDS:
            bounds = {"lowest": _FEWEST_CARDS, "highest": MOST_CARDS}
            file.report("out_of_range", "characters.copies", given=len(deck), **bounds)
        if (starting := sum(album.starting for album in albums)) < MOST_PLAYERS:
            bounds = {"lowest": MOST_PLAYERS, "highest": len(albums)}
            file.report("out_of_range", "albums.starting", given=starting, **bounds)
    return Box(
        game=header.game,
        name=header.name,
        source=header.source,
        characters=FrozenDict({character.id: character for character in characters}),
        albums=FrozenDict({album.id: album for album in albums}),
        stock=FrozenDict(stock),
        origins=origins,
        deck=deck,
    )


def _character(table: Section) -> Character:
    """Without its power and condition, which speak of the other characters."""
    card, camp = table.identifier("id"), table.word("camp", CAMPS)
    types = table.words("types", TYPES, 0, 2)
    texts = filter(table.has, ("condition", "power"))
    return Character(
        id=card,
        name=table.text("name"),
        camp=camp,
        back=table.word("back", COLOURS) if camp == NEUTRAL else camp,
        types=types,
        force=table.integer("force", 2, 8),
        copies=table.integer("copies", 1, 8),
        power=None,
        condition=None,
        origins=table.origins("name", "camp", "types", "force", "copies", *texts),
        is_hero="hero" in types,
        plays=plays(card, camp),
        discard=discard(card),
    )


def _with_text(character: Character, table: Section, reader: Reader) -> Character:
    return replace(
        character,
        power=reader.power(table.section("power")) if table.has("power") else None,
        condition=reader.condition(table.section("condition")) if table.has("condition") else None,
    )


def _album(table: Section, reader: Reader, characters: list[Character]) -> Album:
    rule = reader.rule(table.section("rule"))
    effect = rule.effect

    def named_by(verb: str) -> frozenset[str]:
        return effect.target.cards if effect.verb == verb else frozenset()

    return Album(
        id=table.identifier("id"),
        name=table.text("name"),
        # A9: an album that acts when revealed cannot be a starting one.
        starting=rule.moment != REVEALED and table.has("starting") and table.boolean("starting"),
        rule=rule,
        origins=table.origins("name", "rule"),
        forces=FrozenDict(
            {c.id: c.force + effect.amount * (c.id in named_by(STRENGTHEN)) for c in characters}
        ),
        protected=named_by(PROTECT),
        barred=named_by(BAR),
        silenced=named_by(SILENCE),
        banned=effect.what if effect.verb == BAN else None,
    )
