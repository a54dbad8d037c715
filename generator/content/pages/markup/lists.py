"""Parsing Markdown lists the way that someone used to GitHub or Word expects."""

import re
from dataclasses import dataclass, field
from textwrap import dedent
from xml.etree.ElementTree import Element, SubElement

from markdown.blockprocessors import BlockProcessor

_MARKER = re.compile(
    r"^(?P<indent> *+)(?!(?:[-*] *+){3,}$)"
    r"(?:[-+*][ \xa0]+|[•◦▪‣\uf0b7][ \xa0]*|(?P<number>[0-9]{1,3})(?P<sign>[.)]) +)(?P<text>\S.*)",
    re.MULTILINE,
)
_INTERRUPTION = re.compile(r"#+ |>|(?:[-*_] *+){3,}$")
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
        return f"{self.marker['text']}\n{inner}".rstrip()

    def holds(self, line: str) -> bool:
        """Say whether a line is indented enough to be inside this item."""
        return line.startswith(self.marker["indent"] + " " * _NESTED_BY)


class ListProcessor(BlockProcessor):
    """Parses lists with any indent, and with or without a blank line above.

    A line that only begins with a date, such as "17. mai er fridag", stays ordinary text.
    """

    def test(self, _parent: Element, block: str) -> bool:
        return bool(_MARKER.search(block))

    def run(self, parent: Element, blocks: list[str]) -> bool:
        first = next(
            (found for found in _MARKER.finditer(blocks[0]) if _starts_list(found, blocks)), None
        )
        if first is None:
            return False
        if before := blocks[0][: first.start()].strip("\n"):
            self.parser.parseBlocks(parent, [before])
        blocks[0] = blocks[0][first.end() + 1 :]
        items, is_loose = _take_items(first, blocks)
        element = SubElement(parent, "ol" if first["number"] else "ul")
        if first["number"] not in (None, "1"):
            element.set("start", first["number"])
        self.parser.state.set("item" if is_loose else "list")
        for item in items:
            self.parser.parseChunk(SubElement(element, "li"), item.text)
        self.parser.state.reset()
        return True


def _could_be_ordinal(marker: re.Match[str]) -> bool:
    """Many languages write "17. mai" or "3. plass", with a small letter after the number."""
    return marker["sign"] == "." and marker["text"][0].islower()


def _next_number_follows(marker: re.Match[str]) -> bool:
    """Say whether the next line has the next number. Lines indented under this one are skipped."""
    following = _LINE.match(marker.string, marker.end())
    while following and following[1].startswith(marker["indent"] + " " * _NESTED_BY):
        following = _LINE.match(marker.string, following.end())
    sibling = following and _MARKER.match(following[1])
    return bool(sibling and sibling["number"] == str(int(marker["number"]) + 1))


def _starts_list(marker: re.Match[str], blocks: list[str]) -> bool:
    if not marker["number"] or _next_number_follows(marker):
        return True
    number, is_doubtful = int(marker["number"]), _could_be_ordinal(marker)
    if number == 1 and not is_doubtful:
        return True
    if number != 1 and (is_doubtful or blocks[0][: marker.start()].strip()):
        return False
    sibling = re.compile(rf"^ *(?:{number}|{number + 1})[.)] ", re.MULTILINE)
    return bool(sibling.search(blocks[0], marker.end()) or any(map(sibling.search, blocks[1:4])))


def _continues_list(marker: re.Match[str], previous: re.Match[str], after_blank: bool) -> bool:
    if not marker["number"] or not previous["number"]:
        return marker["number"] == previous["number"]
    in_sequence = int(marker["number"]) - int(previous["number"]) in (0, 1)
    return in_sequence or not (after_blank or _could_be_ordinal(marker))


def _starts_another_list(marker: re.Match[str]) -> bool:
    return marker["number"] in (None, "1") or _next_number_follows(marker)


def _take_items(first: re.Match[str], blocks: list[str]) -> tuple[list[_Item], bool]:
    """Remove a list's lines from `blocks`.

    Return its items, and whether there are blank lines between them.
    """
    items = [_Item(first)]
    is_loose = after_blank = False
    while blocks:
        block = blocks.pop(0)
        for line in re.finditer(".+", block):
            if not _add_line(items, line, after_blank):
                blocks.insert(0, block[line.start() :])
                return items, is_loose
            is_loose, after_blank = is_loose or after_blank, False
        items[-1].lines.append("")
        after_blank = True
    return items, is_loose


def _add_line(items: list[_Item], found: re.Match[str], after_blank: bool) -> bool:
    """Add a line to the list, or return False if the list ends before it."""
    item, line, marker = items[-1], found[0], _MARKER.match(found.string, found.start())
    if item.holds(line):
        item.lines.append(line)
    elif marker and _continues_list(marker, item.marker, after_blank):
        items.append(_Item(marker))
    elif after_blank or _INTERRUPTION.match(line) or (marker and _starts_another_list(marker)):
        return False
    else:
        item.lines.append(line)
    return True
