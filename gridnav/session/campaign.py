"""A player's place in a campaign against the computer: the war, its battle in progress, and where they are kept."""

import contextlib
import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Protocol

from gridnav.base.errors import GridnavError
from gridnav.base.reading import read_text
from gridnav.base.writing import unused
from gridnav.battle.battle import HUMAN, Battle
from gridnav.bots.admirals import admiral, ask, dismiss, recruiter
from gridnav.campaign import commander, saves, trials
from gridnav.campaign.view import Chapter, Choice, WarView
from gridnav.campaign.war import War
from gridnav.content.campaigns import Campaign, load_campaign
from gridnav.content.faults import Source
from gridnav.content.files import shipped
from gridnav.session.advisor import Advisor
from gridnav.session.autosave import Autosave, new_autosave, wars_folder
from gridnav.session.game import DEFAULT_OPPONENT, Game

CAPTAINS = "navigator"


class WarKeeper(Protocol):
    @property
    def path(self) -> Path | None:
        """The file that holds the war, if a file does."""

    def keep(self, text: str) -> None:
        """Store the text of the war's save, or raise GridnavError."""

    def file_away(self, battle: Battle) -> None:
        """Keep a finished battle for replays, if that can be done. It raises nothing."""


class WarFile:
    def __init__(self, path: Path) -> None:
        self._file = Autosave(path)

    @property
    def path(self) -> Path:
        return self._file.path

    def keep(self, text: str) -> None:
        self._file.write(text)

    def file_away(self, battle: Battle) -> None:
        with contextlib.suppress(GridnavError):
            new_autosave(battle).keep(battle)


class CampaignGame:
    """The enemy answers each choice at once, so the view's phase is "choose", "battle" or "over"."""

    def __init__(self, saved: saves.SavedWar, keeper: WarKeeper | None = None) -> None:
        """Without a keeper nothing is saved. With one, nothing is until the first choice."""
        self.war, self.side, self.opponent, self.keeper = saved.war, saved.side, saved.opponent, keeper
        if self.opponent == HUMAN:
            raise GridnavError("A campaign is played against an admiral, and not a second player.")
        recruiter(self.opponent, try_file=True)(0)
        self._battle = saved.battle
        # Why the last save failed, if it did. Play goes on, and the next choice tries again.
        self.save_trouble = ""
        self._let_enemy_choose()
        self.settle()

    @property
    def path(self) -> Path | None:
        return self.keeper.path if self.keeper else None

    @property
    def enemy(self) -> str:
        return self.war.sides[1 - self.war.sides.index(self.side)]

    @property
    def battle_begun(self) -> bool:
        return self._battle is not None and bool(self._battle.history.steps)

    def view(self) -> WarView:
        return self.war.view(self.side)

    def order(self, work: str) -> None:
        """Have the dockyard begin one of the view's `works`, by its id. It may raise IllegalChoice."""
        self.war.order(self.side, work)
        self.save()

    def choose(self, choice: str, ships: Sequence[str] = ()) -> None:
        """Make one of the view's `choices`, by its id, with ships by their names. It may raise IllegalChoice."""
        self.war.choose(self.side, choice, ships)
        self._let_enemy_choose()
        self.save()

    def suggestion(self, attack: Choice | None = None) -> tuple[Choice, list[str]]:
        """What a steady commander would choose now, unless an attack is given, and the ships that he would send."""
        view = replace(self.view(), choices=(attack,)) if attack else self.view()
        return commander.decide(view, commander.TEMPERS["steady"], self.war.chance(self.side))

    def game(self) -> Game:
        """This turn's battle as it stands, for a `LocalSeat`. Each order saves the war. Call `settle` afterwards."""
        if self._battle is None:
            self._battle = self.war.new_battle()
        players = {side: HUMAN if side == self.side else self.opponent for side in self.war.sides}
        return Game(self._battle, players, _BattleKeeper(self))

    def captains_fight(self, captains: str = CAPTAINS, advisor: Advisor | None = None) -> Iterator[int]:
        """Leave the rest of the battle to the captains, and settle it. It yields the battle's turn after each order.

        With an advisor, both sides' orders are asked of it.
        """
        game = self.game()
        battle, admirals = game.battle, game.admirals | {self.side: admiral(captains, game.battle.seed)}
        commander.consider_breaking_off(self.war, battle, self.side)
        while waiting := battle.waiting_for:
            side, view = waiting[0], battle.view(waiting[0])
            name = captains if side == self.side else self.opponent
            game.obey(side, advisor.order(name, view) if advisor else str(ask(admirals[side], view)))
            commander.consider_breaking_off(self.war, battle, self.side)
            yield view.turn
        dismiss(admirals.values(), battle.outcome)
        self.settle()

    def settle(self) -> Chapter | None:
        """If the battle is over, take its result and go on with the war. Return what came of it."""
        battle = self._battle
        if battle is None or battle.outcome is None:
            return None
        # First, so that a crash between the two files cannot lose the battle's record.
        if self.keeper:
            self.keeper.file_away(battle)
        self.war.conclude(battle)
        self._battle, chapter = None, self.view().chapters[-1]
        self._let_enemy_choose()
        self.save()
        return chapter

    def play_out(self, captains: str, temper: commander.Temper | None = None) -> None:
        """Leave the rest of the war to the side's own commander, and its battles to an admiral."""
        while not self.war.over:
            if self.war.waiting_for:
                commander.take_turn(self.war, self.side, temper)
                self._let_enemy_choose()
                self.save()
            else:
                for _ in self.captains_fight(captains):
                    pass

    def dumps(self) -> str:
        return saves.dumps(saves.SavedWar(self.war, self.side, self.opponent, self._battle))

    def save(self) -> None:
        try:
            if self.keeper:
                self.keeper.keep(self.dumps())
        except GridnavError as error:
            self.save_trouble = str(error)
        else:
            self.save_trouble = ""

    def _let_enemy_choose(self) -> None:
        while self.war.waiting_for == self.enemy:
            commander.take_turn(self.war, self.enemy)


