"""The matches stored on this device. Nothing here ever overwrites a move that it lacks."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal, NamedTuple
from weakref import WeakKeyDictionary

from engine.edition import Edition
from engine.errors import BadArgument, BadSave, problem
from engine.formats.saves import read_fields, read_save, write_fields
from engine.game import OptionValue, Setup
from engine.match import Match, history_of, info_of
from engine.match_info import HUMAN, MAX_TITLE, Assist, DeviceInfo, MatchInfo, Seat, write_info
from engine.rng import derive_seed
from ui.host import Host
from ui.store import link_play
from ui.store.entries import Entry, read_entry
from ui.store.profiles import ProfileStore, same_name
from ui.store.writing import write

PREFIX = "match:"
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


class Arrival(NamedTuple):
    """What became of a match that came from elsewhere."""

    id: str
    outcome: Literal["new", "extended", "known", "copied"]
    shared: int = 0  # how many of its moves this device had already


class MatchStore:
    """Lists, opens and saves matches, and merges those that come from elsewhere."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._profiles = ProfileStore(host.device)
        # Each open match's stored text as this tab knows it, to tell when another tab has written.
        self._opened: WeakKeyDictionary[Match, str] = WeakKeyDictionary()

    def text(self, match_id: str) -> str | None:
        return self._host.device.read(PREFIX + match_id)

    def is_kept(self, match_id: str) -> bool:
        """Whether the match, as it stands, will outlive the page."""
        return self._host.device.is_kept(PREFIX + match_id)

    def entry(self, match_id: str) -> Entry:
        return read_entry(match_id, self.text(match_id) or "")

    def entries(self) -> list[Entry]:
        """Every stored match, the latest first."""
        keys = [key for key in self._host.device.names() if key.startswith(PREFIX)]
        found = [self.entry(key.removeprefix(PREFIX)) for key in keys]
        return sorted(found, key=lambda entry: entry.order, reverse=True)

    def game_of(self, match_id: str) -> str | None:
        return self.entry(match_id).game or None

    def setup_of(self, match_id: str) -> Setup[Any]:
        return read_save(self._required_text(match_id)).setup

    def seats_in_play(self, match_id: str) -> tuple[list[int], set[int]]:
        """The seats that are waited for, and those that have moved."""
        match = Match.from_json(self._required_text(match_id))
        return match.waiting_for(), {seat for seat, _move in match.moves}

    def create(
        self,
        game: str,
        seats: Sequence[Seat],
        options: Mapping[str, OptionValue],
        *,
        seed: int | None = None,
        first: int | None = None,
        edition: Edition | None = None,
        open_hands: bool = False,
        take_backs: bool = True,
        journey: bool = False,
        daily: str = "",
    ) -> str:
        """Deal a new match, store it, and give its id. The last two are as in `DeviceInfo`."""
        match = Match(game, len(seats), seed, options, first=first, edition=edition)
        assists = (Assist.OPEN_HANDS,) if open_hands else ()
        device = DeviceInfo(journey=journey, daily=daily)
        info = MatchInfo(info_of(match).id, tuple(seats), assists, take_backs, device)
        write_info(match.meta, info)
        self.save(match)
        self._profiles.note_lone_player(info)
        return info.id

    def open(self, match_id: str) -> Match:
        """Replay a stored match, to be played on and given back to `save`."""
        text = self._required_text(match_id)
        match = Match.from_json(text)
        write_info(match.meta, replace(info_of(match), id=match_id))
        self._opened[match] = text
        return match

    def save(self, match: Match) -> bool:
        """Store the match, remember its players if it is new, and record its result if it is over.

        False if another tab wrote first: the two are then merged, as an import would be, and
        the match must be opened again.
        """
        info = info_of(match).with_device(played_at=self._host.now())
        write_info(match.meta, info)
        stored = self.text(info.id)
        if stored is not None and stored != self._opened.get(match):
            self.restore(self._text_of(match))
            return False
        self._opened[match] = self._write(match)
        self._update_profiles(match, remember=stored is None, played_here=True)
        return True

    def receive(self, save: str | bytes, *, as_copy: bool = False) -> Arrival:
        """Add a match that came as a link or a file. One played by link arrives with no seat.

        A copy gets an id of its own, and its players and result are not this device's.
        """
        match = Match.from_json(save)
        if as_copy:
            match = match.at(history_of(match).ply)
        if (info := info_of(match)).is_by_link:
            sent = link_play.as_sent(info).with_device(title=info.device.title)
            write_info(match.meta, sent)
        arrival = self._merge(match)
        if arrival.outcome in ("new", "copied") and _may_be_anyones(match, as_copy):
            self._edit(arrival.id, _taken_over)
        if not as_copy and arrival.outcome != "copied":
            self._update_profiles(match, remember=arrival.outcome == "new", old_names=True)
        return arrival

    def restore(self, save: str | bytes) -> Arrival:
        """Add a match that was its owner's, as in a backup. It keeps its seats."""
        match = Match.from_json(save)
        arrival = self._merge(match)
        if arrival.outcome != "copied":
            self._update_profiles(match, remember=False)
        return arrival

    def choose_seats(self, match_id: str, chosen: Collection[int]) -> None:
        """Say which people play on this device. All the others play by link."""
        match = self.open(match_id)
        before = info_of(match)
        info = link_play.with_seats_here(before, chosen)
        newcomers = {seat for seat in chosen if before.seats[seat].owner != HUMAN}
        if newcomers & {*link_play.senders(before)}:  # whose moves are sent, and cannot be undone
            info = info.with_device(sent=history_of(match).ply)
        write_info(match.meta, info)
        self._profiles.remember(info.seats, old_names=True)
        self.save(match)

    def export(self, match_id: str) -> tuple[str, str]:
        """The name and text of the match's file. For a match played by link, this is sending it.

        The name has the title or the game, so that it can be told from others in a folder.
        """
        entry, text = self.entry(match_id), self._required_text(match_id)
        words = re.findall(r"\w+", entry.info.device.title) or [entry.game]
        name = "-".join(filter(None, ("sesterce", *words, match_id))) + ".json"
        if entry.info.is_by_link:
            self._mark_sent(entry)
            return name, _edited(text, link_play.as_sent(entry.info))
        with suppress(BadSave):  # a damaged save goes out as it is
            text = write_fields(read_fields(text))
        return name, text

    def link(self, match_id: str) -> str:
        """The address that opens the match elsewhere. For one played by link, this sends it."""
        link = link_play.link_to(self.open(match_id), self._host.site())
        if (entry := self.entry(match_id)).info.is_by_link:
            self._mark_sent(entry)
        return link

    def rename(self, match_id: str, title: str) -> None:
        self._edit(match_id, lambda info: info.with_device(title=title.strip()[:MAX_TITLE]))

    def rename_player(self, old: str, new: str) -> None:
        """Change the name wherever that person sits on this device.

        A nameless seat is the unnamed player's only if nobody else here plays.
        """

        def renamed(info: MatchInfo) -> MatchInfo:
            if not old and info.only_person_here is None:
                return info
            for number, seat in enumerate(info.seats):
                if seat.owner == HUMAN and same_name(seat.name, old):
                    info = info.with_seat(number, replace(seat, name=new))
            return info

        for entry in self.entries():
            if renamed(entry.info) != entry.info:
                self._edit(entry.id, renamed)

    def _required_text(self, match_id: str) -> str:
        text = self.text(match_id)
        if text is None:
            raise BadArgument(problem("no_such_match"))
        return text

    def _mark_sent(self, entry: Entry) -> None:
        self._edit(entry.id, lambda info: info.with_device(sent=entry.moves))

    def _edit(self, match_id: str, change: Callable[[MatchInfo], MatchInfo]) -> None:
        """Change a stored match's info, in any open copy of it too.

        There is no replay, so the game's code need not be loaded.
        """
        before = self._required_text(match_id)
        text = _edited(before, change(read_entry(match_id, before).info))
        write(self._host.device, PREFIX + match_id, text)
        for match, known in [*self._opened.items()]:
            if known == before:
                write_info(match.meta, change(info_of(match)))
                self._opened[match] = text

    def _merge(self, match: Match) -> Arrival:
        """Store the match unless all its moves are here. It is left with this device's info."""
        info = info_of(match)
        if not _ID.fullmatch(info.id):
            write_info(match.meta, info := replace(info, id=_id_from(match)))
        stored = self.text(info.id)
        if stored is None:
            self._write(match)
            return Arrival(info.id, "new")
        shared = 0
        with suppress(BadSave):
            ours = Match.from_json(stored)
            our_info = replace(info_of(ours), id=info.id)
            here, there = history_of(ours), history_of(match)
            shared = here.moves_shared_with(there)
            if here.continues(there):
                if link_play.awaits_seats(our_info) and info.device.invited is None:
                    write_info(ours.meta, _combined(our_info, info))
                    self._write(ours)
                    our_info = info_of(ours)
                write_info(match.meta, our_info)
                return Arrival(info.id, "known", shared)
            if here.same_deal(there):
                match.meta = ours.meta | match.meta
                write_info(match.meta, _combined(our_info, info))
            if there.continues(here):
                self._write(match)
                return Arrival(info.id, "extended", shared)
        # The copy's id follows from the match, so importing it again adds no further copy.
        write_info(match.meta, replace(info_of(match), id=_id_from(match)))
        copy = self._merge(match)
        return Arrival(copy.id, "copied", shared) if copy.outcome == "new" else copy

    def _write(self, match: Match) -> str:
        info = info_of(match)
        played_at = info.device.played_at or self._host.now()
        over = not match.waiting_for()
        write_info(match.meta, info.with_device(played_at=played_at, over=over))
        write(self._host.device, PREFIX + info.id, text := self._text_of(match))
        return text

    def _text_of(self, match: Match) -> str:
        """The match's save. Should it outgrow the limit, it goes on without other programs' keys.

        The last save that held them is then left beside it, as a match of its own.
        """
        try:
            return match.to_json()
        except BadSave:
            info = info_of(match)
            if (before := self.text(info.id)) is not None:
                write(self._host.device, PREFIX + _id_from(match), before)
            match.meta = link_play.meta_of(info)
            return match.to_json()

    def _update_profiles(
        self, match: Match, *, remember: bool, old_names: bool = False, played_here: bool = False
    ) -> None:
        info = info_of(match)
        if remember:
            self._profiles.remember(info.seats, old_names=old_names)
        if not match.waiting_for():
            game, winners, scores = history_of(match).game.id, match.winners(), match.scores()
            self._profiles.record(info, game, winners, scores, played_here=played_here)


