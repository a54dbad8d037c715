"""Reading the pages that each language has written."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from generator.content.damage import read_undamaged
from generator.content.folders import STANDARD_PAGES, page_files
from generator.content.markup.document import parse_page
from generator.content.markup.model import Document
from generator.problems import Problems, suggest


@dataclass(frozen=True)
class Manuscript:
    """A page's file. One that could not be parsed has no `document`."""

    name: str
    language: str
    path: Path
    text: str
    document: Document | None


Manuscripts = Mapping[str, Mapping[str, Manuscript]]
"""By language and then by name. The source language has every page."""


def read_manuscripts(folders: Mapping[str, Path], source: str, problems: Problems) -> Manuscripts:
    """Parse each language's pages, once each."""
    files = {language: page_files(folder, problems) for language, folder in folders.items()}
    files[source] = {name: folders[source] / f"{name}.md" for name in STANDARD_PAGES} | files[
        source
    ]
    for paths in files.values():
        for name in paths.keys() - files[source].keys():
            cause = f'The source language has no page "{name}"; file names are not translated.'
            remedy = f"{suggest(name, files[source])} A new page starts in {folders[source].name}/."
            problems.error(paths[name], 1, "no-source-page", cause, remedy)
    return {
        language: {
            name: read_manuscript(paths[name], language, problems)
            for name in files[source]
            if name in paths
        }
        for language, paths in files.items()
    }


def read_manuscript(path: Path, language: str, problems: Problems) -> Manuscript:
    """Read and parse one page."""
    remedy = "Restore it: every site has this page in its source language."
    text = read_undamaged(path, problems, remedy)
    document = None if text is None else parse_page(text, language, path, problems)
    return Manuscript(path.stem, language, path, text or "", document)
