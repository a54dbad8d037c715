"""Warnings about Markdown that is valid, but almost certainly not what its writer meant."""

import re

from generator.content.pages.markup.document import SLOT, Directive
from generator.content.pages.markup.markdown_setup import Conversion

_CODE = re.compile(r"<code>.*?</code>", re.DOTALL)
_LINK_TEXT = re.compile(r"<a [^>]*>(.*?)</a>", re.DOTALL)
_MAX_REPORTED = 20

# For each typo: a pattern that finds it in the HTML, then the warning's kind, cause and remedy. The
# pattern's group is looked up in the Markdown source to find the line.
_TYPOS = (
    (
        re.compile(r"(?:<p>|\n)(#{2,6}\w+)"),
        "not-a-heading",
        '"{}" is shown as text, not as a heading.',
        "Put a space after the signs.",
    ),
    (
        re.compile(r"\](\[[\w -]+\])"),
        "unknown-reference",
        "This link has no address, because the page never says what {} is.",
        'Add a line "{}: ADDRESS".',
    ),
    (
        re.compile(r"\]( \((?:https?://[\w.-]+|[\w-]+\.md))"),
        "spaced-link",
        "This link is shown as text.",
        "Remove the space between ] and (.",
    ),
)


def warn_of_typos(html: str, source: str, page: Conversion) -> None:
    """Report what failed to become a heading or a link, and links inside links."""
    prose = _CODE.sub("", html)
    for pattern, kind, cause, remedy in _TYPOS:
        for text in pattern.findall(prose)[:_MAX_REPORTED]:
            line = source.count("\n", 0, max(source.find(text), 0)) + 1
            page.warning(line, kind, cause.format(text), remedy.format(text))
    for index in SLOT.findall("".join(_LINK_TEXT.findall(prose))):
        slot = page.slots[int(index)]
        if isinstance(slot, Directive) and slot.name == "link":
            cause = f"{slot} makes a link of its own, so it cannot stand inside a link."
            page.error(slot.line, "misplaced-directive", cause, "Keep one of the two.")
