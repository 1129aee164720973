"""The commands that list and show what there is to play."""

from typing import Annotated

import typer

from gridnav.cli.options import Json

app = typer.Typer()


@app.command("list")
def list_command(
    what: Annotated[str, typer.Argument(metavar="rules|scenarios|ships|admirals")], as_json: Json = False
) -> None:
    """List the rule sets, scenarios, ships or admirals."""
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
