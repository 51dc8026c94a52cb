"""How `company` is presented on the menu."""

from ui.i18n import _
from ui.tables.table import Cover


def cover() -> Cover:
    return Cover(
        id="company",
        title=_("Asterix & Company"),
        credit=_("François Rouzé and Jean-Marc Tribet · Matagot, 2025"),
        pitch=_("Lead Gauls and Romans into battle, with magic potions, boars and flying fish!"),
        length=_("20 to 35 minutes"),
        shortest_options={},
        shortest_minutes=20,
        age=8,
        difficulty=3,
        reconstructed=_("Reconstructed: most of the cards, and all the albums’ rules."),
        # Towns, so that no player shares a name with a card.
        seats=(
            (_("Lutetia"), "gi-rooster"),
            (_("Massilia"), "gi-anchor"),
            (_("Lugdunum"), "gi-lion"),
            (_("Condatum"), "gi-oak"),
        ),
    )
