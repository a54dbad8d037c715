"""What each answer means: `wordlists/ID/meanings/LANG.tsv`, with bundled meanings in the gaps.

A row with a mistake is left out, with a warning.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from generator.content.copies import unedited_parts
from generator.content.languages import language_code
from generator.engine.phrases import fold_phrase
from generator.files.read_cache import NO_CACHE, ReadCache
from generator.files.tables import Row, Sheet, read_table
from generator.language_tags import base_language
from generator.problems import MOST_PER_FILE, Problems
from generator.words.folder.corrections import original_list
from generator.words.folder.meanings_table import (
    LONGEST_MEANING,
    MEANING_COLUMNS,
    MEANINGS_FOLDER,
    SPELLING,
    meanings_file,
    word_in_cell,
)
from generator.words.folder.word_files import WordError
from generator.words.word_list import WordList

# A spreadsheet reads an answer such as "false" or "vrai" as a truth value. It saves that in the
# language of its menus, so any word of a row here may have turned into any other.
_TRUTH_VALUES = (
    ("TRUE", "VRAI", "SANN", "WAHR", "WAAR", "SANT", "SAND", "VERO", "VERDADERO"),
    ("FALSE", "FAUX", "USANN", "FALSCH", "ONWAAR", "FALSKT", "FALSK", "FALSO"),
)
_FORMULA_ERROR = re.compile(r"#[A-ZÀ-Þ/0]+[?!]|#N/A")

_EXPORTS = (".tsv", ".csv", ".txt", ".tab")
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")


@dataclass(frozen=True)
class Meanings:
    """A list's meanings in one language, by folded word. `bundled` fill the site's gaps."""

    language: str
    texts: Mapping[str, str]
    bundled: frozenset[str] = frozenset()


def read_meanings(
    word_list: WordList, problems: Problems, read_cache: ReadCache = NO_CACHE
) -> dict[str, Meanings]:
    """Return the list's meanings by their language. A list need not have any."""
    original = original_list(word_list.folder, word_list.settings)
    originals = _files(original / MEANINGS_FOLDER, Problems()) if original else {}
    in_site = {
        language: read_cache.read(
            _read_meanings_file, path, originals.get(language), word_list, problems=problems
        )
        for language, path in _files(word_list.folder / MEANINGS_FOLDER, problems).items()
    }
    found = {language: Meanings(language, texts) for language, texts in in_site.items()}
    for language, path in originals.items():
        texts = in_site.get(language, {})
        if not texts.keys() >= word_list.schedule.every_word:
            bundled = read_cache.read(_read_bundled_meanings, path, word_list, problems=problems)
            found[language] = Meanings(language, bundled | texts, frozenset(bundled.keys() - texts))
    return {language: each for language, each in sorted(found.items()) if each.texts}


def in_language(meanings: Mapping[str, Meanings], language: str) -> Meanings | None:
    """Return the meanings that a reader of the language gets: `pt` will do for `pt-BR`."""
    return meanings.get(language_code(language) or language) or meanings.get(
        base_language(language)
    )


def meaning_parts(sheet: Sheet) -> dict[int, str]:
    """Return each row's word and meaning as one text, by its line."""
    return {line: "\n".join(cells[:2]) for line, cells in sheet.rows}


def _files(folder: Path, problems: Problems) -> dict[str, Path]:
    """Return each language's file, and warn of those that were meant to be read but are not."""
    paths = sorted(path for path in folder.glob("*") if not path.name.startswith((".", "~")))
    files: dict[str, Path] = {}
    for path in _exact_names_first(paths):
        language, suffix = language_code(path.name.partition(".")[0]), path.suffix.lower()
        if language and language not in files and suffix == ".tsv" and "." not in path.stem:
            files[language] = path
        elif language and (suffix in _EXPORTS or (suffix in _WORKBOOKS and language not in files)):
            how = "Rename it to" if suffix in _EXPORTS else "Save it as CSV, and name that file"
            instead = ", in place of the one that is there" if language in files else ""
            cause = "This file is not read, because of its name."
            problems.warning(path, 1, "meanings-file", cause, f"{how} {language}.tsv{instead}.")
        elif suffix in (".tsv", ".csv"):
            cause = "This file is not read, because its name is not a language's code."
            remedy = "Name it after the language of its meanings, such as de.tsv or pt-BR.tsv."
            problems.warning(path, 1, "meanings-file", cause, remedy)
    return files


def _exact_names_first(paths: Iterable[Path]) -> list[Path]:
    return sorted(paths, key=lambda path: path.name != f"{language_code(path.stem)}.tsv")


def _read_meanings_file(
    path: Path, original: Path | None, word_list: WordList, problems: Problems
) -> dict[str, str]:
    """Return the meanings by folded word.

    Any word that the list accepts or once played may have one, so an answer that is removed
    leaves no mistake behind, and keeps its meaning in the archive.
    """
    file_problems = Problems()
    sheet = read_table(path, MEANING_COLUMNS, file_problems)
    if sheet and original:
        sheet = _with_corrections(sheet, word_list.folder, original)
    meanings = _read_rows(sheet, path, word_list, file_problems) if sheet else {}
    problems.include_first(file_problems)
    return meanings


