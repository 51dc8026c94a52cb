"""Who plays, and by which options."""

from typing import Any

from engine.game import OptionValue
from engine.games import GAMES, load_game
from engine.live import LiveMatch
from engine.match_info import COLOURS, HUMAN, MAX_NAME, REMOTE, Seat, colours_of
from ui.assists import OPEN_HANDS
from ui.host import Tap
from ui.i18n import _
from ui.play.retreats import TAKE_BACKS
from ui.screen import Context, Screen
from ui.seating import bots_for, colour_name, played_by_label, read_seats, write_seats
from ui.store.editions import EditionStore
from ui.tables import load_cover, load_table
from ui.tables.table import players_at


class SetupScreen(Screen):
    template = "screens/setup.html"

    def __init__(self, context: Context, game: str, earlier: LiveMatch | None) -> None:
        super().__init__(context)
        self._game = load_game(game)
        self._table = load_table(game)
        self._chosen: dict[str, OptionValue] = {}  # options left alone follow the table's advice
        self._first: int | None = None
        self._edition = EditionStore(context.host.device).edition(game)
        self._house = {OPEN_HANDS: False, TAKE_BACKS: True}
        self._played_by = [HUMAN, *bots_for(game, context.host), REMOTE]
        seats = [Seat(played_by) for played_by in self._table.usual_seats]
        if earlier and earlier.game is self._game:
            setup = earlier.view(None).setup
            seats = [
                Seat(
                    seat.owner if seat.owner in self._played_by else "normal",
                    seat.name,
                    seat.colour,
                )
                for seat in read_seats(earlier.meta, setup.players)
            ]
            self._house = {key: bool(earlier.meta.get(key, v)) for key, v in self._house.items()}
            self._chosen = dict(setup.options)
            self._edition = setup.edition
        self._players = len(seats)
        # Spare seats are kept, so that a slip on the number of players loses no name.
        self._seats = seats + [
            Seat("normal") for _seat in range(len(seats), GAMES[game].players[-1])
        ]

    def title(self) -> str:
        return _("New match: {game}", game=load_cover(self._game.id).title)

    def resume(self, game: str) -> bool:
        """Back from choosing a box, with all that had been typed."""
        self._edition = EditionStore(self.context.host.device).edition(self._game.id)
        return game == self._game.id

    def enter(self) -> None:
        super().enter()
        self.context.host.wake_bots()

    def _taken(self) -> list[Seat]:
        return self._seats[: self._players]

    def _seat_of(self, name: str) -> int | None:
        names = [seat.name.casefold() if seat.is_human else "" for seat in self._taken()]
        return names.index(name.casefold()) if name.casefold() in names else None

    def _is_far(self) -> bool:
        return any(seat.played_by == REMOTE for seat in self._taken())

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
            "levels": [(played_by, played_by_label(played_by)) for played_by in self._played_by],
            "options": self._game.options,
            "chosen": self._options(),
            "advice": self._table.advice(self._taken()).reason,
            "first": self._first,
            "edition": self._edition,
            "longest_name": MAX_NAME,
            "family": [(m, self._seat_of(m.name) is not None) for m in self.context.profiles.all()],
            "colour_name": colour_name,
            "house": self._house,
            "is_far": self._is_far(),
            "messages": self._table.messages(self._options()),
            "nobody_here": self._is_far() and not any(seat.is_human for seat in self._taken()),
        }

    def on_players(self, tap: Tap) -> None:
        self._players = int(tap.value)
        if self._first is not None and self._first >= self._players:
            self._first = None
        self.context.redraw()

    def on_name(self, tap: Tap) -> None:
        seat = self._seats[int(tap.arg)]
        seat.name = tap.value.strip()[:MAX_NAME]
        if member := self.context.profiles.find(seat.name):
            seat.colour = member.colour
        elif seat.is_human and seat.colour is None:
            seat.colour = self.context.profiles.rarest_colour()
        self.context.redraw()

    def on_member(self, tap: Tap) -> None:
        """Sit down, in a nameless human's seat, a bot's or a new one; or get up again."""
        member, seated, taken = (
            self.context.profiles.find(tap.arg),
            self._seat_of(tap.arg),
            self._taken(),
        )
        if seated is not None:
            alone = sum(seat.is_human for seat in taken) == 1
            self._seats[seated] = Seat(HUMAN if alone else "normal")
        elif member:
            nameless = [n for n, seat in enumerate(taken) if seat.is_human and not seat.name]
            bots = [n for n, seat in enumerate(taken) if seat.is_bot]
            number = [*nameless, *bots, len(taken)][0]
            if number < len(self._seats):
                self._seats[number] = Seat(HUMAN, member.name, member.colour)
                self._players = max(self._players, number + 1)
        self.context.redraw()

    def on_colour(self, tap: Tap) -> None:
        """On to the next colour. Whoever had it gets this seat's."""
        number, colours = int(tap.arg), colours_of(self._taken())
        old, new = colours[number], (colours[number] + 1) % len(COLOURS)
        for seat, colour in zip(self._seats, colours, strict=False):
            seat.colour = {old: new, new: old}.get(colour, colour)
        self.context.redraw()

    def on_house(self, tap: Tap) -> None:
        self._house[tap.arg] = tap.value == "yes"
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
        if not self._is_far():
            match.meta |= self._house
        self.context.profiles.welcome(self._taken())
        self.context.matches.save(match.meta["id"], match)
        self.context.host.keep_storage()
        # In place of the set-up, so that going back leads to the menu, where it can be resumed.
        self.context.navigate(f"match={match.meta['id']}", replace=True)
