"""What the results tell of a match of `company`."""

from collections.abc import Mapping

from engine.events import Event
from engine.games.company import events
from engine.games.company.components import HELMET_WORTH, LEGIONARY
from engine.games.company.view import CompanyView
from ui.i18n import ngettext
from ui.tables.finale import Finale


class CompanyFinale(Finale[CompanyView]):
    starting_score = HELMET_WORTH[LEGIONARY]  # each player begins with that helmet

    def gains(self, event: Event, view: CompanyView) -> Mapping[int, int]:
        match event:
            case events.AlbumWon():
                return {event.seat: event.prize}
            case events.TokenGained() if event.token in HELMET_WORTH:
                return {event.seat: HELMET_WORTH[event.token]}
            case events.TokenDiscarded() if event.token in HELMET_WORTH:
                return {event.seat: -HELMET_WORTH[event.token]}
        return {}

    def gain_words(self, gain: int) -> str:
        return ngettext("You won {n} sesterce at once.", "You won {n} sesterces at once.", gain)


FINALE = CompanyFinale()
