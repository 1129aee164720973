"""How much each consideration counted in a period's fighting. A rule set may give its own; the defaults play any."""

from mypy_extensions import i64


class Doctrine:
    """Weights are against a victory point of harm that an order does at once."""

    def __init__(
        self,
        *,
        fire: float = 1.0,
        caution: float = 0.4,
        threat: float = 0.15,
        danger: float = 0.3,
        risk: float = 1.0,
        frailty: float = 0.5,
        urgency: float = 1.0,
        pull: float = 0.012,
        company: float = 0.004,
        close_order: float = 0.0,
        delay: float = 0.03,
        zone: float = 0.5,
        duty: float = 1.0,
        relief: float = 1.0,
        focus: float = 0.2,
        station: float = 2.0,
        numbers: float = 0.0,
        sweep: float = 0.0,
        way: float = 0.0,
        flank: float = 0.0,
        prey: float = 0.0,
        unsure: float = 1.0,
        pounce: float = 1.0,
        cover: float = 0.6,
        prudence: float = 0.5,
        cripple: float = 0.2,
        strength: float = 0.5,
        readiness: float = 0.5,
        upper_hand: float = 0.0,
        swing: float = 0.12,
        turns_ahead: i64 = 0,
        steady_trials: i64 = 0,
    ) -> None:
        # Of where a move leaves her: her best shot, and all the enemy's shots at her.
        self.fire = fire
        self.caution = caution
        # Being placed to ram or board, and to be rammed or boarded.
        self.threat = threat
        self.danger = danger
        # The harm that the order itself invites.
        self.risk = risk
        # How much more a ship at her last gasp fears, and how much more such a target tempts.
        self.frailty = frailty
        self.urgency = urgency
        # As shares of her value: a turn's sailing from her errand, a turn's from her friends, and a turn lost.
        self.pull = pull
        self.company = company
        self.delay = delay
        # What is added to `company` with an enemy in sight and near, where no aim hangs on a piece.
        self.close_order = close_order
        # Lying in an objective, and making for one rather than for an enemy.
        self.zone = zone
        self.duty = duty
        # What is left of both, for a zone that a friend already holds.
        self.relief = relief
        # How much more the fleet's target tempts; and a turn's sailing from her station, against one from her errand.
        self.focus = focus
        self.station = station
        # As shares of her value, near the enemy: having all the odds on her side, and moving at her full pace.
        self.numbers = numbers
        self.way = way
        # Being within reach of a ram or a boarder who must first come round.
        self.sweep = sweep
        # How much more a place tempts if he has not his bows on it, and if he is at his last gasp.
        self.flank = flank
        self.prey = prey
        # Of an enemy who has still to move this turn: what her chances against him count for, and his against her.
        self.unsure = unsure
        self.pounce = pounce
        # What is left of the danger from an enemy who has a friend of hers nearer to him.
        self.cover = cover
        # How much warier a safe lead makes the fleet by the last turn, and how much bolder a loss.
        self.prudence = prudence
        # With less than this share of her fighting power, she makes for home.
        self.cripple = cripple
        # In judging a position: what is left to fight with, how well it lies, and the boardings under way.
        self.strength = strength
        self.readiness = readiness
        self.upper_hand = upper_hand
        # How far the lead may yet swing, as a share of both fleets' value, with the whole battle to come.
        self.swing = swing
        # How many turns after this one a search plays out.
        self.turns_ahead = turns_ahead
        # In an order's first so many trials, each handful of dice scores its average. It suits rules with much luck.
        self.steady_trials = steady_trials
