"""What the results tell of a match of `cleocatra`."""

from collections.abc import Mapping
from typing import Any

from engine.events import Event
from engine.game import Setup
from engine.games.cleocatra.events import CatsRescued
from engine.games.cleocatra.view import CleocatraView
from ui.i18n import _
from ui.tables.finale import Finale, Variation


class CleocatraFinale(Finale[CleocatraView]):
    def gains(self, event: Event, view: CleocatraView) -> Mapping[int, int]:
        return {event.seat: event.points} if isinstance(event, CatsRescued) else {}

    def variation(self, setup: Setup[Any]) -> Variation | None:
        if setup.option("advanced"):
            return None
        return Variation(_("Try the advanced rules"), {"advanced": True})


FINALE = CleocatraFinale()
