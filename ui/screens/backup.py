"""Downloads a backup of all that the device holds."""

from engine.formats.backups import write_backup
from ui.screen import Context
from ui.store.editions import EditionStore


def download_backup(context: Context) -> bool:
    """Return False if damaged saves had to be left out."""
    entries = context.matches.entries()
    saves = [context.matches.text(entry.id) or "" for entry in entries if entry.game]
    players = [member.fields() for member in context.profiles.all()]
    boxes = EditionStore(context.host.device).all_sources()
    context.host.download("sesterce-backup.json", write_backup(saves, players, boxes))
    return len(saves) == len(entries)
