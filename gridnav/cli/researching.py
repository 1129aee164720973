"""The commands that run tournaments and report on them."""

import typer

app = typer.Typer()
