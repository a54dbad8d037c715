"""A page's text after parsing, the same for every reader."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

# A slot marks where a directive or a destination is filled in later. A line mark carries a
# source line's number through Markdown, for error messages. Both are a number between two Unicode
# noncharacters, which are removed from the author's text beforehand.
SLOT = re.compile("\ufdd0([0-9]+)\ufdd1")
LINE_MARK = re.compile("\ufdd2([0-9]+)\ufdd3")

# A directive counts as one word. Any other word ends at a space, or where a directive begins.
_WORD = re.compile(r"\{\{[^{}]*\}\}|\S[^\s{]*(?:\{(?!\{)[^\s{]*)*")

INLINE_DIRECTIVES = ("word", "tile", "colour", "icon", "label", "figure", "link")
BLOCK_DIRECTIVES = ("example", "chart", "show")
CONDITIONS = ("if", "unless")
DIRECTIVES = INLINE_DIRECTIVES + BLOCK_DIRECTIVES + CONDITIONS


@dataclass(frozen=True)
class Directive:
    """`{{ name argument ... }}`."""

    line: int
    name: str
    arguments: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join(("{{", self.name, *self.arguments, "}}"))


@dataclass(frozen=True)
class Destination:
    """Where a link leads or a picture is, as the author wrote it."""

    line: int
    target: str
    is_picture: bool = False

    def __str__(self) -> str:
        return f"({self.target})"


Slot = Directive | Destination


@dataclass(frozen=True)
class Section:
    """A heading and what is below it. `text` has both, without markup."""

    line: int
    level: int
    heading: str
    anchor: str
    text: str

    @cached_property
    def words(self) -> tuple[str, ...]:
        """The text as words, for comparing it: moving a line break does not change them."""
        return tuple(_WORD.findall(self.text))


@dataclass(frozen=True)
class ParsedPage:
    """`title` and `description` are plain text and `html` is sanitized; all three have slots."""

    title: str
    description: str
    html: str
    slots: tuple[Slot, ...]
    sections: tuple[Section, ...]

    @cached_property
    def anchors(self) -> dict[str, int]:
        """The index of each section, by its anchor."""
        return {section.anchor: index for index, section in enumerate(self.sections)}

    @cached_property
    def outline(self) -> str:
        """The levels of the headings, in order."""
        return "".join(str(section.level) for section in self.sections)

    def fill(self, text: str, content: Callable[[Slot], str]) -> str:
        """Return the title, the description or the HTML with its slots filled."""
        return SLOT.sub(lambda found: content(self.slots[int(found[1])]), text)


@dataclass(frozen=True)
class PageFile:
    """A page's Markdown file in one language. `parsed` is None if it could not be parsed."""

    name: str
    language: str
    path: Path
    text: str
    parsed: ParsedPage | None

    def has_same_text_as(self, path: Path) -> bool:
        """Tell quickly whether a file is a copy of this page. One saved another way gives False."""
        data = self.text.encode()
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


class MarkupError(Exception):
    """The text cannot be parsed at all. Its arguments are a line, kind, cause and remedy."""


def slot_mark(index: int) -> str:
    return f"\ufdd0{index}\ufdd1"


def line_mark(line: int) -> str:
    return f"\ufdd2{line}\ufdd3"
