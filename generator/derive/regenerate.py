"""Making a ready list's word files again from their sources, or checking that they match."""

from itertools import zip_longest
from pathlib import Path
from typing import Protocol

from generator.derive import english, french, norwegian
from generator.derive.general import read_recipes
from generator.derive.packages import Cache
from generator.derive.selection import Selection, curate
from generator.files.site_edits import bytes_of, changes_in
from generator.files.text import read_text
from generator.problems import Problems
from generator.words.folder.curation import CURATION_FILE, read_curation
from generator.words.folder.settings import read_list_settings
from generator.words.folder.word_files import (
    ANSWERS_FILE,
    GUESSES_FILE,
    VULGAR_FILE,
    word_file_text,
)


class Recipe(Protocol):
    """How one list is made. The three oldest lists each have a module, and the others share one."""

    def select(self, cache: Cache) -> Selection:
        """Return the words that the rules choose from the pinned sources."""

    def notices(self, cache: Cache) -> dict[str, str]:
        """Return the notices that the sources ask for, by file name."""


RECIPES: dict[str, Recipe] = {"en": english, "fr": french, "nb": norwegian, **read_recipes()}


def derive_list(folder: Path, cache: Cache, problems: Problems) -> dict[Path, str]:
    """Return the word files and licence notices of `wordlists/ID/`, or none after an error."""
    recipe = RECIPES[folder.name]
    errors_before = problems.errors
    settings = read_list_settings(folder, problems)
    if settings is None:
        return {}
    curation = read_curation(folder / CURATION_FILE, settings.alphabet, problems)
    if problems.errors > errors_before:
        return {}
    answers, guesses, vulgar = curate(recipe.select(cache), curation.decisions, settings.alphabet)
    derived = {ANSWERS_FILE: answers, GUESSES_FILE: guesses, VULGAR_FILE: dict.fromkeys(vulgar, ())}
    files = {folder / "licences" / name: text for name, text in recipe.notices(cache).items()}
    for name, words in derived.items():
        old_text = read_text(folder / name, Problems()) or ""
        if words or old_text:
            files[folder / name] = word_file_text(words, settings.alphabet, old_text)
    return files


def site_cache(site: Path) -> Cache:
    """Return the folder that keeps the downloaded packages."""
    return Cache(site / "build" / "sources")


def check_derived(folder: Path, cache: Cache, problems: Problems) -> None:
    """Report each file that a derivation would change, at the first line that differs."""
    for path, data in changes_in(derive_list(folder, cache, problems)).items():
        pairs = zip_longest(*((each or b"").split(b"\n") for each in (bytes_of(path), data)))
        line = next((number for number, (old, new) in enumerate(pairs, 1) if old != new), 1)
        remedy = f"Run `python run.py derive {folder.name}`, and review what it changes."
        problems.error(
            path, line, "not-derived", "A new derivation would change this file.", remedy
        )
