"""Reads an edition's file into a `Box`, and checks that a match can be played with it."""

from dataclasses import replace

from engine.edition import PLAIN, Edition, Section
from engine.frozen import FrozenDict
from engine.games.company.components import (
    ALBUM_WORTH,
    BAN,
    BAR,
    CAMPS,
    COLOURS,
    HAND,
    IN_PLAY,
    KINDS_OF,
    NEED,
    NEUTRAL,
    PROTECT,
    REVEALED,
    SILENCE,
    STARTING_TOKENS,
    STRENGTHEN,
    TOKENS,
    TYPES,
    WINNING_FORCE,
    WINNING_SESTERCES,
    Album,
    Box,
    Character,
    Effect,
    Rule,
)
from engine.games.company.mechanics.read_effects import Reader
from engine.games.company.moves import MOST_CARDS, MOST_PLAYERS, discard, plays

# Enough for the table, and for everyone to win all the albums they can without winning the match.
_FEWEST_ALBUMS = MOST_PLAYERS * (1 + (WINNING_SESTERCES - 1) // ALBUM_WORTH)
_FEWEST_CARDS = 2 * HAND * MOST_PLAYERS
_WHAT_FORCES_REST_ON = (
    *(f"characters.{key}" for key in ("id", "camp", "types", "force", "copies", "condition")),
    "albums.rule",
    "stock",
)


def read_box(header: Edition, file: Section) -> Box:
    tables = file.sections("characters", 1, MOST_CARDS)
    plain = [_character(table) for table in tables]
    reader = Reader(plain)
    characters = [_with_text(*pair, reader) for pair in zip(plain, tables, strict=True)]
    albums = [
        _album(table, reader, characters) for table in file.sections("albums", _FEWEST_ALBUMS, 100)
    ]
    supply = file.section("stock")
    stock = {
        token: supply.integer(token, MOST_PLAYERS if token in STARTING_TOKENS else 0, 99)
        for token in TOKENS
    }
    deck = tuple(character.id for character in characters for _ in range(character.copies))
    origins = file.origins("stock", "backs", "starting")
    file.require_distinct("characters.id", (character.id for character in characters))
    file.require_distinct("albums.id", (album.id for album in albums))
    cards_counted, albums_counted = map(file.is_sound, ("characters.copies", "albums.starting"))
    if file.is_sound(*_WHAT_FORCES_REST_ON):
        _require_winnable(file, characters, albums, stock)
    if cards_counted and len(deck) < _FEWEST_CARDS:
        file.report("too_few_cards", "characters", given=len(deck), fewest=_FEWEST_CARDS)
    if len(deck) > MOST_CARDS:
        file.report("too_many_cards", "characters", given=len(deck), most=MOST_CARDS)
    starting = sum(album.starting for album in albums)
    if albums_counted and starting < MOST_PLAYERS:
        file.report("too_few_starting_albums", "albums", given=starting, fewest=MOST_PLAYERS)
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


def _require_winnable(
    file: Section, characters: list[Character], albums: list[Album], stock: dict[str, int]
) -> None:
    """Report the albums that neither side can fill, which would stay on the table for ever."""
    playable = _ever_playable(characters, stock)

    def most_force(colour: str, album: Album) -> int:
        return sum(
            album.forces[card.id] * (1 if card.is_hero else card.copies)
            for card in playable
            if card.camp in (colour, NEUTRAL) and card.id not in album.barred
        )

    stuck = [a.id for a in albums if all(most_force(c, a) < WINNING_FORCE for c in COLOURS)]
    if stuck:
        file.report("albums_cannot_be_won", "albums", albums=stuck, force=WINNING_FORCE)


def _ever_playable(characters: list[Character], stock: dict[str, int]) -> list[Character]:
    found: dict[str, Character] = {}

    def can_be_met(condition: Effect | None) -> bool:
        if condition is None:
            return True
        if condition.verb == NEED:
            return not condition.target.cards.isdisjoint(found)
        return condition.what not in KINDS_OF or any(map(stock.get, KINDS_OF[condition.what]))

    while more := {c.id: c for c in characters if c.id not in found and can_be_met(c.condition)}:
        found |= more
    return list(found.values())


def _character(table: Section) -> Character:
    """Read a character, but not yet its power and condition, which speak of the others."""
    card, camp = table.identifier("id"), table.word("camp", CAMPS)
    types = table.words("types", TYPES, 3)
    texts = ("condition", "power")
    facts = ("name", "camp", "types", "force", "copies", *filter(table.has, texts))
    if not camp:
        table.allow("back")
    return Character(
        id=card,
        name=table.text("name"),
        camp=camp,
        back=table.word("back", COLOURS) if camp == NEUTRAL else camp,
        types=types,
        force=table.integer("force", 2, 8),
        copies=table.integer("copies", 1, 20),
        power=None,
        condition=None,
        note=table.note(),
        origins=table.origins(*facts, spare=texts),
        is_hero="hero" in types,
        plays=plays(card, camp),
        discard=discard(card),
    )


def _with_text(character: Character, table: Section, reader: Reader) -> Character:
    power, condition = table.optional_section("power"), table.optional_section("condition")
    return replace(
        character,
        power=reader.power(power) if power else None,
        condition=reader.condition(condition) if condition else None,
    )


def _album(table: Section, reader: Reader, characters: list[Character]) -> Album:
    written = table.optional_section("rule", "or_note")
    rule = reader.rule(written) if written else Rule(IN_PLAY, Effect(PLAIN))
    starting = table.boolean("starting")
    if starting and rule.moment == REVEALED:  # A9
        table.report("starting_album_is_never_revealed", "starting")
    effect = rule.effect

    def named_by(verb: str) -> frozenset[str]:
        return effect.target.cards if effect.verb == verb else frozenset()

    return Album(
        id=table.identifier("id"),
        name=table.text("name"),
        starting=starting,
        rule=rule,
        note=table.note(),
        origins=table.origins("name", "rule"),
        forces=FrozenDict(
            {c.id: c.force + effect.amount * (c.id in named_by(STRENGTHEN)) for c in characters}
        ),
        protected=named_by(PROTECT),
        barred=named_by(BAR),
        silenced=named_by(SILENCE),
        banned=effect.what if effect.verb == BAN else None,
    )
