"""Reading a translator's file, and noticing what other programs did to it."""

import re
from pathlib import Path

from generator.problems import Problems
from generator.textfile import read_text

_DAMAGE = (
    (
        re.compile(r"^(?:<{7}|>{7} \w)", re.MULTILINE),
        "merge-conflict",
        "Two people's changes collided here, and the merge conflict's marks are still in the file.",
        "Keep the right text, and delete the lines with <<<<<<<, ======= and >>>>>>>.",
    ),
    (
        re.compile("Ã[©¨ª§¦¸¥¼¶¤]|â€[™œ“”¦]|\ufffd"),
        "garbled-text",
        "Letters here are garbled, as when UTF-8 is opened as Windows-1252 or the other way round.",
        'Open an earlier copy with "UTF-8" as the encoding, or type the letters again.',
    ),
)


def read_undamaged(path: Path, problems: Problems, if_missing: str = "Create it.") -> str | None:
    """Return the file's text, unless it has conflict marks or garbled letters."""
    text = read_text(path, problems, if_missing)
    if text is None:
        return None
    for pattern, kind, cause, remedy in _DAMAGE:
        if found := pattern.search(text):
            problems.error(path, text.count("\n", 0, found.start()) + 1, kind, cause, remedy)
            return None
    return text
