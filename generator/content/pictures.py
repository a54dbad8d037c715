"""The pictures that a page shows. They are files beside it, since no request leaves the site."""

import re
from pathlib import Path

from generator.content.markup.model import Address
from generator.problems import Problems, suggest
from generator.textfile import MAX_FILE_BYTES

# SVG is left out, because it can hold scripts.
_FILE = re.compile(r"(?:\./)?([\w-][\w.-]*\.(?:png|jpe?g|gif|webp|avif))", re.ASCII | re.IGNORECASE)


def find_picture(
    picture: Address, page: Path, source_folder: Path, problems: Problems
) -> Path | None:
    """Return the file beside the page, else the one beside its source, or report why not."""
    found = _FILE.fullmatch(picture.target)
    # Names are compared as text, so that a site built on Windows or macOS builds on Linux too.
    files = {
        path.name: path for folder in (source_folder, page.parent) for path in folder.glob("*")
    }
    remedy = "Put a PNG, JPEG, GIF, WebP or AVIF file with a plain name beside the page."
    if "//" in picture.target:
        kind, cause = "remote-picture", "A picture from another site would tell it who reads this."
    elif not found:
        kind, cause = "picture-name", f'"{picture.target[:80]}" is not the name of a picture.'
    elif found[1] not in files or not files[found[1]].is_file():
        kind, cause = "missing-picture", f'There is no picture "{found[1]}".'
        pictures = [name for name in files if _FILE.fullmatch(name)]
        remedy = suggest(found[1], pictures) if pictures else remedy
    elif files[found[1]].is_symlink():
        kind, cause = "picture-name", f'"{found[1]}" is a link, which could lead to any file.'
    elif files[found[1]].stat().st_size > MAX_FILE_BYTES:
        cause = f'"{found[1]}" is larger than the limit of {MAX_FILE_BYTES // 10**6} MB.'
        kind, remedy = "file-too-large", "Make the picture smaller."
    else:
        return files[found[1]]
    problems.error(page, picture.line, kind, cause, remedy)
    return None
