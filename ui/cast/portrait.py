"""A `Portrait` describes a person, and `draw` draws them from faces.svg and costumes.svg.

Faces are stored by each part's place in its list here, so a new part goes at the end.
"""

from functools import lru_cache
from typing import Literal, NamedTuple

from markupsafe import Markup

# fmt: off
Mood = Literal["calm", "pleased", "sulky", "startled"]
Skin = Literal["pale", "rosy", "golden", "olive", "tan", "brown", "dark"]
Head = Literal["round", "pointed", "long", "square", "plump"]
Eyes = Literal["round", "lashes", "small", "sleepy", "painted"]
Brows = Literal["thin", "thick", "bushy", "stern"]
Nose = Literal["button", "round", "wide", "pointed", "eagle"]
Mouth = Literal["smile", "grin", "tooth", "smirk", "firm", "lips"]
Hair = Literal[
    "", "short", "spiky", "quiff", "curls", "long", "bob", "plaits", "bunches", "bun", "tufts"
]
HairColour = Literal["black", "brown", "chestnut", "ginger", "blond", "grey", "white", "blue"]
Beard = Literal["", "drooping", "curled", "stubble", "goatee", "full", "long"]
Detail = Literal["", "freckles", "glasses", "earrings", "paint", "plaster", "patch", "wrinkles"]
Hat = Literal[
    "", "horns", "antlers", "cone", "cap", "band", "flowers", "straw", "veil", "turban",
    "headcloth", "crown", "bandana", "captain", "pelt", "pot", "colander", "nightcap", "owl",
    "bucket", "helmet", "tail", "plume", "crest", "golden", "laurel", "radiant",
]
Clothes = Literal[
    "tunic", "small", "cloak", "fur", "apron", "stripes", "coat", "toga", "collar", "mail",
    "armour", "gilded",
]
Prop = Literal[
    "", "ladle", "horn", "broom", "spear", "lantern", "bow", "shield", "horse", "standard",
    "sword", "cutlass", "scroll", "goblet", "sceptre", "fish", "hammer", "parrot", "abacus",
    "lollipop",
]

_SKINS: dict[Skin, str] = {
    "pale": "#fde0c8", "rosy": "#f8c3a0", "golden": "#f0c48a", "olive": "#dba873",
    "tan": "#c58a56", "brown": "#a86d42", "dark": "#855436",
}
_HAIR_COLOURS: dict[HairColour, str] = {
    "black": "#37303c", "brown": "#5f3a22", "chestnut": "#9a5527", "ginger": "#e5702a",
    "blond": "#f3cd5c", "grey": "#aaa9b2", "white": "#f6f2ea", "blue": "#4a8fe0",
}
# fmt: on

_HAIR_BEHIND = {"curls", "long", "bob", "plaits", "bunches"}
_TALL_HAIR = {"spiky", "quiff", "bun"}  # which a hat flattens
_OPEN_HATS = {"", "band", "flowers", "laurel"}
_HOODS = {"veil", "headcloth", "pelt"}  # which hide all the hair
_CHINS = {"stubble", "goatee", "full", "long"}
_MOUSTACHES = {"drooping", "curled", "full", "long"}
# How high the brows are, and how they tilt.
_BROWS: dict[Mood, tuple[int, int]] = {
    "calm": (42, 0),
    "pleased": (42, -8),
    "sulky": (44, 18),
    "startled": (39, -16),
}
# How far the head leans, in degrees. At rest that goes with the set of the mouth.
_LEANS: dict[Mood, int] = {"pleased": -6, "sulky": 6, "startled": 0}
_CALM_LEANS: dict[Mouth, int] = {
    "smile": 3,
    "grin": -3,
    "tooth": 5,
    "smirk": -4,
    "firm": 0,
    "lips": -3,
}


class Portrait(NamedTuple):
    skin: Skin = "rosy"
    head: Head = "round"
    hair: Hair = ""
    hair_colour: HairColour = "brown"
    hat: Hat = ""
    clothes: Clothes = "tunic"
    eyes: Eyes = "round"
    brows: Brows = "thin"
    nose: Nose = "button"
    mouth: Mouth = "smile"
    beard: Beard = ""
    detail: Detail = ""
    prop: Prop = ""
    cloth: str = "var(--tone, #2168b8)"  # a CSS colour: by default, the seat's


@lru_cache(maxsize=256)
def draw(who: Portrait, mood: Mood = "calm", with_prop: bool = True) -> Markup:
    """An SVG group, 100 by 100, that needs nothing but the drawings that it names."""
    calm, hair = mood == "calm", _hair_under_hat(who)
    height, tilt = _BROWS[mood]
    brows = "thin" if who.brows == "stern" and tilt < 0 else who.brows  # a frown cannot be raised
    cloth = Markup(' style="fill: {}"').format(who.cloth)
    lean = f' transform="rotate({_CALM_LEANS[who.mouth] if calm else _LEANS[mood]} 50 76)"'
    head = [
        _use("head", who.head),
        _use("beard", who.beard) if who.beard in _CHINS else "",
        _use("eyes", who.eyes if calm else mood),
        '<use href="#cast-lashes"/>' if who.eyes == "lashes" else "",
        _use("mouth", who.mouth if calm else mood),
        _use("moustache", who.beard) if who.beard in _MOUSTACHES else "",
        _use("detail", who.detail),
        _use("hair", hair),
        _use("brow", brows, f' transform="translate(41 {height})rotate({tilt})"'),
        _use("brow", brows, f' transform="matrix(-1 0 0 1 59 {height})rotate({tilt})"'),
        _use("hat", who.hat),
        _use("nose", who.nose),
    ]
    layers = [
        _use("hair", f"{hair}-behind", lean) if hair in _HAIR_BEHIND else "",
        _use("clothes", who.clothes, cloth),
        f"<g{lean}>{''.join(head)}</g>",
        _use("prop", who.prop) if with_prop else "",
    ]
    return Markup(
        f'<g color="{_SKINS[who.skin]}" fill="{_HAIR_COLOURS[who.hair_colour]}" stroke="#2b1a10"'
        f' stroke-width="2" stroke-linejoin="round" stroke-linecap="round">{"".join(layers)}</g>'
    )


def _hair_under_hat(who: Portrait) -> str:
    if who.hat in _HOODS:
        return ""
    return "sides" if who.hair in _TALL_HAIR and who.hat not in _OPEN_HATS else who.hair


def _use(kind: str, name: str, attributes: str = "") -> str:
    return f'<use href="#cast-{kind}-{name}"{attributes}/>' if name else ""
