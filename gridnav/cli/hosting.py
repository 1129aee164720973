"""The commands that host a club and manage its members."""

import typer

app = typer.Typer()
