"""This version's search against that of another, at equal time. Both must play by the same rules.

python benchmarks/searches.py OTHER_PYTHON [RULES ...] --admiral mcts:turn=0.15 --pairs 100 [--size small]

OTHER_PYTHON is an interpreter that has the other version installed. Each pair of games has the same dice, with the
sides swapped. The processor time that each version really used is printed beside the score.
"""

import argparse
import pickle
import subprocess
import sys
import time
from collections.abc import Callable

import gridnav
from gridnav.content.generate.quick import SIZES
from gridnav.content.registry import ruleset_names
from gridnav.content.scenarios import Scenario

# The words of an order, and the processor seconds that it took.
Answer = tuple[str, float]


def answer(name: str, view: gridnav.View) -> Answer:
    started = time.process_time()
    return gridnav.admiral(name).choose(view).text, time.process_time() - started


def serve() -> None:
    """Run by the other interpreter: answer each question until there are no more."""
    while sys.stdin.buffer.peek():
        pickle.dump(answer(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
        sys.stdout.flush()


def served_by(python: str) -> Callable[[str, gridnav.View], Answer]:
    other = subprocess.Popen([python, __file__, "--serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def ask(name: str, view: gridnav.View) -> Answer:
        assert other.stdin and other.stdout
        pickle.dump((name, view), other.stdin)
        other.stdin.flush()
        theirs: Answer = pickle.load(other.stdout)
        return theirs

    return ask


class Match:
    def __init__(self, admiral: str, python: str) -> None:
        self._admiral = admiral
        # Ours, and then theirs.
        self._players = answer, served_by(python)
        self.seconds = [0.0, 0.0]

    def game(self, scenario: Scenario, seed: int, seat: int) -> float:
        """Our score, from 0 to 1."""
        battle = gridnav.Battle(scenario, seed=seed)
        while battle.outcome is None:
            side = battle.waiting_for[0]
            player = int(side != battle.sides[seat])
            order, seconds = self._players[player](self._admiral, battle.view(side))
            self.seconds[player] += seconds
            battle.play(side, order)
        return 0.5 if battle.outcome.winner is None else float(battle.outcome.winner == battle.sides[seat])


def main() -> None:
    # The other version may lack what these import.
    from held_out import battles
    from versions import tell

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python")
    parser.add_argument("rules", nargs="*")
    parser.add_argument("--admiral", default="mcts:turn=0.15")
    parser.add_argument("--pairs", type=int, default=100)
    parser.add_argument("--size", choices=SIZES, default="small")
    args, everything = parser.parse_args(), list[float]()
    for rules in args.rules or ruleset_names():
        match = Match(args.admiral, args.python)
        scores = [
            (match.game(scenario, seed, 0) + match.game(scenario, seed, 1)) / 2
            for seed, scenario in battles(rules, args.size, args.pairs)
        ]
        tell(f"{rules}, {match.seconds[0]:.0f} s against {match.seconds[1]:.0f} s:", scores)
        everything += scores
    tell("all", everything)


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["--serve"] else main()