def _with_corrections(sheet: Sheet, folder: Path, original: Path) -> Sheet:
    """Give each row that is still as it was copied the meaning that the `original` file has now."""
    name = meanings_file(original.stem)
    copied = unedited_parts(folder, name, original.parents[1], meaning_parts(sheet))
    newest = read_table(original, MEANING_COLUMNS, Problems()) if copied else None
    by_word = {cells[0]: cells for _, cells in newest.rows} if newest else {}
    rows = [
        (line, by_word.get(cells[0], cells) if line in copied else cells)
        for line, cells in sheet.rows
    ]
    return replace(sheet, rows=rows)


def _read_bundled_meanings(path: Path, word_list: WordList, problems: Problems) -> dict[str, str]:
    """Return a bundled file's meanings of the list's words. A site may have dropped the others."""
    if not (sheet := read_table(path, MEANING_COLUMNS, problems)):
        return {}
    known = {*word_list.accepted, *word_list.schedule.every_word}
    word_of = partial(word_in_cell, words=known, alphabet=word_list.settings.alphabet)
    rows = [(line, cells) for line, cells in sheet.rows if word_of(cells[0]) in known]
    return _read_rows(replace(sheet, rows=rows), path, word_list, problems)


def _read_rows(sheet: Sheet, path: Path, word_list: WordList, problems: Problems) -> dict[str, str]:
    played = word_list.schedule.every_word
    finder = _WordFinder(word_list, sheet.separator_name)
    meanings: dict[str, str] = {}
    first_rows: dict[str, Row] = {}
    by_spelling: dict[str, dict[str, Row]] = {}
    for row in sheet.rows:
        line, cells = row
        word, meaning = cells[0], cells[1]
        try:
            if word not in played:
                word = finder.find(word, meaning)
            if len(meaning) > LONGEST_MEANING or meaning[:1] == "#":
                _check_meaning(meaning)
            if meaning and word not in meanings:
                meanings[word], first_rows[word] = meaning, row
            elif meaning:
                first = first_rows[word]
                earlier = by_spelling.setdefault(word, {_spelling(first): first})
                meanings[word] = _with_earlier(row, earlier)
        except WordError as error:
            problems.warning(path, line, error.kind, str(error), error.remedy)
    return meanings


@dataclass
class _WordFinder:
    """Finds the word in a cell that has capitals, accents or several spellings."""

    word_list: WordList
    separator_name: str
    suggestions_left: int = MOST_PER_FILE  # Finding one is slow, and only so many are shown.

    @cached_property
    def _known(self) -> set[str]:
        return {*self.word_list.accepted, *self.word_list.schedule.every_word}

    def find(self, text: str, meaning: str) -> str:
        alphabet = self.word_list.settings.alphabet
        if (phrase := fold_phrase(text, alphabet)) in self.word_list.cards:
            return str(phrase)
        words = {alphabet.fold(spelling) or "" for spelling in SPELLING.findall(text)}
        for values in _TRUTH_VALUES:
            if text in values and not words & self._known:
                words = {value.lower() for value in values}.intersection(self.word_list.answers)
        if len(words) == 1 and words <= self._known:
            return words.pop()
        if not text:
            cause = "This row has no word."
            raise WordError("meaning-row", cause, "Fill it in, or delete the row.")
        if not meaning and len(text.split()) > 1:
            remedy = f"Put a {self.separator_name} between the word and its meaning."
            raise WordError("meaning-row", "This row has all its text in one column.", remedy)
        remedy = f"{self._suggestion(text)}Correct the word, or delete the row."
        raise WordError("meaning-word", f'"{text[:30]}" is not a word of this list.', remedy)

    def _suggestion(self, text: str) -> str:
        from difflib import get_close_matches

        self.suggestions_left -= 1
        candidates = self.word_list.answers if self.suggestions_left >= 0 else ()
        nearest = get_close_matches(text.lower(), candidates, n=1, cutoff=0.75)
        return f'Did you mean "{nearest[0]}"? ' if nearest else ""


def _check_meaning(meaning: str) -> None:
    if _FORMULA_ERROR.fullmatch(meaning):
        cause = f'A spreadsheet took this meaning for a formula, and saved "{meaning}".'
        raise WordError("meaning-formula", cause, "Type it again, with no =, + or - at the start.")
    if len(meaning) > LONGEST_MEANING:
        cause = f"This meaning has {len(meaning)} characters, which is too long to be shown."
        raise WordError("meaning-length", cause, f"Shorten it to {LONGEST_MEANING} or fewer.")


def _spelling(row: Row) -> str:
    _, (spelling, *_) = row
    return spelling.lower()


def _with_earlier(row: Row, by_spelling: dict[str, Row]) -> str:
    """Return the meaning of a word that has a row for each spelling, such as pêche and péché."""
    _, (spelling, meaning, *_) = row
    line, (_, earlier, *_) = by_spelling.setdefault(_spelling(row), row)
    if earlier != meaning:
        cause = f'"{spelling}" already has another meaning, on line {line}.'
        remedy = "Keep one row, with a semicolon between the senses."
        raise WordError("meaning-twice", cause, remedy)
    senses = {spelled: cells[1] for spelled, (_, cells) in by_spelling.items()}
    if len(set(senses.values())) == 1:
        return meaning
    joined = "; ".join(f"{spelled}: {sense}" for spelled, sense in senses.items())
    _check_meaning(joined)
    return joined
