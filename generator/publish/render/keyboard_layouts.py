"""The screen keyboards that a player can choose in place of a list's own."""

from collections.abc import Sequence
from itertools import islice

# The last row of the keyboard also holds Enter and ⌫, each a key and a half wide.
_WIDE_KEYS = 3
_FEWEST_COLUMNS = 10

_LATIN = {
    "qwerty": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "azerty": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "qwertz": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
}
_A_TO_Z = frozenset("".join(_LATIN["qwerty"]))
_FEWEST_LATIN_LETTERS = 20


Rows = Sequence[Sequence[str]]
"""Each row is a string, or a list of keys if one of them has several characters."""


def columns(keyboard: Rows) -> int:
    """Return how many letter keys wide the keyboard is."""
    *rows, last = keyboard
    return max(len(last) + _WIDE_KEYS, *map(len, rows), _FEWEST_COLUMNS)


def other_layouts(keyboard: Rows, alphabet: Sequence[str]) -> dict[str, Rows]:
    """Return the rows of each layout that has room for the list's letters, at the same width."""
    layouts: dict[str, Rows] = {}
    is_latin = len(_A_TO_Z.intersection(alphabet)) >= _FEWEST_LATIN_LETTERS
    for name, rows in _LATIN.items():
        if is_latin and len(keyboard) == len(rows) and (fitted := _fit(rows, keyboard)):
            layouts[name] = fitted
    letters = iter(alphabet)
    return layouts | {"alphabetical": [_row(list(islice(letters, len(row)))) for row in keyboard]}


def _fit(layout: Sequence[str], keyboard: Rows) -> Rows | None:
    """Leave out the letters that the list lacks, and add its own at the ends of the rows."""
    letters = {key for row in keyboard for key in row}
    rows = [[key for key in row if key in letters] for row in layout]
    width = columns(keyboard)
    room = (width, width, width - _WIDE_KEYS)
    for usual_row, keys in enumerate(keyboard):
        for key in (key for key in keys if key not in _A_TO_Z):
            free = [row for row in (usual_row, 2, 1, 0) if len(rows[row]) < room[row]]
            if not free:
                return None
            rows[free[0]].append(key)
    return list(map(_row, rows))


def _row(keys: list[str]) -> Sequence[str]:
    return "".join(keys) if all(len(key) == 1 for key in keys) else keys
