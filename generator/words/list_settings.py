"""Reading and checking `list.toml`."""

import re
from pathlib import Path
from urllib.parse import urlsplit

from generator.engine.folding import Alphabet
from generator.engine.tiles import LENGTHS, TRIES, TRY_COUNTS, USUAL_LENGTHS
from generator.files.text import read_text
from generator.files.toml import Table, read_toml
from generator.problems import Problems, suggest
from generator.words.letter_settings import read_alphabet, read_keyboard
from generator.words.word_files import WordError, fold_word
from generator.words.word_list import ListSettings, Source

LIST_FILE = "list.toml"

_SETTINGS = (
    "language",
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
    ends = value if isinstance(value, list) else [value, value]
    if len(ends) != 2 or any(type(end) is not int for end in ends):
        cause = "The length is neither a whole number nor a pair of them."
    elif any(end not in LENGTHS for end in ends):
        cause = f"A word must have from {LENGTHS[0]} to {LENGTHS[-1]} letters."
    elif ends[0] > ends[1]:
        cause = "The shortest length must come first."
    else:
        return range(ends[0], ends[1] + 1)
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
