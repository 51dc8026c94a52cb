"""Players some way along the journey, and their matches."""

from functools import cache
from itertools import count

from engine.match import info_of
from engine.match_info import DeviceInfo, MatchInfo, Seat, write_info
from sesterce import GAMES
from tests.helpers import finished
from tests.page.stage import Memory, Stage
from ui.store.profiles import Profile, ProfileStore
from ui.store.progress import Duel, Progress

_IDS = count()


def traveller(name, beaten=0, duels=0):
    """A device whose one player has, in each game, beaten some rivals and won half the duels."""
    stars = {number: 3 - number % 2 for number in range(1, beaten + 1)}
    met = {f"duel{n}": Duel(n, "rival:3", 2 * (n % 2)) for n in range(duels)}
    device = Memory()
    ProfileStore(device).save(Profile(name, 4, progress=dict.fromkeys(GAMES, Progress(stars, met))))
    return device


@cache
def _decided_match():
    """A short match, and its winner, who is the same however the last move is played."""
    match = finished("parlett", 2, options={"rounds": 1})
    (winner,) = match.winners()
    return match, winner


def about_to_end(rival, player, device_info, assists=(), won=True):
    """A match of this player's seat against a rival, one move from its end."""
    whole, winner = _decided_match()
    match, seats = whole.at(len(whole.moves) - 1), [Seat(f"rival:{rival}")] * 2
    seats[winner if won else 1 - winner] = player
    write_info(match.meta, MatchInfo(f"m{next(_IDS)}", tuple(seats), assists, device=device_info))
    return match


def end_against(rival, device, *assists, won=True, journey=True, language="en"):
    """The current player finishes a match against a rival. Gives the stage, at the results."""
    player = ProfileStore(device).current().seat
    match = about_to_end(rival, player, DeviceInfo(journey=journey), assists, won)
    device[f"match:{info_of(match).id}"] = match.to_json()
    stage = Stage(f"?pace=0#match={info_of(match).id}", language, device=device).play_on()
    assert stage.state == "over"
    return stage
