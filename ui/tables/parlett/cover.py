"""The game's title, pitch and seats, for the menu."""

from ui.i18n import _
from ui.tables.table import Cover


def cover() -> Cover:
    return Cover(
        id="parlett",
        title=_("Asterix: The Card Game"),
        credit=_("David Parlett · F. X. Schmid, 1990"),
        pitch=_("Pick a Gaul in secret: the strongest catches the Roman. Watch out for Pirates!"),
        length=_("5 to 25 minutes"),
        shortest_options={"rounds": 1},
        shortest_minutes=5,
        age=7,
        difficulty=1,
        reconstructed=_("Reconstructed: the potions, and some of the Romans’ names and values."),
        seats=(
            (_("Asterix"), "gi-viking-helmet"),
            (_("Obelix"), "gi-menhir"),
            (_("Vitalstatistix"), "gi-viking-shield"),
            (_("Cacofonix"), "gi-lyre"),
            (_("Getafix"), "gi-cauldron"),
        ),
        has_score_pad=True,
    )
