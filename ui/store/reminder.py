"""When to remind a player that Safari erases what a site has stored."""

from ui.host import Host
from ui.store.writing import write

_KEY = "reminded"
_QUIET_FOR = 30 * 24 * 3600 * 1000  # milliseconds


def reminder_is_due(host: Host) -> bool:
    answered = host.device.read(_KEY) or ""
    # Compared as floats, which take a damaged number of any length.
    return not answered.isdecimal() or abs(host.now() - float(answered)) > _QUIET_FOR


def put_reminder_off(host: Host) -> None:
    write(host.device, _KEY, str(host.now()))
