"""The set-up of a new match: who plays, and by which options."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from engine.bots.rivals import rating
from engine.errors import BadArgument, problem
from engine.game import OptionValue
from engine.games import GAMES, load_game
from engine.match_info import GUEST, HUMAN, MAX_NAME, REMOTE, Seat, colours_of
from ui.cast.faces import colour_name
from ui.cast.picker import Look, picker_values, restyled
from ui.cast.rivals import ADD_ON, RIVAL_OF
from ui.host import Tap
from ui.i18n import _
from ui.problems import explain
from ui.screen import Context, Screen
from ui.screens.naming import rename_player
from ui.seating import (
    another_rival,
    bots_on_offer,
    level_label,
    people_on_offer,
    played_by_choices,
    played_by_help,
    played_by_label,
    seating_problem,
)
from ui.store.editions import EditionStore
from ui.store.profiles import same_name
from ui.store.standing import standing_in
from ui.tables import load_cover, load_table
from ui.tables.table import default_names, players_at


class SetupScreen(Screen):
    template = "screens/setup.html"

    def __init__(self, context: Context, game: str, like: str | None) -> None:
        """`like` is the id of a match to play again, with the same people and choices."""
        super().__init__(context)
        self._game = load_game(game)
        self._table = load_table(game)
        self._chosen: dict[str, OptionValue] = {}  # options left alone follow the table's advice
        self._first: int | None = None
        self._picking: int | None = None  # the seat whose face and colour are being chosen
        self._choosing: int | None = None  # the seat whose player is being chosen
        self._edition = EditionStore(context.host.device).edition(game)
        self._house = {"open_hands": False, "take_backs": True}
        self._played_by = played_by_choices(game, context.host)
        seats = [Seat(played_by) for played_by in self._table.usual_seats]
        if (me := context.profiles.current()).name or me.face:
            seats[0] = replace(me.seat, face="") if me.name else me.seat
        if party := context.live and context.live.party():
            seats = [*party, *seats[len(party) : GAMES[game].players[0]]][: GAMES[game].players[-1]]
        if like is not None and (setup := context.matches.setup_of(like)).edition.game == game:
            info = context.matches.entry(like).info
            seats = [
                Seat(
                    seat.owner if seat.owner in self._played_by else "normal",
                    seat.name,
                    seat.colour,
                    face=seat.face,
                )
                for seat in info.seats
            ]
            self._house = {"open_hands": info.open_hands, "take_backs": info.take_backs}
            self._chosen = dict(setup.options)
            self._edition = EditionStore(context.host.device).latest(setup.edition)
        self._players = len(seats)
        # Seats beyond that number are kept, so that a slip on it loses no name.
        self._seats = seats

    def title(self) -> str:
        return _("New match: {game}", game=load_cover(self._game.id).title)

    def is_for(self, game: str) -> bool:
        return game == self._game.id

    def use_chosen_box(self) -> None:
        """Take up the box that has just been chosen. All that was typed stays."""
        self._edition = EditionStore(self.context.host.device).edition(self._game.id)

    def enter(self) -> None:
        super().enter()
        self.context.host.wake_bots()

    def _taken(self) -> list[Seat]:
        return [*map(self._with_own_face, self._seats[: self._players])]

    def _with_own_face(self, seat: Seat) -> Seat:
        profile = self.context.profiles.find(seat.name) if seat.is_human else None
        return replace(seat, face=profile.face) if profile and profile.face else seat

    def _look(self, number: int) -> Look:
        seats = self._taken()
        return Look(colours_of(seats)[number], seats[number].face)

    def _seat_of(self, name: str) -> int | None:
        seats = enumerate(self._taken())
        return next((n for n, seat in seats if seat.is_human and same_name(seat.name, name)), None)

    def _change(self, number: int, **changes: Any) -> None:
        self._seats[number] = replace(self._seats[number], **changes)

    def _is_by_link(self) -> bool:
        return any(seat.played_by == REMOTE for seat in self._taken())

    def _suggests_devices(self) -> bool:
        """Whether several people would have to pass this device round."""
        shared = sum(seat.is_human for seat in self._taken()) > 1 and not self._is_by_link()
        return shared and self._table.has_secrets and GUEST in self._played_by

    def _options(self) -> dict[str, OptionValue]:
        defaults = {option.name: option.default for option in self._game.options}
        return defaults | self._table.advice(self._taken()).options | self._chosen

    def _rating_words(self, level: str) -> str:
        """A rival's rating beside the player's. Like the journey, it waits until they have one."""
        game = self._game.id
        mine = standing_in(game, self.context.profiles.current().progress_in(game)).rating
        if mine is None or level not in RIVAL_OF:
            return ""
        return _("Rating {rating}; yours is {mine}.", rating=rating(game, level), mine=mine)

    def values(self) -> dict[str, Any]:
        cover = load_cover(self._game.id)
        return {
            "cover": cover,
            "table": self._table,
            "players": players_at(cover, self._taken()),
            "seats": self._taken(),
            "default_names": default_names(cover, self._taken()),
            "choosing": self._choosing,
            "people": people_on_offer(self.context.host),
            "bots": bots_on_offer(self._game.id, self.context.host),
            "rival_of": RIVAL_OF,
            "add_on_face": ADD_ON,
            "level_label": level_label,
            "played_by_label": played_by_label,
            "played_by_help": played_by_help,
            "rating_words": self._rating_words,
            "options": self._game.options,
            "chosen": self._options(),
            "advice": self._table.advice(self._taken()).reason,
            "first": self._first,
            "edition": self._edition,
            "longest_name": MAX_NAME,
            "profiles": [
                (p, self._seat_of(p.name) is not None)
                for p in self.context.profiles.all()
                if p.name
            ],
            "colour_name": colour_name,
            "picking": self._picking,
            "picker": None if self._picking is None else picker_values(self._look(self._picking)),
            "house": self._house,
            "is_far": self._is_by_link(),
            "suggests_devices": self._suggests_devices(),
            "conflict": (code := seating_problem(self._taken())) and explain(problem(code)),
            "messages": self._table.messages(self._options()),
            "nobody_here": self._is_by_link() and not any(seat.is_human for seat in self._taken()),
        }

    def on_players(self, tap: Tap) -> None:
        self._players = int(tap.value)
        while len(self._seats) < self._players:
            self._seats.append(Seat(another_rival(self._seats)))
        if self._first is not None and self._first >= self._players:
            self._first = None
        self.context.redraw()

    def on_name(self, tap: Tap) -> None:
        seat, name = self._seats[int(tap.arg)], tap.value.strip()[:MAX_NAME]
        colour = seat.colour
        if profile := self.context.profiles.find(name):
            colour = profile.colour
        elif seat.is_human and (colour is None or self.context.profiles.find(seat.name)):
            colour = self.context.profiles.rarest_colour()
        self._change(int(tap.arg), name=name, colour=colour)
        self.context.redraw()

    def on_profile(self, tap: Tap) -> None:
        """Give a player a nameless human's seat, a bot's or a new one; or free their seat."""
        profile, seated, taken = (
            self.context.profiles.find(tap.arg),
            self._seat_of(tap.arg),
            self._taken(),
        )
        if seated is not None:
            alone = sum(seat.is_human for seat in taken) == 1
            self._seats[seated] = Seat(HUMAN if alone else another_rival(taken))
        elif profile:
            nameless = [n for n, seat in enumerate(taken) if seat.is_human and not seat.name]
            bots = [n for n, seat in enumerate(taken) if seat.is_bot]
            number = [*nameless, *bots, len(taken)][0]
            if number < GAMES[self._game.id].players[-1]:
                self._seats[number : number + 1] = [Seat(HUMAN, profile.name, profile.colour)]
                self._players = max(self._players, number + 1)
        self.context.redraw()

    def on_open_picker(self, tap: Tap) -> None:
        self._picking = int(tap.arg)
        self.context.redraw()

    def on_close(self, tap: Tap) -> None:
        self._picking = self._choosing = None
        self.context.redraw()

    def on_restyle(self, tap: Tap) -> None:
        """Change the seat's face or colour. Whoever had that colour gets this seat's."""
        if (number := self._picking) is None:
            return
        old = self._look(number)
        new = restyled(old, tap, self.context.host)
        swap = {old.colour: new.colour, new.colour: old.colour}
        for seat, colour in enumerate(colours_of(self._taken())):
            self._change(seat, colour=swap.get(colour, colour))
        if not self._seats[number].is_bot:
            self._change(number, face=new.face)
            if not tap.arg.startswith("colour"):
                self.context.profiles.keep_face(self._seats[number])
        self.context.redraw()

    def on_house(self, tap: Tap) -> None:
        self._house[tap.arg] = tap.value == "yes"
        self.context.redraw()

    def on_open_choice(self, tap: Tap) -> None:
        self._choosing = int(tap.arg)
        self.context.redraw()

    def on_played_by(self, tap: Tap) -> None:
        if self._choosing is not None:
            self._change(self._choosing, played_by=tap.arg)
        self._choosing = None
        self.context.redraw()

    def on_devices(self, tap: Tap) -> None:
        """Give every person but the first a device of their own."""
        for number in [n for n, seat in enumerate(self._taken()) if seat.is_human][1:]:
            self._change(number, played_by=GUEST)
        self.context.redraw()

    def on_option(self, tap: Tap) -> None:
        option = next(option for option in self._game.options if option.name == tap.arg)
        self._chosen[option.name] = option.choices[int(tap.value)]
        self.context.redraw()

    def on_first(self, tap: Tap) -> None:
        self._first = int(tap.value) if tap.value else None
        self.context.redraw()

    def _name_the_unnamed_player(self) -> None:
        """The device's only player, who gave no name so far, has typed one for a match alone."""
        people = [seat for seat in self._taken() if not seat.is_bot]
        match self.context.profiles.all(), people:
            case [only], [seat] if not only.name and seat.is_human and seat.name:
                with suppress(BadArgument):  # with no room, they stay unnamed
                    rename_player(self.context, only, seat.name)

    def on_start(self, tap: Tap) -> None:
        self._name_the_unnamed_player()
        by_link = self._is_by_link()  # the house rules are then not on offer
        for seat in self._taken():
            self.context.profiles.keep_face(seat)
        match_id = self.context.matches.create(
            self._game.id,
            self._taken(),
            self._options(),
            first=self._first,
            edition=self._edition,
            open_hands=self._house["open_hands"] and not by_link,
            take_backs=self._house["take_backs"] or by_link,
        )
        self.context.host.keep_storage()
        # In place of the set-up, so that going back leads to the menu, where it can be resumed.
        self.context.navigate(f"match={match_id}", replace=True)
