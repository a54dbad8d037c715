"""Recognising a site's unchanged copy of a template or a page, whichever release it came from."""

import hashlib
from codecs import BOM_UTF8
from functools import cache
from pathlib import Path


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


@cache
def _released() -> set[str]:
    lines = Path(__file__).with_name("released.txt").read_text("utf-8").splitlines()
    return {each for line in lines if not line.startswith("#") for each in line.split()}
