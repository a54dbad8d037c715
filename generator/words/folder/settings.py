"""Reading and checking `list.toml`: a list's shape, letters, examples and sources."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from generator.engine.folding import Alphabet
from generator.engine.tiles import (
    LENGTHS,
    LONGEST_TILE,
    TRIES,
    TRY_COUNTS,
    USUAL_LENGTHS,
    compact_tiles,
    is_tile,
)
from generator.files.text import read_text
from generator.files.toml import Table, open_toml, read_toml
from generator.problems import Problems, suggest
from generator.words.folder.word_files import WordError, fold_word
from generator.words.sheet_choices import read_sheet_choices
from generator.words.web_address import is_web_address
from generator.words.word_list import ListSettings, Source

LIST_FILE = "list.toml"
DICTIONARY_NOTICE = "licences/dictionary.txt"
BLANK_CREDIT = Source("", "Who made it", "https://example.org/", "Its licence", "")

_SETTINGS = (
    "language",
    "language_name",
    "names",
    "length",
    "tries",
    "any_letters",
    "chosen_by",
    "alphabet",
    "folding",
    "final_forms",
    "keyboard",
    "dictionary",
    "examples",
    "licence",
    "sources",
    "sheet",
)
CHOOSERS = ("rules", "maintainer", "model")
_SOURCE_SETTINGS = ("name", "authors", "url", "licence", "notice")
_LANGUAGE_TAG = re.compile(r"([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2}|-[0-9]{3})?((?:-[a-z0-9]{5,8})*)")


def read_list_settings(folder: Path, problems: Problems) -> ListSettings | None:
    """Return the settings, or None if the file, its alphabet or its length is unusable.

    Any other wrong setting is reported and left out, so that the same run can go on to check the
    word files.
    """
    remedy = "Create it after the model of another list's, or correct the list's name."
    table = read_toml(folder / LIST_FILE, problems, remedy)
    if table is None:
        return None
    table.lift_misplaced(_SETTINGS, _belongs_to_source)
    table.allow_only(_SETTINGS)
    language, names, dictionary = _language(table), _names(table), _dictionary(table)
    sources = tuple(filter(None, (_source(item, folder) for item in table.tables("sources"))))
    lengths, tries = _lengths(table), _tries(table)
    alphabet = read_alphabet(table, language, lengths or USUAL_LENGTHS)
    if alphabet is None or lengths is None:
        return None
    keyboard = read_keyboard(table, alphabet.letters)
    examples = _examples(table.table("examples"), alphabet)
    licence = table.optional("licence", str)
    return ListSettings(
        language,
        names,
        alphabet,
        keyboard,
        dictionary,
        examples,
        sources,
        tries,
        licence,
        any_letters=_any_letters(table, lengths),
        chosen_by=_chosen_by(table),
        language_name=table.optional("language_name", str),
        lacks_credit=_lacks_credit(table, folder),
        sheet=read_sheet_choices(table.table("sheet")),
    )


def edited_settings_text(folder: Path, old: ListSettings, new: ListSettings) -> str:
    """Return `list.toml` with the settings that an edit has changed, and the rest as it is."""
    document, lengths = open_toml(folder / LIST_FILE), new.lengths
    if (lengths, new.any_letters) != (old.lengths, old.any_letters):
        document["length"] = [lengths[0], lengths[-1]] if len(lengths) > 1 else lengths[0]
        if document.unwrap().get("any_letters") is not True:
            document["any_letters"] = sorted(new.any_letters) or False
    if new.chosen_by != old.chosen_by:
        document["chosen_by"] = new.chosen_by
    if new.sheet.remembered != old.sheet.remembered:
        document["sheet"] = new.sheet.remembered
    return document.as_string()


def _belongs_to_source(section: Table, key: str) -> bool:
    return section.where[0] == "sources" and key in _SOURCE_SETTINGS


def _lacks_credit(table: Table, folder: Path) -> bool:
    """Tell whether an imported dictionary's entry in `[[sources]]` is missing or still blank."""
    return (folder / DICTIONARY_NOTICE).exists() and not any(
        source.values.get("notice") == DICTIONARY_NOTICE
        and source.values.get("authors") != BLANK_CREDIT.authors
        and source.values.get("licence") != BLANK_CREDIT.licence
        for source in table.tables("sources")
    )


def _language(table: Table) -> str:
    text = table.required("language", str)
    return "" if text is None else _language_tag(table, "language", text)


def _names(table: Table) -> dict[str, str]:
    section = table.table("names")
    return {_language_tag(section, key, key): name for key, name in section.texts().items()}


