"""Making a bundled list's word files again from their sources, or checking that they match.

Each list has a recipe: a module with `select`, for its words, and `notices`, for its licences.
"""

import shutil
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.derive import english, french, norwegian
from generator.derive.packages import Cache
from generator.derive.selection import curate
from generator.files.text import write_text
from generator.problems import Problems, RefusalError
from generator.words.folder.curation import CURATION_FILE, read_curation
from generator.words.folder.settings import read_list_settings
from generator.words.folder.word_files import write_word_files
from generator.words.remedies import words_command

RECIPES = {"en": english, "fr": french, "nb": norwegian}


def derive_list(folder: Path, cache: Cache, problems: Problems) -> None:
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
    selection, notices = recipe.select(cache), recipe.notices(cache)
    write_word_files(folder, *curate(selection, decisions, settings.alphabet))
    for name, notice in notices.items():
        write_text(folder / "licences" / name, notice)


def site_cache(site: Path) -> Cache:
    """Return the place where a site keeps the packages that it has downloaded."""
    return Cache(site / "build" / "sources")


def check_derived(folder: Path, cache: Cache, problems: Problems) -> None:
    """Derive a copy of the list, and report each file that differs, at the first line that does."""
    with TemporaryDirectory() as scratch:
        copy, found = Path(scratch, "wordlists", folder.name), Problems()
        shutil.copytree(folder, copy)
        derive_list(copy, cache, found)
        problems.include_moved(found, copy, folder)
        for derived in filter(Path.is_file, copy.rglob("*")):
            path = folder / derived.relative_to(copy)
            if line := _first_difference(path, derived):
                remedy = f"Run {words_command(folder, 'derive')}, and review what it changes."
                cause = "A new derivation would change this file."
                problems.error(path, line, "not-derived", cause, remedy)


def _first_difference(path: Path, derived: Path) -> int | None:
    if not path.exists():
        return 1
    pairs = zip_longest(path.read_bytes().split(b"\n"), derived.read_bytes().split(b"\n"))
    return next((number for number, (old, new) in enumerate(pairs, 1) if old != new), None)
