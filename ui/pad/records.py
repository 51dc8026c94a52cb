"""A pad's result in its players' records. It is filed under the pad's id, so it counts once."""

from collections.abc import Sequence
from dataclasses import replace

from engine.match_info import HUMAN, MatchInfo, Seat
from ui.host import Storage
from ui.pad.scoring import ScoredPad, fits_its_box
from ui.store.pads import GAME, Pad, PadStore
from ui.store.profiles import Profile, ProfileStore, same_name


def seats_of(names: Sequence[str], profiles: ProfileStore) -> list[Seat]:
    """A seat for each name, with the colour and face of a player who is remembered."""
    known = map(profiles.find, names)
    return [p.seat if p else Seat(HUMAN, name) for name, p in zip(names, known, strict=True)]


def can_be_recorded(pad: Pad) -> bool:
    """Whether someone has a name that no other seat has."""
    return any(name and sum(same_name(name, n) for n in pad.names) == 1 for name in pad.names)


def holders(pad: Pad, profiles: ProfileStore) -> list[Profile]:
    """The players whose records hold this pad's result."""
    return [profile for profile in profiles.all() if pad.id in profile.results]


def record(scored: ScoredPad, profiles: ProfileStore) -> None:
    """Put the result in the records of those who are named, unless it is there already."""
    pad = scored.pad
    if scored.leaders and not holders(pad, profiles):
        info = MatchInfo(pad.id, tuple(seats_of(pad.names, profiles)))
        profiles.remember(info.seats, old_names=True)
        profiles.record(info, GAME, scored.leaders, scored.totals, played_here=False)


def correct(scored: ScoredPad, profiles: ProfileStore) -> None:
    """Make a result that is in the records agree with the pad, as it now stands."""
    pad = scored.pad
    for profile in holders(pad, profiles):
        seats = [n for n, name in enumerate(pad.names) if same_name(name, profile.name)]
        seats += [n for n, name in enumerate(pad.names) if name and profile.was_called(name)]
        result = profile.results[pad.id]
        if seats and (won := seats[0] in scored.leaders) != result.won:
            results = profile.results | {pad.id: result._replace(won=won)}
            profiles.save(replace(profile, results=results))


def correct_from_store(id: str, device: Storage, profiles: ProfileStore) -> None:
    """Make the records agree with a stored pad, unless it is damaged."""
    if (pad := PadStore(device).find(id)) and fits_its_box(pad):
        correct(ScoredPad(pad), profiles)


def withdraw(pad: Pad, profiles: ProfileStore) -> None:
    """Take the result out of every record."""
    for profile in holders(pad, profiles):
        results = {id: result for id, result in profile.results.items() if id != pad.id}
        profiles.save(replace(profile, results=results))
