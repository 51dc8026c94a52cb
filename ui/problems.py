"""The engine's codes for bad arguments and bad saves, in words."""

from engine.errors import Problem
from ui.i18n import _, isolated

_LONGEST_QUOTE = 60


def _quote(value: object) -> str:
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return isolated(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def explain(problem: Problem) -> str:
    values = {key: _quote(value) for key, value in problem.values.items()}
    if "choices" in values:
        choices = ", ".join(map(_quote, problem.values["choices"]))
        return _cause(problem.code, values) + " " + _("Choose from: {choices}.", choices=choices)
    if "lowest" in values:
        return (
            _cause(problem.code, values) + " " + _("It goes from {lowest} to {highest}.", **values)
        )
    return _cause(problem.code, values)


def _cause(code: str, values: dict[str, str]) -> str:
    match code:
        case "unknown_game":
            return _("There is no game called “{given}”.", **values)
        case "unknown_puzzle":
            return _("This game has no puzzle number “{given}”.", **values)
        case "unknown_level":
            return _("A seat cannot be played by “{given}”.", **values)
        case "wrong_number_of_players":
            return _("The number of players cannot be {given} in this game.", **values)
        case "unknown_option":
            return _("This game has no option called “{given}”.", **values)
        case "bad_option_value":
            return _("The option “{option}” cannot be “{given}”.", **values)
        case "unknown_edition":
            return _("There is no edition called “{given}”.", **values)
        case "unknown_language":
            return _("Sesterce does not speak “{given}”.", **values)
        case "bad_seed":
            return _("The seed must be a whole number, not “{given}”.", **values)
        case "bad_day":
            return _("There is no daily deal for “{given}”.", **values)
        case "no_such_rival":
            return _("There is no rival number “{given}”.", **values)
        case "bad_pace":
            return _("The pace cannot be “{given}”.", **values)
        case "no_download":
            return _("A part of the site did not arrive. Check your connection.")
        case "far_and_live":
            return _("A match cannot have both a friend far away and a player on their own device.")
        case "live_in_an_embed":
            return _("To play on several devices, open Sesterce in a tab of its own.")
        case "no_such_match":
            return _(
                "This match is not on this device."
                " Open it on the one where you started it, in the same browser."
            )
        case "saved_by_a_newer_release":
            return _("This match was saved by a newer Sesterce. Reload the page to update.")
        case "illegal_move" | "damaged_move":
            return _("The saved match is damaged at move {number}.", **values)
        case "not_a_saved_match":
            return _("That is not a match saved by Sesterce.")
        case "file_too_large":
            return _("That is too large to be a saved match.")
        case "too_many_moves" | "nested_too_deeply":
            return _("That holds more than Sesterce can open (the limit is {most}).", **values)
        case "too_many_matches":
            return _("That backup holds too many matches (the limit is {most}).", **values)
        case "too_many_players":
            return _("That backup holds too many players (the limit is {most}).", **values)
        case "too_many_editions":
            return _("That backup holds too many boxes (the limit is {most}).", **values)
        case "too_many_pads":
            return _("That backup holds too many score pads (the limit is {most}).", **values)
        case "damaged_pad":
            return _("This score pad is damaged, and cannot be opened.")
        case "no_such_pad":
            return _("This score pad is not on this device. It may be in Recently deleted.")
        case "storage_is_full":
            full = _("This browser cannot keep any more, so nothing has changed.")
            return full + " " + _("Deleting an old match may make room.")
        case "no_name_given":
            return _("Type a name first.")
        case "name_is_taken":
            return _("There is already a player called {given}.", **values)
        case "no_link_given":
            return _("Paste a link first.")
        case "link_is_cut_short":
            return _(
                "The end of the link is missing. Ask for it again, or for the match as a file."
            )
        case "link_is_damaged":
            return _("That is not a whole link to a match.")
        case "not_valid_json":
            return _("That is not a saved match, or it is damaged.")
    return _("The saved match is damaged ({cause}).", cause=values.get("key", code))
