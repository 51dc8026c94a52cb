"""`company` in words. A character is placed by its album's title, its player and its number."""

from collections.abc import Sequence

from engine.games.company import moves
from engine.games.company.components import BOAR, TOKENS
from engine.games.company.view import CompanyView
from ui.i18n import _, listing
from ui.tables.company.input import CompanyScene, Selection
from ui.tables.company.layout import Layout, Place
from ui.tables.company.outcomes import Meanings, drafted_discards
from ui.tables.company.pieces import phrases
from ui.tables.company.pieces.faces import book
from ui.tables.guide import Guide, Meaning, Passage, Staging
from ui.tables.scene import Player


def _title(view: CompanyView, place: int) -> str:
    return _("“{album}”", album=book(view.setup.edition, view.albums[place] or "").name)


def _names(layout: Layout, cards: Sequence[str]) -> str:
    return listing(layout.face(card).name for card in cards)


def _album(view: CompanyView, layout: Layout, place: Place) -> Passage:
    if place.book is None:
        return Passage(_("No album"), [])
    lines = [place.book.whole_rule] if place.book.whole_rule else []
    for side in (place.near_side, place.far_side):
        lines.append(layout.standing(side))
        for number, piece in enumerate(side.pieces, 1):
            line = _("No. {number}: {card}", number=number, card=piece.label)
            is_last = piece.fighter.number == view.last_played[place.number]
            lines.append(f"{line} {_('The last one played here.')}" if is_last else line)
    if unpaid := layout.unpaid(place):
        lines.append(_("Waiting to be paid for: {card}", card=unpaid.says()))
    return Passage(place.book.name, lines)


def _player(view: CompanyView, layout: Layout, player: Player) -> str:
    told = [layout.describe(player)]
    if won := view.won[player.seat]:
        told.append(_("Albums won: {count}.", count=len(won)))
    if (known := view.known[player.seat]) and player.seat != view.seat:
        told.append(f"{_('Everyone saw these go back to the hand:')} {_names(layout, known)}.")
    return " ".join(told)


def _piles(view: CompanyView, layout: Layout) -> list[str]:
    stock = zip(TOKENS, view.stock, strict=True)
    lines = [
        layout.pile_words(),
        _("Stock: {tokens}.", tokens=listing(f"{phrases.token_name(t)} {n}" for t, n in stock)),
    ]
    if view.discards:
        lines.append(
            _("Discards, from the top: {cards}.", cards=_names(layout, view.discards[::-1]))
        )
    return lines


class CompanyGuide(Guide[CompanyView, Selection]):
    """The moves and the position, for hints, the review and those who do not see the table."""

    def meaning(self, scene: CompanyScene, move: str) -> Meaning:
        return Meanings(scene).of(move)

    def staging(self, scene: CompanyScene, move: str) -> Staging[Selection]:
        view = scene.view
        word, _space, rest = move.partition(" ")
        if word == "play":
            card, place = moves.read_play(rest)
            return Staging(f"land-{place}", Selection(cards=(view.hand.index(card),)))
        if word == "discard":
            copy = drafted_discards(scene.draft).count(rest)
            return Staging(f"hand-{rest}-{copy}")
        if word == "repeat":
            number = view.last_played[moves.PLACES.index(rest)]
            return Staging(f"fighter-{number}", Selection(bonus=BOAR))
        if rest in moves.SPOTS:
            side, index = moves.SPOTS[rest]
            far = scene.actor not in (view.owners[side], view.owners[side ^ 1])
            bonus = None if word == moves.TARGET else word
            selection = Selection(bonus=bonus, far=far) if bonus or far else None
            return Staging(f"fighter-{view.rows[side][index].number}", selection)
        if word in ("pay", "choose"):
            return Staging(f"token-{rest}")
        return Staging({"side": f"side-{rest}", moves.DONE: "confirm"}.get(word, word))

    def groups(self, scene: CompanyScene, move: str) -> Sequence[str]:
        view = scene.view
        word, _space, rest = move.partition(" ")
        if word == "play":
            return [_("Play on {album}", album=_title(view, moves.read_play(rest)[1]))]
        if word == "discard":
            return [_("Discard a card, from the top of this list down")]
        if word == "repeat":
            return [phrases.token_name(BOAR)]
        if rest not in moves.SPOTS:
            return []
        album = _title(view, moves.SPOTS[rest][0] // 2)
        return [album] if word == moves.TARGET else [phrases.token_name(word), album]

    def position(self, scene: CompanyScene) -> list[Passage]:
        view, layout = scene.view, Layout(scene)
        crossed = f" {_('Crossed out.')}" if layout.input.discarding else ""
        hand = [card.face.says() + crossed * card.selected for card in layout.hand]
        return [
            *(_album(view, layout, place) for place in layout.large + layout.strips),
            Passage(
                _("Your hand"), [] if view.seat is None else hand or [_("Your hand is empty.")]
            ),
            Passage(
                _("Players"), [_player(view, layout, p) for p in (layout.near, *layout.rivals)]
            ),
            Passage(_("Pile, stock and discards"), _piles(view, layout)),
        ]


GUIDE = CompanyGuide()
