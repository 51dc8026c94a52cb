"""Which screen a fragment names. Each is imported when it is first shown, for a quicker start."""

from engine.errors import require_choice
from ui.address import puzzles_game
from ui.screen import Context, Screen
from ui.store.entries import Entry
from ui.store.link_play import awaits_seats
from ui.store.matches import MatchStore
from ui.tables import TABLES


def _game(name: str) -> str:
    require_choice(name, TABLES, "unknown_game")
    return name


def _has_people(entry: Entry) -> bool:
    return any(seat.belongs_to_a_person for seat in entry.info.seats)


def _needs_seats(entry: Entry) -> bool:
    """Whether to ask who plays here first. A finished match has no secret left, and just opens."""
    return awaits_seats(entry.info) and not entry.over


def _seats_screen(context: Context, entry: Entry) -> Screen:
    from ui.screens.seats import SeatsScreen

    return SeatsScreen(context, entry)


def _correct_records(context: Context, pad_id: str) -> None:
    """Score a restored pad again, since it may have taken the place of another version."""

    def correct(has_arrived: bool) -> None:
        if has_arrived:
            from ui.pad.records import correct_from_store

            correct_from_store(pad_id, context.host.device, context.profiles)

    context.host.load_parts(parts_for({"pad": pad_id}, context.matches), correct)


def is_live(fragment: dict[str, str], matches: MatchStore) -> bool:
    """Whether a fragment names a screen of live play, whose code is a part of its own."""
    if "match" in fragment:
        entry = matches.entry(fragment["match"])
        return bool(entry.info.guest_seats) and not entry.over
    return bool(fragment.keys() & {"join", "scan", "lobby"})


def parts_for(fragment: dict[str, str], matches: MatchStore) -> list[str]:
    """The parts that hold the code of a fragment's screen, besides any game that it names."""
    is_daily = "match" in fragment and bool(matches.entry(fragment["match"]).info.device.daily)
    needed = {
        "live": is_live(fragment, matches),
        "daily": is_daily or "daily" in fragment or "embed" in fragment,
        "journey": "journey" in fragment,
        "review": "review" in fragment,
        "editor": "edit" in fragment,
        "embed": "embed" in fragment,
        "puzzles": puzzles_game(fragment) is not None,
        **{f"puzzles-{game}": puzzles_game(fragment) == game for game in TABLES},
        "parlett": "pad" in fragment,
        "pad": "pad" in fragment,
    }
    return [part for part in needed if needed[part]]


def screen_for(fragment: dict[str, str], context: Context, before: Screen) -> Screen:
    matches = context.matches
    if context.live or is_live(fragment, matches):
        from ui.live.routes import live_screen

        if live := live_screen(fragment, context, before):
            return live
    match fragment:
        case {"seats": match_id} if _has_people(entry := matches.entry(match_id)):
            return _seats_screen(context, entry)
        case {"match": match_id} | {"review": match_id} if _needs_seats(
            entry := matches.entry(match_id)
        ):
            return _seats_screen(context, entry)
        case {"match": match_id} if dealt_on := matches.entry(match_id).info.device.daily:
            from ui.daily.routes import daily_table

            return daily_table(context, fragment, dealt_on)
        case {"match": match_id} | {"seats": match_id}:
            from ui.play.opening import table_screen

            return table_screen(context, fragment | {"match": match_id})
        case {"review": match_id}:
            from ui.play.opening import past_screen

            return past_screen(context, fragment, before.plays(match_id))
        case {"puzzles": _} | {"puzzle": _}:
            from ui.puzzles.routes import puzzles_screen

            return puzzles_screen(context, fragment)
        case {"learn": game}:
            from ui.play.lesson_screen import LessonScreen

            return LessonScreen(context, _game(game), fragment)
        case {"setup": game}:
            from ui.screens.setup import SetupScreen

            if isinstance(begun := before.opened_from, SetupScreen) and begun.is_for(game):
                begun.use_chosen_box()
                return begun
            return SetupScreen(context, _game(game), fragment.get("like"))
        case {"journey": game}:
            from ui.journey.screen import journey_screen

            return journey_screen(context, _game(game), fragment)
        case {"box": game}:
            from ui.screens.editions.screen import BoxScreen

            screen = BoxScreen(context, _game(game))
            screen.opened_from = before.opened_from or before
            return screen
        case {"edit": game}:
            from ui.editor.screen import EditorScreen

            editor = EditorScreen(context, _game(game), fragment)
            editor.opened_from = before.opened_from
            return editor
        case {"pad": ""}:
            from ui.pad.start import StartScreen

            begun = before.opened_from
            return begun if isinstance(begun, StartScreen) else StartScreen(context)
        case {"pad": _}:
            from ui.pad.screen import PadScreen

            return PadScreen(context, fragment)
        case {"embed": _}:
            from ui.embed.screen import EmbedScreen

            return EmbedScreen(context, fragment)
        case {"daily": game}:
            from ui.daily.routes import daily_screen

            return daily_screen(context, _game(game), fragment)
        case {"saves": _}:
            from ui.screens.saves import SavesScreen

            return SavesScreen(context)
        case {"deleted": _}:
            from ui.screens.deleted import DeletedScreen

            return DeletedScreen(context, lambda pad_id: _correct_records(context, pad_id))
        case {"who": back}:
            from ui.screens.who import WhoScreen

            return WhoScreen(context, back)
        case {"players": _}:
            from ui.screens.players import PlayersScreen

            return PlayersScreen(context)
    from ui.screens import menu

    match fragment:
        case {"rules": game}:
            return menu.RulesScreen(context, _game(game))
        case {"settings": _}:
            return menu.SettingsScreen(context)
        case {"credits": _}:
            return menu.CreditsScreen(context)
    return menu.MenuScreen(context)
