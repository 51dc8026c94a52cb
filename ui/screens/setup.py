"""Who plays, and by which options."""

from typing import Any

from engine.game import OptionValue
from engine.games import GAMES, load_game
from engine.live import LiveMatch
from ui.boxes import Boxes
from ui.frame.table import players_at
from ui.host import Tap
from ui.i18n import _
from ui.screens.base import Context, Screen
from ui.seating import MAX_NAME, PLAYED_BY, Seat, played_by_label, read_seats, write_seats
from ui.tables import load_cover, load_table


class SetupScreen(Screen):
    template = "screens/setup.html"

    def __init__(self, context: Context, game: str, earlier: LiveMatch | None) -> None:
        super().__init__(context)
        self._game = load_game(game)
        self._table = load_table(game)
        self._chosen: dict[str, OptionValue] = {}  # options left alone follow the table's advice
        self._first: int | None = None
        self._edition = Boxes(context.host.device).edition(game)
        seats = [Seat(played_by) for played_by in self._table.usual_seats]
        if earlier and earlier.game is self._game:
            setup = earlier.view(None).setup
            seats = read_seats(earlier.meta, setup.players)
            self._chosen = dict(setup.options)
            self._edition = setup.edition
        self._players = len(seats)
        # Spare seats are kept, so that a slip on the number of players loses no name.
        self._seats = seats + [
            Seat("normal") for _seat in range(len(seats), GAMES[game].players[-1])
        ]

    def title(self) -> str:
        return _("New match: {game}", game=load_cover(self._game.id).title)

    def enter(self) -> None:
        super().enter()
        self.context.host.wake_bots()

    def _taken(self) -> list[Seat]:
        return self._seats[: self._players]

    def _options(self) -> dict[str, OptionValue]:
        defaults = {option.name: option.default for option in self._game.options}
        return defaults | self._table.advice(self._taken()).options | self._chosen

    def values(self) -> dict[str, Any]:
        cover = load_cover(self._game.id)
        return {
            "cover": cover,
            "table": self._table,
            "players": players_at(cover, self._taken()),
            "seats": self._taken(),
            "levels": [(played_by, played_by_label(played_by)) for played_by in PLAYED_BY],
            "options": self._game.options,
            "chosen": self._options(),
            "advice": self._table.advice(self._taken()).reason,
            "first": self._first,
            "edition": self._edition,
            "longest_name": MAX_NAME,
        }

    def on_players(self, tap: Tap) -> None:
        self._players = int(tap.value)
        if self._first is not None and self._first >= self._players:
            self._first = None
        self.context.redraw()

    def on_name(self, tap: Tap) -> None:
        self._seats[int(tap.arg)].name = tap.value.strip()[:MAX_NAME]
        self.context.redraw()

    def on_played_by(self, tap: Tap) -> None:
        self._seats[int(tap.arg)].played_by = tap.value
        self.context.redraw()

    def on_option(self, tap: Tap) -> None:
        option = next(option for option in self._game.options if option.name == tap.arg)
        self._chosen[option.name] = option.choices[int(tap.value)]
        self.context.redraw()

    def on_first(self, tap: Tap) -> None:
        self._first = int(tap.value) if tap.value else None
        self.context.redraw()

    def on_start(self, tap: Tap) -> None:
        match = LiveMatch(
            self._game.id,
            self._players,
            None,
            self._options(),
            first=self._first,
            edition=self._edition,
        )
        write_seats(match.meta, self._taken())
        self.context.shelf.keep(match.meta["id"], match)
        self.context.host.keep_storage()
        # In place of the set-up, so that going back leads to the menu, where it can be resumed.
        self.context.navigate(f"match={match.meta['id']}", replace=True)
