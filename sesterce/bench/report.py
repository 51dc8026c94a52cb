"""What is measured for each game, and the report."""

import os
import platform
from statistics import median

from rich.console import Console
from rich.table import Table

from engine.errors import require_choice
from sesterce import GAMES
from sesterce.bench import bot_speed, bot_wait, live, loading, memory, moves, start, taps, wall_drag
from sesterce.chromium import chromium
from sesterce.site.build import current_site
from sesterce.site.server import hosting


def _workloads(game: str) -> dict[str, moves.Workload]:
    players = GAMES[game].players
    counts = players[0], players[-1]
    if game == "egypt":
        return {f"{n} players, placing walls": moves.while_there_are_walls(n) for n in counts}
    return {f"{n} players": moves.whole_match(game, n, {}) for n in counts}


def _bot_tables(games: list[str], in_pyodide: bool) -> tuple[Table, Table]:
    rates = Table("game", "hard", "plain MCTS", "OpenSpiel’s MCTS", title="Simulations a second")
    timers = bot_speed.timers(in_pyodide)
    times = Table("game", *timers, title="A decision in ms: median, longest")
    for game in games:
        for players in GAMES[game].players[0], GAMES[game].players[-1]:
            label, decisions = f"{game}, {players}", bot_speed.decisions(game, players)
            simulations = bot_speed.simulations(bot_speed.sample_of(decisions))
            rates.add_row(label, *(f"{rate:,.0f}" for rate in simulations))
            taken = [timer(decisions) for timer in timers.values()]
            times.add_row(label, *(f"{1000 * median(t):.1f}, {1000 * max(t):.1f}" for t in taken))
    return rates, times


def print_report(games: list[str], in_browser: bool) -> None:
    for game in games:
        require_choice(game, GAMES, "unknown_game")
    console = Console()
    python = f"{platform.python_implementation()} {platform.python_version()}"
    console.print(f"{python} on {platform.machine()}, {os.cpu_count()} cores", highlight=False)

    speeds = Table("game", "random play", "moves a second", moves.PEER, "ratio")
    for game in games:
        for label, workload in _workloads(game).items():
            ours, peer, ratio = moves.measure(workload)
            speeds.add_row(game, label, f"{ours:,.0f}", f"{peer:,.0f}", f"{ratio:.1f}")
    console.print(speeds)
    console.print(*_bot_tables(games, in_browser))
    if not in_browser:
        return

    with hosting(current_site()) as address, chromium(*live.LOOPBACK_FLAGS) as browser:
        title = f"From a tap to the next frame, Chromium {browser.version}"
        latencies = Table("game", "taps", "median", "95th percentile", title=title)
        for game in games:
            count, middle, high = taps.measure(browser, address, game)
            latencies.add_row(game, str(count), f"{middle:.0f} ms", f"{high:.0f} ms")
        if "parlett" in games:
            for label, (count, middle, high) in live.measure(browser, address).items():
                latencies.add_row(label, str(count), f"{middle:.0f} ms", f"{high:.0f} ms")
        if "egypt" in games:
            count, middle, high = wall_drag.measure(browser, address)
            latencies.add_row(
                "egypt, dragging a wall", str(count), f"{middle:.0f} ms", f"{high:.0f} ms"
            )
        waits = Table(
            "game", "median", "longest", "the page’s longest task", title="While hard thinks"
        )
        for game in games:
            waits.add_row(
                game, *(f"{time:.0f} ms" for time in bot_wait.measure(browser, address, game))
            )
    console.print(latencies, waits)


def print_start_report() -> None:
    site = current_site()
    with hosting(site) as address, chromium() as browser:
        times = start.measure(browser.browser_type, site)
        before, after = memory.measure(browser, address)
    table = Table("to a playable table", "Sesterce", "stock PyScript", "ratio")
    for visit, (ours, stock) in (("first visit", times.first), ("later visit", times.later)):
        table.add_row(visit, f"{ours:.2f} s", f"{stock:.2f} s", f"{ours / stock:.2f}")
    table.add_row("first visit on 4G", f"{times.first_on_4g:.1f} s")
    table.add_row("fetched, gzipped", f"{times.gzipped_bytes / 1e6:.2f} MB")
    table.add_row("memory, then 20 matches on", f"{before:.0f} MB, {after:.0f} MB")
    for count, cost in loading.microseconds_a_move().items():
        table.add_row(f"loading {count} moves, natively", f"{cost:.0f} µs a move")
    Console().print(table)
