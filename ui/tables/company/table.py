"""`company` in the table frame."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from engine.errors import Problem
from engine.events import Event, SeatEvent
from engine.game import Setup
from engine.games.company import events
from engine.games.company.components import GAUL, ROMAN, Box
from engine.games.company.moves import REFRESH
from engine.games.company.view import CompanyView
from ui.i18n import _
from ui.tables.company import prompts, story
from ui.tables.company.input import CompanyInput, CompanyScene, Selection
from ui.tables.company.layout import Layout
from ui.tables.company.pieces.faces import Catalogue
from ui.tables.scene import Player
from ui.tables.table import Coup, Headline, Table

# What a human has just chosen, and seen in a preview, needs less time than a bot's move.
_OWN_PACE = 0.3
_PAUSES = {
    events.CardsDrawn.code: 900,
    events.DiscardsShuffled.code: 1100,
    events.CharacterAnnounced.code: 1100,
    events.CharacterPlayed.code: 1400,
    events.CardDiscarded.code: 900,
    events.TokenGained.code: 1100,
    events.TokenDiscarded.code: 1100,
    events.BonusSpent.code: 900,
    events.Called.code: 1500,
    events.AlbumOriented.code: 1500,
}
# These are acted out, or are news to everyone, so they take their time whoever caused them.
_NEWS = {
    events.PotionGiven.code: 1400,
    events.KnockedOut.code: 1300,
    events.Revived.code: 1300,
    events.Eliminated.code: 1200,
    events.AlbumWon.code: 3400,
    events.GainMissed.code: 2000,
    events.RuleApplies.code: 2400,
    events.AlbumCleared.code: 1700,
    events.AlbumRevealed.code: 1500,
    events.MatchWon.code: 1500,
}


class CompanyTable(Table[CompanyView, Selection]):
    """What the frame asks of this game."""

    selection_type = Selection
    has_secrets = True
    usual_messages = 48
    usual_seats = ("human", "rival:2")
    unpreviewed = frozenset(
        {events.AlbumWon.code, events.AlbumCleared.code, events.AlbumOriented.code}
    )
    never_forced = frozenset({REFRESH})  # so that each card can say why it cannot be played

    def input(self, scene: CompanyScene) -> CompanyInput:
        return CompanyInput(scene)

    def layout(self, scene: CompanyScene) -> Layout:
        return Layout(scene)

    def catalogue(self, box: Box) -> Catalogue:
        return Catalogue(box)

    def prompt(self, scene: CompanyScene) -> str:
        return prompts.prompt(scene)

    def tell(self, event: Event, view: CompanyView, players: Sequence[Player]) -> str:
        return story.tell(event, view.setup.edition, players)

    def caption(self, event: Event, view: CompanyView, players: Sequence[Player]) -> str:
        if isinstance(event, events.RuleApplies):  # the album's name is on the table
            rule = Catalogue(view.setup.edition).book(event.album).rule
            return _("The album’s rule: {text}", text=rule)
        return story.brief(event, view.setup.edition, players)

    def starts_entry(self, event: Event, entry: Sequence[Event]) -> bool:
        return story.starts_entry(event, entry)

    def headline(
        self, entry: Sequence[Event], view: CompanyView, players: Sequence[Player]
    ) -> Headline:
        return story.headline(entry, view.setup.edition, players)

    def coup(self, event: Event, setup: Setup[Any]) -> Coup | None:
        match event:
            case events.AlbumWon():
                return Coup(event.seat, event.loser)
            case events.Eliminated() if event.owner != event.seat:
                return Coup(event.seat, event.owner)
        return None

    def pause(self, event: Event, players: Sequence[Player]) -> int:
        if event.code in _NEWS:
            return _NEWS[event.code]
        if event.code not in _PAUSES or not event.move:
            return 0
        match event:
            case events.CardDiscarded(by_lot=True) | events.TokenGained() | events.TokenDiscarded():
                chosen = False
            case _:
                chosen = isinstance(event, SeatEvent) and players[event.seat].is_human
        return int(_PAUSES[event.code] * (_OWN_PACE if chosen else 1))

    def explain(self, problem: Problem, scene: CompanyScene) -> str | None:
        return prompts.explain(problem, scene)

    def tell_camps(self, wins: Counter[str]) -> str:
        if not wins:
            return _("Nobody won an album. Can the cards be played, and their costs be paid?")
        return _(
            "Albums won: {gauls} by the Gauls, {romans} by the Romans.",
            gauls=wins[GAUL],
            romans=wins[ROMAN],
        )

    def option_words(self, name: str) -> tuple[str, str]:
        raise KeyError(name)  # the game has no options


TABLE = CompanyTable()
