"""Play every shipped scenario at random, and fail on a crash, an impossible position or an endless battle.

python benchmarks/soak.py --games 200 [SCENARIO ...]

Each battle is played on the bare State, with a log attached and its faults checked at every decision. A seed
gives the same battle each time, so `--seed S --games 1 SCENARIO` plays a failure again.
"""

import argparse
import random
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from gridnav.battle.orders import due_pieces
from gridnav.content.files import shipped
from gridnav.content.scenarios import Scenario, load_scenario
from gridnav.engine.dice import SeededDice
from gridnav.engine.events import Log
from gridnav.rules.book import rules_in

# Far more than any rule set asks of one piece in one turn.
MOST_ORDERS_A_TURN = 30


@cache
def scenario_named(name: str) -> Scenario:
    return load_scenario(name)


def play(scenario: Scenario, seed: int) -> str:
    """What went wrong in one battle, if anything did."""
    state, chance, dice = scenario.new_state(), random.Random(seed), SeededDice(seed)
    book, log = rules_in(scenario.rules), Log(state.turn, dice)
    for _ in range(MOST_ORDERS_A_TURN * (scenario.setup.turns + 1) * len(scenario.setup.placements)):
        state.advance(dice, log)
        faults = state.faults() + [f"the book has no {event.rule!r}" for event in log.events if event.rule not in book]
        if dice.throws:
            faults.append("a die was thrown and not shown")
        if faults:
            return f"turn {state.turn}: {'; '.join(faults)}"
        if state.over:
            return ""
        side, piece = chance.choice([(side, piece) for side in (0, 1) for piece in due_pieces(state, side)])
        log = Log(state.turn, dice)
        state.apply(side, chance.choice(state.legal(piece)), dice, log)
    return f"turn {state.turn}: the battle does not end"


def trouble_in(name: str, seed: int) -> str:
    try:
        return play(scenario_named(name), seed)
    except Exception:
        return traceback.format_exc()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("scenarios", nargs="*", default=list(shipped("scenario")))
    parser.add_argument("--games", type=int, default=200, help="of each scenario")
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    parser.add_argument("--jobs", type=int, help="every core, unless you say")
    args = parser.parse_intermixed_args()
    seeds, failures = range(args.seed, args.seed + args.games), 0
    with ProcessPoolExecutor(args.jobs) as pool:
        for name in args.scenarios:
            troubles = zip(seeds, pool.map(partial(trouble_in, name), seeds), strict=True)
            failed = [(seed, trouble) for seed, trouble in troubles if trouble]
            failures += len(failed)
            print(f"{name}: {args.games - len(failed)} of {args.games} sound", flush=True)
            if failed:
                print(f"  seeds {', '.join(str(seed) for seed, _ in failed)}. The first: {failed[0][1]}", flush=True)
    print(f"{args.games * len(args.scenarios)} battles, {failures} failed")
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
