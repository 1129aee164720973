"""Orders that give a speed and put the helm over, for ships that turn on circles."""

from collections.abc import Callable

from mypy_extensions import i64

from gridnav.engine.counters import PieceNumber
from gridnav.engine.orders import Code, action_of, encode, part_of, parts, piece_of
from gridnav.hexes.compass import HEXSIDE_DEGREES
from gridnav.tabletop.course import AMIDSHIPS, HARD_OVER, PORT, STARBOARD, Course, Steering


def course_order(
    action: i64, piece: PieceNumber, speed: i64, side: i64 = AMIDSHIPS, after: i64 = 0, hexsides: i64 = HARD_OVER
) -> Code:
    return encode(action, piece, detail=parts(speed, side - PORT, after, hexsides))


def speed_of(code: Code) -> i64:
    return part_of(code, 0)


def steering_of(code: Code) -> Steering:
    return Steering(part_of(code, 1) + PORT, part_of(code, 2), part_of(code, 3))


def turning_orders(straight: Code, course_of: Callable[[Code], Course]) -> list[Code]:
    """A straight order with the helm put over once, in every way that steers a different course."""
    action, piece, speed = action_of(straight), piece_of(straight), speed_of(straight)
    hexes = len(course_of(straight).cells)
    orders: list[Code] = []
    for side in (PORT, STARBOARD):
        for after in range(max(1, hexes)):
            hard_over = course_order(action, piece, speed, side, after)
            turns = course_of(hard_over).turned
            for hexsides in range(1, turns):
                orders.append(course_order(action, piece, speed, side, after, hexsides))
            if turns > 0 or after == 0:
                orders.append(hard_over)
    return orders


def helm_words(steering: Steering, port: str, starboard: str) -> str:
    """As in " port 2 after 1", to follow the speed."""
    if steering.side == AMIDSHIPS:
        return ""
    count = "" if steering.hexsides == HARD_OVER else f" {steering.hexsides}"
    delay = f" after {steering.after}" if steering.after else ""
    return f" {port if steering.side == PORT else starboard}{count}{delay}"


def helm_label(steering: Steering) -> str:
    """The same for a newcomer, as in ", 120° to port after 1 hex"."""
    if steering.side == AMIDSHIPS:
        return ""
    amount = "hard" if steering.hexsides == HARD_OVER else f"{HEXSIDE_DEGREES * float(steering.hexsides):g}°"
    delay = f" after {steering.after} hex{'es' if steering.after > 1 else ''}" if steering.after else ""
    return f", {amount} to {'port' if steering.side == PORT else 'starboard'}{delay}"
