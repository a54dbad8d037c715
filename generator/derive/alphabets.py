"""Writing the client's table of alphabets, for puzzles in any language that an import knows.

Run `python -m generator.derive.alphabets` after a change to `importing/keyboards.toml` or to the
rules of folding. The table is committed, so a build spends no time on it.
"""

import json
import unicodedata

from generator.content.languages import language_name
from generator.importing.letters import choose_letters, known_languages, usual_letters
from generator.locations import BUNDLED
from generator.publish.render.keyboards import physical_keys
from generator.publish.render.list_data import typing_data

TABLE = BUNDLED / "templates/client/features/challenge/puzzles/alphabet-table.js"

# What these languages call themselves.
_NOT_IN_CLDR = {"grc": "Ἀρχαία ἑλληνική"}

_HEAD = """\
// Each language's alphabet, as an import makes it. Written by generator/derive/alphabets.py.
// deno-fmt-ignore-file

/** @type {Record<string, import("./alphabets.js").TableRow>} */
"""


def table_source() -> str:
    """Return the text of the JavaScript module."""
    rows = (
        f'"{language}":{json.dumps(_row(language), ensure_ascii=False, separators=(",", ":"))},\n'
        for language in known_languages()
    )
    return f"{_HEAD}export const ALPHABET_TABLE = {{\n{''.join(rows)}}};\n"


def _row(language: str) -> dict[str, object]:
    """Return the fields of `TableRow`, without those that are empty or usual."""
    letters, _, tones = usual_letters(language)
    with_tones = (unicodedata.normalize("NFC", each + tone) for each in letters for tone in tones)
    chosen = choose_letters(language, [*letters, *with_tones], [])
    alphabet = chosen.alphabet
    folding = typing_data(alphabet)["folding"]
    assert isinstance(folding, dict)
    row = {
        "name": _NOT_IN_CLDR.get(language) or language_name(language, "en").in_language(language),
        "keyboard": " ".join(map("".join, chosen.keyboard)),
        "folding": " ".join(character + tiles for character, tiles in folding.items()),
        "finalForms": alphabet.final_forms,
        "faces": {tile: face for tile in letters if (face := alphabet.face(tile)) != tile},
        "isRightToLeft": alphabet.direction == "rtl",
        "physicalKeys": physical_keys(alphabet, chosen.keyboard),
    }
    return {name: value for name, value in row.items() if value}


if __name__ == "__main__":
    TABLE.write_text(table_source(), "utf-8", newline="\n")
