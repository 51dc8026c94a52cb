"""What an edition holds, and how that differs from the standard one."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.edition import RECONSTRUCTED, Edition
from engine.formats.edition_files import built_in_edition
from engine.games import load_game
from ui.i18n import _, listing, local, ngettext
from ui.tables import contents_of
from ui.tables.contents import Item


class Line(NamedTuple):
    words: str
    differences: list[str]


class Summary(NamedTuple):
    lines: list[Line]
    remarks: list[str]


def summarise(edition: Edition) -> Summary:
    parts = contents_of(edition)
    standard = contents_of(built_in_edition(load_game(edition.game)))
    lines = [
        Line(part.words, _differences(part.items, usual.items))
        for part, usual in zip(parts, standard, strict=True)
    ]
    items = [item for part in parts for item in part.items.values()]
    remarks = []
    if edition.source and not any(line.differences for line in lines):
        remarks.append(_("The components are the same as the standard ones."))
    if noted := [item.name for item in items if local(item.note)]:
        remarks.append(_("Notes are shown, but not played: {cards}.", cards=listing(noted)))
    if made_up := sum(origin == RECONSTRUCTED for item in items for _fact, origin in item.origins):
        remarks.append(
            ngettext(
                "{n} fact is marked as reconstructed: a real box may differ.",
                "{n} facts are marked as reconstructed: a real box may differ.",
                made_up,
            )
        )
    return Summary(lines, remarks)


def _differences(own: Mapping[str, Item], usual: Mapping[str, Item]) -> list[str]:
    changed = [
        item.name
        for key, item in own.items()
        if key in usual and item._replace(origins=()) != usual[key]._replace(origins=())
    ]
    if changed == [""]:
        return [_("Changed.")]
    added = [item.name for key, item in own.items() if key not in usual]
    removed = [item.name for key, item in usual.items() if key not in own]
    told = (
        (changed, _("Changed: {cards}.", cards=listing(changed))),
        (added, _("Added: {cards}.", cards=listing(added))),
        (removed, _("Removed: {cards}.", cards=listing(removed))),
    )
    found = [words for names, words in told if names]
    return found or [_("In another order.")] * (list(own) != list(usual))
