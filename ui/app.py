"""From the address to a screen, and from a tap to that screen."""

import traceback
from collections.abc import Callable
from typing import Any

from jinja2 import Environment

from engine.errors import Refused, problem, require_choice
from engine.formats.links import pack, unpack
from engine.rng import derive_seed
from ui import address, i18n
from ui.host import Host, Tap
from ui.routes import parts_for, screen_for
from ui.screen import Context, NoScreen, Screen
from ui.screens.notice import NoticeScreen
from ui.store import link_play
from ui.store.matches import PREFIX, MatchStore
from ui.store.profiles import ProfileStore
from ui.store.settings import Settings
from ui.store.writing import write
from ui.tables import TABLES

_CARRIED = "carried"  # in a fragment: its link is the player's own match, out of an embed


class App:
    """Shows the screen that the address names, and hands it the taps."""

    def __init__(self, host: Host, templates: Environment, language: str) -> None:
        i18n.use_language(language)
        self._host = host
        self._templates = templates
        self.settings = Settings(host)
        kept = MatchStore(host), ProfileStore(host.device), self.settings
        self._context = Context(
            host, *kept, self.redraw, self._draw, self._render, self.navigate, self._reopen
        )
        self._slot = f"embed:{derive_seed(host.embed):x}" if host.embed else None
        self._first_address = host.address()
        self._last_seen = host.today()
        self.screen: Screen = NoScreen(self._context)
        self._context.deleted.drop_expired()

    def guard(self, work: Callable[[], None]) -> None:
        """Do some work, and show a notice if it fails. Every way into the app passes here."""
        try:
            work()
        except Exception as error:
            # The exception's own text is left out: it could quote a hidden card.
            frames = "".join(traceback.format_tb(error.__traceback__))
            self._host.report(f"{frames}{type(error).__name__}")
            self._show(NoticeScreen(self._context, None, self.screen.match_id))

    def route(self) -> None:
        """Show what the address names."""
        query, fragment = map(address.parameters, self._host.address())
        try:
            self._read_preferences(query)
            if missing := self._parts_missing(query, fragment):
                self._host.load_parts(missing, self._parts_arrived)
            elif "game" in query and (named := address.screen_named(query)):
                self.navigate(named, replace=True)
            elif "game" in query or "link" in fragment:
                self._show(NoScreen(self._context))  # the link may be news for the open match
                self.navigate(f"match={self._match_named(query, fragment)}", replace=True)
            elif not self.screen.follow(fragment):
                if self._slot and "match" in fragment:
                    write(self._host.device, self._slot, fragment["match"])
                self._show(screen_for(fragment, self._context, self.screen))
        except Refused as error:
            self._show(NoticeScreen(self._context, error, fragment.get("match")))

    def navigate(self, fragment: str, replace: bool = False) -> None:
        self._host.go(fragment, replace=replace)
        self.route()

    def tap(self, tap: Tap) -> None:
        if tap.act == "go":
            self.navigate(tap.arg)
        elif tap.act == "language":
            write(self._host.device, "language", tap.arg)
            self._host.tab.write("language", tap.arg)
            i18n.use_language(tap.arg)
            self._host.go(self._host.address()[1], replace=True)  # or `?lang=` would undo it
            self.redraw()
        elif tap.act == "setting":
            self.settings.set(tap.arg, tap.value)
            self.redraw()
        elif self.screen.is_ready:
            self.screen.tap(tap)

    def stored_elsewhere(self, key: str) -> None:
        """Another tab wrote to storage. If it moved in this match, catch up with it."""
        if key.startswith(PREFIX) and self.screen.plays(key.removeprefix(PREFIX)):
            self._reopen()

    def installation_changed(self) -> None:
        """Redraw if this screen tells of updates. Only the menu does, never a match."""
        if self.screen.tells_of_updates:
            self.redraw()

    def came_back(self) -> None:
        """The page is in sight again. If that is on another day, its deal is another too."""
        last_seen, self._last_seen = self._last_seen, self._host.today()
        if last_seen != self._last_seen:
            self.redraw()

    def address_for_new_tab(self) -> str:
        """The address at which an embed's screen carries on in a tab of its own.

        It holds the whole match, since a frame's storage may not be the tab's.
        """
        host, match_id = self._host, self.screen.match_id
        save = self._context.matches.text(match_id) if match_id else None
        fragment = f"{_CARRIED}&link={pack(save)}" if save else host.address()[1]
        pace = host.tab.read("pace")
        query = f"lang={i18n.language()}" + (f"&pace={pace}" if pace else "")
        return f"{host.site()}?{query}#{fragment}"

    def _reopen(self) -> None:
        self._show(NoScreen(self._context))
        self.route()

    def redraw(self) -> None:
        if self.screen.is_ready:
            self._draw(self.screen.values())

    def _render(self, template: str, values: dict[str, Any]) -> str:
        return self._templates.get_template(template).render(values)

    def _draw(self, values: dict[str, Any]) -> None:
        screen = self.screen
        markup = self._render(screen.template, values)
        self._host.draw(markup, self.settings.pace)
        self._host.describe(screen.title(), i18n.language(), screen.state, screen.moves)

    def _read_preferences(self, query: dict[str, str]) -> None:
        """Keep the query's language and pace for the tab, since the query is about to go."""
        if "lang" in query:
            language = query["lang"].lower().partition("-")[0]
            require_choice(language, i18n.LANGUAGES, "unknown_language")
            self._host.tab.write("language", language)
            i18n.use_language(language)
        if "pace" in query:
            self._host.tab.write("pace", str(address.read_pace(query["pace"])))
        if "game" not in query and query.keys() & {"lang", "pace"}:
            self._host.go(self._host.address()[1], replace=True)  # or going back would repeat them

    def _parts_missing(self, query: dict[str, str], fragment: dict[str, str]) -> list[str]:
        matches = filter(
            None,
            (*map(fragment.get, ("match", "review", "seats", "lobby", "like")), self._own_match()),
        )
        needed = [
            *address.games_named(query, fragment),
            *map(self._context.matches.game_of, matches),
        ]
        parts = [game for game in TABLES if game in needed]
        parts += parts_for(fragment, self._context.matches)
        return [part for part in parts if not self._host.has_part(part)]

    def _own_match(self) -> str | None:
        """The one that this embed was playing, if it is still stored."""
        kept = self._host.device.read(self._slot) if self._slot else None
        return kept if kept and self._context.matches.text(kept) else None

    def _parts_arrived(self, all_of_them: bool) -> None:
        if all_of_them:
            self.route()
        else:
            self._show(NoticeScreen(self._context, Refused(problem("no_download")), None))

    def _match_named(self, query: dict[str, str], fragment: dict[str, str]) -> str:
        """Store the match that the address holds, and give its id. An embed resumes its own."""
        embedded = self._slot and self._host.address() == self._first_address  # not a pasted link
        if embedded and (kept := self._own_match()):
            return kept
        matches = self._context.matches
        if "link" not in fragment:
            return address.create_match(query, self._host, matches)
        save = unpack(link_play.pasted_link(fragment["link"]))
        if _CARRIED in fragment:
            arrival = matches.restore(save)
            self._context.arrival = arrival if arrival.outcome == "copied" else None
        else:
            # Two embedded tables that show one link do not share its match.
            arrival = self._context.arrival = matches.receive(save, as_copy=bool(embedded))
        return arrival.id

    def _show(self, screen: Screen) -> None:
        self.screen.leave()
        self.screen = screen
        self._host.announce("")
        screen.enter()
