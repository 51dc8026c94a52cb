"""What a table says to a screen reader, and the sounds that it makes."""

from ui.play import words
from ui.play.model import TableModel
from ui.screen import Context
from ui.tables.scene import AnyScene


class Narrator:
    """Announces each event once, as it is shown, and then what to do."""

    def __init__(self, context: Context, model: TableModel) -> None:
        self._context, self._model = context, model
        self._prompt = ""

    def repeat_prompt(self) -> None:
        """Have the next prompt announced even if it has not changed."""
        self._prompt = ""

    def tell(self, scene: AnyScene, status: str) -> None:
        context, table, shown = self._context, self._model.table, self._model.new_events()
        told = [words.tell(table, event, scene) for event in shown]
        prompt = "" if scene.beat else status
        if any(told) or prompt != self._prompt:
            context.host.announce(" ".join(filter(None, [*told, prompt])))
        self._prompt = prompt
        if shown and self._model.has_shown_the_end:
            context.play("end")
        elif any(event.code in table.score_events for event in shown):
            context.play("score")
        elif any(told):
            context.play("piece")
