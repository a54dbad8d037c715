"""Regional variants, such as fr-CA, which inherit what they do not translate from their parent.

Inherited text counts as the variant's. So it gets the variant's dates and numbers, and no notice
that it is untranslated.
"""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from generator.content.messages.catalog import Catalog
from generator.content.messages.translations import Translation
from generator.content.pages.files import PageFiles
from generator.problems import Problem, Problems

# The kinds of warning which say only that a language has no text of its own.
_GAPS = ("not-begun", "missing-message", "untranslated", "missing-page")


def inherit_messages(variant: Catalog, parent: Catalog, translated: set[str]) -> Catalog:
    """Return a variant's catalog with its parent's text for each key that is not `translated`."""
    inherited = {
        key: replace(wording, language=variant.language)
        if wording.language == parent.language
        else wording
        for key, wording in parent.wordings.items()
        if key not in translated
    }
    return replace(variant, wordings={**variant.wordings, **inherited})


def without_gaps(
    translations: Mapping[str, Translation], catalog: Catalog
) -> dict[str, Translation]:
    """Return a variant's translations, in which an inherited message counts as translated."""
    return {
        key: Translation("translated", found.entry, catalog.wordings[key])
        if found.state in ("absent", "empty") and catalog.language_of(key) == catalog.language
        else found
        for key, found in translations.items()
    }


def inherit_pages(files: PageFiles, variant: str, parent: str, folder: Path) -> PageFiles:
    """Give a variant, whose folder is `folder`, each page of its parent that it lacks."""
    pages, progress = dict(files.by_language[variant]), dict(files.progress[variant])
    newer = dict(files.newer)
    for name in [name for name in files.by_language[parent] if name not in pages]:
        shown = files.shown(parent, name)
        pages[name] = replace(shown, language=variant)
        if files.is_newer(shown):
            newer[folder / f"{name}.md"] = pages[name]
        if sections := files.progress.get(parent, {}).get(name):
            progress[name] = sections
        else:
            progress.pop(name, None)
    return replace(
        files,
        by_language={**files.by_language, variant: pages},
        progress={**files.progress, variant: progress},
        newer=newer,
    )


def report_except_gaps(found: Problems, variant_folders: list[Path], problems: Problems) -> None:
    """Pass on all problems but a variant's gaps. One that its parent has too is reported there."""

    def is_gap(problem: Problem) -> bool:
        return problem.kind in _GAPS and problem.path.parent in variant_folders

    for each in found:
        if not is_gap(each):
            problems.add(each)
