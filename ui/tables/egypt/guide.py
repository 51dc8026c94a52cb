"""`egypt` in words: the list of moves, and the position for a player who does not see it."""

from collections.abc import Iterator, Sequence

from engine.games.egypt.components import GO, PUSH, SLIDE, SWING
from engine.games.egypt.moves import DISCARD, DONE, WALL, Move, read_move
from engine.games.egypt.scoring import delays, race_of
from engine.games.egypt.view import EgyptView
from ui.i18n import _, local, ngettext, sentence
from ui.tables.egypt import outcomes
from ui.tables.egypt.input import EgyptScene, Selection
from ui.tables.egypt.layout import Layout
from ui.tables.egypt.pieces import description, names
from ui.tables.egypt.pieces.drawing import drawing_of
from ui.tables.egypt.pieces.faces import called, face, power_words, wall_words
from ui.tables.guide import Guide, Meaning, Passage, Staging


class EgyptGuide(Guide[EgyptView, Selection]):
    def meaning(self, scene: EgyptScene, move: str) -> Meaning:
        return outcomes.meaning(scene, read_move(move))

    def staging(self, scene: EgyptScene, move: str) -> Staging[Selection]:
        return Staging("done") if move == DONE else Staging("confirm", Selection(move=move))

    def in_order(self, scene: EgyptScene) -> Sequence[str]:
        """The moves by use. Within each, those that gain most on a rival come first."""
        lines, uses = drawing_of(scene.view.setup.edition.board).lines, dict[tuple[str, str], int]()

        def rank(text: str) -> tuple[object, ...]:
            move = read_move(text)
            use = uses.setdefault((move.source, move.verb), len(uses))
            own, rival, delay = _stakes(scene, move)
            if move.verb != WALL or delay > own:
                return use, own - delay, rival
            x, y, vertical = lines[move.wall]
            return use, 0, not own, vertical, x if vertical else y

        return sorted(scene.moves, key=rank)

    def groups(self, scene: EgyptScene, move: str) -> Sequence[str]:
        return [] if move == DONE else list(_headings(scene, read_move(move)))

    def position(self, scene: EgyptScene) -> list[Passage]:
        """The position, from what changes most to the ground, which never does."""
        view, layout = scene.view, Layout(scene)
        box = layout.box
        walls = [
            sentence(f"{wall_words(kind)} {names.wall_place_words(box, name)}.")
            for name, kind in view.walls
        ]
        return [
            Passage(_("The race"), [*_turn(scene, layout), *_racers(scene, layout)]),
            Passage(_("Your hand"), list(_cards(view, view.hand))),
            Passage(_("Your Papyri"), list(_cards(view, view.papyri))),
            Passage(_("Walls"), [*(walls or [names.no_walls_words()]), names.reserve_words(view)]),
            Passage(_("Shortest ways"), list(_ways(scene))),
            Passage(_("The piles"), list(_piles(view, layout.with_papyri))),
            Passage(_("The map"), list(description.ground(box.board, layout.with_papyri))),
        ]


def _stakes(scene: EgyptScene, move: Move) -> tuple[int, int, int]:
    """The mover's own delay, the rival who loses most, and that rival's delay."""
    mover, added = scene.actor or 0, delays(scene.view, move)
    if not any(added):
        return 0, mover, 0
    rival = max((seat for seat in range(len(added)) if seat != mover), key=added.__getitem__)
    return added[mover], rival, added[rival]


def _headings(scene: EgyptScene, move: Move) -> Iterator[str]:
    box, source, verb = scene.view.setup.edition, move.source, move.verb
    if source in box.papyri:
        yield _("Papyrus: {name}", name=local(box.papyri[source].name))
    elif verb != DISCARD:
        card = box.cards[source]
        steps = ngettext("Move {n} step", "Move {n} steps", card.steps)
        use = steps if verb == GO else sentence(power_words(card.power))
        yield f"{use} ({called(box, source)})"
    own, rival, delay = _stakes(scene, move)
    if verb == GO and source in box.cards:
        yield ngettext("{n} step nearer", "{n} steps nearer", -own) if own < 0 else _("No nearer")
    elif verb == PUSH and move.rival is not None:
        yield scene.players[move.rival].name
    elif verb in (SLIDE, SWING):
        yield sentence(names.standing_wall_words(scene.view, move.standing))
    elif verb == WALL and delay > own:
        yield _("To slow {name} down", name=scene.players[rival].name)
    elif verb == WALL:
        line = drawing_of(box.board).lines[move.wall]
        yield _("Walls that slow you too") if own else _("Walls that slow nobody")
        yield _("Between two letters") if line.vertical else _("Between two numbers")
        yield sentence(names.line_words(line))


def _turn(scene: EgyptScene, layout: Layout) -> Iterator[str]:
    for seat in scene.view.waiting:
        name = scene.players[seat].name
        yield _("Turn {number}: {name} to play.", number=layout.round, name=name)
        if scene.view.card_played:
            yield _("{name} has played a card, and may still use a Papyrus.", name=name)
        elif scene.view.papyrus_used:
            yield _("{name} has used a Papyrus, and must still play a card.", name=name)


def _racers(scene: EgyptScene, layout: Layout) -> Iterator[str]:
    for racer in layout.racers:
        yield f"{layout.describe(racer)}."
        if seen := scene.view.spied[racer.player.seat]:
            cards = names.hand_words(layout.box, seen)
            yield _("{rival} holds: {cards}.", rival=racer.player.name, cards=cards)


def _cards(view: EgyptView, sources: tuple[str, ...]) -> Iterator[str]:
    for source in sources:
        shown = face(view.setup.edition, source)
        yield _("{card}: {text}", card=shown.name, text=shown.text)


def _ways(scene: EgyptScene) -> Iterator[str]:
    race, board = race_of(scene.view), scene.view.setup.edition.board
    for player in scene.players:
        if stretches := list(description.stretches(board, race.way(player.seat))):
            yield _("{name}: {way}.", name=player.name, way=", ".join(stretches))


def _piles(view: EgyptView, with_papyri: bool) -> Iterator[str]:
    yield names.pile_words(view)
    if view.last_played:
        yield _("Last card played: {card}.", card=called(view.setup.edition, view.last_played))
    if with_papyri:
        yield names.papyri_words(view)


GUIDE = EgyptGuide()
