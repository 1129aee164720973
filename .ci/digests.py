"""Print the digest of a few battles of every shipped scenario, for comparing one build with another."""

import gridnav
from gridnav.battle.admirals import fight
from gridnav.content.scenarios import shipped_scenarios

for scenario in shipped_scenarios():
    searcher = "mcts:sims=60" if scenario.name.endswith("-skirmish") else "mcts:sims=3"
    for names in (("random", "random"), ("navigator", searcher)):
        battle = gridnav.Battle(scenario.name, seed=1)
        fight(battle, {side: gridnav.admiral(name, seed=1) for side, name in zip(battle.sides, names, strict=True)})
        print(scenario.name, *names, battle.digest)
