"""What the frame says at any table: an event, the status line, the standings."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.events import Event, LimitReached
from engine.match_info import Assist
from ui.i18n import _, listing, ngettext
from ui.tables.scene import AnyScene, Player
from ui.tables.table import AnyTable


class Standing(NamedTuple):
    rank: int
    player: Player
    score: int
    won: bool


def tell(table: AnyTable, event: Event, scene: AnyScene) -> str:
    if isinstance(event, LimitReached):
        return _("The match has gone on too long, so it stops here.")
    return table.tell(event, scene.view, scene.players)


def _called(player: Player) -> str:
    return f"{player.name} ({player.played_by})" if player.stood_in else player.name


def status(table: AnyTable, scene: AnyScene, winners: Sequence[int]) -> str:
    """Who must do what; or, during a beat, what is happening."""
    if scene.beat and not isinstance(scene.beat, LimitReached):
        caption = table.caption(scene.beat, scene.view, scene.players)
        if caption:
            return caption
    if scene.curtain is not None:
        name = scene.players[scene.curtain].name
        if scene.keeps_device:
            return _("{name}, keep the device: you are next.", name=name)
        return _("Pass the device to {name}.", name=name)
    if scene.actor is not None:
        return table.prompt(scene)
    if waiting := [_called(scene.players[seat]) for seat in scene.view.waiting]:
        return _("Waiting for {names}…", names=listing(waiting))
    if scene.beat:
        return "…"
    return who_won(scene, winners)


def who_won(scene: AnyScene, winners: Sequence[int]) -> str:
    names = listing(scene.players[seat].name for seat in winners)
    return ngettext("{names} wins!", "{names} share the win!", len(winners), names=names)


def assist_name(assist: Assist) -> str:
    return {
        Assist.OPEN_HANDS: _("open hands"),
        Assist.HINTED: _("hints"),
        Assist.TAKEN_BACK: _("take-backs"),
        Assist.STOOD_IN: _("a bot standing in"),
    }[assist]


def standings(scene: AnyScene, winners: Sequence[int]) -> list[Standing]:
    merit = [(seat in winners, score) for seat, score in enumerate(scene.scores)]
    return sorted(
        Standing(1 + sum(other > mine for other in merit), player, mine[1], mine[0])
        for player, mine in zip(scene.players, merit, strict=True)
    )
