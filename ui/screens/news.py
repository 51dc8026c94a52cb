"""The base of screens that answer a tap with a line of news."""

from engine.errors import Refused
from ui.host import Tap
from ui.problems import explain
from ui.screen import Screen


class ScreenWithNews(Screen):
    """Redraws after each tap. If the tap is refused, the reason becomes the news."""

    _news = ""  # shown until the next tap

    def tap(self, tap: Tap) -> None:
        self._news = ""
        try:
            super().tap(tap)
        except Refused as error:
            self._news = explain(error.problems[0])
        self.context.redraw()
