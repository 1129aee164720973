"""The commands that make and check cards, charts and scenarios."""

import typer

app = typer.Typer()
