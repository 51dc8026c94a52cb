"""The ten rivals, who give the bots their faces and names."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.bots import rivals
from engine.match_info import Seat
from ui.cast.portrait import Portrait as P
from ui.i18n import _


class Rival(NamedTuple):
    name: str  # the same in every language
    plain_level: str  # such as `easy`: those bots have no face of their own, and borrow this one
    portrait: P


# A row a person, with the fields in `Portrait`'s order.
# ruff: noqa: E501
# fmt: off
RIVALS = (  # from the weakest to the strongest
    Rival("Siestix", "random", P("rosy", "plump", "spiky", "chestnut", "nightcap", "tunic", "sleepy", "thin", "round", "smile", "drooping")),
    Rival("Pirouetta", "easy", P("brown", "round", "bunches", "black", "flowers", "small", "lashes", "thin", "button", "tooth")),
    Rival("Spaghettus", "easy", P("pale", "long", "", "ginger", "colander", "mail", "round", "thick", "pointed", "tooth", "", "freckles", "broom")),
    Rival("Karamelis", "easy", P("tan", "plump", "", "black", "headcloth", "collar", "small", "thick", "round", "grin", "curled", "", "lollipop")),
    Rival("Tornada", "normal", P("pale", "pointed", "plaits", "ginger", "horns", "fur", "lashes", "stern", "button", "grin", "", "paint", "hammer")),
    Rival("Barbacuda", "normal", P("olive", "square", "", "blue", "captain", "coat", "round", "bushy", "eagle", "grin", "full", "patch", "parrot")),
    Rival("Algebra", "normal", P("olive", "pointed", "bun", "chestnut", "", "toga", "lashes", "thin", "button", "smirk", "", "glasses", "abacus")),
    Rival("Stratagemus", "hard", P("dark", "square", "", "white", "crest", "gilded", "round", "stern", "wide", "smirk", "goatee", "", "scroll")),
    Rival("Nefertactic", "hard", P("tan", "pointed", "bob", "black", "crown", "collar", "painted", "stern", "button", "lips", "", "earrings", "sceptre")),
    Rival("Mama Enigma", "hard", P("rosy", "round", "plaits", "white", "owl", "cloak", "sleepy", "thick", "eagle", "smirk", "", "wrinkles", "lantern")),
)
# fmt: on
RIVAL_OF = dict(zip(rivals.RIVALS, RIVALS, strict=True))  # by level, such as `rival:3`
ADD_ON = P("olive", "square", "", "grey", "bucket", "armour", "small", mouth="firm")


def character_of(name: str) -> str:
    """A line that introduces the rival of that name."""
    return {
        "Siestix": _("He plays with his eyes shut. Often he is asleep."),
        "Pirouetta": _("She picks the prettiest move, then does a twirl."),
        "Spaghettus": _("He lost his helmet, and he gets his plans in a tangle."),
        "Karamelis": _("He sells sweets, and can never wait for a treat."),
        "Tornada": _("She charges first and counts afterwards."),
        "Barbacuda": _("He takes whatever shines. His parrot keeps the score."),
        "Algebra": _("She has counted everything. Twice."),
        "Stratagemus": _("He has a plan, and another one under his helmet."),
        "Nefertactic": _("A queen never hurries. She is three moves ahead."),
        "Mama Enigma": _("She has seen every trick. Her owl has seen the rest."),
    }[name]


def rivals_at(seats: Sequence[Seat], shift: int) -> dict[int, Rival]:
    """The rival whose face each built-in bot has, by seat.

    `rival:3` is always the third. A plain level, such as `easy`, borrows a face that is not at the
    table: `shift` varies which of its own comes first, and once those are all seated, the nearest
    in strength comes. A stand-in changes no other bot's face.
    """
    seated: dict[int, Rival] = {}
    in_order = sorted(
        enumerate(seats),
        key=lambda pair: (bool(pair[1].lent_by), pair[1].played_by not in RIVAL_OF),
    )
    for number, seat in in_order:
        if seat.played_by in RIVAL_OF:
            seated[number] = RIVAL_OF[seat.played_by]
        elif suited := [rival for rival in RIVALS if rival.plain_level == seat.played_by]:
            wanted = RIVALS.index(suited[(shift + number) % len(suited)])
            _other_level, _distance, place = min(
                (rival not in suited, abs(place - wanted), place)
                for place, rival in enumerate(RIVALS)
                if rival not in seated.values()
            )
            seated[number] = RIVALS[place]
    return seated
