"""A solo game: a battle, the player's side, the opposing admiral, and the file that it is saved to."""

import contextlib
import itertools
import os
from datetime import datetime
from pathlib import Path

from gridnav.battle.admirals import admiral, is_registered
from gridnav.battle.battle import Battle
from gridnav.battle.view import View
from gridnav.content.files import home, shipped
from gridnav.content.mistakes import GridnavError, quoted

HUMAN = "human"
DEFAULT_OPPONENT = "mcts"


class Game:
    def __init__(self, battle: Battle, side: str, opponent: str, path: Path) -> None:
        self.battle = battle
        number = battle.scenario.side_number(side)
        self.side, self.enemy = battle.sides[number], battle.sides[1 - number]
        self.opponent = opponent
        self.admiral = admiral(opponent, battle.seed)
        self.path = path
        self._stamp = _stamp(path)
        # Why the last save failed, if it did. Play goes on, and the next order tries again.
        self.save_trouble = ""
        battle.players = {self.side: HUMAN, self.enemy: opponent}

    def view(self) -> View:
        return self.battle.view(self.side)

    def play(self, side: str, order: str) -> None:
        self.battle.play(side, order)
        self.save()

    def take_back(self, piece: str) -> None:
        """Strike out one piece's sealed orders. Those written since are taken back too, and written again."""
        sealed = self.view().sealed
        later = list(itertools.dropwhile(lambda order: order.piece != piece, sealed))
        for _ in later:
            self.battle.retract(self.side)
        for order in later:
            if order.piece != piece:
                self.battle.play(self.side, order)
        self.save()

    def save(self) -> None:
        if self.path.parent == saves_folder():
            # If the folder cannot be made, the save below says why.
            with contextlib.suppress(OSError):
                self.path.parent.mkdir(parents=True, exist_ok=True)
        if _stamp(self.path) not in (self._stamp, None):
            # Another game has written this file since we did. Keep both.
            self.path, self._stamp = _unused(self.path), None
        try:
            self.battle.save(self.path)
        except GridnavError as error:
            self.save_trouble = str(error)
            return
        self.save_trouble, self._stamp = "", _stamp(self.path)
        if self.battle.outcome is not None and self.path.parent == saves_folder():
            self._archive()

    def _archive(self) -> None:
        """Keep a finished battle out of the menu's list of those to continue."""
        finished = saves_folder() / "finished" / self.path.name
        with contextlib.suppress(OSError):
            finished.parent.mkdir(exist_ok=True)
            self.path = self.path.rename(_unused(finished))


def _stamp(path: Path) -> tuple[int, int] | None:
    """What tells one writing of a file from the next, or None if there is no file."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_mtime_ns, found.st_size


def _unused(path: Path) -> Path:
    """The path, with a number added if a file has it already."""
    numbered = (path.with_stem(f"{path.stem}-{count}") for count in itertools.count(2))
    return next(each for each in itertools.chain([path], numbered) if not os.path.lexists(each))


def saves_folder() -> Path:
    return home() / "saves"


def unfinished_saves() -> list[Path]:
    """The newest first."""
    try:
        saves = [path for path in saves_folder().glob("*.json") if path.is_file()]
    except OSError:
        return []
    return sorted(saves, key=lambda path: _stamp(path) or (0, 0), reverse=True)


def new_game(scenario: str, side: str | None, opponent: str | None, seed: int | None) -> Game:
    battle = Battle(scenario, seed)
    path = _unused(saves_folder() / f"{battle.scenario.name}-{datetime.now():%Y%m%d-%H%M%S}.json")
    return Game(battle, side or battle.sides[0], opponent or DEFAULT_OPPONENT, path)


def resumed_game(path: Path, side: str | None = None, opponent: str | None = None) -> Game:
    battle = Battle.load(path)
    side = side or next((each for each in battle.sides if battle.players.get(each) == HUMAN), battle.sides[0])
    if opponent is None:
        saved = battle.players.get(battle.sides[1 - battle.scenario.side_number(side)], HUMAN)
        opponent = DEFAULT_OPPONENT if saved == HUMAN or battle.outcome else saved
        # A save may come from anyone, so it is never allowed to name a file to be run.
        if not is_registered(opponent):
            raise GridnavError(f"{path}: was played against {quoted(saved)}. Continue it with --vs and an admiral.")
    return Game(battle, side, opponent, path)


def open_game(name: str, side: str | None, opponent: str | None, seed: int | None) -> Game:
    """A new game of a scenario, or a saved one."""
    if name in shipped("scenario") or name.lower().endswith(".toml"):
        return new_game(name, side, opponent, seed)
    if not (os.path.lexists(name) or Path(name).suffix or os.sep in name):
        return new_game(name, side, opponent, seed)
    if seed is not None:
        raise GridnavError("A saved battle keeps its own dice: leave out --seed.")
    return resumed_game(Path(name), side, opponent)
