"""Ad-hoc positions for the chanson rules, played with scripted dice.

    table = Table([ship("0510", "small cog", "foot knights", "archers")], [ship("0506", "barge", "footmen")])
    table.play("B1 grapple R1 0507")

Each side's ships are numbered first, and then their units in order. Blue wins every toss. Every call that
takes die faces fails unless exactly those are thrown. The wind is from the south unless `wind` is given.
"""

import acw_table
import ironclad_sea

from gridnav.content.scenarios import build_scenario
from gridnav.rules.chanson.tables import STATUSES

TOSS = (6, 1)
HIT, MISS = 5, 4
LARGEST = {"barge": 2, "sailing craft": 2, "small cog": 3, "large cog": 5, "galley": 4}


def dice(thrown, hits=0):
    return (HIT,) * hits + (MISS,) * (thrown - hits)


def unit(troops, hex=None, *, bases=1, **options):
    placing = {"hex": hex} if hex else {}
    return placing | options, {"rules": "chanson", "name": troops.capitalize(), "troops": troops, "bases": bases}, ()


def ship(hex, rate, *aboard, facing="N", **options):
    """Of the largest size of her class. Each unit aboard is a type of troops, or else made by `unit`."""
    card = {"rules": "chanson", "name": rate.capitalize(), "ship": rate, "bases": LARGEST[rate]}
    units = [unit(each) if isinstance(each, str) else each for each in aboard]
    return {"hex": hex, "facing": facing, **options}, card, units


def _listed(letter, pieces):
    carried = [
        ({**placing, "aboard": f"{letter}{number}"}, card)
        for number, (_, _, units) in enumerate(pieces, start=1)
        for placing, card, _ in units
    ]
    return [(placing, card) for placing, card, _ in pieces] + carried


def scenario(blue, red=None, *, wind="S", **settings):
    red = red or [ship("2121", "barge", "footmen")]
    bundle = ironclad_sea.bundle(_listed("B", blue), _listed("R", red), rules="chanson", wind=wind, **settings)
    return build_scenario(bundle, "table")


def land(*columns):
    return {f"{column:02}{row:02}": "#" for column in columns for row in range(1, ironclad_sea.SIZE + 1)}


class Table(acw_table.Table):
    """It opens with Blue to give the initiative. `opening` is any dice thrown before the toss."""

    def __init__(self, blue, red=None, *, opening=(), **settings):
        self.state = scenario(blue, red, **settings).new_state()
        self.events = []
        self.advance(*opening, *TOSS)

    def __getitem__(self, id):
        return next(piece for piece in self.state.pieces if piece.who.id == id)

    def due(self):
        return [piece.who.id for piece in self.state.pieces if piece.due]

    def do(self, text, *faces):
        """Give an order, and play on to the next decision. The faces are for both."""
        side, code = self._parse(text)

        def both(dice, log):
            self.state.apply(side, code, dice, log)
            self.state.advance(dice, log)

        self._with_dice(faces, both)
        assert self.state.faults() == []
        return self

    def rest(self, *faces, toss=TOSS):
        """Nobody does anything more this turn, not even what he must. The faces are thrown before the next toss."""
        for piece in self.state.pieces:
            piece.acted, piece.due = True, False
        return self.advance(*faces, *toss)

    def grapple(self, first, second):
        """As if they had met in an earlier turn."""
        for one, other in ((first, second), (second, first)):
            self[one].grapples = [*self[one].grapples, self[other].who.number]
        return self

    def wear(self, **levels):
        """Leave units with so many Levels of Status."""
        for id, left in levels.items():
            self[id].strength = left
        for each in self.state.ships:
            self.state.call_the_roll(each)
        return self

    def levels(self, *ids):
        return [STATUSES[self[id].strength] for id in ids]

    def verbs(self, id):
        return {order.split()[0] for order in self.orders(id)}

    def modifiers(self, text):
        return dict(self.order(text).modifiers)

    def last_melee(self):
        """Where the attacker's dice came from, and the defender's."""
        return [dict(event.modifiers) for event in self.events if event.rule == "Melee"][-2:]

    def farthest(self, id, verb):
        """The most hexes of any of her orders of one kind."""
        orders = [self.order(f"{id} {order}") for order in self.orders(id) if order.startswith(verb)]
        return max((len(order.path) for order in orders), default=0)
