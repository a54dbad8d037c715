"""Parsing Markdown lists the way that someone used to GitHub or Word expects."""

import re
from dataclasses import dataclass, field
from textwrap import dedent
from weakref import WeakKeyDictionary
from xml.etree.ElementTree import Element, SubElement

from markdown.blockparser import BlockParser
from markdown.blockprocessors import BlockProcessor

_MARKER = re.compile(
    r"^(?P<indent> *)(?!(?:[-*] *){3,}$)"
    r"(?:[-+*](?:[ \xa0]+|$)|[•◦▪‣\uf0b7][ \xa0]*|(?P<number>[0-9]{1,3})(?P<sign>[.)])"
    r"(?P<space>[ \xa0]+|$))(?P<text>\S.*|$)",
    re.MULTILINE,
)
_INTERRUPTION = re.compile(r" ?(?:#+ |>|(?:[-*_=] *){3,}$)")
_BOXES = {"[ ] ": "☐ ", "[x] ": "☑\ufe0e ", "[X] ": "☑\ufe0e "}
_LINE = re.compile(r"\n(.*)")
_NESTED_BY = 2


@dataclass
class _Item:
    """A list item: the line with its bullet or number, and the further lines that belong to it."""

    marker: re.Match[str]
    lines: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        inner = dedent("\n".join(self.lines))
        first = self.marker["text"]
        return f"{_BOXES.get(first[:4], first[:4])}{first[4:]}\n{inner}".strip()

    def contains(self, line: str) -> bool:
        """Say whether a line is indented enough to be inside this item."""
        return line.startswith(self.marker["indent"] + " " * _NESTED_BY)


@dataclass(frozen=True)
class _LastNumberedItem:
    """The last item of a numbered list. The list may go on after a paragraph, picture or bullets.

    `is_above_heading` is true once a heading has come after it.
    """

    marker: re.Match[str]
    is_above_heading: bool = False

    def is_followed_by(self, marker: re.Match[str], in_paragraph: bool = False) -> bool:
        """Say whether a line's number continues the list, and is not part of a sentence."""
        if not marker["number"] or int(marker["number"]) != int(self.marker["number"]) + 1:
            return False
        if not _could_be_ordinal(marker):
            return True
        return not self.is_above_heading and (not in_paragraph or _could_be_ordinal(self.marker))


class ListProcessor(BlockProcessor):
    """Parses lists with any indent, and with or without a blank line above.

    A line that only begins with a date, such as "17. mai er fridag", stays ordinary text.
    """

    def __init__(self, parser: BlockParser) -> None:
        super().__init__(parser)
        # For each element with a numbered list in it: the latest item, and how many children the
        # element had when it was last searched for headings.
        self._last_numbered_items: WeakKeyDictionary[Element, tuple[_LastNumberedItem, int]] = (
            WeakKeyDictionary()
        )

    def test(self, _parent: Element, block: str) -> bool:
        return bool(_MARKER.search(block))

    def run(self, parent: Element, blocks: list[str]) -> bool:
        last_numbered = self._last_numbered_in(parent)
        markers = _MARKER.finditer(blocks[0])
        first = next(
            (found for found in markers if _starts_list(found, blocks, last_numbered)), None
        )
        if first is None:
            return False
        if before := blocks[0][: first.start()].strip("\n"):
            self.parser.parseBlocks(parent, [before])
        blocks[0] = blocks[0][first.end() + 1 :]
        items, is_loose = _take_items(first, blocks, self._last_numbered_in(parent))
        element = SubElement(parent, "ol" if first["number"] else "ul")
        if first["number"]:
            self._last_numbered_items[parent] = _LastNumberedItem(items[-1].marker), len(parent)
            if int(first["number"]) != 1:
                element.set("start", str(int(first["number"])))
        self.parser.state.set("item" if is_loose else "list")
        for item in items:
            self.parser.parseChunk(SubElement(element, "li"), item.text)
        self.parser.state.reset()
        return True

    def _last_numbered_in(self, parent: Element) -> _LastNumberedItem | None:
        if parent not in self._last_numbered_items:
            return None
        last_numbered, searched = self._last_numbered_items[parent]
        if any(re.fullmatch("h[1-6]", child.tag) for child in parent[searched:]):
            last_numbered = _LastNumberedItem(last_numbered.marker, is_above_heading=True)
        self._last_numbered_items[parent] = last_numbered, len(parent)
        return last_numbered


