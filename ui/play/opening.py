"""Opens the screen that suits a stored match: its table, or its past."""

from collections.abc import Callable

from engine.referee import Referee
from engine.roles import DEVICE
from ui.i18n import _
from ui.play.running_match import LocalMatch
from ui.play.table_screen import TableScreen
from ui.screen import Context, Screen
from ui.store.matches import Arrival
from ui.tables import load_cover
from ui.tables.table import players_at


def table_screen(
    context: Context,
    fragment: dict[str, str],
    special: Callable[[Context, LocalMatch, dict[str, str]], Screen] | None = None,
) -> Screen:
    """The table, or a `special` kind of it. It shows what is new, if a link has just brought it."""
    match_id = fragment["match"]
    arrival, context.arrival = context.arrival, None
    if arrival and arrival.id != match_id:
        arrival = None
    running = LocalMatch(context, match_id)
    info = running.referee.info
    if arrival:
        running.news += _news_of(arrival, running)
    if not info.is_by_link:
        if special:
            return special(context, running, fragment)
        return TableScreen(context, running, ("match", match_id), fragment)
    if arrival and info.owners_here and arrival.outcome in ("new", "extended"):
        running.unseen = arrival.shared + 1 if arrival.outcome == "extended" else 0
        context.host.keep_storage()
    from ui.play.link_screen import LinkScreen

    return LinkScreen(context, running, fragment)


def past_screen(context: Context, fragment: dict[str, str], from_table: bool) -> Screen:
    """The review of a finished match, or a look back at one that is under way."""
    match = context.matches.open(fragment["review"])
    if not match.waiting_for():
        from ui.play.review.screen import ReviewScreen

        return ReviewScreen(context, match, fragment, from_table)
    from ui.play.look_back import LookBackScreen

    referee = Referee(match)
    game = referee.setup.edition.game
    return LookBackScreen(context, game, referee.connect(DEVICE), fragment, from_table)


def _news_of(arrival: Arrival, running: LocalMatch) -> list[str]:
    """What a link has done, unless the table shows it."""
    referee = running.referee
    has_more = arrival.shared < referee.status.ply
    if arrival.outcome == "known" and has_more:
        return [
            _("That link is older than your match: you have played on since. Nothing has changed.")
        ]
    if arrival.outcome == "known":
        return [_("That link holds no new move. Nothing has changed.")]
    if arrival.outcome != "copied":
        return []
    news = [_("That link has different moves from your match, so it is kept as a copy.")]
    if has_more:
        number = arrival.shared + 1
        players = players_at(load_cover(running.game), referee.info.seats)
        name = players[referee.mover_of(number)].name
        news.append(
            _("The first difference is move {number}, played by {name}.", number=number, name=name)
        )
    return [*news, _("This is the copy. Your own match is untouched, in Saved matches.")]
