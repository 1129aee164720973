"""The process behind one connection. The server has already checked who the member is."""

import json
import socket
import sys
from dataclasses import dataclass
from pathlib import Path

from gridnav.club.chair import Chair
from gridnav.club.counsel import Counsel
from gridnav.club.limits import Limits
from gridnav.club.store import Store


@dataclass(frozen=True)
class Player:
    name: str
    store: Store
    limits: Limits
    counsel: Counsel

    def chair(self, battle: int) -> Chair:
        return Chair(self.store, battle, self.name, self.limits)


def main(folder: str, name: str, limits: str, line: str) -> int:
    counsel = Counsel(socket.socket(fileno=int(line)))
    player = Player(name, Store(Path(folder), create=False), Limits(**json.loads(limits)), counsel)
    if sys.stdin.isatty():
        from gridnav.club.screens import run_screens

        return run_screens(player)
    from gridnav.club.plainlobby import run_plain

    return run_plain(player)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
