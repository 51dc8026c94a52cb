"""The command line. Each command imports what it needs, so `--help` answers at once."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer

from engine.errors import BadEdition, Refused
from sesterce import GAMES
from sesterce.failure import Failure

app = typer.Typer(
    help="Sesterce: a box of tabletop games that runs in the browser.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

Wheels = Annotated[
    list[Path] | None,
    typer.Option("--with", metavar="WHEEL", help="Add a bot from a pure-Python wheel."),
]


@app.callback()
def _escape_what_the_output_cannot_encode() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


@contextmanager
def _plain_errors() -> Iterator[None]:
    """Turn an expected failure into a message and an exit code."""
    try:
        yield
    except (Refused, Failure, OSError) as error:
        typer.echo(f"sesterce: {error}", err=True)
        raise typer.Exit(2 if isinstance(error, Refused) else 1) from None


@app.command()
def serve(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="8417 by default. Saves belong to their address."),
    ] = None,
    open_browser: Annotated[bool, typer.Option("--open/--no-open", help="Open a browser.")] = True,
    lan: Annotated[
        bool, typer.Option("--lan", help="Also serve the local network, for live play.")
    ] = False,
    wheels: Wheels = None,
) -> None:
    """Build the site if needed, and serve it on this machine."""
    from sesterce.site.add_ons import with_add_ons
    from sesterce.site.build import current_site
    from sesterce.site.server import lan_address, serve_until_stopped

    with _plain_errors(), with_add_ons(current_site(), wheels or []) as site:
        serve_until_stopped(site, port, open_browser, lan_address() if lan else None)


@app.command()
def build(
    target: Annotated[str, typer.Argument(metavar="DIR", help="A folder, or a name in .zip.")],
    wheels: Wheels = None,
) -> None:
    """Write the whole static site, runtime included. Only an earlier build is replaced."""
    from sesterce.site.add_ons import with_add_ons
    from sesterce.site.build import current_site
    from sesterce.site.export import export_site

    if not target.strip():  # most likely a shell variable that was never set
        raise typer.BadParameter(
            "the name is empty. For this folder, write a dot.", param_hint="DIR"
        )
    with _plain_errors(), with_add_ons(current_site(), wheels or []) as site:
        export_site(site, Path(target))
    typer.echo(f"Wrote {target}")


@app.command()
def arena(
    game: str,
    levels: Annotated[
        list[str],
        typer.Argument(
            help="One a seat: rival:1 to rival:10, random, easy, normal, hard, an add-on"
            " or my_bot.py:Factory."
        ),
    ],
    matches: Annotated[int, typer.Option(min=1, max=10_000_000, help="How many to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed plays the same matches.")] = 1,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="One of the game's options.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Play bots against bots, with the seats rotated."""
    from sesterce.arena import print_series, read_options, run_series

    with _plain_errors():
        print_series(run_series(game, levels, read_options(option or []), matches, seed), as_json)


@app.command()
def replay(file: Annotated[Path, typer.Argument(help="A saved match.")]) -> None:
    """Print a saved match's moves and its result."""
    from sesterce.replay import transcript

    with _plain_errors():
        typer.echo(transcript(file))


@app.command()
def check(file: Annotated[Path, typer.Argument(help="An edition's TOML file.")]) -> None:
    """Summarise an edition and try it between bots, or list all its mistakes."""
    from sesterce.check import edition_in, mistakes_in, summary_of, trial_of

    with _plain_errors():
        try:
            edition = edition_in(file)
        except BadEdition as error:
            typer.echo(mistakes_in(file, error), err=True)
            raise typer.Exit(2) from None
        typer.echo(summary_of(edition))
        typer.echo(trial_of(edition))


@app.command()
def bench(
    games: Annotated[
        list[str] | None, typer.Argument(help="By default all, and the start-up.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Time the page too.")] = True,
) -> None:
    """Measure the figures of docs/performance.md. Needs the `bench` extra."""
    with _plain_errors():
        try:
            from sesterce.bench.report import print_report, print_start_report
        except ModuleNotFoundError as error:
            raise Failure(f"{error.name} is missing: `make bench` installs it") from None
        print_report(games or list(GAMES), browser)
        if browser and not games:
            print_start_report()
