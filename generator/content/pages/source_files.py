"""Reading and parsing each language's Markdown files."""

from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from generator.content.language_folders import STANDARD_PAGES, page_files
from generator.content.pages.markup.document import Document
from generator.content.pages.markup.parse_page import parse_page
from generator.files.read_cache import ReadCache
from generator.files.text import read_undamaged
from generator.problems import Problems


@dataclass(frozen=True)
class Manuscript:
    """A page's Markdown file in one language. `document` is None if it could not be parsed."""

    name: str
    language: str
    path: Path
    text: str
    document: Document | None


Manuscripts = Mapping[str, Mapping[str, Manuscript]]
"""By language and then by name. The source language has every standard page."""


def read_manuscripts(
    folders: Mapping[str, Path], source: str, problems: Problems, memo: ReadCache
) -> Manuscripts:
    """Parse each language's pages, once each."""
    files = {language: page_files(folder, problems) for language, folder in folders.items()}
    files[source] = {name: folders[source] / f"{name}.md" for name in STANDARD_PAGES} | files[
        source
    ]
    for paths in files.values():
        for name in paths.keys() - files[source].keys():
            cause = f'The source language has no page "{name}", so it is shown untranslated there.'
            remedy = f"Write {folders[source].name}/{name}.md, or give this file its source's name."
            if near := get_close_matches(name, files[source].keys() - paths.keys(), n=1):
                remedy = f'Did you mean "{near[0]}"? File names are not translated.'
            problems.warning(paths[name], 1, "no-source-page", cause, remedy)
    return {
        language: {
            name: memo.read(read_manuscript, path, language, problems=problems)
            for name, path in paths.items()
        }
        for language, paths in files.items()
    }


def find_originals(manuscripts: Manuscripts, source: str) -> dict[str, Manuscript]:
    """Return each page's original, which is shown in the languages that lack the page.

    That is the source language's version, or else that of the first language to have one.
    """
    originals = dict(manuscripts[source])
    for pages in manuscripts.values():
        for name, page in pages.items():
            originals.setdefault(name, page)
    return originals


def read_manuscript(path: Path, language: str, problems: Problems) -> Manuscript:
    """Read and parse one page."""
    remedy = "Restore it: every site has this page in its source language."
    text = read_undamaged(path, problems, remedy)
    document = None if text is None else parse_page(text, language, path, problems)
    return Manuscript(path.stem, language, path, text or "", document)