def _could_be_ordinal(marker: re.Match[str]) -> bool:
    """Say whether a number may be part of a sentence.

    Many languages write "17. mai" or "3. plass", with a small letter or a no-break space after the
    number. A number with nothing after it may end a sentence.
    """
    text = marker["text"]
    return not text or "\xa0" in marker["space"] or (marker["sign"] == "." and text[0].islower())


def _next_number_follows(marker: re.Match[str]) -> bool:
    """Say whether the next line has the next number. Lines indented under this one are skipped."""
    following = _LINE.match(marker.string, marker.end())
    while following and following[1].startswith(marker["indent"] + " " * _NESTED_BY):
        following = _LINE.match(marker.string, following.end())
    sibling = following and _MARKER.match(following[1])
    return bool(sibling and sibling["number"] == str(int(marker["number"]) + 1))


def _starts_list(
    marker: re.Match[str], blocks: list[str], last_numbered: _LastNumberedItem | None
) -> bool:
    """Say whether a bullet or number in the first block begins a list, or is ordinary text."""
    in_paragraph = marker.start() > len(blocks[0]) - len(blocks[0].lstrip("\n"))
    if not marker["number"]:
        # A hyphen alone underlines a heading, or is a sign between two paragraphs.
        return bool(marker["text"]) or (not in_paragraph and marker.end() < len(blocks[0]))
    if _next_number_follows(marker) or (
        last_numbered and last_numbered.is_followed_by(marker, in_paragraph)
    ):
        return True
    number, is_doubtful = int(marker["number"]), _could_be_ordinal(marker)
    if number == 1 and not is_doubtful:
        return True
    if number != 1 and (is_doubtful or in_paragraph):
        return False
    # Still in doubt, so it is a list only if this number or the next one begins a line nearby.
    sibling = re.compile(rf"^ *(?:{number}|{number + 1})[.)] ", re.MULTILINE)
    return bool(sibling.search(blocks[0], marker.end()) or any(map(sibling.search, blocks[1:4])))


def _continues_list(marker: re.Match[str], previous: re.Match[str], after_blank: bool) -> bool:
    if not marker["number"] or not previous["number"]:
        return marker["number"] == previous["number"]
    in_sequence = int(marker["number"]) - int(previous["number"]) in (0, 1)
    return in_sequence or not (after_blank or _could_be_ordinal(marker))


def _starts_another_list(marker: re.Match[str], last_numbered: _LastNumberedItem | None) -> bool:
    if last_numbered and last_numbered.is_followed_by(marker):
        return True
    return marker["number"] in (None, "1") or _next_number_follows(marker)


def _take_items(
    first: re.Match[str], blocks: list[str], last_numbered: _LastNumberedItem | None
) -> tuple[list[_Item], bool]:
    """Remove a list's lines from `blocks`.

    Return its items, and whether there are blank lines between them.
    """
    items = [_Item(first)]
    is_loose = after_blank = False
    while blocks:
        block = blocks.pop(0)
        for line in re.finditer(".+", block):
            if not _add_line(items, line, after_blank, last_numbered):
                blocks.insert(0, block[line.start() :])
                return items, is_loose
            is_loose, after_blank = is_loose or after_blank, False
        items[-1].lines.append("")
        after_blank = True
    return items, is_loose


def _add_line(
    items: list[_Item],
    found: re.Match[str],
    after_blank: bool,
    last_numbered: _LastNumberedItem | None,
) -> bool:
    """Add a line to the list, or return False if the list ends before it."""
    item, line, marker = items[-1], found[0], _MARKER.match(found.string, found.start())
    if item.contains(line):
        item.lines.append(line)
    elif marker and _continues_list(marker, item.marker, after_blank):
        items.append(_Item(marker))
    elif (
        after_blank
        or _INTERRUPTION.match(line)
        or (marker and _starts_another_list(marker, last_numbered))
    ):
        return False
    else:
        item.lines.append(line)
    return True
