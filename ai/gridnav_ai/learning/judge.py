"""The judgement of a position by a rule set's learned weights; or by its doctrine, where it has none."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gridnav.engine.counters import Counter, Side
from gridnav.engine.state import State
from gridnav.engine.victory.score import lead
from gridnav_ai.judgement import aims_in_hand, readiness, to_come, winning_chance, worth_of_position
from gridnav_ai.learning.features import WIDTH, Company, Features
from gridnav_ai.learning.network import BY_DOCTRINE, Network
from gridnav_ai.script import Script

# With so many turns to play, half of what a ship may gain or lose is still to come.
HALF_TIME: Final = 2.0
DOUBTS: Final = 6
# e to the x is taken as (1 + x / 2 ** SQUARINGS) squared so many times, because `math.exp` differs between machines.
SQUARINGS: Final = 10
LONGEST_LOG_ODDS: Final = 12.0


def logistic(log_odds: float) -> float:
    odds = 1.0 + min(abs(log_odds), LONGEST_LOG_ODDS) / float(1 << SQUARINGS)
    for _ in range(i64(SQUARINGS)):
        odds *= odds
    return (odds if log_odds > 0 else 1.0) / (1.0 + odds)


def _sign(side: Side) -> float:
    return 1.0 if side == 0 else -1.0


class Judge:
    """Judges the positions that may follow from the one that a script was made for.

    If it is not `trusting`, the weights give only the chances of winning.
    """

    def __init__(self, known: State, script: Script, network: Network | None, trusting: bool = True) -> None:
        self._script = script
        self._network = network
        self._trust = network.trust if network is not None and trusting else 0.0
        self._everyone = [True] * len(known.counters)
        self.features = Features(known, script.stakes)
        # Squares of points, each a reason for the final lead to differ from the one expected.
        self.doubts = vec[float]([0.0] * DOUBTS)
        # The side's chance of winning in the position that `worth` last judged.
        self.last_chance = 0.5

    def turns_ahead(self) -> i64:
        network = self._network
        if network is None or network.turns_ahead == BY_DOCTRINE:
            return self._script.doctrine.turns_ahead
        return network.turns_ahead

    def chance(self, state: State, side: Side) -> float:
        """From 0 to 1. A draw counts as half."""
        if self._network is None or state.over:
            return winning_chance(state, side, self._script.stakes)
        return self._chance_with(self._network, _sign(side) * self._expected(self._network, state, self._everyone))

    def worth(self, state: State, side: Side, victory: float, minded: list[bool]) -> float:
        """The lead that the side can expect to end with. A battle that is won counts for `victory` points more."""
        network, script = self._network, self._script
        if network is None or state.over:
            self.last_chance = winning_chance(state, side, script.stakes)
            return worth_of_position(state, side, script, victory, minded)
        points = _sign(side) * self._expected(network, state, minded)
        self.last_chance = self._chance_with(network, points)
        points += victory * (2.0 * self.last_chance - 1.0) + self._unlearned(state, side, minded)
        if self._trust == 1.0:
            return points
        return self._trust * points + (1.0 - self._trust) * worth_of_position(state, side, script, victory, minded)

    def _unlearned(self, state: State, side: Side, minded: list[bool]) -> float:
        """The network knows nothing of routes, nor of fighting ashore."""
        script, points = self._script, 0.0
        ashore: list[Counter] = []
        for piece in state.counters:
            if minded[piece.who.number] and piece.on_chart():
                points += script.remoteness(state, piece) * (-1.0 if piece.who.side == side else 1.0)
                if state.chart.ashore(piece.cell):
                    ashore.append(piece)
        return points + script.doctrine.readiness * readiness(state, side, script, ashore)

    def read(self, state: State, minded: list[bool]) -> float:
        """Fill in `features` and `doubts`. Return what the first side's lead is expected to be, ships aside."""
        features = self.features
        features.read(state, minded)
        power = unspent = 0.0
        for piece in features.others:
            hers = piece.vigour() * float(piece.who.value)
            power += _sign(piece.who.side) * hers
            unspent += hers * hers
        for company in features.companies:
            unspent += company.unspent * company.unspent
            if state.chart.ashore(company.cell):
                power += _sign(company.side) * company.power
        turns, weaker = float(state.setup.turns - state.turn + 1), min(features.powers[0], features.powers[1])
        zones, victory = turns * (features.offered[0] + features.offered[1]), self._script.stakes.victory
        self.doubts[0] = features.scale * features.scale
        self.doubts[1] = unspent * turns / (turns + HALF_TIME)
        self.doubts[2] = unspent * to_come(state)
        self.doubts[3] = weaker * weaker * to_come(state)
        self.doubts[4] = zones * zones
        self.doubts[5] = victory * victory * to_come(state)
        points = float(lead(state, 0)) + aims_in_hand(state, 0, self._script.stakes)
        return points + self._script.doctrine.strength * power * math.sqrt(to_come(state))

    def share(self, state: State, company: Company) -> float:
        """The points to the first side for each unit of the network's answer for a company."""
        turns = float(state.setup.turns - state.turn + 1)
        return (
            0.0
            if state.chart.ashore(company.cell)
            else _sign(company.side) * company.worth * turns / (turns + HALF_TIME)
        )

    def _expected(self, network: Network, state: State, minded: list[bool]) -> float:
        points = self.read(state, minded)
        companies = self.features.companies
        for index in range(i64(len(companies))):
            points += self.share(state, companies[index]) * network.answer(self.features.rows, index * WIDTH)
        return points

    def _chance_with(self, network: Network, expected: float) -> float:
        variance = 0.0
        for index in range(i64(DOUBTS)):
            variance += network.spread[index] * self.doubts[index]
        return logistic(expected / math.sqrt(variance))
