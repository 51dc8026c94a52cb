"""Why a move is not allowed, from what its seat knows."""

from dataclasses import replace

from engine.errors import Problem, problem
from engine.games.company import legal
from engine.games.company.components import (
    AIMED,
    ALL,
    ANY_BONUS,
    BOAR,
    BONUSES,
    CALL,
    FISH,
    GAIN,
    KNOCK_OUT,
    POTION,
    REVIVE,
    TOKENS,
)
from engine.games.company.mechanics import effects, pieces
from engine.games.company.moves import BONUS, PLACES, SPOTS, bonus_spent_on, read_play
from engine.games.company.state import (
    ALBUM_RULE,
    CONSOLATION,
    COST,
    OFFER_POWER,
    ORIENT,
    REFRESHING,
    REPEAT_POWER,
    TURN,
    USE_BONUS,
    CompanyState,
    Fighter,
    album_at,
    side_of,
)

NO_USE = ("no_bonus_has_a_use", "bonus_has_no_use", "power_has_no_target")
_CHOOSING = ("power", "target", "choose")
_WORDS = {
    TURN: ("play", "bonus", "refresh"),
    COST: ("pay", "discard"),
    REFRESHING: ("discard", "done"),
    USE_BONUS: (*BONUSES, "repeat"),
    OFFER_POWER: (*_CHOOSING, "decline"),
    REPEAT_POWER: _CHOOSING,
    ALBUM_RULE: _CHOOSING,
    CONSOLATION: ("choose",),
    ORIENT: ("side",),
}


def why_not(state: CompanyState, seat: int, move: str) -> Problem | None:
    code = _reason(state, seat, move)
    if code in NO_USE and (album := _album_in_the_way(state, seat, move)):
        return problem("stopped_by_album", move=move, album=album)
    return problem(code, move=move) if code else None


def _album_in_the_way(state: CompanyState, seat: int, move: str) -> str | None:
    """An album without whose rule the bonus would have a use."""
    for place in range(len(state.albums)):
        album, albums = album_at(state, place), list(state.albums)
        albums[place] = replace(album, banned=None, protected=frozenset(), silenced=frozenset())
        uses = legal.bonus_uses(replace(state, albums=albums), seat)
        if any(move in (BONUS, use, bonus_spent_on(use)) for use in uses):
            return album.id
    return None


def _reason(state: CompanyState, seat: int, move: str) -> str | None:
    """A refusal's code; None for nonsense."""
    word, _, rest = move.partition(" ")
    if move == "decline" and state.task.kind in (ALBUM_RULE, REPEAT_POWER):
        return "cannot_be_declined"
    if word not in _WORDS[state.task.kind]:
        is_move = any(word in words for words in _WORDS.values())
        return "another_decision_comes_first" if is_move else None
    match word:
        case "play":
            return _play(state, seat, *read_play(rest))
        case "bonus" if not rest:
            held = any(state.tokens[seat][bonus] for bonus in BONUSES)
            return "no_bonus_has_a_use" if held else "no_bonus_held"
        case "discard":
            return _discard(state, seat, rest)
        case "pay" if rest in TOKENS:
            return "not_the_cost" if state.tokens[seat][rest] else "token_not_held"
        case "potion" | "fish" | "boar" if rest in SPOTS:
            return _bonus(state, seat, word, *SPOTS[rest])
        case "potion" | "fish" | "boar" if not rest:
            return _unaimed(state, seat, word)
        case "power" if not rest:
            aimed = effects.effect_of(state, state.task).verb in AIMED
            return "target_needed" if aimed else "bonus_must_be_chosen"
        case "repeat" if rest in tuple(PLACES):
            return _repeat(state, seat, PLACES.index(rest))
        case "target" if rest in SPOTS:
            return _target(state, seat, *SPOTS[rest])
        case "choose" if rest in BONUSES:
            return _choice(state, seat, rest)
    return None


def _is_own(state: CompanyState, seat: int, place: int) -> bool:
    return any(side >> 1 == place for side in state.sides[seat])


