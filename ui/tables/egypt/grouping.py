"""The legal moves for the ear: by use, then the useful ones first, and the rest by place."""

from collections.abc import Iterator

from engine.games.egypt.components import GO, PUSH, SLIDE, SWING
from engine.games.egypt.moves import DISCARD, DONE, WALL
from engine.games.egypt.state import EgyptView
from ui.i18n import _, local, ngettext, sentence
from ui.tables.egypt.faces import called, power_words
from ui.tables.egypt.race import race_of
from ui.tables.egypt.story import line_words, standing_wall_words
from ui.tables.scene import Scene


def _stakes(scene: Scene[EgyptView, str], move: str) -> tuple[int, int, int]:
    """The mover's own delay, the rival who loses most, and that rival's delay."""
    mover = scene.actor or 0
    delays = race_of(scene.view).delays(move, mover)
    if not any(delays):
        return 0, mover, 0
    rival = max((seat for seat in range(len(delays)) if seat != mover), key=delays.__getitem__)
    return delays[mover], rival, delays[rival]


def in_order(scene: Scene[EgyptView, str]) -> list[str]:
    """Uses stay in the engine's order. Within each, the mover's gain on a rival comes first."""
    board, uses = scene.view.setup.edition.board, dict[tuple[str, ...], int]()

    def rank(move: str) -> tuple[object, ...]:
        words = move.split(" ")
        use = uses.setdefault(tuple(words[:2]), len(uses))
        own, rival, delay = _stakes(scene, move)
        if words[1:2] != [WALL] or delay > own:
            return use, own - delay, rival
        x, y, vertical = board.walls[board.wall_numbers[words[2]]].line
        return use, 0, not own, vertical, x if vertical else y

    return sorted(scene.moves, key=rank)


def headings(scene: Scene[EgyptView, str], move: str) -> Iterator[str]:
    if move == DONE:
        return
    box = scene.view.setup.edition
    source, verb, *targets = move.split(" ")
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
    elif verb == PUSH:
        yield scene.players[int(targets[0])].name
    elif verb in (SLIDE, SWING):
        yield sentence(standing_wall_words(scene.view, targets[0]))
    elif verb == WALL and delay > own:
        yield _("To slow {name} down", name=scene.players[rival].name)
    elif verb == WALL:
        line = box.board.walls[box.board.wall_numbers[targets[0]]].line
        yield _("Walls that slow you too") if own else _("Walls that slow nobody")
        yield _("Between two letters") if line.vertical else _("Between two numbers")
        yield sentence(line_words(line))
