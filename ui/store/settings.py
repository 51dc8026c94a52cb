"""What the player has chosen for this device. Each setting is one word under its own key."""

from typing import NamedTuple

from ui.host import Host
from ui.i18n import _
from ui.store.writing import write

PACES = {"slow": 1.7, "usual": 1.0, "quick": 0.45}
_CHOICES = {  # the first of each is the default
    "theme": ("auto", "light", "dark"),
    "speed": ("usual", "slow", "quick"),
    "sound": ("on", "off"),
    "banter": ("on", "off"),
    "vibration": ("on", "off"),
    "shortcuts": ("on", "off"),
}


class Row(NamedTuple):
    name: str
    label: str
    choices: dict[str, str]
    chosen: str


class Settings:
    def __init__(self, host: Host) -> None:
        self._host = host

    def get(self, name: str) -> str:
        if name == "sound" and self._host.embed:  # another's page is silent until asked
            return self._host.tab.read(name) or "off"
        stored = self._host.device.read(name)
        return stored if stored in _CHOICES[name] else _CHOICES[name][0]

    def set(self, name: str, choice: str) -> None:
        host = self._host
        write(host.tab if name == "sound" and host.embed else host.device, name, choice)
        if name == "speed":
            host.tab.remove("pace")
        host.set_theme(self.get("theme"))

    @property
    def pace(self) -> float:
        """Scales every pause and animation. An address's `pace` holds for as long as its tab."""
        asked = self._host.tab.read("pace")
        return PACES[self.get("speed")] if asked is None else float(asked)

    @property
    def vibrates(self) -> bool:
        return self._offers_vibration() and self.get("vibration") == "on"

    def _offers_vibration(self) -> bool:
        return self._host.can_vibrate and not self._host.embed

    def rows(self) -> list[Row]:
        on_off = {"on": _("Yes"), "off": _("No")}
        words = {
            "theme": (_("Theme"), {"auto": _("Auto"), "light": _("Light"), "dark": _("Dark")}),
            "speed": (_("Pace"), {"slow": _("Slow"), "usual": _("Usual"), "quick": _("Quick")}),
            "sound": (_("Sound"), on_off),
            "banter": (_("Rivals talk"), on_off),
            "vibration": (_("Vibration"), on_off),
            "shortcuts": (_("One-key shortcuts"), on_off),
        }
        if not self._offers_vibration():
            del words["vibration"]
        return [Row(name, *labels, self.get(name)) for name, labels in words.items()]
