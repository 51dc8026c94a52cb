"""Gives something from Recently deleted back to the store that it came from."""

from engine.errors import BadArgument, problem
from ui.host import Host
from ui.store import editions, matches, pads, profiles
from ui.store.deleted import Deleted, RecentlyDeleted
from ui.store.writing import write_or_change_nothing


def restore(item: Deleted, host: Host, match_store: matches.MatchStore) -> None:
    """Put a deleted thing back.

    What has since taken its place is merged with it or, for a box or a pad, deleted in its turn.
    If it cannot be restored, as when there is no room, `Refused` says why and it stays listed.
    """
    storage, deleted = host.device, RecentlyDeleted(host.device, host.now())
    is_match, is_player = (item.key.startswith(store.PREFIX) for store in (matches, profiles))
    displaced = storage.read(item.key) if item.key.startswith(pads.PREFIX) else None
    with deleted.taking_out(item):
        if is_player and (profile := profiles.read_stored_profile(item.text)):
            profiles.ProfileStore(storage).restore(profile)
        elif is_match and storage.read(item.key) is not None:
            if not match_store.is_kept(match_store.restore(item.text).id):
                raise BadArgument(problem("storage_is_full"))
        elif not write_or_change_nothing(storage, item.key, item.text):
            raise BadArgument(problem("storage_is_full"))
    if displaced and displaced != item.text:
        deleted.add(item.key, displaced)
    if not is_match and (box := editions.read_stored_edition(item.text)):
        editions.EditionStore(storage).replace(box, deleted)
