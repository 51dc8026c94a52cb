"""Adds and names players, for the screens that offer it. `BadArgument` says why it cannot."""

from engine.errors import BadArgument, problem
from engine.match_info import MAX_NAME
from ui.screen import Context
from ui.store.profiles import UNNAMED, Profile


def _name_in(typed: str) -> str:
    if name := typed.strip()[:MAX_NAME].strip():
        return name
    raise BadArgument(problem("no_name_given"))


def add_player(context: Context, typed: str) -> Profile:
    profiles, name = context.profiles, _name_in(typed)
    if known := profiles.find(name):
        raise BadArgument(problem("name_is_taken", given=known.name))
    profiles.save(profile := Profile(name, profiles.rarest_colour()))
    context.host.keep_storage()
    return profile


def rename_player(context: Context, profile: Profile, typed: str) -> str:
    """Change the name in the profile and in its matches, and give the new one."""
    name = _name_in(typed)
    if name != profile.name:
        context.profiles.rename(profile, name)
        context.matches.rename_player(profile.name, name)
    return name


def namesake_of(context: Context, profile: Profile, typed: str) -> Profile | None:
    """The known player whose name the unnamed one has typed. They may be the same person."""
    return context.profiles.find(_name_in(typed)) if profile.name == UNNAMED else None


def join_players(context: Context, namesake: Profile) -> None:
    """Give all that the unnamed player has done to a named one."""
    unnamed, named = context.profiles.get(UNNAMED), context.profiles.get(namesake.name)
    if unnamed and named:
        context.profiles.join(unnamed, named)
        context.matches.rename_player(UNNAMED, named.name)
