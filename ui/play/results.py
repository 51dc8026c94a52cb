"""What the results say: who won, the turning point, and something each person did well."""

from collections.abc import Sequence
from typing import NamedTuple

from ui.cast.portrait import Mood
from ui.i18n import _, listing
from ui.play import words
from ui.tables import load_finale
from ui.tables.finale import Highlight
from ui.tables.scene import AnyScene, Player
from ui.tables.table import AnyTable


class Figure(NamedTuple):
    """A player in the finale's scene."""

    standing: words.Standing
    mood: Mood
    place: int  # from the left


class Results(NamedTuple):
    headline: str  # who won, as said to the people on this device
    second_line: str  # kind words for those of them who did not
    is_a_defeat: bool  # for all of them
    winners: str  # who won, for anyone to read
    figures: Sequence[Figure]  # the winners first
    turning_point: Highlight | None
    feats: Sequence[tuple[Player, Highlight]]


def results_of(table: AnyTable, scene: AnyScene, winners: Sequence[int]) -> Results:
    finale, who_won = load_finale(scene.view.setup.edition.game), words.who_won(scene, winners)
    here = [player for player in scene.players if player.is_human]

    def on_a_told_line(highlight: Highlight) -> Highlight:
        """Looking back stops only at the lines that have words."""
        lines = range(highlight.line, -1, -1) if highlight.line is not None else ()
        told = (line for line in lines if words.tell(table, scene.log[line], scene))
        return highlight._replace(line=next(told, None))

    turning_point = finale.turning_point(scene, winners)
    return Results(
        *_headlines(here, winners, who_won),
        is_a_defeat=bool(here) and not any(player.seat in winners for player in here),
        winners=who_won,
        figures=_figures(words.standings(scene, winners)),
        turning_point=on_a_told_line(turning_point) if turning_point else None,
        feats=[
            (p, on_a_told_line(finale.best_feat(scene, p.seat, p.seat in winners))) for p in here
        ],
    )


def _headlines(here: Sequence[Player], winners: Sequence[int], who_won: str) -> tuple[str, str]:
    losers = [player.name for player in here if player.seat not in winners]
    if len(here) == 1 and [here[0].seat] == [*winners]:
        return _("You win, {name}!", name=here[0].name), ""
    if not losers:
        return who_won, ""
    if len(losers) == len(here) > 1:
        return who_won, _("Well played, everyone!")
    return who_won, _("Well played, {names}!", names=listing(losers))


def _figures(standings: Sequence[words.Standing]) -> list[Figure]:
    """The winners stand in the middle. Only a bot is ever a bad loser."""
    ranks = range(len(standings))
    from_the_left = [*reversed(ranks[1::2]), *ranks[::2]]
    figures = []
    for rank, standing in enumerate(standings):
        mood: Mood = "calm"
        if standing.won:
            mood = "pleased"
        elif standing.player.is_bot:
            mood = "startled" if rank % 2 else "sulky"
        # The finale hands out props of its own.
        player = standing.player._replace(portrait=standing.player.portrait._replace(prop=""))
        figures.append(Figure(standing._replace(player=player), mood, from_the_left.index(rank)))
    return figures
