"""The messages that a page shows, which must be translated along with it."""

from collections.abc import Mapping

from generator.content.messages.declarations import Message
from generator.content.messages.fallbacks import MAX_SEPARATE_WARNINGS
from generator.content.messages.translations import CATALOG_FILE, Translation
from generator.content.pages.directives import is_review_link
from generator.content.pages.markup.parsed import Directive, PageFile
from generator.problems import Problems

# The messages that each directive shows, by the start of their `reference` (`GROUP.KEY`).
_SHOWN_BY = {
    "example": ("articles.example-",),
    "chart": ("charts.",),
    "show": ("articles.lists-", "articles.credits-"),
}


def messages_used(page: PageFile, messages: Mapping[str, Message]) -> dict[str, int]:
    """Return the key of each message that a page's directives show, with the first one's line."""
    used: dict[str, int] = {}
    slots = page.parsed.slots if page.parsed else ()
    for slot in slots:
        if isinstance(slot, Directive):
            for key in _shown_by(slot, messages):
                used.setdefault(key, slot.line)
    return used


def _shown_by(directive: Directive, messages: Mapping[str, Message]) -> list[str]:
    named = " ".join(directive.arguments)
    if starts := _SHOWN_BY.get(directive.name):
        return [key for key, message in messages.items() if message.reference.startswith(starts)]
    if is_review_link(directive):
        return [named]
    keys = {"label": [named], "colour": [f"colour-{named}", f"colour-{named}-shapes"]}
    return [key for key in keys.get(directive.name, ()) if key in messages]


def warn_of_untranslated_parts(
    pages: Mapping[str, PageFile],
    messages: Mapping[str, Message],
    translations: Mapping[str, Translation],
    problems: Problems,
) -> None:
    """Warn of the untranslated messages that each page shows.

    This is needed only if the catalog has so many gaps that they get no separate warnings.
    """
    gaps = {
        key: each.entry for key, each in translations.items() if each.entry and not each.wording
    }
    if len(gaps) <= MAX_SEPARATE_WARNINGS:
        return
    for page in pages.values():
        waiting = {key: line for key, line in messages_used(page, messages).items() if key in gaps}
        if waiting:
            first = next(iter(waiting))
            example = messages[first].text
            lines = ", ".join(map(str, sorted({gaps[key].line for key in waiting})))
            cause = f'This page shows messages that are not translated, such as "{example}".'
            remedy = f"Translate them in {CATALOG_FILE}, at these lines: {lines}."
            problems.warning(page.path, waiting[first], "page-messages", cause, remedy)
