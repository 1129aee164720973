"""Bad input, told in a short message that names the cause."""

import difflib
from collections.abc import Iterable
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from gridnav.rules.ruleset import one_line

Model = TypeVar("Model", bound=BaseModel)

MOST_LISTED = 12
MOST_QUOTED = 40


class GridnavError(ValueError):
    """A name, file or order that gridnav cannot use. The message is fit to show to a player."""


def quoted(found: object) -> str:
    text = repr(found)
    return text if len(text) <= MOST_QUOTED else text[: MOST_QUOTED - 3] + "..."


def unknown(what: str, name: str, known: Iterable[str]) -> GridnavError:
    """The error for a name that is not among those known. It suggests the nearest."""
    names = {choice.lower(): choice for choice in known}
    nearest = difflib.get_close_matches(name.lower(), names, n=1) or [
        choice for choice in names if name and name.lower() in choice
    ]
    message = f"There is no {what} {quoted(name)}."
    if nearest:
        return GridnavError(f"{message} Did you mean {names[nearest[0]]!r}?")
    if len(names) <= MOST_LISTED:
        return GridnavError(f"{message} Choose from: {', '.join(names.values())}.")
    return GridnavError(message)


def checked(model: type[Model], data: object, source: str) -> Model:
    """The data as an instance of its schema, or an error that says where each fault lies."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults = []
        for fault in error.errors()[:MOST_LISTED]:
            place = ".".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"])
            message = fault["msg"].removeprefix("Value error, ")
            if fault["type"] == "extra_forbidden":
                message = "unknown key"
            elif not isinstance(fault["input"], dict):
                message += f" (found {quoted(fault['input'])})"
            faults.append(one_line(f"{source}: {place}: {message}" if place else f"{source}: {message}"))
        raise GridnavError("\n".join(faults)) from None
