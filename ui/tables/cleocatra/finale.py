"""What the results tell of a match of `cleocatra`."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.events import Event
from engine.game import Setup
from engine.games.cleocatra.events import CatsRescued
from engine.games.cleocatra.view import CleocatraView
from ui.i18n import _, ngettext
from ui.tables.cleocatra.moments import BIG_RESCUE
from ui.tables.finale import Finale, Highlight, Variation
from ui.tables.scene import Scene

_MOST_CATS = 4  # a tile and its three neighbours
_MUCH_HELP = 3


class CleocatraFinale(Finale[CleocatraView]):
    def gains(self, event: Event, view: CleocatraView) -> Mapping[int, int]:
        return {event.seat: event.points} if isinstance(event, CatsRescued) else {}

    def turning_point(
        self, scene: Scene[CleocatraView, Any], winners: Sequence[int]
    ) -> Highlight | None:
        """The Rescue with which a lone winner took the lead for good."""
        point = super().turning_point(scene, winners)
        rescue = scene.log[point.line] if point and point.line is not None else None
        if not (point and len(winners) == 1 and isinstance(rescue, CatsRescued)):
            return point
        words = ngettext(
            "{name} took the lead for good by rescuing {n} cat.",
            "{name} took the lead for good by rescuing {n} cats.",
            len(rescue.tiles),
            name=scene.players[rescue.seat].name,
        )
        return point._replace(words=words)

    def feats(self, scene: Scene[CleocatraView, Any], seat: int) -> list[Highlight]:
        rescues = {
            line: event
            for line, event in enumerate(scene.log)
            if isinstance(event, CatsRescued) and event.seat == seat
        }
        if not rescues:
            return []
        feats = []
        best = max(rescues, key=lambda line: rescues[line].points)
        if (points := rescues[best].points) >= BIG_RESCUE:
            feats.append(
                Highlight(_("You scored {count} points in one Rescue!", count=points), best)
            )
        full = [line for line, rescue in rescues.items() if len(rescue.tiles) == _MOST_CATS]
        if full:
            feats.append(Highlight(_("You rescued four different cats at once!"), full[0]))
        if (helped := sum(len(rescue.assistants) for rescue in rescues.values())) >= _MUCH_HELP:
            feats.append(Highlight(_("Your assistants earned you {count} points.", count=helped)))
        cats = sum(len(rescue.tiles) for rescue in rescues.values())
        words = ngettext("You brought {n} cat to safety.", "You brought {n} cats to safety.", cats)
        return [*feats, Highlight(words)]

    def variation(self, setup: Setup[Any]) -> Variation | None:
        if setup.option("advanced"):
            return None
        return Variation(_("Try the advanced rules"), {"advanced": True})


FINALE = CleocatraFinale()
