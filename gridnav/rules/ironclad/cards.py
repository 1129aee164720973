"""The schemas of this rule set's cards and scenario options, and a battle set up from them."""

import textwrap
from typing import Annotated, Literal, Self, cast

from pydantic import Field, model_validator

from gridnav.engine.setup import Placement, Setup
from gridnav.engine.shoals import DRAUGHTS
from gridnav.rules.ironclad.batteries import Battery, plan_batteries
from gridnav.rules.ironclad.diagram import read_hull
from gridnav.rules.ironclad.position import Weather
from gridnav.rules.ironclad.ships import Design, Ship
from gridnav.rules.ironclad.speed import WIND_STRENGTHS
from gridnav.rules.ironclad.state import IroncladState
from gridnav.rules.ruleset import Card, Prose, Schema
from gridnav.tabletop.scale import Scale, nearest

Knots = Annotated[int, Field(ge=0, le=20)]

FEET_TO_A_BOX = 30
# Turn by the ratio of length to beam.
TURNS = {4: 3, 5: 4, 6: 5, 7: 6, 8: 7}
MOST_BATTERIES = 24


def columns_for(length: float) -> int:
    """A column of boxes for every 30 feet."""
    return nearest(length / FEET_TO_A_BOX)


def turn_for(length_to_beam: float) -> int:
    return TURNS[max(min(TURNS), min(max(TURNS), int(nearest(length_to_beam))))]


class ShipOptions(Schema):
    # Her speed at the start. Without it she starts at half of her best.
    knots: Knots | None = None
    double_charges: bool = False
    steel_shot: bool = False
    hot_shot: bool = False


class IroncladCard(Card):
    speed: Knots = 0
    sail: Knots = 0
    # The diameter of her turning circle in inches. Without it, `length_to_beam` decides.
    turn: Annotated[int, Field(ge=1, le=20)] | None = None
    length_to_beam: Annotated[float, Field(gt=0, le=20)] | None = None
    draught: Literal["shallow", "medium", "deep"] = "deep"
    iron_ram: bool = False
    spar_torpedo: bool = False
    turrets: Literal["ericsson", "coles"] = "ericsson"
    high_freeboard: bool = False
    hull: Prose

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if (self.turn is None) == (self.length_to_beam is None):
            raise ValueError("give either `turn` or `length_to_beam`")
        if len(self._plain_design().batteries) > MOST_BATTERIES:
            raise ValueError(f"she has over {MOST_BATTERIES} batteries: use fewer kinds of gun")
        return self

    def design(self, scale: Scale, options: ShipOptions) -> Design:
        hull = read_hull(self.hull)
        return Design(
            hull=hull,
            batteries=plan_batteries(hull, scale, self.high_freeboard, options.double_charges),
            speed=self.speed,
            sail=self.sail,
            turn=self.turn or turn_for(self.length_to_beam or 0.0),
            scale=scale,
            draught=DRAUGHTS[self.draught],
            iron_ram=self.iron_ram,
            coles_turrets=self.turrets == "coles",
            spar_torpedo=self.spar_torpedo,
            steel_shot=options.steel_shot,
            hot_shot=options.hot_shot,
        )

    def _plain_design(self) -> Design:
        """For the figures that do not depend on the scale."""
        return self.design(Scale(2.0), ShipOptions())

    def value(self) -> int:
        """House rule: a point for each box, each knot and each gun, and one for every three levels of armour."""
        hull = read_hull(self.hull)
        guns = sum(mounting.count for box in hull.boxes for mounting in box.guns)
        return len(hull.boxes) + max(self.speed, self.sail) + guns + sum(box.armour for box in hull.boxes) // 3

    def particulars(self) -> list[tuple[str, str]]:
        design = self._plain_design()
        lines = [("Speed", f"{self.speed} knots"), ("Sail", str(self.sail or "none"))]
        lines += [("Turn", str(design.turn)), ("Column die", f"d{design.hull.columns}"), ("Draught", self.draught)]
        fittings = ["an iron ram"] * self.iron_ram + ["a spar torpedo"] * self.spar_torpedo
        if fittings := fittings + [f"{self.turrets.capitalize()} turrets"] * bool(design.hull.turrets):
            lines.append(("Fitted with", ", ".join(fittings)))
        lines += [(plan.mount.capitalize(), f"{len(plan.boxes)} x {plan.gun.name}") for plan in design.batteries]
        return [*lines, ("Value", f"{self.value()} points")]

    def drawing(self) -> str:
        return textwrap.dedent(self.hull).strip("\n")


class Options(Schema):
    wind_strength: Literal["light", "moderate", "fresh", "gale", "storm"] = "fresh"
    heavy_seas: bool = False


def start(setup: Setup) -> IroncladState:
    options = cast(Options, setup.options)
    weather = Weather(options.wind_strength, WIND_STRENGTHS[options.wind_strength], options.heavy_seas)
    return IroncladState(setup, [_ship(placement, setup.scale) for placement in setup.placements], weather)


def _ship(placement: Placement, scale: Scale) -> Ship:
    card, options = cast(IroncladCard, placement.card), cast(ShipOptions, placement.options)
    design = card.design(scale, options)
    ship = Ship(placement.who, placement.cell, placement.facing, design, [Battery(plan) for plan in design.batteries])
    ship.knots = card.speed // 2 if options.knots is None else options.knots
    ship.under_sail = card.speed == 0
    if ship.knots > card.speed:
        raise ValueError(f"{ship.who.label} cannot start at {ship.knots} knots: her engines give {card.speed}")
    return ship
