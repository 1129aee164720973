"""The `gridnav` command. The screen and the admirals are imported only by the commands that need them."""

import io
import os
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from gridnav.battle.admirals import admiral, fight
from gridnav.battle.battle import Battle
from gridnav.battle.build import SLOW_NOTE, compiled, version_line
from gridnav.battle.saves import check_writable
from gridnav.cli.output import print_json, print_records
from gridnav.content.mistakes import GridnavError
from gridnav.rules.ruleset import printable

MISTAKE = 2

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

Seed = Annotated[int | None, typer.Option(metavar="N", help="Fix the dice. Without it they are random.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
ADMIRAL_HELP = "random, navigator, mcts, mcts:sims=500, mcts:time=0.5, mcts:turn=5 or bot.py:ClassName"


@app.callback(invoke_without_command=True)
def menu(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version and the kind of build.")] = False,
) -> None:
    """A hex-grid naval wargame. With no command, open the menu."""
    if version:
        print(version_line() if compiled() else f"{version_line()}\n{SLOW_NOTE}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from gridnav.tui.app import run_game

        run_game(None)


@app.command()
def play(
    scenario: Annotated[str, typer.Argument(metavar="SCENARIO|SAVE", help="A scenario's name or file, or a save.")],
    side: Annotated[str | None, typer.Option(metavar="S", help="Your side. The first, unless a save says.")] = None,
    vs: Annotated[str | None, typer.Option(metavar="ADMIRAL", help=ADMIRAL_HELP)] = None,
    seed: Seed = None,
) -> None:
    """Fight a battle against a computer admiral, or continue one."""
    from gridnav.tui.app import run_game
    from gridnav.tui.game import open_game

    run_game(open_game(scenario, side, vs, seed))


@app.command()
def battle(
    scenario: Annotated[str, typer.Argument(metavar="SCENARIO", help="A scenario's name or file.")],
    first: Annotated[str, typer.Argument(metavar="ADMIRAL", help=f"For the first side: {ADMIRAL_HELP}")],
    second: Annotated[str, typer.Argument(metavar="ADMIRAL", help="For the second side.")],
    seed: Seed = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the battle, replacing the file.")] = None,
    as_json: Json = False,
) -> None:
    """Let two admirals fight a battle, and print the result."""
    fought = Battle(scenario, seed)
    fought.players = dict(zip(fought.sides, (first, second), strict=True))
    if save is not None:
        check_writable(save)
        if save.suffix.lower() in (".toml", ".py") and save.exists():
            raise GridnavError(f"{save}: is not a save, so --save will not replace it. Name a .json file.")
    # Whatever a bot prints must not spoil the result.
    with redirect_stdout(sys.stderr):
        fight(fought, {side: admiral(name, fought.seed) for side, name in fought.players.items()})
    _report(fought, as_json)
    if save is not None:
        fought.save(save)


def _report(fought: Battle, as_json: bool) -> None:
    outcome = fought.outcome
    assert outcome is not None
    if as_json:
        print_json(
            {
                "scenario": fought.scenario.name,
                "seed": fought.seed,
                "winner": outcome.winner,
                "reason": outcome.reason,
                "turns": outcome.turns,
                "scores": dict(outcome.scores),
                "digest": fought.digest,
            }
        )
        return
    verdict = f"{outcome.winner} wins" if outcome.winner else "A draw"
    print(f"{fought.scenario.file.title}, seed {fought.seed}. {verdict} on turn {outcome.turns}: {outcome.reason}.")
    for side, name in fought.players.items():
        print(f"  {side} ({name}): {outcome.scores[side]} points")


@app.command("list")
def list_command(
    what: Annotated[str, typer.Argument(metavar="rules|scenarios|ships|admirals")], as_json: Json = False
) -> None:
    """List what is installed."""
    from gridnav.cli.catalogue import print_list

    print_list(what, as_json)


@app.command("show")
def show_command(
    name: Annotated[str, typer.Argument(metavar="NAME")],
    scale: Annotated[
        float | None, typer.Option(metavar="INCHES", help="Inches a hex, for a quick-reference sheet.")
    ] = None,
) -> None:
    """Show a rule book, a ship's card or a scenario's briefing."""
    from gridnav.cli.catalogue import show

    show(name, scale)


@app.command()
def bench(as_json: Json = False) -> None:
    """Measure the speed of the rules and of the search, on one core."""
    from gridnav.cli.bench import measure

    print_records(measure(), as_json)


def run() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that lacks a character shows a question mark for it.
        sys.stdout.reconfigure(errors="replace")
    try:
        try:
            app(prog_name="gridnav")
        finally:
            sys.stdout.flush()
    except GridnavError as error:
        print(f"gridnav: {printable(str(error))}", file=sys.stderr)
        sys.exit(MISTAKE)
    except OSError as error:
        # Keep Python from failing again as it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A broken pipe is no fault: the reader, such as `head`, has seen enough.
        if not isinstance(error, BrokenPipeError):
            print(f"gridnav: {printable(str(error))}", file=sys.stderr)
            sys.exit(MISTAKE)
