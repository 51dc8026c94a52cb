"""The faces and colours that people choose, and the short code that stores a face."""

from functools import lru_cache
from string import ascii_lowercase
from typing import Any, get_args

from ui.cast import portrait
from ui.cast.portrait import Portrait as P
from ui.i18n import _

# What a player may change, and the choices. A code has a letter for each, in this order.
PARTS: dict[str, tuple[Any, ...]] = {
    "skin": get_args(portrait.Skin),
    "head": get_args(portrait.Head),
    "hair": get_args(portrait.Hair),
    "hair_colour": get_args(portrait.HairColour),
    "hat": get_args(portrait.Hat),
    "clothes": get_args(portrait.Clothes),
    "eyes": get_args(portrait.Eyes),
    "brows": get_args(portrait.Brows),
    "nose": get_args(portrait.Nose),
    "mouth": get_args(portrait.Mouth),
    "beard": get_args(portrait.Beard),
    "detail": get_args(portrait.Detail),
}
_LETTERS = ascii_lowercase + ascii_lowercase.upper()

# The first five go, by their colour, to those who have not chosen, and so could be anyone.
# A row a person, with the fields in `Portrait`'s order.
# ruff: noqa: E501
# fmt: off
READY_MADE = (
    P("golden", "round", "spiky", "chestnut", "antlers", "cloak", mouth="grin"),
    P("brown", "round", "curls", "black", "", "tunic", nose="wide", mouth="grin"),
    P("pale", "pointed", "spiky", "ginger", "", "fur", detail="freckles"),
    P("tan", "round", "bob", "black", "band", "tunic"),
    P("rosy", "round", "", "brown", "pelt", "small", mouth="tooth"),
    P("pale", "round", "plaits", "blond", "flowers", "cloak", "lashes"),
    P("dark", "pointed", "bunches", "black", "", "small", "lashes", mouth="grin"),
    P("olive", "pointed", "long", "brown", "laurel", "toga", "lashes", mouth="lips"),
    P("tan", "round", "", "black", "veil", "tunic", "lashes"),
    P("golden", "pointed", "quiff", "black", "", "stripes", mouth="smirk", detail="glasses"),
    P("dark", "square", "short", "black", "plume", "armour", "round", "thick", "wide", "grin"),
    P("rosy", "square", "short", "chestnut", "horns", "fur", "round", "thick", "round", beard="full"),
    P("brown", "long", "", "black", "headcloth", "collar", "painted", "thick", "wide"),
    P("olive", "round", "long", "ginger", "captain", "coat", "lashes", mouth="grin"),
    P("brown", "plump", "bun", "white", "", "cloak", "small", nose="wide", detail="glasses"),
    P("rosy", "long", "tufts", "white", "", "tunic", "small", "bushy", "round", beard="curled"),
    P("olive", "round", "plaits", "chestnut", "straw", "apron", "small", detail="freckles"),
    P("golden", "round", "spiky", "black", "bandana", "stripes", mouth="grin", detail="patch"),
)
# fmt: on


def colour_name(colour: int) -> str:
    return (_("blue"), _("orange"), _("green"), _("purple"), _("pink"))[colour]


def code_of(face: P) -> str:
    return "".join(_LETTERS[choices.index(getattr(face, part))] for part, choices in PARTS.items())


@lru_cache(maxsize=64)
def face_of(code: str, colour: int) -> P:
    """The face that the code stands for. If it stands for none, that colour's usual face."""
    places = [*zip(PARTS.values(), map(_LETTERS.find, code), strict=False)]
    if len(code) == len(PARTS) and all(0 <= place < len(choices) for choices, place in places):
        return P(*(choices[place] for choices, place in places))
    return READY_MADE[colour]


def stepped(face: P, part: str, step: int) -> P:
    """With the next choice for that part, or with `step` -1 the one before."""
    choices = PARTS[part]
    return face._replace(
        **{part: choices[(choices.index(getattr(face, part)) + step) % len(choices)]}
    )
