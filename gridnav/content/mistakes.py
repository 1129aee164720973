"""Bad input, told in a short message that names the cause."""

import difflib
from collections.abc import Iterable, Sequence
from typing import TypeVar, get_args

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
    if 0 < len(names) <= MOST_LISTED:
        return GridnavError(f"{message} Choose from: {', '.join(names.values())}.")
    return GridnavError(message)


def checked(model: type[Model], data: object, source: str) -> Model:
    """The data as an instance of its schema, or an error that says where each fault lies."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults = []
        for fault in error.errors()[:MOST_LISTED]:
            place = ".".join(
                str(part + 1 if isinstance(part, int) else part) for part in fault["loc"] if part != "[key]"
            )
            message = fault["msg"].removeprefix("Value error, ")
            if fault["type"] == "extra_forbidden":
                nearest = difflib.get_close_matches(str(fault["loc"][-1]).lower(), _keys(model, fault["loc"][:-1]), n=1)
                message = f"unknown key. Did you mean {nearest[0]!r}?" if nearest else "unknown key"
            elif fault["type"] == "missing":
                message = "is missing"
            elif fault["type"] in ("too_short", "too_long") and isinstance(fault["input"], str):
                limits = fault["ctx"]
                message = "is blank" if "min_length" in limits else f"is over {limits['max_length']} characters long"
            elif not isinstance(fault["input"], dict):
                message += f" (found {quoted(fault['input'])})"
            faults.append(one_line(f"{source}: {place}: {message}" if place else f"{source}: {message}"))
        raise GridnavError("\n".join(faults)) from None


def _keys(annotation: object, place: Sequence[int | str]) -> list[str]:
    """The keys that a schema allows in the table at a place within it."""
    if not (isinstance(annotation, type) and issubclass(annotation, BaseModel)):
        return [key for inner in get_args(annotation) for key in _keys(inner, place)]
    fields = annotation.model_fields
    for depth, part in enumerate(place, start=1):
        if isinstance(part, str) and part in fields:
            return _keys(fields[part].annotation, place[depth:])
    return list(fields)
