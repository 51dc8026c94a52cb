"""What a table says to a screen reader, and the sounds that it makes."""

from collections.abc import Sequence

from engine.events import Event, SeatEvent
from ui.i18n import _
from ui.play import words
from ui.play.banter import Speech
from ui.play.model import TableModel
from ui.screen import Context
from ui.sounds import KIND_ENDING, WIN, YOUR_TURN, Sound
from ui.tables import sound_of
from ui.tables.scene import AnyScene


class Narrator:
    """Announces each event once, as it is shown, and then what to do."""

    def __init__(self, context: Context, model: TableModel) -> None:
        self._context, self._model = context, model
        self._prompt = ""
        self._speech: Speech | None = None
        self._token: int | None = None  # of the last decision that was asked for
        self._is_over: bool | None = None  # None until the table has been drawn

    def repeat_prompt(self) -> None:
        """Have the next prompt announced even if it has not changed."""
        self._prompt = ""

    def tell(self, scene: AnyScene, status: str, speech: Speech | None) -> None:
        context, table, shown = self._context, self._model.table, self._model.new_events()
        told = [words.tell(table, event, scene) for event in shown]
        if speech and speech != self._speech:
            told.append(_("{name} says: “{words}”", name=speech.speaker.name, words=speech.words))
        self._speech = speech
        prompt = "" if scene.beat else status
        if any(told) or prompt != self._prompt:
            context.host.announce(" ".join(filter(None, [*told, prompt])))
        self._prompt = prompt
        if sound := self._sound(scene, shown):
            context.play(sound)

    def _sound(self, scene: AnyScene, shown: Sequence[Event]) -> Sound | None:
        """One sound at most, however many events were skipped. A table opens in silence."""
        model = self._model
        was_over, self._is_over = self._is_over, model.has_shown_the_end and not scene.beat
        if self._is_over and was_over is False:
            here = {player.seat for player in scene.players if player.is_human}
            return KIND_ENDING if here and here.isdisjoint(model.status.winners) else WIN
        sounds = (sound_of(event, scene.view.setup) for event in reversed(shown))
        sound, is_called = next(filter(None, sounds), None), self._turn_has_come(scene)
        if sound and not scene.beat:
            sound = sound._replace(delay=0)  # it has no landing to wait for
        return sound or (YOUR_TURN if is_called and was_over is not None else None)

    def _turn_has_come(self, scene: AnyScene) -> bool:
        """Whether someone here has just been asked to move, after another player."""
        if scene.token in (None, self._token):
            return False
        self._token, asked = scene.token, scene.curtain if scene.actor is None else scene.actor
        movers = (event.seat for event in reversed(scene.log) if isinstance(event, SeatEvent))
        return next(movers, asked) != asked
