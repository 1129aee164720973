"""Save files: one JSON document, written whole or not at all."""

import contextlib
import json
import os
import secrets
import shutil
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from gridnav.battle.history import History, Step, event_data, fingerprint
from gridnav.content.files import body, read_text
from gridnav.content.mistakes import GridnavError, checked
from gridnav.content.scenarios import Bundle
from gridnav.engine.dice import WORD
from gridnav.rules.ruleset import Schema

SAVE_FORMAT = 1


class Save(Schema):
    rules_version: int
    seed: int
    # Who commands each side: "human", or an admiral's name.
    players: dict[str, str]
    scenario: Bundle
    snapshot: dict[str, Any]
    dice: Annotated[list[Annotated[int, Field(ge=0, le=WORD)]], Field(min_length=4, max_length=4)]
    history: History


def write_save(path: Path, save: Save) -> None:
    """Write beside the file, flush, then rename: a crash leaves the old save or the new, and never half of one."""
    data = {"kind": "save", "format": SAVE_FORMAT, **save.model_dump(exclude={"history"})}
    data["history"] = {
        "opening": save.history.opening,
        "opening_events": [event_data(event) for event in save.history.opening_events],
        "steps": [_step_data(step) for step in save.history.steps],
    }
    text = json.dumps({**data, "checksum": fingerprint(data)}, separators=(",", ":"))
    check_writable(path)
    try:
        _replace(Path(os.path.realpath(path)), text)
    except OSError as error:
        raise GridnavError(f"{path}: cannot be written: {error.strerror}") from None


def check_writable(path: Path) -> None:
    """Refuse a place that no save should go to. Renaming would replace a device or a read-only file unasked."""
    try:
        if not path.parent.is_dir():
            cause = f"there is no folder {path.parent}"
        elif path.exists() and not path.is_file():
            cause = "it is not an ordinary file"
        elif path.exists() and not os.access(path, os.W_OK):
            cause = "it is read-only"
        else:
            return
    except OSError as error:
        cause = str(error.strerror)
    raise GridnavError(f"{path}: cannot be written: {cause}")


def _step_data(step: Step) -> dict[str, Any]:
    events = [event_data(event) for event in step.events]
    return {"side": step.side, "order": step.order, "events": events, "changes": step.changes}


def _replace(path: Path, text: str) -> None:
    draft = path.with_name(f".gridnav-{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("x", encoding="utf-8") as file:
            # There may be no old file, and some file systems keep no permissions.
            with contextlib.suppress(OSError):
                shutil.copymode(path, draft)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def read_save(path: Path) -> Save:
    data = _read_json(path)
    fields = body(data, "save", str(path), SAVE_FORMAT)
    fields.pop("checksum", None)
    if data.pop("checksum", None) != fingerprint(data):
        raise GridnavError(f"{path}: is damaged: its contents do not match its checksum")
    return checked(Save, fields, f"{path}: is damaged")


def _read_json(path: Path) -> dict[str, Any]:
    text = read_text(path).strip()
    if not text:
        raise GridnavError(f"{path}: is empty")
    if not text.startswith("{"):
        raise GridnavError(f"{path}: is not a gridnav save")
    try:
        data: dict[str, Any] = json.loads(text)
    except json.JSONDecodeError as error:
        cut_short = "}" not in text[error.pos :] or error.msg.startswith("Unterminated")
        cause = "it is cut short" if cut_short else f"it is not valid JSON at character {error.pos}"
        raise GridnavError(f"{path}: is damaged: {cause}") from None
    except (RecursionError, ValueError):
        raise GridnavError(f"{path}: is not a gridnav save") from None
    return data
