"""Print the digests of two battles of every shipped scenario, for comparing one build with another."""

import itertools

import gridnav
from gridnav.content.scenarios import shipped_scenarios

# Uncompiled search is slow, so it gives only one order in so many, and the navigator the rest.
SEARCH_EVERY = 40
ROTAS = {"random": ["random"], "scripted": ["navigator"] * (SEARCH_EVERY - 1) + ["mcts:sims=60"]}

for scenario in shipped_scenarios():
    for name, rota in ROTAS.items():
        battle = gridnav.Battle(scenario.name, seed=1)
        admirals = itertools.cycle([gridnav.admiral(each, seed=1) for each in rota])
        while battle.outcome is None:
            side = battle.waiting_for[0]
            battle.play(side, next(admirals).choose(battle.view(side)))
        print(scenario.name, name, battle.digest)
