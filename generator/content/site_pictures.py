"""Reporting a site's own icon or preview picture that has the wrong name, format or size."""

import re
import struct
from collections.abc import Mapping
from pathlib import Path

from generator.problems import Problems

_VECTOR_ICON, _PREVIEW = "static/icon.svg", "static/social.png"
_SIZES = {
    "static/icon-192.png": (192, 192),
    "static/icon-512.png": (512, 512),
    _PREVIEW: (1200, 630),
}
_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_PICTURE_ENDING = re.compile(r"\.(?:png|jpe?g|gif|webp|avif|svg|ico|bmp|tiff?|heic)$")

# What people and other tools call these pictures. The first pattern that is in a name counts.
_MEANT = {
    r"social|^og\b|opengraph|twitter": _PREVIEW,
    r"(?:icon|android).*512": "static/icon-512.png",
    r"(?:icon|android).*192|apple.touch": "static/icon-192.png",
    r"favicon|^icon\.": _VECTOR_ICON,
}


def remedy_for_picture(name: str) -> str | None:
    """Return how to save a picture that seems meant to replace a bundled one."""
    file = Path(name).name.lower().replace("_", "-")
    if not _PICTURE_ENDING.search(file):
        return None
    meant = next((path for words, path in _MEANT.items() if re.search(words, file)), None)
    return meant and _how_to_save(meant)


def report_unfit_pictures(own: Mapping[str, Path], problems: Problems) -> None:
    """Warn of each picture that has a bundled one's name, but not its format or its size."""
    for name in own.keys() & {_VECTOR_ICON, *_SIZES}:
        if cause := _fault(name, own[name].read_bytes()):
            problems.warning(own[name], 1, "unfit-picture", cause, _how_to_save(name))


def _fault(name: str, data: bytes) -> str | None:
    if name == _VECTOR_ICON:
        is_svg = re.search(rb"<(?:\w+:)?svg\b", data.replace(b"\0", b""))  # UTF-16 has zeros.
        return None if is_svg else "This is not an SVG picture, whatever its name says."
    size = data[len(_PNG_START) :][:8]
    if not data.startswith(_PNG_START) or len(size) < 8:
        return "This is not a PNG picture, whatever its name says."
    width, height = struct.unpack(">II", size)
    if name == _PREVIEW:
        fits = width >= 600 and 1.7 * height <= width <= 2.1 * height
        harm = "a link's preview would crop it or show it small"
    else:
        fits = (width, height) == _SIZES[name]
        harm = "a phone may distort it, or refuse it as the game's icon"
    return None if fits else f"This picture is {width}×{height} pixels, so {harm}."


def _how_to_save(name: str) -> str:
    kind = "a PNG of {}×{} pixels".format(*_SIZES[name]) if name in _SIZES else "an SVG picture"
    return f'Save it as {kind}, named "{name}".'
