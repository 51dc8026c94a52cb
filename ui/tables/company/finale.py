"""What the results tell of a match of `company`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.events import Event, SeatEvent
from engine.games.company import events
from engine.games.company.components import HELMET_WORTH, LEGIONARY, Box
from engine.games.company.view import CompanyView
from ui.i18n import _, ngettext
from ui.tables.company.input import CompanyScene
from ui.tables.company.pieces.faces import book, face
from ui.tables.finale import Finale, Highlight

# The forces from which something is worth telling.
_MIGHTY_CARD, _CLOSE_RIVAL, _MIGHTY_SIDE = 12, 12, 20


class CompanyFinale(Finale[CompanyView]):
    starting_score = HELMET_WORTH[LEGIONARY]  # each player begins with that helmet

    def gains(self, event: Event, view: CompanyView) -> Mapping[int, int]:
        match event:
            case events.AlbumWon():
                return {event.seat: event.prize}
            case events.TokenGained() if event.token in HELMET_WORTH:
                return {event.seat: HELMET_WORTH[event.token]}
            case events.TokenDiscarded() if event.token in HELMET_WORTH:
                return {event.seat: -HELMET_WORTH[event.token]}
        return {}

    def gain_words(self, gain: int) -> str:
        return ngettext("You won {n} sesterce at once.", "You won {n} sesterces at once.", gain)

    def turning_point(self, scene: CompanyScene, winners: Sequence[int]) -> Highlight | None:
        """The album that put the winner ahead for good, if it was an album that did."""
        point = super().turning_point(scene, winners)
        match point and point.line is not None and scene.log[point.line]:
            case events.AlbumWon(seat=seat, album=album) if point and [seat] == [*winners]:
                title, name = book(scene.view.setup.edition, album).name, scene.players[seat].name
                words = _("“{album}” put {name} ahead for good.", name=name, album=title)
                return Highlight(words, point.line)
        return point

    def feats(self, scene: CompanyScene, seat: int) -> list[Highlight]:
        box = scene.view.setup.edition
        own = [
            (line, e)
            for line, e in enumerate(scene.log)
            if isinstance(e, SeatEvent) and e.seat == seat
        ]
        found = [(feat, line) for line, event in own if (feat := _feat_in(event, box))]
        blows = [line for line, e in own if isinstance(e, events.KnockedOut) and e.owner != seat]
        rescues = [line for line, e in own if isinstance(e, events.Revived) and e.owner == seat]
        if len(blows) > 2:
            words = _("You knocked out {count} rival characters.", count=len(blows))
            found.append((_Feat(len(blows), words), blows[-1]))
        if len(rescues) > 1:
            words = _("You got {count} of your characters back on their feet.", count=len(rescues))
            found.append((_Feat(len(rescues), words), rescues[-1]))
        found.sort(key=lambda each: -each[0].merit)
        return [Highlight(feat.words, line) for feat, line in found]


class _Feat(NamedTuple):
    merit: int  # only to choose among them
    words: str


def _feat_in(event: Event, box: Box) -> _Feat | None:
    """What a player may be proud of in one thing that they did."""
    if (
        isinstance(event, events.PotionGiven)
        and event.owner == event.seat
        and event.force >= _MIGHTY_CARD
    ):
        card = face(box, event.card).name
        return _Feat(
            4, _("Your potion gave {card} a force of {force}.", card=card, force=event.force)
        )
    if not isinstance(event, events.AlbumWon):
        return None
    album, (force, other) = book(box, event.album).name, event.forces
    if other >= _CLOSE_RIVAL:
        return _Feat(
            8,
            _("You snatched “{album}”, {force} to {other}.", album=album, force=force, other=other),
        )
    if (helmets := event.legionary + event.centurion) > 2:
        return _Feat(
            7, _("You picked up {count} helmets on “{album}”.", count=helmets, album=album)
        )
    if force >= _MIGHTY_SIDE:
        return _Feat(
            6, _("You won “{album}” with a huge force of {force}.", album=album, force=force)
        )
    return _Feat(1, _("You won “{album}”.", album=album))


FINALE = CompanyFinale()
