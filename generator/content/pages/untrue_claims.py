"""Warning of a page that tells how the bundled lists were checked, on a site with other lists."""

from collections.abc import Iterable, Mapping

from generator.content.pages.for_reader import Page
from generator.problems import Problems
from generator.words.word_list import WordList

# From the first release's words page, in each of its languages. It had no conditions.
_CLAIMS = ("Slurs are not accepted", "discriminatoires sont refusées", "skjellsord godtas ikke")


def report_untrue_claims(
    pages: Iterable[Mapping[str, Page]], lists: Mapping[str, WordList], problems: Problems
) -> None:
    """Warn of each words page that says so to its readers. `pages` has each language's."""
    imported = [id_ for id_, each in lists.items() if each.settings.is_imported]
    shown = {each["words"].path: each["words"] for each in pages if imported and "words" in each}
    for path, page in shown.items():
        for section in page.document.sections:
            if any(claim in " ".join(section.words) for claim in _CLAIMS):
                cause = (
                    "This section says that slurs are refused, and how the answers were checked. "
                    f'That is true of the bundled lists, and not of the list "{imported[0]}".'
                )
                remedy = "Correct it, or begin it with {{ if only-bundled }} as a paragraph."
                problems.warning(path, section.line, "untrue-claim", cause, remedy)
