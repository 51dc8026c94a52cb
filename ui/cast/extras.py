"""The people on the games' cards and in their places: Romans, Pirates and passers-by."""

from ui.cast.portrait import Portrait as P

_RED, _PURPLE, _GREEN, _BLUE, _OCHRE = "#d2403f", "#7a3fb5", "#4f9a3c", "#2f7fd6", "#d98a2b"

# Each rank, by its id in the built-in box: its value there, and its portrait.
# A row a person, with the fields in `Portrait`'s order.
# ruff: noqa: E501
# fmt: off
_RANKS = {
    "cook": (1, P("rosy", "plump", "tufts", "chestnut", "pot", "apron", "small", "thick", "round", "smile", "stubble", "", "ladle", _OCHRE)),
    "horn_player": (2, P("tan", "plump", "curls", "brown", "", "tunic", "round", "thin", "button", "smile", "", "", "horn", _GREEN)),
    "recruit": (3, P("pale", "pointed", "spiky", "ginger", "bucket", "small", "round", "thin", "button", "tooth", "", "freckles", "broom", _GREEN)),
    "sentry": (4, P("olive", "long", "spiky", "brown", "cap", "cloak", "sleepy", "thick", "pointed", "firm", "stubble", "", "lantern", "#7d6a55")),
    "archer": (5, P("tan", "pointed", "bob", "black", "cone", "mail", "round", "thick", "button", "smirk", "", "", "bow", _GREEN)),
    "legionary": (6, P("rosy", "square", "", "brown", "helmet", "armour", "round", "thick", "round", "firm", "", "plaster", "shield", _RED)),
    "horseman": (7, P("dark", "long", "", "black", "tail", "mail", "round", "thick", "wide", "grin", "", "", "horse", _BLUE)),
    "standard_bearer": (8, P("golden", "square", "", "chestnut", "pelt", "armour", "small", "thick", "round", "smile", "full", "", "standard", _RED)),
    "decurion": (9, P("olive", "long", "", "black", "plume", "armour", "round", "stern", "pointed", "smirk", "curled", "", "spear", _BLUE)),
    "centurion": (10, P("tan", "square", "", "black", "crest", "armour", "round", "stern", "eagle", "firm", "stubble", "", "sword", _RED)),
    "prefect": (11, P("pale", "long", "tufts", "grey", "laurel", "toga", "sleepy", "bushy", "pointed", "firm", "", "wrinkles", "scroll", _PURPLE)),
    "caius_bonus": (12, P("brown", "pointed", "curls", "grey", "laurel", "gilded", "sleepy", "stern", "wide", "grin", "goatee", "", "goblet", "#1f9d8b")),
    "general": (13, P("rosy", "square", "", "white", "golden", "gilded", "round", "bushy", "round", "firm", "curled", "", "sword", _BLUE)),
    "caesar": (15, P("olive", "plump", "short", "chestnut", "radiant", "gilded", "sleepy", "stern", "eagle", "smirk", "full", "", "sceptre", _PURPLE)),
}

_PIRATES = (
    P("tan", "square", "long", "black", "captain", "coat", "round", "stern", "eagle", "grin", "curled", "", "cutlass", _BLUE),
    P("pale", "round", "spiky", "blond", "bandana", "small", "round", "thin", "button", "tooth", "", "plaster", "fish", _BLUE),
    P("brown", "pointed", "curls", "chestnut", "band", "coat", "lashes", "stern", "wide", "smirk", "", "earrings", "parrot", _PURPLE),
    P("golden", "plump", "", "black", "", "stripes", "round", "bushy", "round", "grin", "stubble", "patch", "hammer", _RED),
    P("rosy", "long", "plaits", "ginger", "bandana", "stripes", "lashes", "stern", "pointed", "grin", "", "freckles", "cutlass", _GREEN),
    P("olive", "long", "tufts", "white", "straw", "stripes", "small", "bushy", "pointed", "tooth", "long", "patch", "lantern", _BLUE),
)

EXTRAS = {
    "gaul_warrior": P("rosy", "square", "long", "chestnut", "antlers", "fur", "round", "thick", "round", "grin", "drooping", "paint", "spear", _GREEN),
    "gaul_woman": P("pale", "round", "plaits", "ginger", "", "cloak", "lashes", "thin", "button", "lips", "", "freckles", "ladle", _BLUE),
    "gaul_elder": P("tan", "round", "tufts", "grey", "cone", "cloak", "small", "bushy", "round", "smile", "full", "glasses", "lantern", _OCHRE),
    "gaul_child": P("golden", "round", "spiky", "brown", "", "small", "round", "thin", "button", "tooth", "", "plaster", "", _RED),
    "gaul_smith": P("brown", "square", "bun", "black", "", "apron", "lashes", "thick", "wide", "grin", "", "", "hammer", _RED),
    "gaul_fisher": P("olive", "long", "spiky", "black", "straw", "stripes", "sleepy", "thick", "pointed", "smile", "curled", "", "fish", _BLUE),
    "roman_soldier": P("golden", "long", "", "brown", "helmet", "armour", "round", "thick", "round", "tooth", "", "", "spear", _RED),
    "roman_officer": P("rosy", "plump", "", "brown", "crest", "gilded", "round", "stern", "eagle", "firm", "", "", "sword", _RED),
    "roman_lady": P("olive", "pointed", "bun", "chestnut", "laurel", "toga", "lashes", "thin", "button", "lips", "", "earrings", "goblet", _PURPLE),
    "egyptian_scribe": P("tan", "round", "", "black", "", "collar", "painted", "thick", "wide", "smile", "", "", "scroll", _BLUE),
    "egyptian_noble": P("brown", "pointed", "bob", "black", "flowers", "collar", "painted", "thin", "button", "lips", "", "", "sceptre", "#1f9d8b"),
    "egyptian_builder": P("dark", "square", "", "black", "headcloth", "collar", "round", "thick", "wide", "grin", "", "", "hammer", _RED),
    "egyptian_sailor": P("tan", "long", "short", "black", "band", "stripes", "round", "thick", "eagle", "grin", "goatee", "earrings", "fish", "#1f9d8b"),
}
# fmt: on


def roman(id: str, value: int) -> P:
    """The rank of that id. One that only an owner's box has looks like the nearest in value."""
    return (_RANKS.get(id) or min(_RANKS.values(), key=lambda rank: abs(rank[0] - value)))[1]


def pirate(number: int) -> P:
    """The Pirate at that place in the box. A second crew wears other colours."""
    crew, place = divmod(number, len(_PIRATES))
    return _PIRATES[place]._replace(cloth=_OCHRE, hair_colour="grey") if crew else _PIRATES[place]


def extra(name: str) -> P:
    return EXTRAS[name]
