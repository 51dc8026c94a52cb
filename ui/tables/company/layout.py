"""A scene of `company`, sorted into what the templates draw."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.events import Event
from engine.games.company import components, moves
from engine.games.company.mechanics.vocabulary import BONUSES, CAMPS, COLOURS, GAUL, TOKENS
from engine.games.company.state import CONSOLATION, COST, ORIENT, Fighter
from engine.games.company.view import CompanyView
from ui.i18n import _, listing, ngettext
from ui.tables.company import phrases, story
from ui.tables.company.composing import Composer, Control
from ui.tables.company.faces import Book, Catalogue, Face
from ui.tables.scene import Player, Scene

_PRELUDES = ("power_used", "bonus_announced", "refresh_announced", "card_discarded")
_ROOM_FOR_A_RECAP = 95  # characters
_TURN_OPENERS = ("character_played", "bonus_announced", "refresh_announced")


class Piece(NamedTuple):
    id: str
    fighter: Fighter
    face: Face
    label: str
    control: Control
    source: str  # the piece that it glides from
    fresh: bool  # the last turn did something to it


class Side(NamedTuple):
    player: Player
    colour: str | None  # None until the album is oriented
    force: int
    pieces: list[Piece]


class Place(NamedTuple):
    number: int
    book: Book | None
    far_side: Side
    near_side: Side
    label: str
    has_target: bool
    landing: Control | None  # plays the picked card here


class HandCard(NamedTuple):
    id: str
    piece: str
    face: Face
    control: Control
    selected: bool


class BonusLine(NamedTuple):
    bonus: str
    text: str
    usable: bool = True


class Layout(Catalogue):
    goal = components.WINNING_FORCE
    fortune = components.WINNING_SESTERCES
    album_worth = components.ALBUM_WORTH
    helmet_worth = components.HELMET_WORTH
    prize = staticmethod(story.prize)

    def __init__(self, scene: Scene[CompanyView, str]) -> None:
        super().__init__(scene.view.setup.edition)
        self._scene = scene
        self._view = view = scene.view
        self.composer = composer = Composer(scene)
        seat, players = _nearest_seat(scene), view.setup.players
        self.near = scene.players[seat]
        self.rivals = [scene.players[(seat + step) % players] for step in range(1, players)]
        self._fresh = {e.values.get("number") for e in scene.drafted or _last_turn(scene.log)}
        self.places = [self._place(number) for number in range(players)]
        own = [self.places[seat], self.places[seat - 1]]
        others = [self.places[(seat + step) % players] for step in range(1, players - 1)]
        self.large, self.strips = (others, own) if self._looks_far(others) else (own, others)
        self.next_number = view.played + 1
        self.hand = self._hand()
        self.buttons = composer.buttons()
        self.focus = self._first_control()

    def _looks_far(self, others: list[Place]) -> bool:
        """While a target is sought there, and while the result is previewed."""
        touched = [e.values["side"] // 2 for e in self._scene.drafted if "side" in e.values]
        previewed = any(place.number in touched[-1:] for place in others)
        return bool(others) and (self.composer.far or (previewed and not self._scene.moves))

    def _piece(self, side: int, index: int, fighter: Fighter) -> Piece:
        face, owner = self.face(fighter.card), self._view.owners[side]
        states = [_("Knocked out.")] * fighter.down + [_("Has a potion.")] * fighter.potion
        return Piece(
            id=f"fighter-{fighter.number}",
            fighter=fighter,
            face=face,
            label=face.says(fighter.force, *states),
            control=self.composer.fighter(side, index, fighter),
            source=f"held-{fighter.card}-0" if owner == self._view.seat else f"seat-{owner}",
            fresh=fighter.number in self._fresh,
        )

    def _place(self, number: int) -> Place:
        view, album = self._view, self._view.albums[number]
        oriented = album and (view.task.kind, view.task.place) != (ORIENT, number)
        sides = [
            Side(
                player=self._scene.players[view.owners[side]],
                colour=COLOURS[side % 2] if oriented else None,
                force=view.forces[side],
                pieces=[self._piece(side, *entry) for entry in enumerate(view.rows[side])],
            )
            for side in (2 * number, 2 * number + 1)
        ]
        near, far = sorted(sides, key=lambda side: side.player != self.near)
        book = self.book(album) if album else None
        told = [f"{book.name}. {book.rule}" if book else _("No album")]
        return Place(
            number=number,
            book=book,
            far_side=far,
            near_side=near,
            label=" ".join(told + [self.standing(side) for side in (near, far) if side.colour]),
            has_target=any(piece.control.lit for side in sides for piece in side.pieces),
            landing=self.composer.album(number),
        )

    def standing(self, side: Side) -> str:
        return _(
            "{name}, {camp}: force {force} of {goal}.",
            name=side.player.name,
            camp=phrases.camp_name(side.colour) if side.colour else "…",
            force=side.force,
            goal=self.goal,
        )

    def _hand(self) -> list[HandCard]:
        view, composer = self._view, self.composer
        own_sides = [side for side, owner in enumerate(view.owners) if owner == view.seat]
        cards = [
            HandCard(
                id=f"hand-{card}-{composer.hand[:place].count(card)}",
                piece=f"held-{card}-{composer.hand[:place].count(card)}",
                face=self.face(card),
                control=composer.hand_card(place, own_sides),
                selected=place in composer.selected,
            )
            for place, card in enumerate(composer.hand)
        ]
        return sorted(cards, key=lambda card: (CAMPS.index(card.face.camp), card.face.force))

    def _first_control(self) -> str:
        """Where the keyboard's focus goes."""
        sides = [side for place in self.large for side in (place.far_side, place.near_side)]
        lit = [
            *(f"land-{p.number}" for p in self.large if p.landing and p.landing.lit),
            *(piece.id for side in sides for piece in side.pieces if piece.control.lit),
            *(f"strip-{place.number}" for place in self.strips if place.has_target),
            *(card.id for card in self.hand if card.control.lit),
            *(button.id for button in self.buttons if button.tone == "primary"),
            *(button.id for button in self.buttons if not button.control.refused),
        ]
        return lit[0] if lit else ""

    def bonus_key(self) -> list[BonusLine]:
        """What each bonus does, for a player who is about to commit to one."""
        scene = self._scene
        if self.composer.step == CONSOLATION:
            return [BonusLine(bonus, phrases.bonus_gist(bonus)) for bonus in BONUSES]
        if moves.BONUS not in scene.draft[-1:] or scene.undrafted is None or scene.actor is None:
            return []
        uses = scene.undrafted.bonus_uses(scene.actor)
        return [
            self._bonus_line(bonus, [use for use in uses if moves.bonus_spent_on(use) == bonus])
            for bonus in BONUSES
        ]

    def _bonus_line(self, bonus: str, uses: list[str]) -> BonusLine:
        text = phrases.bonus_gist(bonus)
        if len(uses) == 1 and (spot := moves.SPOTS.get(uses[0].partition(" ")[2])):
            side, index = spot
            card = self.face(self._view.rows[side][index].card).name
            owner = self._scene.players[self._view.owners[side]].name
            text += " " + _("Only on {card} ({name}).", card=card, name=owner)
        return BonusLine(bonus, text, bool(uses))

    def unpaid(self, place: Place) -> Face | None:
        """The character that waits beside this album for its cost."""
        task = self._view.task
        return self.face(task.card) if (task.kind, task.place) == (COST, place.number) else None

    def pile_words(self) -> str:
        size, back = self._view.pile_size, self._view.top_back
        left = ngettext("{n} card is left in the pile.", "{n} cards are left in the pile.", size)
        if back is None:
            return left
        blue, red = _("The top one has a blue back."), _("The top one has a red back.")
        return f"{left} {blue if back == GAUL else red}"

    def richest_first(self) -> list[Player]:
        return sorted(self._scene.players, key=lambda player: -self._view.sesterces[player.seat])

    def top_discard(self) -> str:
        """Its piece, so that an eliminated character is seen to go there."""
        last = self._scene.drafted[-1] if self._scene.drafted else self._scene.beat
        return f"fighter-{last.values['number']}" if last and last.code == "eliminated" else ""

    def recap(self) -> str:
        """The last turn, which stays in sight until the next begins."""
        events = [event for event in _last_turn(self._scene.log) if event.code not in _PRELUDES]
        if events[1:] and events[0].code == "cards_drawn":  # the bonus says more than its draw
            del events[0]
        told = [story.brief(event, self.box, self._scene.players) for event in events[:2]]
        return told[0] if len(both := " ".join(told)) > _ROOM_FOR_A_RECAP else both

    def describe(self, player: Player) -> str:
        """A seat, for a screen reader."""
        view, seat = self._view, player.seat
        held = zip(TOKENS, view.tokens[seat], strict=True)
        return ngettext(
            "{name}: {n} sesterce of {goal}. {tokens}. Card backs: {blue} blue, {red} red.",
            "{name}: {n} sesterces of {goal}. {tokens}. Card backs: {blue} blue, {red} red.",
            view.sesterces[seat],
            name=player.name,
            goal=self.fortune,
            tokens=listing(f"{phrases.token_name(token)} {count}" for token, count in held),
            blue=view.backs[seat][0],
            red=view.backs[seat][1],
        )


def _nearest_seat(scene: Scene[CompanyView, str]) -> int:
    """Whose two albums are large: the human who holds the device, or is about to."""
    for seat in (scene.view.seat, scene.curtain, scene.actor):
        if seat is not None:
            return seat
    humans = [player.seat for player in scene.players if player.is_human]
    movers = (e.values["seat"] for e in reversed(scene.log) if e.code in _TURN_OPENERS)
    return next((seat for seat in movers if seat in humans), humans[0] if humans else 0)


def _last_turn(log: Sequence[Event]) -> Sequence[Event]:
    for place in reversed(range(len(log))):
        if log[place].code in _TURN_OPENERS:
            return log[place:]
    return ()
