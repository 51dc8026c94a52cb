"""A match played on several devices, which pass it on as a link or a file.

Each device's copy has its own people as `HUMAN` and the others as `REMOTE`. The copy that travels
has everyone `REMOTE`, so it shows no hand until its receiver has chosen a seat.
"""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import Any
from urllib.parse import unquote

from engine.errors import BadArgument, BadSave, problem
from engine.formats.links import pack, unpack
from engine.formats.saves import MAX_BYTES, Save, write_save
from engine.match import Match, history_of, info_of
from engine.match_info import HUMAN, REMOTE, DeviceInfo, MatchInfo, Seat, write_info

_PACKED = re.compile(r"(?:^|link=)([0-9]{1,4}\.[A-Za-z0-9_-]*)")
_MOST_REDIRECTS = 5  # each one percent-encodes the link once more
_MOST_LINKS = 20


def link_to(match: Match, site: str) -> str:
    """The address that opens the match on another device. The match itself is not changed."""
    info, history, meta = info_of(match), history_of(match), match.meta
    if info.is_by_link:
        meta = meta_of(as_sent(info))
    save = Save(history.game, history.setup, history.seed, history.moves, meta)
    return f"{site}#link={pack(write_save(save))}"


def meta_of(info: MatchInfo) -> dict[str, Any]:
    """A `meta` that holds this and nothing else."""
    meta: dict[str, Any] = {}
    write_info(meta, info)
    return meta


def pasted_link(text: str) -> str:
    """Find the packed match in pasted text, however a mailer has wrapped, quoted or encoded it.

    Of several links, as in a thread of replies, the one that holds the most is taken.
    """
    if not text.strip():
        raise BadArgument(problem("no_link_given"))
    if len(text) > MAX_BYTES:
        raise BadSave(problem("file_too_large", bytes=len(text), most=MAX_BYTES))
    text = re.sub(r"[\s>\u00ad\u200b]", "", text)
    if "link-3D" in text:  # one mail scanner writes "-" for "%"
        text = text.replace("-", "%")
    for _redirect in range(_MOST_REDIRECTS):
        text = unquote(text)
    sizes, refusals = {}, []
    for packed in _PACKED.findall(re.sub(r"[\s>]", "", text))[:_MOST_LINKS]:
        try:
            sizes[packed] = len(unpack(packed))
        except BadSave as refusal:
            refusals.append(refusal)
    if not sizes:
        raise refusals[0] if refusals else BadSave(problem("link_is_damaged"))
    return str(max(sizes, key=sizes.__getitem__))


def as_sent(info: MatchInfo) -> MatchInfo:
    """What another device is given: every person far away, and all but the sender's invited."""
    invited = info.device.invited  # still set if this device only passes the match on
    if invited is None:
        invited = tuple(n for n, seat in enumerate(info.seats) if seat.owner == REMOTE)
    seats = [_given_to(REMOTE, s) if s.belongs_to_a_person else s for s in info.seats]
    return replace(info, seats=tuple(seats), device=DeviceInfo(invited=invited))


def awaits_seats(info: MatchInfo) -> bool:
    """Whether the match came from another device, and nobody here has said who they are."""
    return info.is_by_link and info.device.invited is not None


def senders(info: MatchInfo) -> tuple[int, ...]:
    """The seats of the device that sent the latest link or file."""
    invited = info.device.invited
    if invited is None:
        return info.device.sent_by
    return tuple(n for n, s in enumerate(info.seats) if s.belongs_to_a_person and n not in invited)


def with_seats_here(info: MatchInfo, chosen: Collection[int]) -> MatchInfo:
    """The chosen people play on this device, and all the others far away."""
    seats = list(info.seats)
    for number, seat in enumerate(seats):
        owner = HUMAN if number in chosen else REMOTE
        if seat.belongs_to_a_person and seat.owner != owner:
            seats[number] = _given_to(owner, seat)
    device = replace(info.device, invited=None, sent_by=senders(info))
    return replace(info, seats=tuple(seats), device=device)


def _given_to(owner: str, seat: Seat) -> Seat:
    return replace(seat, played_by=owner, lent_by="")
