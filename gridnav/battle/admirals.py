"""Admirals by name: ours and a third party's through entry points, and a user's from a file."""

import importlib.util
import inspect
import math
import sys
from collections.abc import Callable, Mapping
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, Protocol

from gridnav.battle.battle import Battle
from gridnav.battle.orders import IllegalOrder
from gridnav.battle.view import View
from gridnav.content.mistakes import GridnavError, quoted, unknown
from gridnav.engine.records import Order

GROUP = "gridnav.admirals"


class Admiral(Protocol):
    def choose(self, view: View) -> Order | str: ...


def admiral_names() -> list[str]:
    return sorted(entry_points(group=GROUP).names)


def admiral_class(name: str) -> Callable[..., Admiral]:
    if name not in admiral_names():
        raise unknown("admiral", name, admiral_names())
    found: Callable[..., Admiral] = entry_points(group=GROUP)[name].load()
    return found


def is_registered(spec: str) -> bool:
    """Whether a name is of an installed admiral, and so runs no file."""
    return ".py:" not in spec and spec.partition(":")[0] in admiral_names()


def admiral(name: str, seed: int = 0) -> Admiral:
    """An admiral for one battle: "navigator", "mcts:sims=500", or a user's "bot.py:ClassName"."""
    if ".py:" in name or name.endswith(".py"):
        return _from_file(name)
    base, _, settings = name.partition(":")
    build = admiral_class(base)
    accepted = inspect.signature(build).parameters
    options: dict[str, Any] = {"seed": seed} if "seed" in accepted else {}
    known = [option for option in accepted if option != "seed"]
    for setting in filter(None, settings.split(",")):
        key, _, value = setting.partition("=")
        if not known:
            raise GridnavError(f"{base} takes no options.")
        if key not in known:
            raise unknown(f"{base} option", key, known)
        options[key] = _number(value, f"{base}:{key}")
    return build(**options)


def _number(text: str, place: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise GridnavError(f"{place} needs a number (found {quoted(text)}).")
    return int(number) if number.is_integer() else number


def _from_file(spec: str) -> Admiral:
    if spec.endswith(".py"):
        raise GridnavError(f"Name the bot's class too, as in {spec}:MyBot.")
    file, _, class_name = spec.rpartition(":")
    source = importlib.util.spec_from_file_location(f"gridnav_bot_{Path(file).stem}", file)
    if source is None or source.loader is None or not Path(file).is_file():
        raise GridnavError(f"{file}: there is no such file.")
    module = sys.modules[source.name] = importlib.util.module_from_spec(source)
    try:
        source.loader.exec_module(module)
        bots = {name: found for name, found in vars(module).items() if hasattr(found, "choose")}
        bot: Admiral | None = bots[class_name]() if class_name in bots else None
    except (Exception, SystemExit) as error:
        raise GridnavError(f"{spec} failed to start: {type(error).__name__}: {error}") from error
    if bot is None:
        if not bots:
            raise GridnavError(f"{file} has no class with a `choose` method.")
        raise unknown(f"bot in {file} called", class_name, bots)
    return bot


def ask(commander: Admiral, view: View) -> Order | str:
    """An admiral's order. If it fails, the error says whose fault that is."""
    try:
        return commander.choose(view)
    except (Exception, SystemExit) as error:
        raise GridnavError(f"The admiral of {view.side} failed: {type(error).__name__}: {error}") from error


def fight(battle: Battle, admirals: Mapping[str, Admiral]) -> None:
    """Let admirals play a battle to its end."""
    while waiting := battle.waiting_for:
        side = waiting[0]
        order = ask(admirals[side], battle.view(side))
        try:
            battle.play(side, order)
        except IllegalOrder as error:
            raise IllegalOrder(f"The admiral of {side} gave an illegal order. {error}") from None
