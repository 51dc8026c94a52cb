"""What a game tells of a finished match: its turning point, feats, and an option to try next."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, Generic, NamedTuple

from engine.events import Event, SeatEvent
from engine.game import OptionValue, Setup, V
from ui.i18n import _, listing, ngettext
from ui.tables.scene import Scene


class Highlight(NamedTuple):
    """Something true of the match, in a short sentence."""

    words: str
    line: int | None = None  # the place in the log that shows it


class Tally(NamedTuple):
    """Everyone's score, just after a line of the log."""

    line: int  # -1 at the start
    scores: tuple[int, ...]

    def lead_of(self, seat: int) -> int:
        """How far the seat is ahead of its best rival. It is negative when behind."""
        return self.scores[seat] - max(s for other, s in enumerate(self.scores) if other != seat)


class Variation(NamedTuple):
    """Options for another match, and the words of the button that starts it."""

    label: str
    options: dict[str, OptionValue]


class Finale(Generic[V]):
    """A game gives `gains` or `tallies`. The other methods have defaults that follow the lead."""

    starting_score = 0

    def gains(self, event: Event, view: V) -> Mapping[int, int]:
        """The points that an event gives or takes, by seat. The view is the last one."""
        return {}

    def tallies(self, scene: Scene[V, Any]) -> Iterator[Tally]:
        """The scores at the start, and after each change."""
        scores = (self.starting_score,) * len(scene.players)
        yield Tally(-1, scores)
        for line, event in enumerate(scene.log):
            if gains := self.gains(event, scene.view):
                scores = tuple(score + gains.get(seat, 0) for seat, score in enumerate(scores))
                yield Tally(line, scores)

    def gain_words(self, gain: int) -> str:
        """A player's largest gain, told to them."""
        return ngettext("You won {n} point at once.", "You won {n} points at once.", gain)

    def feats(self, scene: Scene[V, Any], seat: int) -> list[Highlight]:
        """What the seat did well in this game's own terms, the best first."""
        return []

    def variation(self, setup: Setup[Any]) -> Variation | None:
        """Options worth trying after a match with this set-up."""
        return None

    def turning_point(self, scene: Scene[V, Any], winners: Sequence[int]) -> Highlight | None:
        """When the winner took the lead for good, or when those who share the win drew level."""
        tallies, winner = [*self.tallies(scene)], winners[0]
        names = listing(scene.players[seat].name for seat in winners)

        def is_won(tally: Tally) -> bool:
            best = max(tally.scores)
            return {seat for seat, score in enumerate(tally.scores) if score == best} == {*winners}

        changes = [now for was, now in pairwise(tallies) if is_won(now) and not is_won(was)]
        if not changes or not is_won(tallies[-1]):
            return None
        if len(winners) > 1:
            words = _("{names} drew level at the top.", names=names)
        elif changes[-1] is tallies[-1]:
            words = _("{name} took the lead at the very end.", name=names)
        elif any(tally.lead_of(winner) < 0 for tally in tallies):
            words = _("{name} took the lead for good.", name=names)
        else:
            words = _("{name} pulled ahead, and was never behind.", name=names)
        return Highlight(words, changes[-1].line)

    def best_feat(self, scene: Scene[V, Any], seat: int, has_won: bool) -> Highlight:
        """The game's best feat, or else one that the scores show."""
        if feats := self.feats(scene, seat):
            return feats[0]
        tallies = [*self.tallies(scene)]
        late = tallies[len(tallies) // 2 :]  # early leads change hands at every turn
        lowest = min(late, key=lambda tally: tally.lead_of(seat))
        highest = max(late, key=lambda tally: tally.lead_of(seat))
        gains = [
            (now.scores[seat] - was.scores[seat], now.line)
            for was, now in pairwise(tallies)
            if isinstance(event := scene.log[now.line], SeatEvent) and event.seat == seat
        ]
        gain, line = max(gains, default=(0, 0))
        if has_won and lowest.lead_of(seat) < -gain:
            return Highlight(_("You came back from far behind."), lowest.line)
        if gain > 1:
            return Highlight(self.gain_words(gain), line)
        if highest.lead_of(seat) > 0:
            return Highlight(_("You were in the lead."), highest.line)
        return Highlight(_("You kept going to the very end."))


AnyFinale = Finale[Any]
