"""The orders that can be written for a ship's move, and the course that each lays down."""

from mypy_extensions import i64

from gridnav.engine.orders import Code, action_of, encode, part_of, parts
from gridnav.hexes.compass import turned
from gridnav.rules.ironclad.position import BACK, RIG, SAIL, STEAM, Passage, Position
from gridnav.rules.ironclad.ships import STOWED, Ship
from gridnav.rules.ironclad.speed import cost_of_an_inch, sail_points, speed_for, steam_speeds, top_speed
from gridnav.tabletop.course import AMIDSHIPS, HARD_OVER, PORT, RUN_OUT, STARBOARD, Course, Steering
from gridnav.tabletop.scale import Run, nearest


def course_order(ship: Ship, action: i64, knots: i64, side: i64, after: i64 = 0, hexsides: i64 = HARD_OVER) -> Code:
    return encode(action, ship.who.number, detail=parts(knots, side - PORT, after, hexsides))


def knots_of(code: Code) -> i64:
    return part_of(code, 0)


def steering_of(code: Code) -> Steering:
    return Steering(part_of(code, 1) + PORT, part_of(code, 2), part_of(code, 3))


def passage_of(position: Position, ship: Ship, code: Code) -> Passage:
    """Where an order takes her, if nothing gets in the way."""
    action, knots, steering = action_of(code), knots_of(code), steering_of(code)
    course = Course(ship.cell, ship.facing, ship.helm, ship.swing)
    scale, circle = position.setup.scale, ship.design.circle
    # What is left of a move counts only towards another of the same kind.
    same_kind = (action == SAIL) == ship.under_sail and (action == BACK) == (ship.knots < 0)
    carried = ship.carried if same_kind else 0
    if action == BACK:
        course.helm = _steady_helm(ship)
        course.back(position.chart, Run(scale, carried, float(knots)))
        return Passage(ship, course, -knots, False)
    if action == STEAM:
        course.run(position.chart, Run(scale, carried, float(knots)), circle, steering)
        return Passage(ship, course, knots, False)
    costs = [cost_of_an_inch(position, facing) for facing in range(i64(6))]
    points = sail_points(position, ship)
    course.run(position.chart, Run(scale, carried, points), circle, steering, costs)
    if course.ending != RUN_OUT and len(course.cells) == 0:
        # House rule: head to wind or to the shore, she spends the move paying off one hexside.
        course.facing = turned(course.facing, steering.side)
    speeds = [speed_for(points, cost) for cost in costs]
    return Passage(ship, course, nearest(speeds[course.facing]), True, speeds)


def _steady_helm(ship: Ship) -> i64:
    """A jammed rudder stays as it was: she goes on turning if she was, and straight if she was not."""
    return ship.helm if ship.rudder_jammed else AMIDSHIPS


def carry_on(position: Position, ship: Ship) -> Code:
    """The order to hold her speed and her course, as far as she is able."""
    if ship.under_sail and sail_points(position, ship) > 0 and not ship.aground:
        return course_order(ship, SAIL, 0, _steady_helm(ship))
    top = 0 if ship.aground else top_speed(ship)
    return _steam_order(ship, max(-top, min(top, ship.knots)))


def _steam_order(ship: Ship, knots: i64) -> Code:
    if knots < 0:
        return course_order(ship, BACK, -knots, AMIDSHIPS)
    return course_order(ship, STEAM, knots, _steady_helm(ship))


def has_choice(position: Position, ship: Ship) -> bool:
    """Aground, powerless or with her pilothouse just wrecked, a ship can only carry on."""
    return not (ship.aground or ship.confused) and (top_speed(ship) > 0 or sail_points(position, ship) > 0)


def course_orders(position: Position, ship: Ship) -> list[Code]:
    straight = [_steam_order(ship, knots) for knots in steam_speeds(ship)]
    if sail_points(position, ship) > 0:
        straight.insert(0 if ship.under_sail else len(straight), course_order(ship, SAIL, 0, _steady_helm(ship)))
    orders: list[Code] = []
    for code in straight:
        orders.append(code)
        if not ship.rudder_jammed and (action_of(code) == SAIL or (action_of(code) == STEAM and knots_of(code) > 0)):
            _add_turns(position, ship, code, orders)
    if ship.torpedo == STOWED and not rigging(position, ship):
        orders.append(encode(RIG, ship.who.number))
    return orders


def _add_turns(position: Position, ship: Ship, straight: Code, orders: list[Code]) -> None:
    """House rule: one order to the helm in a move. Of orders that would steer one course, only one is offered."""
    action, knots = action_of(straight), knots_of(straight)
    hexes = len(passage_of(position, ship, straight).course.cells)
    for side in (PORT, STARBOARD):
        for after in range(max(1, hexes)):
            hard_over = course_order(ship, action, knots, side, after)
            turns = passage_of(position, ship, hard_over).course.turned
            for hexsides in range(1, turns):
                orders.append(course_order(ship, action, knots, side, after, hexsides))
            if turns > 0 or after == 0:
                orders.append(hard_over)


def rigging(position: Position, ship: Ship) -> bool:
    """Whether her written orders say to rig the spar torpedo."""
    return encode(RIG, ship.who.number) in position.written[ship.who.side]