def _play(state: CompanyState, seat: int, card: str, place: int) -> str | None:
    character = state.setup.edition.characters.get(card)
    if character is None or place < 0:
        return None
    if card not in state.hands[seat]:
        return "card_not_in_hand"
    if not _is_own(state, seat, place):
        return "album_out_of_reach"
    if not character.plays[side_of(state, seat, place)]:
        return "wrong_camp"
    if card in state.heroes:
        return "hero_already_in_play"
    return "barred_by_album" if card in album_at(state, place).barred else "condition_unmet"


def _discard(state: CompanyState, seat: int, card: str) -> str | None:
    if card not in state.setup.edition.characters:
        return None
    if card not in state.hands[seat]:
        return "card_not_in_hand"
    if state.task.kind == COST and not state.task.owed:
        return "not_the_cost"
    return "discards_go_in_alphabetical_order"


def _fighter(state: CompanyState, side: int, index: int) -> Fighter | None:
    return (
        state.rows[side][index]
        if side < len(state.rows) and index < len(state.rows[side])
        else None
    )


def _unfit(fighter: Fighter, revives: bool) -> str | None:
    if fighter.down == revives:
        return None
    return "character_is_knocked_out" if fighter.down else "character_is_not_knocked_out"


def _bonus(state: CompanyState, seat: int, bonus: str, side: int, index: int) -> str | None:
    fighter = _fighter(state, side, index)
    if not state.tokens[seat][bonus]:
        return "token_not_held"
    if fighter is None:
        return "nobody_there"
    album = album_at(state, side >> 1)
    if album.banned == bonus:
        return "banned_by_album"
    if unfit := _unfit(fighter, bonus == BOAR):
        return unfit
    if bonus == POTION:
        return "already_has_a_potion"
    return effects.shield(state, KNOCK_OUT if bonus == FISH else REVIVE, album, fighter)


def _unaimed(state: CompanyState, seat: int, bonus: str) -> str:
    if not state.tokens[seat][bonus]:
        return "token_not_held"
    usable = bonus in map(bonus_spent_on, legal.bonus_uses(state, seat))
    return "target_needed" if usable else "bonus_has_no_use"


def _repeat(state: CompanyState, seat: int, place: int) -> str:
    if not state.tokens[seat][BOAR]:
        return "token_not_held"
    if not _is_own(state, seat, place):
        return "album_out_of_reach"
    if album_at(state, place).banned == BOAR:
        return "banned_by_album"
    if legal.last_visible(state, place):
        return "power_has_no_target"
    present = state.rows[2 * place] + state.rows[2 * place + 1]
    is_there = any(fighter.number == state.last_played[place] for fighter in present)
    return "character_is_knocked_out" if is_there else "nobody_there"


def _target(state: CompanyState, seat: int, side: int, index: int) -> str:
    effect, fighter = effects.effect_of(state, state.task), _fighter(state, side, index)
    if fighter is None:
        return "nobody_there"
    if effect.verb not in AIMED:
        return "not_a_target"
    if effect.target.pick == ALL:
        return "power_acts_on_all_its_targets"
    if effect.verb == CALL and side == side_of(state, seat, state.task.place):
        return "already_on_your_side"
    revives = effect.verb == REVIVE
    if unfit := _unfit(fighter, revives):
        return unfit
    named = effects.named(state, effect.target, seat, state.task.place, revives)
    if (side, index, fighter) not in named:
        return "not_a_target"
    return effects.shield(state, effect.verb, album_at(state, side >> 1), fighter) or "not_a_target"


def _choice(state: CompanyState, seat: int, bonus: str) -> str:
    effect = effects.effect_of(state, state.task)
    if effect.what != ANY_BONUS:
        return "not_a_target"
    (player,) = effects.affected(state, effect.who, seat, state.task.place)
    if effect.verb != GAIN:
        return "token_not_held" if player == seat else "rival_lacks_that_bonus"
    return "two_alike_at_most" if pieces.holds_most(state, player, bonus) else "stock_is_empty"
