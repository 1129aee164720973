"""Options that several commands share."""

from typing import Annotated

import typer

Seed = Annotated[int | None, typer.Option(metavar="N", help="Fix the dice. Without it they are random.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
ADMIRAL_HELP = "random, navigator, mcts, mcts:sims=500, mcts:time=0.5, mcts:turn=5 or bot.py:ClassName"
