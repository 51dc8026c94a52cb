"""Which screen a fragment names. Each is imported when it is first shown, for a quicker start."""

from engine.errors import require_choice
from ui.screen import Context, Screen
from ui.tables import TABLES


def _game(name: str) -> str:
    require_choice(name, TABLES, "unknown_game")
    return name


def screen_for(fragment: dict[str, str], context: Context, before: Screen) -> Screen:
    matches = context.matches
    match fragment:
        case {"match": match_id}:
            from ui.play.table_screen import TableScreen

            return TableScreen(context, matches.open(match_id), ("match", match_id), fragment)
        case {"review": match_id}:
            from ui.play.review import ReviewScreen

            return ReviewScreen(context, matches.open(match_id), fragment, before.plays(match_id))
        case {"learn": game}:
            from ui.play.lesson_screen import LessonScreen

            return LessonScreen(context, _game(game), fragment)
        case {"setup": game}:
            from ui.screens.setup import SetupScreen

            if isinstance(begun := before.opened_from, SetupScreen) and begun.resume(game):
                return begun
            earlier = matches.open(fragment["like"]) if "like" in fragment else None
            return SetupScreen(context, _game(game), earlier)
        case {"box": game}:
            from ui.screens.editions.screen import BoxScreen

            screen = BoxScreen(context, _game(game))
            screen.opened_from = before
            return screen
        case {"embed": _}:
            from ui.screens.snippet import SnippetScreen

            return SnippetScreen(context)
        case {"saves": _}:
            from ui.screens.saves import SavesScreen

            return SavesScreen(context)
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
