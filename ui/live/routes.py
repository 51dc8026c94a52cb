"""Which screen of live play a fragment names, given the session that this device is in."""

from engine.errors import BadArgument, problem
from ui.live.join import JoinScreen
from ui.live.lobby import LobbyScreen
from ui.live.room import Room
from ui.live.tables import GuestTable, HostTable
from ui.live.visit import Visit
from ui.live.waiting import WaitingScreen
from ui.play.look_back import LookBackScreen
from ui.screen import Context, Screen


def live_screen(fragment: dict[str, str], context: Context, before: Screen) -> Screen | None:
    """The screen of live play that a fragment names. None if it names an ordinary one."""
    if context.host.embed:
        raise BadArgument(problem("live_in_an_embed"))
    match fragment:
        case {"lobby": match_id} if _is_hosted(match_id, context):
            return LobbyScreen(context, _room_for(match_id, context))
        case {"match": match_id} if _is_hosted(match_id, context):
            room = _room_for(match_id, context)
            is_running = room.match.is_running
            return HostTable(context, room, fragment) if is_running else LobbyScreen(context, room)
        case {"match": match_id} | {"review": match_id} if isinstance(context.live, Visit):
            return _guests_past(match_id, fragment, context, context.live, before)
        case {"join": ""} if isinstance(context.live, Visit):
            return _guests_screen(fragment, context, context.live)
        case {"join": packed} | {"scan": packed}:
            return JoinScreen(context, packed)
    return None


def _is_hosted(match_id: str, context: Context) -> bool:
    entry, room = context.matches.entry(match_id), context.live
    is_open = isinstance(room, Room) and room.match.id == match_id
    return is_open or (bool(entry.info.guest_seats) and not entry.over)


def _room_for(match_id: str, context: Context) -> Room:
    """The room, holding that match. A guest who begins to host leaves their own host."""
    if isinstance(room := context.live, Room):
        if room.match.id != match_id:
            room.open(match_id)
        return room
    room = Room(context, match_id)
    if context.live:
        context.live.close()
    context.live = room
    return room


def _guests_screen(fragment: dict[str, str], context: Context, visit: Visit) -> Screen:
    if visit.trouble:
        return JoinScreen(context, "", visit.trouble)
    if visit.match and visit.is_answering:
        return GuestTable(context, visit, visit.match, fragment)
    return WaitingScreen(context, visit)


def _guests_past(
    match_id: str, fragment: dict[str, str], context: Context, visit: Visit, before: Screen
) -> Screen | None:
    """A guest's look back, which asks the host. None once the match is in this device's store."""
    match = visit.match
    if not match or match.id != match_id or match.stored_id:
        return None
    if "match" in fragment or not visit.is_answering:
        return _guests_screen(fragment, context, visit)
    connection = match.connect(from_table=False)
    return LookBackScreen(context, match.game, connection, fragment, before.plays(match_id))
