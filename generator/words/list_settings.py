"""Reading and checking `list.toml`."""

import re
from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit

from generator.engine.folding import Alphabet
from generator.problems import Problems
from generator.textfile import read_text
from generator.tomlfile import Table, read_toml
from generator.words.word_files import WordError, fold_word
from generator.words.word_list import ListSettings, Source

LIST_FILE = "list.toml"

_SETTINGS = (
    "language",
    "names",
    "alphabet",
    "folding",
    "keyboard",
    "dictionary",
    "examples",
    "sources",
)
_SOURCE_SETTINGS = ("name", "authors", "url", "licence", "notice")
_LANGUAGE_TAG = re.compile(r"([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2}|-[0-9]{3})?((?:-[a-z0-9]{5,8})*)")


def read_list_settings(folder: Path, problems: Problems) -> ListSettings | None:
    """Return the settings, or None if the file or its alphabet is unusable.

    Any other wrong setting is reported and left out, so that the same run can go on to check the
    word files.
    """
    remedy = "Create it after the model of another list's, or correct the list's name."
    table = read_toml(folder / LIST_FILE, problems, remedy)
    if table is None:
        return None
    table.allow_only(_SETTINGS)
    language, names, dictionary = _language(table), _names(table), _dictionary(table)
    sources = tuple(filter(None, (_source(item, folder) for item in table.tables("sources"))))
    letters = _letters(table)
    if letters is None:
        return None
    alphabet = Alphabet(letters, _folding(table.table("folding"), letters))
    keyboard, examples = _keyboard(table, letters), _examples(table.table("examples"), alphabet)
    return ListSettings(language, names, alphabet, keyboard, dictionary, examples, sources)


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


def _letters(table: Table) -> str | None:
    letters = table.required("alphabet", str)
    if letters is None:
        return None
    if not letters:
        cause = "The alphabet is empty."
    elif unfit := [item for item in letters if not item.isalpha() or item != item.lower()]:
        cause = f"The alphabet holds {unfit[0]!r}, which is not a lower-case letter."
    elif repeated := Counter(letters) - Counter(set(letters)):
        cause = f"The alphabet repeats {_quoted(repeated)}."
    else:
        return letters
    remedy = "Write each letter once, in lower case, with nothing between them."
    table.error("alphabet", "alphabet", cause, remedy)
    return None


def _folding(section: Table, letters: str) -> dict[str, str]:
    folding = {}
    for character, tiles in section.texts().items():
        if len(character) != 1:
            cause = f'"{character}" is not a single character.'
            section.error(character, "folding", cause, "Give each character a line of its own.")
        elif character in letters:
            cause = f'"{character}" is a letter of the alphabet, so it stands for itself.'
            section.error(character, "folding", cause, "Remove it here, or from the alphabet.")
        elif not tiles or tiles.strip(letters):
            cause = f'"{character}" folds to "{tiles}", which is not made of the list\'s letters.'
            section.error(character, "folding", cause, f"Use one or more of: {letters}.")
        else:
            folding[character] = tiles
    return folding


def _keyboard(table: Table, letters: str) -> tuple[str, ...]:
    rows = table.strings("keyboard")
    if rows is None:
        return ()
    keys, wanted = Counter("".join(rows)), Counter(letters)
    remedy = "Give each letter of the alphabet one key, and leave out Enter and Backspace."
    if missing := wanted - keys:
        table.error("keyboard", "keyboard", f"The keyboard lacks {_quoted(missing)}.", remedy)
    if extra := keys - wanted:
        cause = f"The keyboard has keys too many: {_quoted(extra)}."
        table.error("keyboard", "keyboard", cause, remedy)
    if not all(rows):
        table.error("keyboard", "keyboard", "The keyboard has an empty row.", "Remove the row.")
    return tuple(rows)


def _dictionary(table: Table) -> str | None:
    address = table.optional("dictionary", str)
    if address is None or (_is_web_address(address) and "{word}" in address):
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
    if url is not None and not _is_web_address(url):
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


def _is_web_address(text: str) -> bool:
    try:
        address = urlsplit(text)
    except ValueError:
        return False
    return address.scheme in ("http", "https") and bool(address.hostname) and text.split() == [text]


def _quoted(letters: Counter[str]) -> str:
    return ", ".join(f'"{letter}"' for letter in sorted(letters))
