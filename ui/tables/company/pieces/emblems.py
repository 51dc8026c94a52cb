"""The ids of the drawings for characters and albums. An owner's own get a general one."""

from zlib import crc32

# Each has its emblem in the .svg files, as `co-<id>`. So has every camp, type and token.
_CHARACTERS = """
asterix obelix idefix panoramix abraracourcix assurancetourix ordralfabetix cetautomatix agecanonix
bonemine falbala tragicomix goudurix ielosubmarine vercingetorix moralelastix alambix amerix
aplusbegalix cesar brutus caius_bonus tullius_octopus detritus caligula_minus marcus_sacapus
cornedurus mordicus aerobus saugrenus anglaigus fleurdelotus garovirus caius_obtus malosinus
savancosinus joligibus cleopatre numerobis septantesix amonbofis barbe_rouge baba jolitorax
soupalognon pepe ocatarinetabellatchitchix grossebaf prolix epidemais
"""
# Each album has a landmark, `co-album-<id>`, that stands before one of these horizons.
_ALBUMS_BY_HORIZON = {
    "village": ("gaul", "banquet", "big_fight", "roman_agent", "great_divide"),
    "forest": ("golden_sickle", "cauldron", "mansions", "soothsayer", "obelix_and_co"),
    "hills": ("britain", "caesars_gift", "belgium"),
    "pines": ("goths", "shield"),
    "snow": ("switzerland",),
    "desert": ("cleopatra", "spain", "black_gold"),
    "shore": ("normans", "corsica", "great_crossing"),
    "city": ("gladiator", "olympic_games", "laurel_wreath"),
    "camp": ("legionary",),
}
_HORIZONS = {album: horizon for horizon, albums in _ALBUMS_BY_HORIZON.items() for album in albums}


def of_character(card: str, camp: str) -> str:
    """A character's emblem, or else its camp's."""
    return card if card in _CHARACTERS.split() else camp


def of_album(album: str) -> tuple[str, str]:
    """An album's horizon and landmark. An unknown album always gets the same horizon."""
    if album in _HORIZONS:
        return _HORIZONS[album], f"album-{album}"
    horizons = [*_ALBUMS_BY_HORIZON]
    return horizons[crc32(album.encode()) % len(horizons)], "album-any"
