"""The plans of a beginner. He weighs the wrong things, and then carries that out with the navigator's seamanship.

No plan lessens his fear of a shoal, a collision or a lost turn, or has him waste a free shot. So no order is mad.
"""

import random
from dataclasses import dataclass

from gridnav.engine.counters import NOBODY
from gridnav.engine.dice import derive_seed
from gridnav.engine.doctrine import Doctrine
from gridnav.engine.state import State
from gridnav.engine.tactics import Forecast
from gridnav_ai.fleet.plan import is_quarry
from gridnav_ai.script import Script

# He keeps to one plan, good or poor, for so many turns.
TURNS_TO_A_PLAN = 4


@dataclass(frozen=True)
class PoorPlan:
    # What he multiplies some of the doctrine's weights by.
    weights: dict[str, float]
    # Whether he sends the fleet after the enemy who is farthest off.
    wrong_target: bool = False
    # Whether he declines to ram or board anybody but that target.
    shy: bool = False


# Whatever his plan, he hesitates to ram or board, spreads his fire over fresh ships, and forgets the zones that score.
GREEN = {"risk": 6.0, "delay": 6.0, "urgency": -0.4, "zone": 0.0, "duty": 0.1}
POSITION = ("fire", "caution", "threat", "danger", "sweep", "numbers", "company", "close_order", "station")
# Straight at the enemy, each ship at her best speed, with no thought of where that leaves her.
HEADLONG = PoorPlan(GREEN | dict.fromkeys(POSITION, 0.0) | {"pull": 6.0, "focus": 0.0, "cripple": 0.0})
# Thinks only of what the enemy may do to him.
TIMID = PoorPlan(GREEN | {"fire": 0.1, "threat": 0.0, "caution": 4.0, "danger": 8.0, "pull": 0.5}, shy=True)
# Chases one ship past all the others.
FIXATED = PoorPlan(HEADLONG.weights | {"focus": 50.0}, wrong_target=True, shy=True)
POOR_PLANS = (HEADLONG, TIMID, FIXATED)


def poor_plan_for(state: State, side: int, seed: int, share: float) -> PoorPlan | None:
    """The present one, of an admiral whose plan is poor for a share of the battle. The seed must last the battle."""
    chance = random.Random(derive_seed("poor plan", seed, side, state.turn // TURNS_TO_A_PLAN))
    return chance.choice(POOR_PLANS) if chance.random() < share else None


def order_under(state: State, piece: int, poor: PoorPlan) -> int:
    side = state.counters[piece].who.side
    script, codes = script_under(state, side, poor), state.legal(piece)
    if poor.shy:
        sought = script.plan(side).target if poor.wrong_target else NOBODY
        codes = [code for code in codes if _closes_with(state, code) in (NOBODY, sought)] or codes
    merits = dict(zip(codes, script.merits(state, piece, codes), strict=True))
    return max(codes, key=merits.__getitem__)


def _closes_with(state: State, code: int) -> int:
    """The enemy whom an order rams, charges, grapples or boards, or NOBODY. A plotted course names nobody."""
    state.tactics().forecast(code, forecast := Forecast())
    attacks = forecast.target != NOBODY and forecast.gain > 0
    closes = attacks and (forecast.moves or state.display().describe(code).kind in ("ram", "grapple", "board"))
    return forecast.target if closes else NOBODY


def script_under(state: State, side: int, poor: PoorPlan) -> Script:
    sound = state.tactics().doctrine()
    weights = {name: getattr(sound, name) for name in dir(sound) if not name.startswith("_")}
    script = Script(state, Doctrine(**weights | {name: weights[name] * by for name, by in poor.weights.items()}))
    if poor.wrong_target:
        script.plan(side).target = _farthest_enemy(state, side)
    return script


def _farthest_enemy(state: State, side: int) -> int:
    ours = [piece for piece in state.counters if piece.who.side == side and piece.on_chart()]
    hexes = {
        enemy.who.number: sum(state.chart.distance(piece.cell, enemy.cell) for piece in ours)
        for enemy in state.counters
        if ours and is_quarry(ours[0], enemy) and enemy.fit()
    }
    return max(hexes, key=hexes.__getitem__, default=NOBODY)
