"""Recognising what a site has copied from the package and never edited.

Such a copy follows the package's corrections. `copied.sums`, in a language's or a list's folder,
has a line for each copied file: its name, and a checksum of each page, message or meaning in it.
Templates, and the copies that releases made before that file existed, are in `released.txt`.
"""

import hashlib
from codecs import BOM_UTF8
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

from generator.files.site_edits import bytes_of
from generator.files.text import read_text
from generator.locations import COPIED_FILE
from generator.problems import Problems

Key = TypeVar("Key")

_EXPLANATION = "# What Ordspill copied here. Text that you have not edited gets its corrections.\n"


def checksum(name: str, data: bytes) -> str:
    """Return what identifies a file's name and contents, however an editor has saved it."""
    lines = filter(None, map(bytes.rstrip, data.removeprefix(BOM_UTF8).splitlines()))
    return hashlib.sha256(b"\n".join([name.encode(), *lines])).hexdigest()[:16]


def is_unchanged(name: str, data: bytes, folder: Path) -> bool:
    """Tell whether `data` is what the bundled `folder` has under that name, or had in a release."""
    bundled, found = folder / name, checksum(name, data)
    return found in _released() or (
        bundled.is_file() and found == checksum(name, bundled.read_bytes())
    )


def unedited_parts(folder: Path, name: str, original: Path, parts: Mapping[Key, str]) -> set[Key]:
    """Return those `parts` of a site's file that are still as copied from the package's `original`.

    `name` is the file's path within both folders. If the two files are the same, there is nothing
    to correct, and none is returned.
    """
    data = bytes_of(folder / name)
    if data is None or bytes_of(original / name) in (None, data):
        return set()
    copied = _released().union(_recorded(folder).get(name, ()))
    return {key for key, text in parts.items() if checksum(name, text.encode()) in copied}


def record_of_copies(folder: Path, parts: Mapping[str, Iterable[str]]) -> dict[Path, str]:
    """Return a folder's `copied.sums`, with the parts of some newly copied files, by their name."""
    sums = _recorded(folder) | {
        name: [checksum(name, text.encode()) for text in texts] for name, texts in parts.items()
    }
    lines = (" ".join([name, *each]) + "\n" for name, each in sorted(sums.items()))
    return {folder / COPIED_FILE: _EXPLANATION + "".join(lines)}


def _recorded(folder: Path) -> dict[str, list[str]]:
    lines = (read_text(folder / COPIED_FILE, Problems()) or "").splitlines()
    return {name: sums for name, *sums in filter(None, map(str.split, lines)) if name != "#"}


@cache
def _released() -> set[str]:
    lines = Path(__file__).with_name("released.txt").read_text("utf-8").splitlines()
    return {each for line in lines if not line.startswith("#") for each in line.split()}