def _language_tag(table: Table, key: str, text: str) -> str:
    """Return the tag as it is usually written: `pt-BR` for `pt_br`, and `nb` for `no`."""
    found = _LANGUAGE_TAG.fullmatch(text.lower().replace("_", "-"))
    if found is None:
        remedy = 'Write it like "el", "pt-BR" or "sr-Latn".'
        table.error(key, "language-tag", f'"{text}" is not a language tag.', remedy)
        return text
    language, script, region, variants = found.groups("")
    return ("nb" if language == "no" else language) + script.title() + region.upper() + variants


def _lengths(table: Table) -> range | None:
    value = table.values.get("length", USUAL_LENGTHS[0])
    limits = value if isinstance(value, list) else [value, value]
    if len(limits) != 2 or any(type(limit) is not int for limit in limits):
        cause = "The length is neither a whole number nor a pair of them."
    elif any(limit not in LENGTHS for limit in limits):
        cause = f"A word must have from {LENGTHS[0]} to {LENGTHS[-1]} letters."
    elif limits[0] > limits[1]:
        cause = "The shortest length must come first."
    else:
        return range(limits[0], limits[1] + 1)
    remedy = "Write it like length = 6, or length = [4, 8] for words of 4 to 8 letters."
    table.error("length", "length", cause, remedy)
    return None


def _tries(table: Table) -> int:
    tries = table.optional("tries", int)
    if tries is not None and tries not in TRY_COUNTS:
        cause = f"A round must have from {TRY_COUNTS[0]} to {TRY_COUNTS[-1]} tries, not {tries}."
        table.error("tries", "tries", cause, f"Choose another number, or leave it out for {TRIES}.")
        return TRIES
    return tries or TRIES


def _any_letters(table: Table, lengths: range) -> frozenset[int]:
    value = table.values.get("any_letters", False)
    if isinstance(value, bool):
        return frozenset(lengths if value else ())
    if isinstance(value, list) and all(type(each) is int and each in lengths for each in value):
        return frozenset(value)
    cause = "This is neither true, false, nor some of the lengths that the list's words may have."
    remedy = f"Write any_letters = true, or any_letters = [{lengths[0]}] for that length only."
    table.error("any_letters", "any-letters", cause, remedy)
    return frozenset()


def _chosen_by(table: Table) -> str | None:
    value = table.optional("chosen_by", str)
    if value is None or value in CHOOSERS:
        return value
    cause = f'The setting "chosen_by" cannot be "{value}".'
    table.error("chosen_by", "chosen-by", cause, suggest(value, CHOOSERS))
    return None


def _dictionary(table: Table) -> str | None:
    address = table.optional("dictionary", str)
    if address is None or (is_web_address(address) and "{word}" in address):
        return address
    cause = "The dictionary is not an http(s) address with {word} in it."
    remedy = 'Write it like "https://en.wiktionary.org/wiki/{word}", or leave it out.'
    table.error("dictionary", "dictionary", cause, remedy)
    return None


def _examples(section: Table, alphabet: Alphabet) -> dict[str, str]:
    examples = {}
    for role, text in section.texts().items():
        try:
            examples[role] = fold_word(text, alphabet)
        except WordError as error:
            error.report(section.path, section.line(role), section.problems)
    return examples


def _source(table: Table, folder: Path) -> Source | None:
    table.allow_only(_SOURCE_SETTINGS)
    name, authors, url, licence, file = (table.required(key, str) for key in _SOURCE_SETTINGS)
    if url is not None and not is_web_address(url):
        cause = f'"{url}" is not an http(s) address.'
        table.error("url", "source-url", cause, "Give the whole address, from https:// on.")
    notice = None if file is None else _notice(table, folder, file)
    if name is None or authors is None or url is None or licence is None or notice is None:
        return None
    return Source(name, authors, url, licence, notice)


def _notice(table: Table, folder: Path, file: str) -> str | None:
    """Return a licence notice. The site publishes it, so it must be one of the list's files."""
    path = folder / file
    remedy = 'Put the notice in the list\'s folder, and name it like "licences/source.txt".'
    if not file.isprintable() or not path.is_file():
        table.error("notice", "missing-notice", f"There is no file {file!r}.", remedy)
    elif not path.resolve().is_relative_to(folder.resolve()):
        table.error("notice", "notice-outside", f"{file!r} is outside the list's folder.", remedy)
    else:
        return read_text(path, table.problems)
    return None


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
    """Return a setting as tiles, or None if it is neither a string nor a list of strings."""
    if isinstance(value, str):
        return value
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        return None
    return compact_tiles([unicodedata.normalize("NFC", item) for item in value])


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
    elif invalid := [item for item in letters if not is_tile(item) or item != item.lower()]:
        cause = f"The alphabet holds {invalid[0]!r}, which is not a lower-case letter."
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
