"""Our search beside OpenSpiel's, compiled and not, in one run. It needs a compiled install and `open-spiel`.

python benchmarks/admirals.py [speed] [match] [scaling] [clock] [--rules NAME] [--pairs 20] [--seconds 0.02]

speed    simulations a second: ours on both builds, and with random playouts ours and OpenSpiel's
match    mcts against OpenSpiel's bot, at equal time on the compiled rules
scaling  the cost of a simulation with 4 ships a side and with 40
clock    the longest whole turn at the default level, and how well time= is kept, in the largest scenario
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path


class SourceOnly:
    """Imports the Python files that lie beside the compiled modules."""

    @staticmethod
    def find_spec(name, path, target=None):
        ours = path and name.partition(".")[0] in ("gridnav", "gridnav_ai")
        return FileFinder(path[0], (SourceFileLoader, [".py"])).find_spec(name) if ours else None


if "--uncompiled" in sys.argv:
    sys.meta_path.insert(0, SourceOnly)

import spiel  # noqa: E402
from large_chart import write_battle  # noqa: E402

import gridnav  # noqa: E402
from gridnav.battle.known import known_state  # noqa: E402
from gridnav.bots.admirals import fight  # noqa: E402
from gridnav.cli.bench import rate, sample_positions, simulations_a_second  # noqa: E402
from gridnav.content.registry import ruleset_names  # noqa: E402
from gridnav.content.scenarios import shipped_scenarios  # noqa: E402
from gridnav.engine.build import compiled  # noqa: E402
from gridnav_ai.budget import real_choices  # noqa: E402
from gridnav_ai.levels import DEFAULT_LEVEL  # noqa: E402
from gridnav_ai.playout import RandomSearch  # noqa: E402
from gridnav_ai.search import Search  # noqa: E402

PLAYOUTS = 6


def rates(rules: str) -> dict[str, float]:
    positions = sample_positions(f"{rules}-skirmish")

    def theirs() -> int:
        for known, side, _ in positions:
            spiel.search(known, side, PLAYOUTS, 1)
        return PLAYOUTS * len(positions)

    return {
        "guided": simulations_a_second(positions, Search),
        "random": simulations_a_second(positions, RandomSearch, PLAYOUTS),
        "spiel": rate(theirs),
    }


def speed(rules: str, args: argparse.Namespace) -> str:
    fast = rates(rules)
    slow = json.loads(subprocess.check_output([sys.executable, __file__, "--uncompiled", "--rules", rules]))
    return (
        f"guided {fast['guided']:.0f}, uncompiled {slow['guided']:.0f} ({fast['guided'] / slow['guided']:.0f}x); "
        f"random playouts {fast['random']:.0f}, OpenSpiel uncompiled {slow['spiel']:.1f} "
        f"({fast['random'] / slow['spiel']:.0f}x), OpenSpiel compiled {fast['spiel']:.0f}"
    )


class Timed:
    def __init__(self, admiral) -> None:
        self.admiral, self.seconds, self.turns = admiral, [], Counter()

    def choose(self, view: gridnav.View) -> gridnav.Order:
        started = time.perf_counter()
        order = self.admiral.choose(view)
        taken, (known, side) = time.perf_counter() - started, known_state(view)
        self.turns[view.turn] += taken
        if len(real_choices(known, known.due(side))[0]) > 1:
            self.seconds.append(taken)
        return order


def match(rules: str, args: argparse.Namespace) -> str:
    pairs, thought = [0] * 5, [[], []]
    for seed in range(args.pairs):
        half_points = 0
        for seat in range(2):
            battle = gridnav.Battle(f"{rules}-skirmish", seed)
            players = Timed(gridnav.admiral(f"mcts:time={args.seconds}", seed)), Timed(spiel.SpielBot(args.seconds))
            fight(battle, {battle.sides[seat]: players[0], battle.sides[1 - seat]: players[1]})
            half_points += {battle.sides[seat]: 2, None: 1}.get(battle.outcome.winner, 0)
            for times, player in zip(thought, players, strict=True):
                times += player.seconds
        pairs[half_points] += 1
    score = sum(points * count for points, count in enumerate(pairs)) / (4 * args.pairs)
    ours, theirs = (1000 * statistics.mean(times) for times in thought)
    return f"mcts scores {score:.0%}; pairs {pairs}; {ours:.0f} ms a decision against {theirs:.0f}"


def scaling(rules: str, args: argparse.Namespace) -> str:
    costs = []
    for ships in (4, 40):
        with tempfile.TemporaryDirectory() as folder:
            positions = sample_positions(write_battle(Path(folder), rules, 30, 2 * ships), turns=5)
        costs.append(1000 / simulations_a_second(positions, Search))
    return f"{costs[0]:.2f} ms with 4 a side, {costs[1]:.2f} ms with 40 ({costs[1] / costs[0]:.1f}x)"


def clock(rules: str, args: argparse.Namespace) -> str:
    ours = [scenario for scenario in shipped_scenarios() if scenario.rules.name == rules]
    largest = max(ours, key=lambda scenario: len(scenario.setup.placements))
    larger_side = max(largest.file.sides, key=lambda side: len(side.pieces)).name
    default, timed = Timed(gridnav.admiral(DEFAULT_LEVEL.admiral)), Timed(gridnav.admiral("mcts:time=0.2"))
    for admiral, turns in ((default, 8), (timed, 3)):
        battle = gridnav.Battle(largest.name, seed=1)
        while battle.outcome is None and (view := battle.view(battle.waiting_for[0])).turn <= turns:
            battle.play(view.side, (admiral if view.side == larger_side else gridnav.admiral("navigator")).choose(view))
    turn, decision = max(default.turns.values()), max(timed.seconds)
    return f"{largest.name}: longest turn {turn:.1f} s; longest decision of time=0.2, {decision:.2f} s"


def main() -> None:
    parts = {part.__name__: part for part in (speed, match, scaling, clock)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--rules", action="append")
    parser.add_argument("--pairs", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=0.02)
    parser.add_argument("--uncompiled", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if compiled() == args.uncompiled:
        sys.exit("Run this on a compiled install: pip install . open-spiel")
    if args.uncompiled:
        print(json.dumps(rates(args.rules[0])))
        return
    for part in args.parts:
        for rules in args.rules or ruleset_names():
            print(f"{part}, {rules}: {parts[part](rules, args)}", flush=True)


if __name__ == "__main__":
    main()
