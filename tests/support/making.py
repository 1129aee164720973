"""Running the making commands in this process, and writing the Tiled maps that they read."""

import base64
import gzip
import io
import struct
import sys
import zlib
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

from gridnav.cli.main import run


class Ended(NamedTuple):
    status: int
    out: str
    err: str


def command(*words, typed=""):
    out, err = io.StringIO(), io.StringIO()
    with mock.patch.multiple(sys, argv=["gridnav", *map(str, words)], stdin=io.StringIO(typed)):
        try:
            with redirect_stdout(out), redirect_stderr(err):
                run()
        except SystemExit as ended:
            return Ended(ended.code or 0, out.getvalue(), err.getvalue())
    raise AssertionError("the command did not exit")


def succeeds(*words, typed=""):
    ended = command(*words, typed=typed)
    assert ended.status == 0, ended.err
    return ended


def refusal(*words, typed=""):
    ended = command(*words, typed=typed)
    assert ended.status == 2, ended
    return ended.err


def layer(rows, form="csv", attributes=""):
    tiles = [tile for row in rows for tile in row]
    if form == "csv":
        data = '<data encoding="csv">\n' + ",\n".join(",".join(map(str, row)) for row in rows) + "\n</data>"
    elif form == "xml":
        data = "<data>" + "".join(f'<tile gid="{tile}"/>' if tile else "<tile/>" for tile in tiles) + "</data>"
    else:
        pack = {"base64": bytes, "zlib": zlib.compress, "gzip": lambda raw: gzip.compress(raw, mtime=0)}[form]
        compression = "" if form == "base64" else f' compression="{form}"'
        text = base64.b64encode(pack(struct.pack(f"<{len(tiles)}I", *tiles))).decode()
        data = f'<data encoding="base64"{compression}>\n   {text}\n  </data>'
    return f'<layer name="ground" {attributes}>{data}</layer>'


def tmx(rows, form="csv", axis="x", index="odd", tilesets='<tileset firstgid="1" name="sea"/>', above=""):
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    head = f'<map version="1.10" orientation="hexagonal" {size} staggeraxis="{axis}" staggerindex="{index}">'
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{head}\n{tilesets}\n{layer(rows, form)}\n{above}</map>\n'
