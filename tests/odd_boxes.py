"""Hypothesis strategies for editions: the whole vocabulary, out to its limits."""

from hypothesis import strategies as st

from engine.games.cleocatra.components import ABILITIES
from engine.games.company import components as words
from engine.games.egypt.components import EFFECTS

HOSTILE = "<img src=x>{0}{n}\"'&%s"
# Ids that the rules, the page or its style also use for something else.
_IDS = "a board tile items get bonus discard go village none card red legionary x_1 pile plain"
_IDS = _IDS.split()


def _table(optional=None, **required):
    def strategies(values):
        return {k: v if isinstance(v, st.SearchStrategy) else st.just(v) for k, v in values.items()}

    return st.fixed_dictionaries(strategies(required), optional=strategies(optional or {}))


def _one(*choices):
    return st.sampled_from(choices)


def _named(card, fewest, most, skip=0):
    """A list of cards, each with an id of its own."""
    ids = _IDS[skip:] + [f"c{skip}_{number}" for number in range(most)]
    return st.lists(card, min_size=fewest, max_size=most).map(
        lambda cards: [{"id": name} | card for name, card in zip(ids, cards, strict=False)]
    )


def _card(*powers, **facts):
    """With one of the powers, or a note in its place."""
    power = st.one_of(*powers, _table(note=HOSTILE))
    return st.builds(dict.__or__, _table(**facts), power)


def _box(game, **components):
    return _table(format=1, game=game, name=HOSTILE, **components)


def _with_values(romans):
    return [roman | {"value": 99 - 3 * place} for place, roman in enumerate(romans)]


_POTIONS = st.lists(st.integers(0, 5), min_size=10, max_size=10)
_PARLETT = _box(
    "parlett",
    set_bonus=st.lists(st.integers(0, 1000), min_size=6, max_size=6),
    gauls=_named(_table(name=HOSTILE, potions=_POTIONS), 5, 5),
    romans=_named(_card(_table(), name=HOSTILE, copies=st.integers(1, 6)), 1, 10).map(_with_values),
    pirates=_named(_card(_table(frees=_one("highest", "lowest", "choice", "a"))), 0, 12, skip=10),
)

_COLOUR = _card(
    _table(ability=_one(*ABILITIES)),
    name=HOSTILE,
    copies=st.integers(1, 8),
    left_out_by_two=st.integers(0, 1),
)
_CLEOCATRA = _box(
    "cleocatra",
    rescuers=st.integers(1, 6),
    inspectors=st.integers(1, 8),
    goal=st.integers(1, 99),
    colours=_named(_COLOUR, 1, 8),
)


@st.composite
def _maps(draw):
    width, height = draw(st.integers(3, 26)), draw(st.integers(3, 26))
    ground = draw(st.text("~.", min_size=1, max_size=5)) * width * height
    cells = list(ground[: width * height])
    spots = st.integers(0, len(cells) - 1)
    for spot, sign in draw(st.lists(st.tuples(spots, _one(*"#*+")), max_size=12)):
        cells[spot] = sign
    cells[draw(spots)], cells[-1 - draw(spots)] = "v", "p"
    return "\n".join("".join(cells[y * width : (y + 1) * width]) for y in range(height))


_STEPS = st.integers(1, 9)
_EGYPT_CARD = _card(
    _table(power=_one("sabre", "pilum", "lift")),
    name=HOSTILE,
    steps=_STEPS,
    copies=_one(21, 1, 7, 60),
)
_PAPYRUS = _card(
    _table(effect=_one(*EFFECTS[:2]), steps=_STEPS),
    _table(effect=_one(*EFFECTS[2:])),
    name=HOSTILE,
    copies=st.integers(1, 12),
)
_EGYPT = _box(
    "egypt",
    map=_maps(),
    sabres=st.integers(0, 20),
    pilums=st.integers(0, 20),
    cards=_named(_EGYPT_CARD, 1, 8),
    papyri=_named(_PAPYRUS, 0, 8, skip=8),
)

_TYPES = st.lists(_one(*words.TYPES), min_size=1, max_size=3, unique=True)
_KIND = {"camp": _one(*words.CAMPS), "types": _TYPES}
_PLACE = {"side": _one("own", "rival", "either"), "where": _one(*words.WHERE)}
_WEAK = {"at_most": st.integers(2, 20)}
_AMOUNT = st.integers(1, 4)
_WHO = _one(*words.WHO)
_CALL = _table(verb="call", target=_table(_KIND | _WEAK))
_ANY_BUT_A_CALL = st.one_of(
    _table(
        verb=_one("eliminate", "knock_out", "revive"),
        target=_table(_KIND | _PLACE | _WEAK | {"pick": _one(*words.PICKS)}),
    ),
    _table(verb="draw", who=_WHO, amount=_AMOUNT),
    _table(verb="discard", what="card", who=_WHO, amount=_AMOUNT),
    _table(verb=_one("gain", "discard"), what=_one(*words.TOKENS), who=_WHO),
    _table(verb=_one("gain", "discard"), what="bonus", who=_one("self", "rival")),
)
_CONDITION = st.one_of(
    _table(verb="need", target=_table(_KIND | _PLACE)),
    _table(verb="discard", what=_one(*words.KINDS_OF)),
    _table(verb="discard", what="card", amount=_AMOUNT),
)
_CHARACTER = st.builds(
    dict.__or__,
    _table(camp=_one(*words.COLOURS)) | _table(camp="neutral", back=_one(*words.COLOURS)),
    _table(
        {
            "types": _TYPES,
            "power": _CALL | _ANY_BUT_A_CALL,
            "condition": _CONDITION,
            "note": HOSTILE,
        },
        name=HOSTILE,
        force=st.integers(2, 8),
        copies=_one(8, 4, 20),
    ),
)
_STANDING = st.one_of(
    _table(verb="strengthen", amount=_AMOUNT, target=_table(_KIND)),
    _table(verb=_one("protect", "silence"), target=_table(_KIND)),
    _table(verb="bar", target=_table(types=_TYPES)),
    _table(verb="ban", what=_one(*words.BONUSES)),
)
_RULE = st.one_of(
    st.builds(dict.__or__, _table(moment="in_play"), _STANDING),
    st.builds(dict.__or__, _table(moment="won"), _ANY_BUT_A_CALL),
    st.builds(dict.__or__, _table(moment="revealed"), _CALL | _ANY_BUT_A_CALL),
    st.builds(dict.__or__, _table(moment="played", cause=_table(_KIND)), _CALL | _ANY_BUT_A_CALL),
)


def _with_starting(albums):
    return [a | {"starting": a.get("rule", {}).get("moment") != "revealed"} for a in albums]


_PLENTY = _one(4, 99)
_COMPANY = _box(
    "company",
    stock=_table(
        potion=_PLENTY, fish=_PLENTY, boar=_PLENTY, legionary=_PLENTY, centurion=_one(0, 9)
    ),
    characters=_named(_CHARACTER, 5, 12),
    albums=_named(_card(_table(rule=_RULE), name=HOSTILE), 16, 16).map(_with_starting),
)

ODD_BOXES = {"parlett": _PARLETT, "cleocatra": _CLEOCATRA, "egypt": _EGYPT, "company": _COMPANY}
