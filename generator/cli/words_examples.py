"""Keeping `ordspill words ban` from taking away a word that a page spells out."""

from collections.abc import Collection, Iterator
from pathlib import Path

from generator.cli.common import report
from generator.cli.lists import ListPlace
from generator.content.folders import language_folders, page_files
from generator.content.manuscripts import read_manuscript
from generator.content.markup.model import Directive
from generator.engine.folding import Alphabet
from generator.problems import Problems
from generator.words.commands import site_of


def protect_examples(place: ListPlace, alphabet: Alphabet, banned: Collection[str]) -> None:
    """Stop the command if a page needs the list to accept one of the words."""
    problems = Problems()
    for path, directive in _examples(place):
        for word in set(map(alphabet.fold, directive.arguments)).intersection(banned):
            cause = f'This example needs "{word}", so it cannot be banned.'
            problems.error(path, directive.line, "example-word", cause, "Choose another first.")
    report(problems)


def _examples(place: ListPlace) -> Iterator[tuple[Path, Directive]]:
    """Yield the examples of the languages that play the list. Other mistakes are for `check`."""
    ignored = Problems()
    for language, folder in language_folders(site_of(place.folder), place.site, ignored).items():
        if place.site.languages[language].default_list != place.folder.name:
            continue
        for path in page_files(folder, ignored).values():
            document = read_manuscript(path, language, ignored).document
            for slot in document.slots if document else ():
                if isinstance(slot, Directive) and slot.name in ("word", "example"):
                    yield path, slot
