"""Data files: where they lie, and the header by which each states its kind and format."""

import os
import tomllib
from importlib.resources import files
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from gridnav.content.mistakes import GridnavError, quoted, unknown

FORMAT = 1


def home() -> Path:
    """The user's data folder."""
    return Path(os.environ.get("GRIDNAV_HOME") or user_data_path("gridnav", appauthor=False)).expanduser()


def shipped(kind: str, rules: str = "") -> dict[str, Path]:
    """The shipped scenarios, charts, or one rule set's cards, by name."""
    package, folder = ("gridnav.shipcards", rules) if kind == "card" else ("gridnav.maps", kind + "s")
    return {path.stem: path for path in sorted(Path(str(files(package)), folder).glob("*.toml"))}


def locate_chart(name: str, scenario: Path) -> Path:
    """The chart that a scenario names: a file beside the scenario, or a shipped one."""
    if name.endswith(".toml"):
        return scenario.parent / name
    known = shipped("chart")
    if name not in known:
        raise GridnavError(f"{scenario}: {unknown('chart', name, known)}")
    return known[name]


def read_text(path: Path) -> str:
    """A file's text, in UTF-8 or, as some Windows editors save it, in UTF-16 with a byte-order mark."""
    try:
        raw = path.read_bytes()
        text = raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except OSError as error:
        raise GridnavError(f"{path}: cannot be read: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise GridnavError(f"{path}: is not UTF-8 text (at line {line})") from None
    except ValueError as error:
        raise GridnavError(f"{path}: cannot be read: {error}") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    if not text.strip():
        raise GridnavError(f"{path}: is empty")
    if text.lstrip().startswith("{"):
        raise GridnavError(f"{path}: is JSON, not TOML. If it is a save, continue it with `gridnav play`.")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise GridnavError(f"{path}: is not valid TOML: {error}") from None


def body(data: dict[str, Any], kind: str, source: str, newest: int = FORMAT) -> dict[str, Any]:
    """A file's data after its header, once that shows the right kind and a format that we can read."""
    if data.get("kind") != kind:
        found = f"its kind is {quoted(data['kind'])}" if "kind" in data else "it has no `kind`"
        raise GridnavError(f"{source}: is not a gridnav {kind}: {found}")
    version = data.get("format")
    if type(version) is not int or version < 1:
        raise GridnavError(f"{source}: `format` should be a version number such as 1 (found {quoted(version)})")
    if version > newest:
        raise GridnavError(
            f"{source}: is in {kind} format {version}, but this gridnav reads up to format {newest}. Upgrade gridnav."
        )
    return {key: value for key, value in data.items() if key not in ("kind", "format")}
