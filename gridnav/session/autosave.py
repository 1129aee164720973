"""Where a game is kept between orders: a file of the player's, or nowhere."""

import contextlib
import os
from datetime import datetime
from pathlib import Path
from typing import Protocol

from gridnav.base.errors import GridnavError
from gridnav.base.writing import unused, write_files, write_whole
from gridnav.battle.battle import Battle
from gridnav.content.files import home
from gridnav.content.spelling import slug


class Keeper(Protocol):
    @property
    def path(self) -> Path | None:
        """The file that holds the game, if a file does."""

    def keep(self, battle: Battle) -> None:
        """Store the battle as it stands, or raise GridnavError."""


class Unkept:
    path = None

    def keep(self, battle: Battle) -> None:
        pass


class Autosave:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp = _stamp(path)

    def keep(self, battle: Battle) -> None:
        self.write(battle.dumps())
        if battle.outcome is not None and self.path.parent == saves_folder():
            self._archive()

    def write(self, text: str) -> None:
        if self.path.parent in (saves_folder(), wars_folder()):
            # If the folder cannot be made, the save below says why.
            with contextlib.suppress(OSError):
                self.path.parent.mkdir(parents=True, exist_ok=True)
        if _stamp(self.path) not in (self._stamp, None):
            # Another game has written this file since we did. Keep both.
            self.path, self._stamp = unused(self.path), None
        write_whole(self.path, text)
        self._stamp = _stamp(self.path)

    def _archive(self) -> None:
        """Keep a finished battle out of the menu's list of those to continue."""
        finished = saves_folder() / "finished" / self.path.name
        with contextlib.suppress(OSError):
            finished.parent.mkdir(exist_ok=True)
            self.path = self.path.rename(unused(finished))


def new_autosave(battle: Battle) -> Autosave:
    return Autosave(unused(saves_folder() / f"{battle.scenario.name}-{datetime.now():%Y%m%d-%H%M%S}.json"))


def another_place(path: Path, old: Path | None) -> Path:
    """Where to keep a game from now on: in a new file, or under its old name in a folder. No file is replaced."""
    if os.path.isdir(path) and old:  # noqa: PTH112 (Path.is_dir can raise)
        return unused(path / old.name)
    if os.path.lexists(path):
        raise GridnavError(f"There is a file of that name already: {path}")
    return path


def saves_folder() -> Path:
    return home() / "saves"


def wars_folder() -> Path:
    return saves_folder() / "campaigns"


def write_report(name: str, page: str) -> Path:
    """A web page, in a new file among the player's reports."""
    path = unused(home() / "reports" / f"{slug(name) or 'report'}.html")
    write_files({path: page}, force=False)
    return path


def unfinished_saves() -> list[Path]:
    """The newest first."""
    return _newest_first(saves_folder())


def finished_saves() -> list[Path]:
    """The newest first."""
    return _newest_first(saves_folder() / "finished")


def saved_wars() -> list[Path]:
    """The newest first, with those that are over."""
    return _newest_first(wars_folder())


def _newest_first(folder: Path) -> list[Path]:
    try:
        saves = [path for path in folder.glob("*.json") if path.is_file()]
    except OSError:
        return []
    return sorted(saves, key=lambda path: _stamp(path) or (0, 0), reverse=True)


def _stamp(path: Path) -> tuple[int, int] | None:
    """What tells one writing of a file from the next, or None if there is no file."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_mtime_ns, found.st_size
