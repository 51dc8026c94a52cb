"""What the menu says of `egypt`."""

from ui.i18n import _
from ui.tables.table import Cover


def cover() -> Cover:
    return Cover(
        id="egypt",
        title=_("Asterix in Egypt"),
        credit="Jeux Noël",
        pitch=_("Race to Cleopatra’s Palace and back, and put walls in everyone else’s way!"),
        length=_("10 to 30 minutes"),
        shortest_options={"quick": True},
        shortest_minutes=10,
        age=7,
        difficulty=1,
        reconstructed=_("Reconstructed: the map, the Papyri, and the numbers of cards and walls."),
        seats=(
            (_("Asterix"), "gi-viking-helmet"),
            (_("Obelix"), "gi-menhir"),
            (_("Dogmatix"), "gi-sitting-dog"),
            (_("Cacofonix"), "gi-lyre"),
            (_("Getafix"), "gi-cauldron"),
        ),
    )