class _BattleKeeper:
    # With no file of its own, the battle offers no rematch, and cannot be saved apart from its war.
    path = None

    def __init__(self, campaign: CampaignGame) -> None:
        self._campaign = campaign

    def keep(self, battle: Battle) -> None:
        """The enemy's commander looks on after each order, so that his breaking off is saved with it."""
        campaign = self._campaign
        commander.consider_breaking_off(campaign.war, battle, campaign.enemy)
        campaign.save()
        if campaign.save_trouble:
            raise GridnavError(campaign.save_trouble)


def new_campaign(
    campaign: str | Campaign, side: str | None, opponent: str | None, seed: int | None, kept: bool = True
) -> CampaignGame:
    """A player takes a side, by default the first."""
    war = War.begin(campaign if isinstance(campaign, Campaign) else load_campaign(campaign), seed)
    if war.campaign.address not in shipped("campaign"):
        trials.try_battles(war.campaign, Source(war.campaign.address or war.campaign.name))
    own = war.sides[war.campaign.side_number(side) if side is not None else 0]
    path = unused(wars_folder() / f"{war.campaign.name}-{datetime.now():%Y%m%d-%H%M%S}.json")
    return CampaignGame(saves.SavedWar(war, own, opponent or DEFAULT_OPPONENT), WarFile(path) if kept else None)


def resumed_campaign(path: Path, side: str | None = None, opponent: str | None = None) -> CampaignGame:
    saved = saves.loads(read_text(path), str(path))
    if side is not None and saved.war.sides[saved.war.campaign.side_number(side)] != saved.side:
        raise GridnavError(f"{path}: is played as {saved.side}, and a war cannot change hands: leave out --side.")
    opponent = opponent or saved.opponent or (DEFAULT_OPPONENT if saved.war.over else "")
    if not opponent:
        raise GridnavError(f"{path}: was not played against an installed admiral. Continue it with --vs and one.")
    return CampaignGame(saves.SavedWar(saved.war, saved.side, opponent, saved.battle), WarFile(path))


def open_campaign(
    name: str, side: str | None, opponent: str | None, seed: int | None, unattended: bool = False
) -> CampaignGame:
    """A new war of a campaign, or a saved one. A new one that is `unattended` is not kept, and is against captains."""
    if name.lower().endswith(".toml") or not (os.path.isfile(name) or Path(name).suffix or os.sep in name):  # noqa: PTH113
        return new_campaign(name, side, opponent or (CAPTAINS if unattended else None), seed, kept=not unattended)
    if seed is not None:
        raise GridnavError("A saved war keeps its own dice: leave out --seed.")
    return resumed_campaign(Path(name), side, opponent)
