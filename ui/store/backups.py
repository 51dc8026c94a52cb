"""Makes a backup of this device's matches, players, boxes, lessons and pads, and imports files."""

from collections import Counter
from dataclasses import dataclass, field

from engine.errors import BadEdition, Problem, Refused
from engine.formats.backups import MAX_ENTRIES, Backup, read_backup, write_backup
from engine.formats.edition_files import load_edition, read_draft
from ui.host import Host
from ui.store.deleted import RecentlyDeleted
from ui.store.editions import EditionStore, StoredEdition
from ui.store.lesson_progress import merge_progress, progress_for_backup
from ui.store.matches import Arrival, MatchStore
from ui.store.pads import PadStore, read_pad
from ui.store.profiles import Profile, ProfileStore, read_profile


@dataclass
class Imported:
    """What a file has done."""

    # By each `Arrival.outcome`, and "player", "box", "other_box", "pad" and "unkept".
    counts: Counter[str] = field(default_factory=Counter)
    bad_matches: dict[int, Problem] = field(default_factory=dict)  # by number, from 1
    bad_players: int = 0
    bad_boxes: int = 0
    bad_pads: int = 0
    single: Arrival | None = None  # if the file was one match and no backup


def download_backup(host: Host, matches: MatchStore) -> None:
    """Give the user a backup, in several files if one may not hold all the matches.

    Damaged saves are left out: they would spoil the whole file.
    """
    saves = [matches.text(entry.id) or "" for entry in matches.entries() if entry.game]
    players = [profile.fields() for profile in ProfileStore(host.device).all()]
    editions = EditionStore(host.device)
    boxes = editions.all()
    in_use = [place for place, box in enumerate(boxes) if box == editions.in_use(box.game)]
    sources, lessons = [box.toml for box in boxes], progress_for_backup(host.device)
    pads = [pad.fields() for pad in PadStore(host.device).all()[:MAX_ENTRIES]]
    drafts = [editions.draft(box) for box in boxes]
    backup = write_backup(saves[:MAX_ENTRIES], players, sources, in_use, lessons, pads, drafts)
    host.download("sesterce-backup.json", backup)
    for number, start in enumerate(range(MAX_ENTRIES, len(saves), MAX_ENTRIES), 2):
        host.download(f"sesterce-backup-{number}.json", write_backup(saves[start:][:MAX_ENTRIES]))


def import_file(file: bytes, host: Host, matches: MatchStore) -> Imported:
    """Import a backup or a match. `BadSave` refuses a whole file, but one bad entry does not."""
    done, backup = Imported(), read_backup(file)
    if backup is None:
        done.single = matches.receive(file)
        done.counts[done.single.outcome] += 1
    else:
        players = _import_players(backup, host, matches, done)  # first, for results to find them
        _import_matches(backup, matches, done)
        _import_boxes(backup, host, done)
        _import_pads(backup, host, players, done)
        for lesson in backup.lessons:
            merge_progress(host.device, lesson)
    done.counts["unkept"] = sum(not host.device.is_kept(key) for key in host.device.names())
    return done


def _import_players(
    backup: Backup, host: Host, matches: MatchStore, done: Imported
) -> list[Profile]:
    """Merge the players, and give those that could be read, as the backup has them."""
    players = []
    for fields in backup.players:
        try:
            players.append(read_profile(fields))
            done.counts["player"] += _import_player(players[-1], host, matches)
        except Refused:
            done.bad_players += 1
    return players


def _import_matches(backup: Backup, matches: MatchStore, done: Imported) -> None:
    for number, save in enumerate(backup.matches, 1):
        try:
            done.counts[matches.restore(save).outcome] += 1
        except Refused as error:
            done.bad_matches[number] = error.problems[0]


def _import_player(arriving: Profile, host: Host, matches: MatchStore) -> bool:
    """Merge a player, and tell whether anything was new. A new name goes to their matches too."""
    profiles = ProfileStore(host.device)
    former = [name for name in arriving.old_names if profiles.get(name)]
    is_news = profiles.merge(arriving)
    for name in former:
        if not profiles.get(name):
            matches.rename_player(name, arriving.name)
    return is_news


def _import_boxes(backup: Backup, host: Host, done: Imported) -> None:
    """Add the boxes whose names are new. Another version of one here goes to Recently deleted."""
    editions, deleted = EditionStore(host.device), RecentlyDeleted(host.device, host.now())
    ours = editions.all()
    for place, source in enumerate(backup.editions):
        try:
            box = StoredEdition.of(load_edition(str(source).encode(errors="replace")))
        except BadEdition:
            done.bad_boxes += 1
            continue
        for draft in filter(None, backup.editions_in_draft[place : place + 1]):
            _import_draft(editions, box, str(draft), done)
        if box in ours:
            continue
        if any((old.game, old.name) == (box.game, box.name) for old in ours):
            listed = any(item.key == box.key for item in deleted.all())
            if listed or deleted.add(box.key, box.text):
                done.counts["other_box"] += 1
                continue
        editions.add(box)
        done.counts["box"] += 1
        if place in backup.editions_in_use and not editions.in_use(box.game):
            editions.use(box.game, box)


def _import_pads(backup: Backup, host: Host, players: list[Profile], done: Imported) -> None:
    """Add the pads that are new or later. The records follow a pad that was corrected."""
    pads, deleted = PadStore(host.device), RecentlyDeleted(host.device, host.now())
    for fields in backup.pads:
        try:
            pad = read_pad(fields)
        except Refused:
            done.bad_pads += 1
            continue
        if pads.merge(pad, deleted):
            done.counts["pad"] += 1
            for player in players:
                if pad.id in player.results:
                    ProfileStore(host.device).take_correction(player, pad.id)


def _import_draft(editions: EditionStore, box: StoredEdition, toml: str, done: Imported) -> None:
    """Keep a box's draft, unless it has one here already."""
    toml = toml.encode(errors="replace").decode()
    try:
        read_draft(box.game, toml)
    except BadEdition:
        done.bad_boxes += 1
    else:
        editions.keep_draft(box, editions.draft(box) or toml)
