"""The factors that the rules add to a die, summed once for the throw and itemised for the log."""

from typing import TypeAlias

from mypy_extensions import i64

Account: TypeAlias = list[tuple[str, int]]


def factor(account: Account | None, name: str, amount: i64, applies: bool = True) -> i64:
    """The amount if it applies, entered in the account if one is being kept."""
    if not applies or amount == 0:
        return 0
    if account is not None:
        account.append((name, amount))
    return amount
