"""What the screens that show a table share: its sheets, and the status line's remarks."""

from abc import abstractmethod
from functools import partial
from typing import Any, NamedTuple

from engine.live import LiveMatch
from ui.host import Tap
from ui.play import words
from ui.screen import Context, Screen
from ui.tables import load_cover, load_guide, load_table
from ui.tables.scene import AnyScene

REMARK = 5000  # milliseconds before a remark gives way to the prompt again
LOG_IN_MARGIN = 24  # lines beside a wide table; the whole log is a sheet


class Offer(NamedTuple):
    """A button in the status line. Its id is its act."""

    act: str
    glyph: str
    label: str
    urgent: bool = True


class Beacons(NamedTuple):
    """The ids of what stands out."""

    tap: str = ""
    look: str = ""


class FramedScreen(Screen):
    def __init__(
        self, context: Context, match: LiveMatch, place: tuple[str, str], fragment: dict[str, str]
    ) -> None:
        """`place` is the key and the value that name this screen in a fragment."""
        super().__init__(context)
        self.match = match
        self.table = load_table(match.game.id)
        self.sheet = fragment.get("show", "")
        self.remark = ""  # why the last tap did nothing
        self._place = place
        self._sheet_pushed = False
        self._remarks = 0

    @abstractmethod
    def refresh(self) -> None:
        """Redraw, and tell the screen reader."""

    def title(self) -> str:
        return load_cover(self.match.game.id).title

    def leave(self) -> None:
        self.remark = ""

    def follow(self, fragment: dict[str, str]) -> bool:
        key, value = self._place
        if fragment.get(key) != value:
            return False
        self.sheet, self._sheet_pushed = fragment.get("show", ""), False
        self.context.redraw()
        return True

    def frame_values(self, scene: AnyScene, status: str) -> dict[str, Any]:
        game, table = self.match.game.id, self.table
        return {
            "cover": load_cover(game),
            "table": table,
            "scene": scene,
            "layout": table.layout(scene),
            "match_id": self.match_id,
            "status": self.remark or status,
            "remark": self._remarks if self.remark else 0,
            "sheet": self.sheet,
            "log": words.log(table, scene, None if self.sheet == "log" else LOG_IN_MARGIN),
            "margin_lines": LOG_IN_MARGIN,
            "passages": load_guide(game).position(scene) if self.sheet == "position" else [],
            "offer": None,
            "coaching": "",  # the glyph of whoever speaks in the status line, if not the table
            "beacons": Beacons(),
        }

    def say(self, remark: str) -> None:
        self.remark = remark
        self._remarks += 1
        self.context.host.after(REMARK, partial(self._unsay, self._remarks))
        self.refresh()

    def _unsay(self, number: int) -> None:
        if self.remark and number == self._remarks:
            self.remark = ""
            self.refresh()

    def open(self, sheet: str) -> None:
        """A sheet has an address of its own, so that the back button closes it."""
        self.context.host.go(f"{'='.join(self._place)}&show={sheet}", replace=bool(self.sheet))
        self._sheet_pushed = self._sheet_pushed or not self.sheet
        self.sheet = sheet
        self.context.redraw()

    def close(self) -> None:
        if self._sheet_pushed:
            self.context.host.back()
        elif self.sheet:
            self.context.host.go("=".join(self._place), replace=True)
        self.sheet, self._sheet_pushed = "", False

    def on_show(self, tap: Tap) -> None:
        self.open(tap.arg)

    def on_close(self, tap: Tap) -> None:
        self.close()
        self.context.redraw()
