"""The game's title, pitch and seats, for the menu."""

from ui.i18n import _
from ui.tables.table import Cover


def cover() -> Cover:
    return Cover(
        id="cleocatra",
        title="Cleocatra",
        credit="Ta-Te Wu · 2020",
        pitch=_("Build and move the pyramids, then rescue cats of every colour!"),
        length=_("15 to 25 minutes"),
        shortest_options={},
        shortest_minutes=15,
        age=8,
        difficulty=2,
        reconstructed=_("Reconstructed: the number of tiles of each colour, and its ability."),
        # The tiles have colours too, so the seats go by their emblems.
        seats=(
            (_("Falcon"), "gi-egyptian-bird"),
            (_("Scarab"), "gi-gold-scarab"),
            (_("Crocodile"), "gi-croc-jaws"),
            (_("Lotus"), "gi-lotus"),
        ),
    )
