"""What can be put on a site. Each kind has its own choices, and the attributes that they give."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from engine.bots.rivals import RIVALS
from engine.games import GAMES
from engine.match_info import HUMAN
from ui.daily.deal import day_named
from ui.embed.position import can_be_shown, position_link, visitors_seats
from ui.i18n import _, isolated, listing
from ui.screen import Context
from ui.seating import played_by_label
from ui.store.entries import Entry
from ui.tables import TABLES, load_cover
from ui.tables.table import players_at


class Field(NamedTuple):
    name: str
    label: str
    options: Mapping[str, str]  # each value's words
    value: str


class Form:
    """The fields on show. A wish that a field does not offer gives way to its default."""

    def __init__(self, context: Context, wishes: Mapping[str, str]) -> None:
        self.context, self.wishes = context, wishes
        self.fields: list[Field] = []
        self.note = ""
        self.has_preview = True
        self.missing_parts: list[str] = []  # the form stops short until they have arrived

    def ask(self, name: str, label: str, options: Mapping[str, str], default: str = "") -> str:
        """Add a field, and give its value. Without a default, that is its first option."""
        wish = self.wishes.get(name, default)
        value = wish if wish in options else default or next(iter(options))
        self.fields.append(Field(name, label, options, value))
        return value

    def ask_game(self) -> str:
        return self.ask("game", _("Game"), {game: load_cover(game).title for game in TABLES})


def _new_match(form: Form) -> dict[str, str]:
    game = form.ask_game()
    players = form.ask("players", _("Players"), {str(n): str(n) for n in GAMES[game].players})
    levels = {level: played_by_label(level) for level in (*RIVALS, HUMAN)}
    level = form.ask("rivals", _("Opponents"), levels, RIVALS[2])
    seats = [HUMAN, *_opponents(level, int(players) - 1)]
    return {"id": "table", "game": game, "seats": ",".join(seats)}


def _opponents(chosen: str, count: int) -> list[str]:
    """People, or the chosen rival and those nearest in strength, so that no face comes twice."""
    if chosen == HUMAN:
        return [HUMAN] * count
    return sorted(RIVALS, key=lambda rival: abs(RIVALS.index(rival) - RIVALS.index(chosen)))[:count]


def _daily(form: Form) -> dict[str, str]:
    host, game = form.context.host, form.ask_game()
    dates = [text for text in (form.wishes.get("date", ""), host.today()) if day_named(text)]
    days = {"today": _("A new one each day")} | {d: host.day_words(d, "short") for d in dates}
    return {"id": f"daily-{game}", "game": game, "daily": form.ask("day", _("Deal"), days)}


def _puzzle(form: Form) -> dict[str, str]:
    game = form.ask_game()
    parts = (game, "puzzles", f"puzzles-{game}")
    form.missing_parts = [part for part in parts if not form.context.host.has_part(part)]
    if form.missing_parts:
        return {}
    from ui.puzzles.words.goals import poster_goals

    goals = {str(n): f"{n} · {goal}" for n, goal in enumerate(poster_goals(game), 1)}
    number = form.ask("number", _("Puzzle"), goals)
    return {"id": f"puzzle-{game}-{number}", "game": game, "puzzle": number}


def _lesson(form: Form) -> dict[str, str]:
    game = form.ask_game()
    return {"id": f"lesson-{game}", "game": game, "lesson": "true"}


def _position(form: Form) -> dict[str, str]:
    matches = form.context.matches
    entries = {entry.id: entry for entry in matches.entries() if can_be_shown(entry)}
    if not entries or form.wishes.get("saved", next(iter(entries))) not in entries:
        form.note = _(
            "Play a match first. A daily deal, or a match on several devices, must be finished."
        )
        return {}
    names = {each.id: _name_of(each, form.context) for each in entries.values()}
    entry = entries[form.ask("saved", _("Match"), names)]
    moves = {str(n): _("After move {number}", number=n) for n in range(entry.moves + 1)}
    moves["0"] = _("At the start")
    ply = int(form.ask("move", _("Position"), moves, str(entry.moves)))
    players = players_at(load_cover(entry.game), entry.info.seats)
    ours = str(next(iter(entry.info.owners_here), 0))
    seat = form.ask(
        "seat", _("The visitor plays for"), {str(p.seat): p.name for p in players}, ours
    )
    link = position_link(matches.text(entry.id) or "", ply, visitors_seats(entry, int(seat)))
    form.note = _("Bots play the other seats. The code holds every card, but nobody’s name.")
    if not entry.over:  # the preview would show any seat's hand, and the cards to come
        form.has_preview = False
        form.note += " " + _("There is no preview until the match is over.")
    return {"id": f"position-{entry.game}-{ply}", "game": entry.game, "match": f"#{link}"}


def _name_of(entry: Entry, context: Context) -> str:
    cover, device = load_cover(entry.game), entry.info.device
    names = listing(player.name for player in players_at(cover, entry.info.seats))
    title = isolated(device.title) or cover.title
    return f"{title} · {names} · {context.host.date(device.played_at)}"


_KINDS: dict[str, Callable[[Form], dict[str, str]]] = {
    "match": _new_match,
    "daily": _daily,
    "puzzle": _puzzle,
    "lesson": _lesson,
    "position": _position,
}


def fill(form: Form) -> dict[str, str]:
    """Add the fields of the kind that is wished for, and give the element's attributes, if any."""
    kinds = {
        "match": _("A new match"),
        "daily": _("The daily deal"),
        "puzzle": _("A puzzle"),
        "lesson": _("A lesson"),
        "position": _("A position"),
    }
    return _KINDS[form.ask("kind", _("What to show"), kinds)](form)
