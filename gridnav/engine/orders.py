"""Orders as whole numbers, which the search can list and compare cheaply. Bits are packed here alone.

A code holds an action and a detail, whose meanings belong to the rule set, the piece that is
ordered, and perhaps a target.
"""

from typing import Final, TypeAlias

from mypy_extensions import i64

from gridnav.engine.counters import NOBODY, PieceNumber

Code: TypeAlias = i64

FIELD_BITS: Final = 10
FIELD: Final = (1 << FIELD_BITS) - 1
PART_BITS: Final = 8
PART: Final = (1 << PART_BITS) - 1


def encode(action: i64, piece: PieceNumber, target: PieceNumber = NOBODY, detail: i64 = 0) -> Code:
    return ((detail << FIELD_BITS | target - NOBODY) << FIELD_BITS | piece) << FIELD_BITS | action


def parts(first: i64, second: i64 = 0, third: i64 = 0, fourth: i64 = 0) -> i64:
    """A detail made of up to four parts, each from 0 to 255."""
    return ((fourth << PART_BITS | third) << PART_BITS | second) << PART_BITS | first


def part_of(code: Code, part: i64) -> i64:
    """One part of such a detail, counting from 0."""
    return (detail_of(code) >> part * PART_BITS) & PART


def action_of(code: Code) -> i64:
    return code & FIELD


def piece_of(code: Code) -> PieceNumber:
    return (code >> FIELD_BITS) & FIELD


def target_of(code: Code) -> PieceNumber:
    return ((code >> 2 * FIELD_BITS) & FIELD) + NOBODY


def detail_of(code: Code) -> i64:
    return code >> 3 * FIELD_BITS
