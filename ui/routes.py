"""Which screen a fragment names. Each is imported when it is first shown, for a quicker start."""

from engine.errors import require_choice
from ui.screens.base import Context, Screen
from ui.tables import TABLES


def _game(name: str) -> str:
    require_choice(name, TABLES, "unknown_game")
    return name


def screen_for(fragment: dict[str, str], context: Context, before: Screen) -> Screen:
    shelf = context.shelf
    match fragment:
        case {"match": match_id}:
            from ui.frame.screen import TableScreen

            return TableScreen(context, shelf.open(match_id), ("match", match_id), fragment)
        case {"review": match_id}:
            from ui.frame.review import ReviewScreen

            return ReviewScreen(context, shelf.open(match_id), fragment, before.plays(match_id))
        case {"learn": game}:
            from ui.frame.tutor import LessonScreen

            return LessonScreen(context, _game(game), fragment)
        case {"setup": game}:
            from ui.screens.setup import SetupScreen

            if isinstance(begun := before.opened_from, SetupScreen) and begun.resume(game):
                return begun
            earlier = shelf.open(fragment["like"]) if "like" in fragment else None
            return SetupScreen(context, _game(game), earlier)
        case {"box": game}:
            from ui.editions.screen import BoxScreen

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
    from ui.screens import reading

    match fragment:
        case {"rules": game}:
            return reading.RulesScreen(context, _game(game))
        case {"settings": _}:
            return reading.SettingsScreen(context)
        case {"credits": _}:
            return reading.CreditsScreen(context)
    return reading.MenuScreen(context)
