"""The referee: it holds the whole truth and the dice, takes orders, and gives each side its view."""

import copy
import operator
import os
import secrets
from pathlib import Path
from typing import Self

from gridnav.battle.history import History, Step, changes_between, digest
from gridnav.battle.orders import IllegalOrder, only_order, parse
from gridnav.battle.saves import Save, read_save, write_save
from gridnav.battle.view import View
from gridnav.content.mistakes import GridnavError, quoted
from gridnav.content.scenarios import Scenario, build_scenario, load_scenario
from gridnav.engine.counters import NEITHER, NOBODY
from gridnav.engine.dice import SeededDice, derive_seed
from gridnav.engine.events import Event, Log
from gridnav.engine.records import Order, Outcome
from gridnav.engine.state import State
from gridnav.engine.victory import score, why_over


class Battle:
    def __init__(self, scenario: str | os.PathLike[str], seed: int | None = None) -> None:
        """Start a shipped scenario or a scenario file. Without a seed, one is drawn at random."""
        try:
            seed = secrets.randbits(48) if seed is None else operator.index(seed)
        except TypeError:
            raise GridnavError(f"The seed must be a whole number (found {quoted(seed)}).") from None
        loaded = load_scenario(scenario)
        state, dice = loaded.new_state(), SeededDice(derive_seed("battle dice", seed))
        log = Log(state.turn, dice)
        _advance(state, dice, log)
        self._take_up(loaded, state, dice, seed, History(state.to_data(), tuple(log.events)))

    def _take_up(self, scenario: Scenario, state: State, dice: SeededDice, seed: int, history: History) -> None:
        self.scenario = scenario
        self.seed = seed
        self.history = history
        # Who commands each side, which a save remembers for the game to be continued.
        self.players: dict[str, str] = {}
        self._state = state
        self._dice = dice
        self._snapshot = state.to_data()
        self._logs: dict[str, tuple[Event, ...]] = dict.fromkeys(self.sides, ())
        self._publish(tuple(history.events()))
        self._orders_given = {side: sum(step.side == side for step in history.steps) for side in self.sides}

    @classmethod
    def _from_state(cls, scenario: Scenario, state: State, dice: SeededDice, seed: int) -> Self:
        battle = cls.__new__(cls)
        battle._take_up(scenario, state, dice, seed, History(state.to_data(), ()))
        return battle

    @property
    def sides(self) -> tuple[str, ...]:
        return self.scenario.sides

    @property
    def waiting_for(self) -> tuple[str, ...]:
        """The sides that must give an order now."""
        return tuple(side for number, side in enumerate(self.sides) if self._state.due(number) != NOBODY)

    @property
    def outcome(self) -> Outcome | None:
        state = self._state
        if not state.over:
            return None
        winner = None if state.winner == NEITHER else self.sides[state.winner]
        return Outcome(winner, why_over(state), state.turn, {side: self.score(side) for side in self.sides})

    @property
    def digest(self) -> str:
        """A hash of the whole log."""
        return digest(self.history.events())

    def score(self, side: str) -> int:
        """The side's victory points if the battle ended now."""
        return score(self._state, self.scenario.side_number(side))

    def view(self, side: str) -> View:
        number = self.scenario.side_number(side)
        name = self.sides[number]
        seed = derive_seed("view", self.seed, number, self._orders_given[name])
        return View(self.scenario, self._known_to(number), number, self._logs[name], seed, Battle._from_state)

    def play(self, side: str, order: Order | str) -> None:
        """Give an order. An illegal one raises IllegalOrder and changes nothing."""
        number = self.scenario.side_number(side)
        code = parse(self._known_to(number), number, str(order))
        text = self._state.describe(code).text
        log = Log(self._state.turn, self._dice)
        self._state.apply(number, code, self._dice, log)
        _advance(self._state, self._dice, log)
        self._record(number, text, tuple(log.events))

    def retract(self, side: str) -> None:
        """Take back the side's latest sealed order, which it may until it has given its last."""
        number = self.scenario.side_number(side)
        if not self._state.retract(number):
            raise IllegalOrder(f"{self.sides[number]} has no sealed order to take back.")
        self._record(number, None, ())

    def copy(self) -> Self:
        """An independent battle with the same past and the same dice to come."""
        twin = copy.copy(self)
        twin.players, twin._logs, twin._orders_given = (
            dict(self.players),
            dict(self._logs),
            dict(self._orders_given),
        )
        twin._state = self._state.copy()
        twin._dice = _dice_at(self._dice.position())
        return twin

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the battle to a file, replacing any that is there."""
        save = Save.model_construct(
            rules_version=self.scenario.rules.version,
            seed=self.seed,
            players=self.players,
            scenario=self.scenario.bundle,
            snapshot=self._snapshot,
            dice=self._dice.position(),
            history=self.history,
        )
        write_save(Path(path), save)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        save = read_save(Path(path))
        scenario = build_scenario(save.scenario, str(path))
        if save.rules_version > scenario.rules.version:
            raise GridnavError(
                f"{path}: was played under version {save.rules_version} of the {scenario.rules.name} rules, "
                f"but this gridnav has version {scenario.rules.version}. Upgrade gridnav."
            )
        state = scenario.new_state()
        try:
            state.restore(save.snapshot)
            faults = state.faults()
        except (LookupError, TypeError, ValueError, OverflowError):
            faults = ["its position does not fit its scenario"]
        if faults:
            raise GridnavError(f"{path}: is damaged: {faults[0]}")
        battle = cls.__new__(cls)
        battle._take_up(scenario, state, _dice_at(save.dice), save.seed, save.history)
        battle.players = save.players
        return battle

    def _known_to(self, side: int) -> State:
        known = self._state.copy()
        known.conceal(side)
        return known

    def _record(self, side: int, order: str | None, events: tuple[Event, ...]) -> None:
        before, self._snapshot = self._snapshot, self._state.to_data()
        step = Step(self.sides[side], order, events, changes_between(before, self._snapshot))
        self.history = self.history.plus(step)
        self._orders_given[step.side] += 1
        self._publish(events)

    def _publish(self, events: tuple[Event, ...]) -> None:
        for side in self.sides:
            self._logs[side] += tuple(event for event in events if event.secret_of in (None, side))


def _advance(state: State, dice: SeededDice, log: Log) -> None:
    """Play on to the next real decision: one with a single option is not asked."""
    state.advance(dice, log)
    while forced := [(side, code) for side in range(2) if (code := only_order(state, side)) is not None]:
        side, code = forced[0]
        state.apply(side, code, dice, log)
        state.advance(dice, log)


def _dice_at(position: list[int]) -> SeededDice:
    dice = SeededDice(0)
    dice.resume(position)
    return dice
