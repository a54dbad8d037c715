"""Deriving a word list from pinned packages, rules and its curation file.

Each list has a recipe: a module with `select`, for its words, and `notices`, for its licences.
"""

from pathlib import Path

from generator.problems import Problems, RefusalError
from generator.textfile import write_text
from generator.words.commands import site_of
from generator.words.curation import CURATION_FILE, read_curation
from generator.words.derive import english, french, norwegian
from generator.words.derive.packages import Cache
from generator.words.derive.selection import curate
from generator.words.files import write_word_files
from generator.words.settings import read_list_settings

RECIPES = {"en": english, "fr": french, "nb": norwegian}


def derive_list(folder: Path, problems: Problems, cache: Cache | None = None) -> None:
    """Write the word files and licence notices of `wordlists/ID/`, or nothing after an error."""
    recipe = RECIPES.get(folder.name)
    if recipe is None:
        raise RefusalError(
            f'The list "{folder.name}" cannot be derived: there are recipes only for '
            f"{', '.join(RECIPES)}. Its word files are its source, so edit them with "
            "`ordspill words add`, `remove`, `accept` and `ban`."
        )
    errors_before = problems.errors
    settings = read_list_settings(folder, problems)
    if settings is None:
        return
    decisions = read_curation(folder / CURATION_FILE, settings.alphabet, problems)
    if problems.errors > errors_before:
        return
    cache = cache or site_cache(site_of(folder))
    selection, notices = recipe.select(cache), recipe.notices(cache)
    write_word_files(folder, *curate(selection, decisions, settings.alphabet))
    for name, notice in notices.items():
        write_text(folder / "licences" / name, notice)


def site_cache(site: Path) -> Cache:
    """Return the place where a site keeps the packages that it has downloaded."""
    return Cache(site / "build" / "sources")
