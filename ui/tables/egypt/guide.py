"""`egypt` in words. Every figure counts steps round the walls, as the seats' numbers do."""

from collections.abc import Sequence

from engine.games.egypt.components import GO, LIFT, PUSH, SLIDE, SPY, TRADE
from engine.games.egypt.moves import DISCARD, DONE, WALL
from engine.games.egypt.state import EgyptView
from ui.i18n import _, ngettext
from ui.tables.egypt import grouping, story
from ui.tables.egypt.chart import chart_of
from ui.tables.egypt.faces import called, wall_words
from ui.tables.egypt.forecast import Forecast
from ui.tables.egypt.survey import survey
from ui.tables.guide import Guide, Meaning, Passage, Staging
from ui.tables.scene import Scene


def _action(scene: Scene[EgyptView, str], move: str) -> str:
    view, box = scene.view, scene.view.setup.edition
    source, verb, *targets = move.split(" ")
    if verb == DISCARD:
        return _("Discard")
    if verb == GO:
        return _("Go {where}", where=story.place_words(targets[0]))
    if verb == TRADE:
        return _("Swap your card {card}", card=called(box, targets[0]))
    if verb in (PUSH, SPY):
        name = scene.players[int(targets[0])].name
        if verb == SPY:
            return _("See the cards that {name} holds", name=name)
        return _("Push {name} {where}", name=name, where=story.place_words(targets[1]))
    if verb == WALL:
        where = story.wall_place_words(box, targets[0])
        return _("Place {wall} {where}", wall=wall_words(box.cards[source].power), where=where)
    wall = story.standing_wall_words(view, targets[0])
    if verb == LIFT:
        return _("Lift {wall}", wall=wall)
    (x, y), (to_x, to_y) = (chart_of(box.board).middles[name] for name in targets)
    words = {"wall": wall, "heading": story.heading_words(box.board, to_x - x, to_y - y)}
    if verb == SLIDE:
        return _("Slide {wall}, {heading}", **words)
    return _("Swing {wall}, {heading}", **words)


def _needs_its_card_named(view: EgyptView, move: str) -> bool:
    """A wall's place is long to say, so its card goes unsaid unless another could do the same."""
    box = view.setup.edition
    source, _verb, *targets = move.split(" ")
    if not targets or targets[-1] not in box.board.wall_numbers:
        return True
    if source in box.cards:
        return sum(box.cards[card].power == box.cards[source].power for card in {*view.hand}) > 1
    return sum(box.papyri[held].effect == box.papyri[source].effect for held in {*view.papyri}) > 1


def _effect(scene: Scene[EgyptView, str], move: str) -> str:
    view, seat = scene.view, scene.actor
    assert seat is not None
    source, verb, *_targets = move.split(" ")
    if verb == DISCARD and source in view.papyri:
        return _("it goes back under its pile")
    if verb == DISCARD:
        return _("none of your cards can be used")
    if verb == TRADE:
        return _("you draw another in its place")
    if verb == SPY:
        return _("you learn which walls that hand can place or lift")
    forecast = Forecast(view, move)
    if verb != GO:
        unchanged = _("it slows nobody yet") if verb == WALL else _("nobody’s trip changes")
        return forecast.upshot(scene.players, seat) or unchanged
    progress = _progress(view, forecast.view, seat)
    if forecast.earns_papyrus:
        return _("{progress}, and you draw a Papyrus", progress=progress)
    return progress


def _progress(before: EgyptView, after: EgyptView, seat: int) -> str:
    left = after.trips()[seat].to_goal
    if left is None:
        return _("you are still shut in")
    if not left:
        return _("you win the race")
    if after.homeward[seat] != before.homeward[seat]:
        return ngettext(
            "you turn for home, {n} step away", "you turn for home, {n} steps away", left
        )
    return _("you will be {distance}", distance=story.distance_words(left, after.homeward[seat]))


class EgyptGuide(Guide[EgyptView, str]):
    def meaning(self, scene: Scene[EgyptView, str], move: str) -> Meaning:
        view = scene.view
        if move == DONE:
            kept = ngettext(
                "you keep {n} Papyrus for later", "you keep {n} Papyri for later", len(view.papyri)
            )
            return Meaning(_("End your turn"), kept)
        action = _action(scene, move)
        if _needs_its_card_named(view, move):
            action += f" ({called(view.setup.edition, move.partition(' ')[0])})"
        return Meaning(action, _effect(scene, move))

    def staging(self, scene: Scene[EgyptView, str], move: str) -> Staging[str]:
        return Staging("done") if move == DONE else Staging("confirm", selection=move)

    def in_order(self, scene: Scene[EgyptView, str]) -> Sequence[str]:
        return grouping.in_order(scene)

    def groups(self, scene: Scene[EgyptView, str], move: str) -> Sequence[str]:
        return list(grouping.headings(scene, move))

    def position(self, scene: Scene[EgyptView, str]) -> list[Passage]:
        return survey(scene)


GUIDE = EgyptGuide()
