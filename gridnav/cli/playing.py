"""The commands that fight and replay single battles."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from gridnav.battle.admirals import admiral, fight
from gridnav.battle.battle import Battle
from gridnav.battle.writing import check_writable
from gridnav.cli.options import ADMIRAL_HELP, Json, Seed
from gridnav.cli.output import print_json
from gridnav.content.mistakes import GridnavError

app = typer.Typer()


@app.command()
def play(
    scenario: Annotated[str, typer.Argument(metavar="SCENARIO|SAVE", help="A scenario's name or file, or a save.")],
    side: Annotated[str | None, typer.Option(metavar="S", help="Your side. The first, unless a save says.")] = None,
    vs: Annotated[str | None, typer.Option(metavar="ADMIRAL", help=ADMIRAL_HELP)] = None,
    seed: Seed = None,
) -> None:
    """Fight a battle against a computer admiral, or continue one."""
    from gridnav.battle.game import open_game
    from gridnav.tui.app import run_game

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
