"""`company` in the editor: its characters, albums and tokens, and the words of its sentences."""

from engine.edition import Fields
from engine.games.company.components import CAMPS, CARD, DRAW, STRENGTHEN, TOKENS, Box
from ui.editor.forms import Forms, Group, Look, Path, Piece
from ui.i18n import _, listing, signed
from ui.tables.company.pieces import faces, phrases


class CompanyForms(Forms[Box]):
    order = (
        *("id", "name", "force", "moment", "cause", "verb", "target", "pick", "camp", "back"),
        *("types", "at_most", "side", "where", "what", "amount", "who", "condition", "power"),
        *("rule", "note", "copies", "starting", "stock", *TOKENS),
    )

    def groups(self) -> list[Group]:
        return [
            Group(
                "characters",
                _("Characters"),
                facts=("backs",),
                add=_("Add a character"),
                new={"name": _("New character"), "camp": "gaul", "force": 4},
            ),
            Group(
                "albums",
                _("Albums"),
                facts=("starting",),
                add=_("Add an album"),
                new={"name": _("New album"), "rule": {"moment": "won", "verb": DRAW}},
            ),
            Group("tokens", _("Tokens"), keys=("stock",), facts=("stock",)),
        ]

    def look(self, box: Box, piece: Piece) -> Look:
        if piece.group.id == "characters":
            card = list(box.characters.values())[piece.number]
            face = faces.face(box, card.id)
            words = " ".join(filter(None, (face.condition, face.power, face.note)))
            return Look(face.name, words or _("No power."), face, card.copies, face.kinds)
        if piece.group.id == "albums":
            album = list(box.albums.values())[piece.number]
            book = faces.book(box, album.id)
            return Look(book.name, book.whole_rule, (book, album.starting))
        counts = (f"{phrases.token_name(token)} × {n}" for token, n in box.stock.items())
        return Look(_("Bonuses and helmets"), listing(counts), box.stock)

    def label(self, path: Path) -> str:
        key = _key(path)
        if key in TOKENS:
            return phrases.token_name(key)
        return {
            "name": _("Name"),
            "force": _("Force"),
            "camp": _("Camp"),
            "back": _("Back of the card"),
            "types": _("Types"),
            "condition": _("To play it"),
            "power": _("Power"),
            "rule": _("Rule"),
            "note": _("Note"),
            "copies": _("Copies"),
            "starting": _("Starting album"),
            "stock": _("How many are in the box"),
            "moment": _("When"),
            "verb": _("What it does"),
            "pick": _("Which one"),
            "at_most": _("Force"),
            "side": _("Which side"),
            "where": _("Where"),
            "what": _("What"),
            "amount": _("How many"),
            "who": _("For whom"),
        }[key]

    def option(self, box: Box, path: Path, value: str, fields: Fields) -> str:
        if len(path) == 1:  # the character's own camp, back or type
            return phrases.kind_name(value)
        match _key(path):
            case "verb" if path[0] == "condition":
                return _conditions()[value]
            case "verb":
                return _verbs()[value]
            case "camp":
                return dict(zip(("", *CAMPS), _camps(), strict=True))[value]
            case "types":
                return _type(value, is_first=path[-1] == 0)
            case "at_most":
                return _("of force {n} or less", n=value) if int(value) else _("of any force")
            case "what":
                return _("cards") if value == CARD else phrases.thing(value)
            case "amount":
                return _amount(int(value), fields["verb"].value)
        return _words()[_key(path)][value]


def _key(path: Path) -> str:
    return next(key for key in reversed(path) if isinstance(key, str))


def _conditions() -> dict[str, str]:
    return {"": _("nothing is needed"), "discard": _("discard"), "need": _("you need a character")}


def _verbs() -> dict[str, str]:
    return {
        "": _("no power"),
        "call": _("call a character"),
        "eliminate": _("eliminate"),
        "knock_out": _("knock out"),
        "revive": _("revive"),
        "draw": _("draw"),
        "gain": _("gain"),
        "discard": _("discard"),
        "strengthen": _("strengthen every character"),
        "protect": _("protect every character"),
        "bar": _("nobody may play a character"),
        "silence": _("take the power from every character"),
        "ban": _("nobody may use"),
    }


def _camps() -> tuple[str, ...]:
    return _("of any camp"), _("among the Gauls"), _("among the Romans"), _("among the neutrals")


def _type(kind: str, is_first: bool) -> str:
    if not kind:
        return _("of any type") if is_first else _("or…")
    name = phrases.kind_name(kind)
    return _("of the type {type}", type=name) if is_first else _("or {type}", type=name)


def _amount(amount: int, verb: str) -> str:
    if verb == STRENGTHEN:
        return _("by {amount}", amount=signed(amount))
    return phrases.thing(CARD, amount) if verb == DRAW else f"× {amount}"


def _words() -> dict[str, dict[str, str]]:
    return {
        "moment": {
            "revealed": _("when you reveal it"),
            "in_play": _("all the time, here"),
            "played": _("when you play here a character"),
            "won": _("when you win it"),
        },
        "pick": {
            "one": _("a character"),
            "strongest": _("the strongest character"),
            "weakest": _("the weakest character"),
            "all": _("every character"),
        },
        "side": {
            "either": _("on either side"),
            "own": _("on your side"),
            "rival": _("on your rival’s side"),
        },
        "where": {
            "here": _("on this album"),
            "elsewhere": _("on another album"),
            "anywhere": _("on any album"),
        },
        "who": {
            "self": _("for you"),
            "rival": _("for your rival"),
            "both": _("for you and your rival"),
            "everyone": _("for everyone"),
        },
    }


FORMS = CompanyForms()
