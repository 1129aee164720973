"""Writing a file whole or not at all."""

import contextlib
import os
import secrets
import shutil
from pathlib import Path

from gridnav.content.mistakes import GridnavError


def write_whole(path: Path, text: str) -> None:
    """Write beside the file, flush, then rename: a crash leaves the old file or the new, and never half of one."""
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
