"""Let one admiral command both sides of each scenario, and print how often each piece is lost or withdrawn.

python benchmarks/losses.py navigator --games 200 [SCENARIO ...]
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import gridnav
from gridnav.battle.admirals import fight
from gridnav.content.scenarios import shipped_scenarios


def game(scenario: str, name: str, seed: int) -> tuple[gridnav.Piece, ...]:
    battle = gridnav.Battle(scenario, seed)
    fight(battle, {side: gridnav.admiral(name, seed) for side in battle.sides})
    return battle.view(battle.sides[0]).pieces


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("admiral")
    parser.add_argument("scenarios", nargs="*", default=[scenario.name for scenario in shipped_scenarios()])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_intermixed_args()
    with ProcessPoolExecutor(args.jobs) as pool:
        for scenario in args.scenarios:
            games = list(pool.map(partial(game, scenario, args.admiral), range(1, args.games + 1)))
            gone = Counter(piece.name for pieces in games for piece in pieces if piece.hex is None)
            print(f"{scenario}:", ", ".join(f"{name} {n / args.games:.0%}" for name, n in gone.most_common()))


if __name__ == "__main__":
    main()
