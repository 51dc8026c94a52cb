"""A scene of `company`, sorted into what the templates draw."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.events import Event
from engine.games.company import components, events, moves
from engine.games.company.components import (
    BONUSES,
    CAMPS,
    CENTURION,
    COLOURS,
    GAUL,
    LEGIONARY,
    TOKENS,
)
from engine.games.company.state import CONSOLATION, COST, ORIENT, TURN, Fighter
from engine.games.company.view import CompanyView
from ui.i18n import _, listing, ngettext
from ui.tables.company import moments, outcomes, story
from ui.tables.company.input import CONFIRMING, CompanyInput, CompanyScene
from ui.tables.company.pieces import phrases
from ui.tables.company.pieces.faces import Book, Catalogue, Face
from ui.tables.input import Control
from ui.tables.scene import Player

_PRELUDES = (events.PowerUsed, events.BonusAnnounced, events.RefreshAnnounced, events.CardDiscarded)
_ROOM_FOR_A_RECAP = 95  # characters
_TURN_OPENERS = (events.CharacterPlayed, events.BonusAnnounced, events.RefreshAnnounced)


class Piece(NamedTuple):
    """A character on the table."""

    id: str
    fighter: Fighter
    face: Face
    label: str
    control: Control
    source: str  # the piece that it glides from
    fresh: bool  # the last turn did something to it
    moment: str  # the code of the beat that is happening to it


class Side(NamedTuple):
    """One player's side of an album."""

    player: Player
    colour: str | None  # None until the album is oriented
    force: int
    pieces: list[Piece]
    mood: str
    outcome: str  # "winning" or "losing", while the album is cheered


class Place(NamedTuple):
    """An album between two players."""

    number: int
    book: Book | None
    far_side: Side
    near_side: Side
    label: str
    has_target: bool
    landing: Control | None  # plays the picked card here

    @property
    def is_won(self) -> bool:
        return bool(self.near_side.outcome)

    @property
    def lead(self) -> float:
        """How far the rope has gone to the near side, from -1 to 1."""
        difference = (self.near_side.force - self.far_side.force) / components.WINNING_FORCE
        return max(-1, min(1, difference))


class HandCard(NamedTuple):
    """A card in the viewer's hand."""

    id: str
    piece: str
    face: Face
    control: Control
    lit: bool
    selected: bool
    unplayable: bool


class BonusLine(NamedTuple):
    """What one bonus does, in a key to the three."""

    bonus: str
    text: str
    usable: bool = True


