"""When the rivals speak at the table. They react only to what the spectators can see."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.events import Event
from ui.cast.lines import Occasion, line_of
from ui.cast.portrait import Mood
from ui.screen import Context
from ui.tables.scene import AnyScene, Player
from ui.tables.table import AnyTable, Coup

SHOWN_FOR = 4000  # milliseconds
_QUIET_FOR = 12_000  # after each line, times the lines said so far: they grow rarer
_MOST_OF_A_KIND = 3  # from one rival, who then has nothing new to say
_MOODS: dict[Occasion, Mood] = {"gloats": "pleased", "wins": "pleased", "sulks": "sulky"}


class Speech(NamedTuple):
    speaker: Player
    words: str
    mood: Mood


class Banter:
    """Decides, as each beat is shown, whether a rival says something."""

    def __init__(self, context: Context, table: AnyTable, on_silence: Callable[[], None]) -> None:
        self._context, self._table, self._on_silence = context, table, on_silence
        self._speech: Speech | None = None
        self._said: Counter[tuple[int, Occasion]] = Counter()  # by seat
        self._heard: Event | None = None
        self._quiet_until = 0
        self._first_line = context.host.now() // 1000  # so that matches differ
        self._has_left = False

    def speech_during(self, scene: AnyScene, ply: int) -> Speech | None:
        """What is being said. With no pauses there is no time to speak."""
        rivals = self._rivals(scene.players)
        if not rivals or not self._context.settings.pace:
            return None
        if not ply and not self._said:
            self._say(rivals[self._first_line % len(rivals)], "greets")
        elif scene.beat and scene.beat is not self._heard:
            self._heard = beat = scene.beat
            coup = self._table.coup(beat.seen_by(None, beat.move), scene.view.setup)
            if coup and self._context.host.now() >= self._quiet_until:
                self._react(coup, rivals, scene.players)
        return self._speech

    def last_word(self, players: Sequence[Player], winners: Sequence[int]) -> Speech | None:
        """What the rival says on the results of a match of two, unless it is a draw."""
        rivals = self._rivals(players)
        if len(players) != 2 or not rivals or len(winners) != 1:
            return None
        return self._speech_of(rivals[0], "wins" if rivals[0].seat in winners else "loses")

    def hush(self) -> None:
        """Cut the line short. The caller redraws."""
        self._speech = None

    def leave(self) -> None:
        self._has_left = True

    def _rivals(self, players: Sequence[Player]) -> list[Player]:
        """Those who may speak. A stand-in does not speak for the person whose seat it has."""
        if self._context.settings.get("banter") == "off" or all(p.is_bot for p in players):
            return []
        return [player for player in players if player.rival and not player.stood_in]

    def _react(self, coup: Coup, rivals: Sequence[Player], players: Sequence[Player]) -> None:
        all_lose = (
            coup.loser is None and coup.winner is not None and not players[coup.winner].is_bot
        )
        moved: list[tuple[Player, Occasion]] = [
            *((rival, "gloats") for rival in rivals if rival.seat == coup.winner),
            *((rival, "sulks") for rival in rivals if rival.seat == coup.loser or all_lose),
        ]
        if moved:
            rival, occasion = min(moved, key=lambda pair: self._said[pair[0].seat, pair[1]])
            if self._said[rival.seat, occasion] < _MOST_OF_A_KIND:
                self._say(rival, occasion)

    def _speech_of(self, rival: Player, occasion: Occasion) -> Speech:
        turn = self._first_line + self._said[rival.seat, occasion]
        return Speech(rival, line_of(rival.rival, occasion, turn), _MOODS.get(occasion, "calm"))

    def _say(self, rival: Player, occasion: Occasion) -> None:
        host, self._speech = self._context.host, self._speech_of(rival, occasion)
        self._said[rival.seat, occasion] += 1
        self._quiet_until = host.now() + _QUIET_FOR * self._said.total()
        host.after(SHOWN_FOR, self._fall_silent)

    def _fall_silent(self) -> None:
        self.hush()
        if not self._has_left:
            self._on_silence()
