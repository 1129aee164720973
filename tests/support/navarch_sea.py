"""Ad-hoc positions for the navarch rules at sea, played with scripted dice.

    sea = Sea([galley("0510", beat="MB")], [galley("0506", "SE")])
    sea.move("B1 MB", dice=[3])

Blue has the left column for its haven and Red the right. Every call that takes die faces fails unless
exactly those are thrown, apart from the toss for the initiative, which Blue always wins.
"""

import ironclad_sea
from acw_table import BLUE_WINS

from gridnav.content.scenarios import build_scenario
from gridnav.engine.dice import ScriptedDice
from gridnav.engine.events import Log


def galley(hex, facing="N", beat="RO", *, flagship=False, **particulars):
    """An Athenian with a ram, four marines, ten points of energy and no missiles, unless told otherwise."""
    card = {"rules": "navarch", "name": "Galley", "nation": "athens", "marines": 4, "energy": 10, **particulars}
    return {"hex": hex, "facing": facing, "beat": beat, "flagship": flagship}, card


def passengers(aboard, troops, figures):
    return {"aboard": aboard}, {"rules": "navarch", "name": "Troops", "troops": troops, "figures": figures}


def write_scenario(folder, blue, red, **settings):
    """The same position as files, for a Battle."""
    return ironclad_sea.write_scenario(folder, blue, red, rules="navarch", **settings)


class Sea(ironclad_sea.Sea):
    """It opens with both sides about to write their first orders. Red's default is one far-off galley."""

    def __init__(self, blue, red=None, **settings):
        bundle = ironclad_sea.bundle(blue, red or [galley("2121")], rules="navarch", **settings)
        self.state = build_scenario(bundle, "sea").new_state()
        self.events = []
        self.advance()

    def __getitem__(self, id):
        return next(piece for piece in self.state.pieces if piece.who.id == id)

    def due(self):
        return [piece.who.id for piece in self.state.pieces if piece.due]

    def advance(self, *faces):
        """Play on to the next decision, with a toss for the initiative if one comes first."""
        dice = ScriptedDice(*faces, *BLUE_WINS)
        log = Log(self.state.turn, dice)
        self.state.copy().advance(dice, log)
        tossed = any(event.rule == "Initiative" for event in log.events)
        super().advance(*faces, *(BLUE_WINS if tossed else ()))
        assert self.state.faults() == []
        return self

    def finish(self, *faces):
        """Do nothing more in this turn at sea. The faces are those of steps 7 to 9."""
        while not self._nothing_left_to_decide():
            self.hold().advance()
        return self.hold().advance(*faces)

    def _nothing_left_to_decide(self):
        ahead = self.state.copy()
        for piece in ahead.pieces:
            piece.due = False
        try:
            ahead.advance(ScriptedDice(), None)
        except AssertionError:
            return True
        return ahead.over

    def damage(self, id, *, oars=0, water=0, marines=0):
        """Take so many oar points and marines from her, and let in so many loads."""
        piece = self[id]
        piece.oars -= oars
        piece.water += water
        piece.figures -= marines
        piece.strength -= oars + water + marines
        return self

    def beats(self, id):
        return {order.split()[0] for order in self.orders(id)}

    def rules(self):
        return [event.rule for event in self.events]
