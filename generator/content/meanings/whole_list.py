"""A list's meanings in every language: the site's own, with the bundled ones in the gaps."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from generator.content.languages import base_language, language_code
from generator.content.meanings.one_file import read_bundled_meanings, read_meanings_file
from generator.files.read_cache import NO_CACHE, ReadCache
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.words.word_list import WordList

MEANINGS_FOLDER = "meanings"

_EXPORTS = (".tsv", ".csv", ".txt", ".tab")
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")


@dataclass(frozen=True)
class Meanings:
    """A list's meanings in one language, by folded word. `bundled` are not the site's own."""

    language: str
    texts: Mapping[str, str]
    bundled: frozenset[str] = frozenset()


def read_meanings(
    word_list: WordList, problems: Problems, memo: ReadCache = NO_CACHE
) -> dict[str, Meanings]:
    """Return the list's meanings by their language. A list need not have any."""
    own = {
        language: memo.read(read_meanings_file, path, language, word_list, problems=problems)
        for language, path in _files(word_list.folder / MEANINGS_FOLDER, problems).items()
    }
    found = {language: Meanings(language, texts) for language, texts in own.items()}
    for language, path in _bundled_files(word_list).items():
        texts = own.get(language, {})
        if not texts.keys() >= word_list.schedule.every_word:
            spare = memo.read(read_bundled_meanings, path, language, word_list, problems=problems)
            found[language] = Meanings(language, spare | texts, frozenset(spare.keys() - texts))
    return {language: each for language, each in sorted(found.items()) if each.texts}


def in_language(meanings: Mapping[str, Meanings], language: str) -> Meanings | None:
    """Return the meanings that a reader of the language gets: `pt` will do for `pt-BR`."""
    return meanings.get(language_code(language) or language) or meanings.get(
        base_language(language)
    )


def _bundled_files(word_list: WordList) -> dict[str, Path]:
    """Return the files of the bundled list that this is. Each has its language as its ID."""
    settings = word_list.settings
    if settings.is_imported or word_list.id != base_language(settings.language):
        return {}
    return _files(BUNDLED / "wordlists" / word_list.id / MEANINGS_FOLDER, Problems())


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