class Layout(Catalogue):
    """All that the templates draw of one scene."""

    goal = components.WINNING_FORCE
    fortune = components.WINNING_SESTERCES
    album_worth = components.ALBUM_WORTH
    helmet_worth = components.HELMET_WORTH
    most_alike = components.MOST_ALIKE

    def __init__(self, scene: CompanyScene) -> None:
        super().__init__(scene.view.setup.edition)
        self._scene = scene
        self.input = CompanyInput(scene)
        self._view, self._previewed = _preview(scene, self.input.step)
        view = self._view
        seat, players = _nearest_seat(scene), view.setup.players
        self.near = scene.players[seat]
        self.rivals = [scene.players[(seat + step) % players] for step in range(1, players)]
        self._fresh = {e.number for e in _on_characters(self._previewed or _last_turn(scene.log))}
        self.places = [self._place(number) for number in range(players)]
        own = [self.places[seat], self.places[seat - 1]]
        others = [self.places[(seat + step) % players] for step in range(1, players - 1)]
        self.large, self.strips = (others, own) if self._looks_far(others) else (own, others)
        self.next_number = view.played + 1
        self.payer = view.task.seat
        self.throw = moments.throw(scene, [place.number for place in self.large])
        self.hand = self._hand()
        self.buttons = self.input.buttons()
        self.focus = self._first_control()

    def _looks_far(self, others: list[Place]) -> bool:
        """Whether the others' albums are large: to aim there, or to see a result or a cheer."""
        if any(place.is_won for place in others):
            return True
        touched = [event.side // 2 for event in _on_characters(self._previewed)]
        previewed = any(place.number in touched[-1:] for place in others)
        return bool(others) and (self.input.far or (previewed and not self._scene.moves))

    def _piece(self, side: int, index: int, fighter: Fighter) -> Piece:
        face, owner = self.face(fighter.card), self._view.owners[side]
        states = [_("Knocked out.")] * fighter.down + [_("Has a potion.")] * fighter.potion
        return Piece(
            id=f"fighter-{fighter.number}",
            fighter=fighter,
            face=face,
            label=face.says(fighter.force, *states),
            control=self.input.fighter(side, index, fighter),
            source=f"held-{fighter.card}-0" if owner == self._view.seat else f"seat-{owner}",
            fresh=fighter.number in self._fresh,
            moment=self._moment(fighter),
        )

    def _moment(self, fighter: Fighter) -> str:
        match self._scene.beat:
            case events.FighterEvent(number=number) as beat if number == fighter.number:
                return beat.code
        return ""

    def _side(self, side: int, oriented: bool) -> Side:
        view, beat, seat = self._view, self._scene.beat, self._view.owners[side]
        ends = (
            {beat.side: "winning", beat.side ^ 1: "losing"}
            if isinstance(beat, events.AlbumWon)
            else {}
        )
        is_here = (
            isinstance(beat, events.AlbumWon | events.FighterEvent) and beat.side // 2 == side // 2
        )
        return Side(
            player=self._scene.players[seat],
            colour=COLOURS[side % 2] if oriented else None,
            force=view.forces[side],
            pieces=[self._piece(side, *entry) for entry in enumerate(view.rows[side])],
            mood=self.mood(seat)
            if is_here
            else moments.mood_on_the_rope(view.forces[side], view.forces[side ^ 1]),
            outcome=ends.get(side, ""),
        )

    def _place(self, number: int) -> Place:
        view, album = self._view, self._view.albums[number]
        oriented = album and (view.task.kind, view.task.place) != (ORIENT, number)
        sides = [self._side(side, bool(oriented)) for side in (2 * number, 2 * number + 1)]
        # The viewer stands at the left. Otherwise the two stand in the order of their seats.
        near, far = sorted(
            sides, key=lambda side: (side.player != self.near, side.player.seat != number)
        )
        book = self.book(album) if album else None
        told = [f"{book.name}. {book.rule}" if book else _("No album")]
        return Place(
            number=number,
            book=book,
            far_side=far,
            near_side=near,
            label=" ".join(told + [self.standing(side) for side in (near, far) if side.colour]),
            has_target=any(piece.control.lit for side in sides for piece in side.pieces),
            landing=self.input.album(number),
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
        taps = self.input
        cards = [
            HandCard(
                id=f"hand-{card}-{taps.hand[:place].count(card)}",
                piece=f"held-{card}-{taps.hand[:place].count(card)}",
                face=self.face(card),
                control=(control := taps.hand_card(place)),
                lit=control.lit or (taps.discarding and not control.refused),
                selected=place in taps.selected,
                unplayable=taps.step == TURN and not taps.is_playable(card),
            )
            for place, card in enumerate(taps.hand)
        ]
        return sorted(cards, key=lambda card: (CAMPS.index(card.face.camp), card.face.force))

    def _first_control(self) -> str:
        """Where the keyboard's focus goes."""
        sides = [side for place in self.large for side in (place.far_side, place.near_side)]
        lit = [
            *(f"land-{p.number}" for p in self.large if p.landing and p.landing.lit),
            *(piece.id for side in sides for piece in side.pieces if piece.control.lit),
            *(f"strip-{place.number}" for place in self.strips if place.has_target),
            *(card.id for card in self.hand if card.lit),
            *(button.id for button in self.buttons if button.tone == "primary"),
            *(button.id for button in self.buttons if not button.control.refused),
            *["cancel"] * self.input.can_cancel,
        ]
        return lit[0] if lit else ""

    def bonuses_to_take(self, place: Place) -> list[BonusLine]:
        """The key to the loser's choice. It lies on the emptied album, clear of the hand."""
        view = self._view
        if self.input.step != CONSOLATION or view.task.place != place.number:
            return []
        lines = {bonus: BonusLine(bonus, phrases.bonus_gist(bonus)) for bonus in BONUSES}
        for missed in view.missed_gains(view.effect_asked(), view.task.seat, place.number):
            text = (
                _("You have two: that is the limit.")
                if missed.at_limit
                else _("The stock has none left.")
            )
            lines |= {bonus: BonusLine(bonus, text, usable=False) for bonus in missed.tokens}
        return list(lines.values())

    def bonuses_to_use(self) -> list[BonusLine]:
        """The key for a player who is about to commit to a bonus turn."""
        scene = self._scene
        if moves.BONUS not in scene.draft[-1:] or scene.undrafted is None or scene.actor is None:
            return []
        uses = scene.undrafted.bonus_uses(scene.actor)
        return [
            self._bonus_line(bonus, [use for use in uses if moves.bonus_spent_on(use) == bonus])
            for bonus in BONUSES
        ]

    def _bonus_line(self, bonus: str, uses: list[str]) -> BonusLine:
        view, text = self._scene.view, phrases.bonus_gist(bonus)
        if not uses:
            return BonusLine(bonus, text + " " + _("Not now."), usable=False)
        if uses[1:]:
            return BonusLine(bonus, text)
        if uses[0] in moves.REPEATS:
            card = self.face(view.last_visible(moves.REPEATS.index(uses[0])) or "").name
            only = _("Only {card}’s power.", card=card)
        else:
            side, index = moves.SPOTS[uses[0].partition(" ")[2]]
            card = self.face(view.rows[side][index].card).name
            owner = self._scene.players[view.owners[side]].name
            only = _("Only on {card} ({name}).", card=card, name=owner)
        return BonusLine(bonus, f"{text} {only}")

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

    def is_large(self, side: int) -> bool:
        """Whether this side's characters are drawn as cards."""
        return any(place.number == side // 2 for place in self.large)

    def mood(self, seat: int) -> str:
        return moments.mood(self._scene.beat, seat)

    def tokens(self, seat: int) -> list[tuple[str, int]]:
        """How many a player holds of each token."""
        return list(zip(TOKENS, self._scene.view.tokens[seat], strict=True))

    def helmets_won(self) -> list[tuple[str, str]]:
        """Each helmet that the cheered album gives, after the piece that wears it."""
        won = self._scene.beat
        assert isinstance(won, events.AlbumWon)
        place = self.places[won.side // 2]
        standing = [p for p in place.near_side.pieces + place.far_side.pieces if not p.fighter.down]
        return [
            (piece.id, helmet)
            for helmet, taken in ((LEGIONARY, won.legionary), (CENTURION, won.centurion))
            for piece in [piece for piece in standing if helmet in piece.face.marks][:taken]
        ]

    def recap(self) -> str:
        """The last turn, which stays in sight until the next begins."""
        turn = [e for e in _last_turn(self._scene.log) if not isinstance(e, _PRELUDES)]
        if turn[1:] and isinstance(turn[0], events.CardsDrawn):  # the bonus says more than its draw
            del turn[0]
        told = [story.brief(event, self.box, self._scene.players) for event in turn[:2]]
        return told[0] if len(both := " ".join(told)) > _ROOM_FOR_A_RECAP else both

    def describe(self, player: Player) -> str:
        """A seat, for a screen reader."""
        view, seat = self._scene.view, player.seat
        held = self.tokens(seat)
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


def _preview(scene: CompanyScene, step: str) -> tuple[CompanyView, Sequence[Event]]:
    """The albums to draw, and the events previewed. They run on to a cost or a forced bonus."""
    if step == CONFIRMING:
        ahead = outcomes.forecast(scene.undrafted or scene.view, scene.draft)
        if ahead.is_costly or scene.draft[-1] == moves.BONUS:
            return ahead.table, [*scene.drafted, *ahead.events]
    return scene.view, scene.drafted


def _on_characters(told: Sequence[Event]) -> list[events.CharacterPlayed | events.FighterEvent]:
    return [e for e in told if isinstance(e, events.CharacterPlayed | events.FighterEvent)]


def _nearest_seat(scene: CompanyScene) -> int:
    """Whose two albums are large: the human who holds the device, or is about to."""
    for seat in (scene.view.seat, scene.curtain, scene.actor):
        if seat is not None:
            return seat
    humans = [player.seat for player in scene.players if player.is_human]
    movers = (e.seat for e in reversed(scene.log) if isinstance(e, _TURN_OPENERS))
    return next((seat for seat in movers if seat in humans), humans[0] if humans else 0)


def _last_turn(log: Sequence[Event]) -> Sequence[Event]:
    for place in reversed(range(len(log))):
        if isinstance(log[place], _TURN_OPENERS):
            return log[place:]
    return ()
