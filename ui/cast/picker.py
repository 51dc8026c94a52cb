"""What the sheet in picker.html shows, and what a tap in it does to a face and a colour."""

from typing import Any, NamedTuple

from engine.match_info import COLOURS
from ui.cast.faces import PARTS, READY_MADE, code_of, face_of, stepped
from ui.host import Host, Tap
from ui.i18n import _
from ui.seating import colour_name


class Look(NamedTuple):
    colour: int
    face: str  # its code, or nothing while none has been chosen


def picker_values(look: Look) -> dict[str, Any]:
    face = face_of(look.face, look.colour)
    return {
        "colour": look.colour,
        "face": face,
        "colours": [colour_name(colour) for colour in COLOURS],
        "ready_made": [*zip(READY_MADE, _ready_made_names(), strict=True)],
        "parts": [
            (part, name, PARTS[part].index(getattr(face, part)) + 1, len(PARTS[part]))
            for part, name in _part_names().items()
        ],
    }


def restyled(look: Look, tap: Tap, host: Host) -> Look:
    """The look after a tap in the picker. A changed part is announced to screen readers."""
    colour, face = look.colour, face_of(look.face, look.colour)
    match tap.arg.split():
        case ["colour", number]:
            colour = int(number)
        case ["ready", number]:
            face = READY_MADE[int(number)]
        case [part, step]:
            face = stepped(face, part, int(step))
            name, choices = _part_names()[part], PARTS[part]
            place = choices.index(getattr(face, part)) + 1
            host.announce(
                _("{part}: {number} of {count}", part=name, number=place, count=len(choices))
            )
    return Look(colour, code_of(face))


def _part_names() -> dict[str, str]:
    return {
        "skin": _("Skin"),
        "head": _("Head"),
        "hair": _("Hair"),
        "hair_colour": _("Hair colour"),
        "hat": _("Hat"),
        "clothes": _("Clothes"),
        "eyes": _("Eyes"),
        "brows": _("Eyebrows"),
        "nose": _("Nose"),
        "mouth": _("Mouth"),
        "beard": _("Beard"),
        "detail": _("Extras"),
    }


def _ready_made_names() -> list[str]:
    return [
        _("Helmet with antlers"),
        _("Black curls"),
        _("Ginger spikes"),
        _("Headband"),
        _("Bear hood"),
        _("Plaits and flowers"),
        _("Bunches"),
        _("Laurel wreath"),
        _("Headscarf"),
        _("Quiff and glasses"),
        _("Roman helmet"),
        _("Horns and a beard"),
        _("Pharaoh"),
        _("Pirate captain"),
        _("Granny"),
        _("Grandpa"),
        _("Straw hat"),
        _("Little pirate"),
    ]
