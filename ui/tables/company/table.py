"""`company` in the table frame."""

from collections.abc import Sequence

from engine.errors import Problem
from engine.events import Event
from engine.games.company.components import Box
from engine.games.company.moves import REFRESH
from engine.games.company.view import CompanyView
from ui.i18n import _
from ui.tables.company import prompts, story
from ui.tables.company.faces import Catalogue
from ui.tables.company.layout import Layout
from ui.tables.scene import Player, Scene
from ui.tables.table import Table

# What a human has just chosen, and seen in a preview, needs less time than a bot's move.
_OWN_PACE = 0.3
_PAUSES = {
    "cards_drawn": 900,
    "discards_shuffled": 1100,
    "character_announced": 1100,
    "character_played": 1400,
    "card_discarded": 900,
    "token_gained": 1100,
    "token_discarded": 1100,
    "bonus_spent": 900,
    "potion_given": 1500,
    "knocked_out": 1400,
    "revived": 1400,
    "eliminated": 1400,
    "called": 1500,
    "album_oriented": 1500,
}
_NEWS = {"rule_applies": 2400, "album_cleared": 1700, "album_revealed": 1500, "match_won": 1500}


class CompanyTable(Table[CompanyView, str]):
    usual_messages = 48
    usual_seats = ("human", "easy")
    modal_events = frozenset({"album_won"})
    score_events = modal_events
    unpreviewed = modal_events | {"album_cleared"}
    never_forced = frozenset({REFRESH})  # so that each card can say why it cannot be played

    def layout(self, scene: Scene[CompanyView, str]) -> Layout:
        return Layout(scene)

    def catalogue(self, box: Box) -> Catalogue:
        return Catalogue(box)

    def prompt(self, scene: Scene[CompanyView, str]) -> str:
        return prompts.prompt(scene)

    def tell(self, event: Event, view: CompanyView, players: Sequence[Player]) -> str:
        return story.tell(event, view.setup.edition, players)

    def caption(self, event: Event, view: CompanyView, players: Sequence[Player]) -> str:
        if event.code == "rule_applies":  # the album's name is on the table
            rule = Catalogue(view.setup.edition).book(event.values["album"]).rule
            return _("The album’s rule: {text}", text=rule)
        return story.brief(event, view.setup.edition, players)

    def pause(self, event: Event, players: Sequence[Player]) -> int:
        if event.code in _NEWS:
            return _NEWS[event.code]
        if event.code not in _PAUSES or not event.move:
            return 0
        own = players[event.values["seat"]].is_human if "seat" in event.values else False
        chosen = own and not event.values.get("by_lot") and not event.code.startswith("token")
        return int(_PAUSES[event.code] * (_OWN_PACE if chosen else 1))

    def explain(self, problem: Problem, scene: Scene[CompanyView, str]) -> str | None:
        return prompts.explain(problem, scene)

    def option_words(self, name: str) -> tuple[str, str]:
        raise KeyError(name)  # the game has no options


TABLE = CompanyTable()