def _may_be_anyones(match: Match, is_copy: bool) -> bool:
    """Whether it was played against bots, with no name to say whose moves it holds."""
    info = info_of(match)
    people = [seat for seat in info.seats if seat.belongs_to_a_person]
    return bool(match.moves) and len(people) == 1 and (is_copy or not people[0].name)


def _taken_over(info: MatchInfo) -> MatchInfo:
    return info.with_device(taken_over=True, journey=False, daily="")


def _combined(ours: MatchInfo, theirs: MatchInfo) -> MatchInfo:
    """The info of a match that is on this device and has also come from elsewhere.

    Assists add up; our title and names stay. In play by link so do our seats, once they are chosen.
    """
    by_link = ours.is_by_link or theirs.is_by_link
    if by_link and not link_play.awaits_seats(ours):
        info = ours.with_device(sent_by=link_play.senders(theirs) or ours.device.sent_by)
        if (theirs.device.sent or 0) > (ours.device.sent or 0):  # as a later backup knows
            info = info.with_device(sent=theirs.device.sent)
    else:
        named = zip(ours.seats, theirs.seats, strict=True)  # a player may have been renamed here
        info = replace(theirs, seats=tuple(replace(s, name=o.name or s.name) for o, s in named))
    info = info.with_device(title=ours.device.title or theirs.device.title)
    if ours.device.taken_over:
        info = _taken_over(info)
    elif theirs.device.taken_over:  # it began here, and has come back
        info = info.with_device(
            taken_over=False, journey=ours.device.journey, daily=ours.device.daily
        )
    return info.with_assists(*ours.assists, *theirs.assists)


def _edited(save: str, info: MatchInfo) -> str:
    """The save with other info. One that would outgrow the limit drops other programs' keys."""
    fields = read_fields(save)
    write_info(fields["meta"], info)
    try:
        return write_fields(fields)
    except BadSave:
        return write_fields(fields | {"meta": link_play.meta_of(info)})


def _id_from(match: Match) -> str:
    history = history_of(match)
    origin = repr((info_of(match).id or None, history.setup, match.moves))
    return f"{derive_seed(history.bot_seed(0), ascii(origin)):014x}"
