"""The settings of `list.toml` that are about letters: alphabet, folding, final forms and keys."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from generator.engine.folding import Alphabet
from generator.engine.tiles import LONGEST_TILE, is_tile
from generator.files.toml import Table


def read_alphabet(table: Table, language: str, lengths: range) -> Alphabet | None:
    """Return the alphabet, or None if its letters are unusable."""
    letters = _letters(table)
    if letters is None:
        return None
    folding = _folding(table.table("folding"), letters)
    final_forms = _final_forms(table.table("final_forms"), letters, folding)
    return Alphabet(letters, folding, language, final_forms, lengths)


def read_keyboard(table: Table, letters: Sequence[str]) -> tuple[Sequence[str], ...]:
    """Return the rows of the screen keyboard."""
    written = table.required("keyboard", list)
    if written is None:
        return ()
    rows = [row for row in map(_tiles, written) if row is not None]
    if len(rows) < len(written):
        cause = 'The setting "keyboard" holds something other than text.'
        remedy = 'Put each row in quotes, or write it as a list of letters, like ["a", "cs"].'
        table.error("keyboard", "setting-type", cause, remedy)
        return ()
    keys, wanted = Counter(key for row in rows for key in row), Counter(letters)
    remedy = "Give each letter of the alphabet one key, and leave out Enter and Backspace."
    if missing := wanted - keys:
        cause = f"The keyboard lacks {_quoted(missing)}."
        hint = ' A row with longer letters is a list, like ["a", "cs"].'
        is_long = max(map(len, missing)) > 1
        table.error("keyboard", "keyboard", cause, remedy + hint if is_long else remedy)
    if extra := keys - wanted:
        cause = f"The keyboard has keys too many: {_quoted(extra)}."
        table.error("keyboard", "keyboard", cause, remedy)
    if not all(rows):
        table.error("keyboard", "keyboard", "The keyboard has an empty row.", "Remove the row.")
    return tuple(rows)


def _tiles(value: object) -> Sequence[str] | None:
    """Return a string or a list of strings as tiles: in one string, if each is one character."""
    if isinstance(value, str):
        return value
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        return None
    tiles = tuple(unicodedata.normalize("NFC", item) for item in value)
    return "".join(tiles) if all(len(tile) == 1 for tile in tiles) else tiles


def _letters(table: Table) -> Sequence[str] | None:
    value = table.values.get("alphabet")
    letters = _tiles(value) if isinstance(value, list) else table.required("alphabet", str)
    remedy = "Write each letter once, in lower case, with nothing between them."
    if isinstance(value, list):
        remedy = 'Write each letter once, in lower case and in quotes, like ["a", "cs"].'
    if letters is None:
        if isinstance(value, list):
            table.error("alphabet", "alphabet", "The alphabet holds more than text.", remedy)
        return None
    if not letters:
        cause = "The alphabet is empty."
    elif long := [item for item in letters if len(item) > LONGEST_TILE]:
        cause = (
            f"The alphabet holds {long[0]!r}, but a letter has {LONGEST_TILE} characters at most."
        )
    elif unfit := [item for item in letters if not is_tile(item) or item != item.lower()]:
        cause = f"The alphabet holds {unfit[0]!r}, which is not a lower-case letter."
    elif repeated := Counter(letters) - Counter(set(letters)):
        cause = f"The alphabet repeats {_quoted(repeated)}."
    else:
        return letters
    table.error("alphabet", "alphabet", cause, remedy)
    return None


def _folding(section: Table, letters: Sequence[str]) -> dict[str, str]:
    folding, characters = {}, "".join(letters)
    for character, tiles in section.texts().items():
        if len(character) != 1:
            cause = f'"{character}" is not a single character.'
            remedy = "Give each character a line of its own."
        elif character in characters:
            cause = f'"{character}" is a letter of the alphabet, so it stands for itself.'
            remedy = "Remove it here, or from the alphabet."
        elif tiles.strip(characters) or (not tiles and _is_full_letter(character)):
            cause = f'"{character}" folds to "{tiles}", which is not made of the list\'s letters.'
            remedy = (
                f"Use one or more of: {' '.join(letters)}. Only a mark or a sign can fold away."
            )
        else:
            folding[character] = tiles
            continue
        section.error(character, "folding", cause, remedy)
    return folding


def _is_full_letter(character: str) -> bool:
    """Tell a letter from a mark, a hyphen, or a modifier such as the Arabic tatweel."""
    return character.isalpha() and unicodedata.category(character) != "Lm"


def _final_forms(section: Table, letters: Sequence[str], folding: dict[str, str]) -> dict[str, str]:
    forms: dict[str, str] = {}
    for tile, form in section.texts().items():
        if tile not in set(letters):
            cause = f'"{tile}" is not a letter of the alphabet.'
            remedy = 'Put the letter first and its final form second, like "σ" = "ς".'
        elif len(form) != 1 or not is_tile(form):
            cause = f'The final form of "{tile}" is not a single letter.'
            remedy = 'Write it like "σ" = "ς".'
        elif form in "".join(letters):
            cause = f'"{form}" is a letter of the alphabet, so it cannot be a form of "{tile}" too.'
            remedy = "Remove it from the alphabet and the keyboard."
        elif form in forms.values() or folding.get(form, tile) != tile:
            cause = f'"{form}" already stands for another letter than "{tile}".'
            remedy = "Keep one of the two lines."
        else:
            forms[tile] = form
            continue
        section.error(tile, "final-form", cause, remedy)
    return forms


def _quoted(letters: Iterable[str]) -> str:
    return ", ".join(f'"{letter}"' for letter in sorted(letters))
