"""How the table acts out a beat: what is thrown, and how the faces take it. All of it is public."""

from collections.abc import Container
from typing import Any, NamedTuple

from engine.events import Event
from engine.games.company import events
from engine.games.company.components import POTION, WINNING_FORCE
from engine.games.company.view import CompanyView
from ui.tables.company.pieces.faces import face
from ui.tables.scene import Scene

_CLEAR_LEAD = 5  # in force
_NEARLY_THERE = WINNING_FORCE - 3


class Throw(NamedTuple):
    """A drawing that flies from one thing on the table to another."""

    emblem: str
    source: str
    target: str


def throw(scene: Scene[CompanyView, Any], large: Container[int]) -> Throw | None:
    """What flies during the scene's beat. `large` holds the albums that show cards."""
    match beat := scene.beat:
        case events.TokenGained(seat=seat, token=token):
            return Throw(token, "piles", f"seat-{seat}")
        case events.TokenDiscarded(seat=seat, token=token):
            return Throw(token, f"seat-{seat}", "piles")
        case events.PotionGiven() | events.KnockedOut() | events.Revived():
            place = beat.side // 2
            target = f"fighter-{beat.number}" if place in large else f"strip-{place}"
            return Throw(_cause(scene), f"seat-{beat.seat}", target)
    return None


def _cause(scene: Scene[CompanyView, Any]) -> str:
    """The drawing of what did it: a bonus, the emblem of a character, or a star for an album."""
    if isinstance(scene.beat, events.PotionGiven):
        return POTION
    for event in reversed(scene.log):
        match event:
            case events.BonusSpent(token=token):
                return token
            case events.PowerUsed(card=card):
                return face(scene.view.setup.edition, card).emblem
            case events.RuleApplies():
                break
    return "hero"


def mood(beat: Event | None, seat: int) -> str:
    """How a player takes a beat."""
    match beat:
        case events.AlbumWon(loser=loser) if loser == seat:
            return "sulky"
        case events.KnockedOut() | events.Eliminated() if beat.owner == seat:
            return "startled"
        case events.CardDiscarded(by_lot=True) | events.GainMissed() if beat.seat == seat:
            return "sulky"
        case events.AlbumWon() | events.FighterEvent() | events.TokenGained() if beat.seat == seat:
            return "pleased"
    return "calm"


def mood_on_the_rope(force: int, rival_force: int) -> str:
    """How a player looks while pulling."""
    if force >= rival_force + _CLEAR_LEAD or force >= WINNING_FORCE > rival_force:
        return "pleased"
    return "startled" if rival_force >= _NEARLY_THERE and rival_force > force else "calm"
