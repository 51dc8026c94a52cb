"""What the sheet in picker.html shows, and what a tap in it does to a face and a colour."""

from typing import Any, NamedTuple

from engine.match_info import COLOURS
from ui.cast.faces import PARTS, READY_MADE, code_of, colour_name, face_of, stepped
from ui.cast.words import choice_names, part_names, ready_made_names
from ui.host import Host, Tap


class Look(NamedTuple):
    colour: int
    face: str  # its code, or nothing while none has been chosen


def picker_values(look: Look) -> dict[str, Any]:
    face = face_of(look.face, look.colour)
    return {
        "colour": look.colour,
        "face": face,
        "colours": [colour_name(colour) for colour in COLOURS],
        "ready_made": [*zip(READY_MADE, ready_made_names(), strict=True)],
        "parts": [
            (part, name, PARTS[part].index(getattr(face, part)) + 1, len(PARTS[part]))
            for part, name in part_names().items()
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
            host.announce(choice_names(part)[getattr(face, part)])
    return Look(colour, code_of(face))
