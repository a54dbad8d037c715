"""Warnings about Markdown that is not shown as its author almost certainly meant it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from html import unescape
from itertools import islice, pairwise

from generator.content.pages.markup.conversion import Conversion
from generator.content.pages.markup.lines import TABLE_RULE, prose_lines
from generator.content.pages.markup.parsed import LINE_MARK, SLOT, Directive

_CODE = re.compile(r"<code>.*?</code>", re.DOTALL)
_TYPED_CODE = re.compile(r"`[^`]*`")
_LINK_TEXT = re.compile(r"<a [^>]*>(.*?)</a>", re.DOTALL)
_DEFINITION = re.compile(r" {0,3}\[([^\[\]]+)\]: *(.*)")
_CELL_EDGE = re.compile(r"(?<!\\)\|")
_MAX_REPORTED = 20

_ADDRESS = r"(?:https?://[\w.-]+|www\.|[\w-]+\.md)"
_FALSE_BULLET = r"(?:[-+–—·●○■] ?|\d{1,2}[.)、．]|[a-z][.)] )[^\W\d]"
# Tags that work on GitHub. Others, such as "<Enter>", are most likely meant as text.
_GITHUB_TAG = (
    "(?i:a|b|i|s|u|p|em|strong|del|ins|mark|small|code|pre|span|div|center|details|summary"
    "|blockquote|table|ul|ol|h[1-6])"
)


@dataclass(frozen=True)
class _Typo:
    """Markup that is left in the HTML as text, and the warning about it.

    `pattern` finds it in the HTML. The pattern's group is then looked up in the Markdown source, to
    find the line. If it is not there, or has a backslash before it, the author asked for those very
    signs and gets no warning. The group also replaces `{}` in `cause` and `remedy`.

    The pattern is tried only on a page that has one of `signs`, which is much quicker to look for.
    """

    pattern: str
    kind: str
    cause: str
    remedy: str
    signs: tuple[str, ...] = ()

    def may_be_in(self, html: str) -> bool:
        return not self.signs or any(sign in html for sign in self.signs)


_TYPOS = (
    _Typo(
        r"(?:<p>|\n)(#{2,6}\w+)",
        "not-a-heading",
        '"{}" is shown as text, not as a heading.',
        "Put a space after the signs.",
        signs=("##",),
    ),
    _Typo(
        r"(?:<p>|\n) *(#{2,6} \w+)",
        "not-a-heading",
        '"{}" is shown as text, not as a heading.',
        "Remove the spaces before the signs.",
        signs=("##",),
    ),
    _Typo(
        r"(?:<p>|\n)(={3,})(?:</p>|\n)",
        "not-a-heading",
        '"{}" is shown as text. It makes a heading only below a single line of plain text.',
        'Remove it, and begin the heading with "# ".',
        signs=("===",),
    ),
    _Typo(
        rf"(?:<p>|:\n)({_FALSE_BULLET})[^\n]*(?<!<br>)\n{_FALSE_BULLET}",
        "not-a-list",
        'The lines from "{}" on are run together as one paragraph, not shown as a list.',
        'Begin each with "- " or with a number such as "1. ", the space included.',
    ),
    _Typo(
        r"(?:<p>|\n)(\|[\w :–—-]*)(?![\w :–—-])[^\n]*\|(?:</p>|\n)|\n([-–—:]{2,} ?\| ?[-–—:]{2,})",
        "not-a-table",
        "This row is shown as text, not in a table.",
        "Below the first row, write |---|---| with one part for each column. Leave no blank lines.",
        signs=("|",),
    ),
    _Typo(
        r"\](\[[\w -]+\])",
        "unknown-reference",
        "This link has no address, because the page never says what {} is.",
        'Add a line "{}: ADDRESS".',
        signs=("][",),
    ),
    _Typo(
        rf"\]( \({_ADDRESS})",
        "spaced-link",
        "This link is shown as text.",
        "Remove the space between ] and (.",
        signs=("] (",),
    ),
    _Typo(
        r"(\[[^\[\]\n]+\](?:[(（]|: ))(?:<a |[\w-]+\.md)|(\)\[)(?:<a |[\w-]+\.md)|(&lt;\w+://)",
        "not-a-link",
        "This link is shown as text.",
        'Write it as [text](https://example.org), and any tooltip in "straight quotes".',
        signs=("[", "&lt;"),
    ),
    _Typo(
        r"(\[\^\d+\])",
        "unknown-footnote",
        "{} is shown as typed, because the page has no such footnote.",
        'Add a line "{}: The note." with nothing before it.',
        signs=("[^",),
    ),
    _Typo(
        r"(?<![^\s>])(\*\* ?[^\W\d]\w*\b)[^*\n]*\*\*",
        "not-bold",
        "These asterisks are shown as typed, and the text is not bold.",
        "Leave no space between the asterisks and the text inside them.",
        signs=("**",),
    ),
    _Typo(
        r"(?<![^\s>])(~\w+)(?: \w+)*~(?![\w~])",
        "not-struck",
        "These tildes are shown as typed, and the text is not struck out.",
        "Write two on each side, as in ~~old~~.",
        signs=("~",),
    ),
    _Typo(
        rf'(&lt;(?:/{_GITHUB_TAG}&gt;|hr\b|img(?= \w+=")))',
        "html",
        'HTML such as "{}" is shown as typed. Only <kbd>, <sub>, <sup> and <br> work.',
        "Use Markdown, such as **bold**. To show the tag itself, put it between backticks.",
        signs=("&lt;",),
    ),
    _Typo(
        r"<p>(\[![A-Z]+\])|(?<![^\s>])(:[a-z][a-z_]+:)(?![\w:])",
        "github-only",
        '"{}" has a meaning on GitHub, but here it is shown as typed.',
        "Write the word or the emoji itself.",
    ),
)

_Warning = tuple[int, str, str, str]


def warn_of_typos(html: str, source: str, page: Conversion) -> None:
    """Report what is shown as typed or left out by mistake, and links inside links."""
    prose, typed = _CODE.sub("<code>", LINE_MARK.sub("", html)), _Source(source)
    for check in (
        _shown_as_typed,
        _broken_headings,
        _indented_code,
        _lost_cells,
        _faulty_definitions,
    ):
        for warning in check(prose, typed):
            page.warning(*warning)
    for index in SLOT.findall("".join(_LINK_TEXT.findall(prose))):
        slot = page.slots[int(index)]
        if isinstance(slot, Directive) and slot.name == "link":
            cause = f"{slot} makes a link of its own, so it cannot be used inside a link."
            page.error(slot.line, "misplaced-directive", cause, "Keep one of the two.")


class _Source:
    """A page as typed. Its lines are only worked out if there is something to look for."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def lines(self) -> list[tuple[int, str]]:
        """The numbered lines, without code or comments."""
        return [(number, _TYPED_CODE.sub("`", line)) for number, line in prose_lines(self.text)]

    def first_line_with(self, text: str) -> int | None:
        """Return the number of the first line that has the text with no backslash before it."""
        wanted = re.compile(rf"(?<!\\){re.escape(text)}")
        return next((number for number, line in self.lines if wanted.search(line)), None)


def _shown_as_typed(prose: str, source: _Source) -> Iterator[_Warning]:
    for typo in _TYPOS:
        if not typo.may_be_in(prose):
            continue
        for found in islice(re.finditer(typo.pattern, prose), _MAX_REPORTED):
            text = unescape(found[found.lastindex or 0])
            if line := source.first_line_with(text):
                yield line, typo.kind, typo.cause.format(text), typo.remedy.format(text)


def _broken_headings(prose: str, source: _Source) -> Iterator[_Warning]:
    """Find headings that end in a backslash, which breaks a line only in a paragraph."""
    if "\\</h" not in prose:
        return
    for (number, line), (_, below) in pairwise([*source.lines, (0, "")]):
        is_heading = line.lstrip().startswith("#") or re.fullmatch(r"[=-]+", below.strip())
        if is_heading and re.search(r"(?<!\\)\\\s*$", line):
            cause = "This heading ends in a backslash, which is shown as it is."
            yield number, "heading-backslash", cause, "Remove it."


def _indented_code(prose: str, source: _Source) -> Iterator[_Warning]:
    """Find paragraphs whose lines are all indented by four spaces: on GitHub, that makes code."""
    second_lines = set(re.findall(r"<p>[^\n]*\n( {4,}\w+)", prose))
    if not second_lines:
        return
    lines = source.lines
    for (_, above), (number, first), (_, second) in zip(lines, lines[1:], lines[2:], strict=False):
        start = re.match(r" {4,}\w+", second)
        if not above and first.startswith("    ") and start and start[0] in second_lines:
            cause = "These indented lines are run together as a paragraph, not shown as code."
            remedy = "Put a line of ``` above and below them, or remove the indent."
            yield number, "indented-code", cause, remedy


def _lost_cells(prose: str, source: _Source) -> Iterator[_Warning]:
    """Find the rows of a table that have more cells than it has columns."""
    if "<table>" not in prose:
        return
    columns = 0
    for number, line in source.lines:
        row = line.strip(" >")
        cells = _CELL_EDGE.split(row.removeprefix("|"))
        if not row:
            columns = 0
        elif not columns and TABLE_RULE.match(row):
            columns = len(list(filter(None, cells)))
        elif columns and "".join(cells[columns:]).strip():
            cause = f"The table has {columns} columns, so the rest of this row is left out."
            yield number, "lost-cells", cause, "Add a column, or write \\| for a | in the text."


def _faulty_definitions(prose: str, source: _Source) -> Iterator[_Warning]:
    """Find a name that is given to two links or footnotes, and footnotes that nothing leads to."""
    if "]:" not in source.text:
        return
    meanings: dict[str, str] = {}
    used = set(map(unescape, re.findall(r'<sup id="fnref:([^"]*)"', prose)))
    for number, line in source.lines:
        if not (found := _DEFINITION.match(line)):
            continue
        name, meaning = found.groups()
        is_footnote = name.startswith("^")
        if not is_footnote and " " in meaning.partition(' "')[0].strip():
            continue  # What follows the colon is a sentence, so this defines no link.
        if meanings.setdefault(name.lower(), meaning) != meaning:
            cause = f"The page says twice what [{name}] is, and the first is left out."
            yield number, "repeated-name", cause, "Give one of them another name."
        elif is_footnote and name[1:] not in used:
            cause = "Nothing in the text leads to this footnote."
            remedy = f"Write [{name}] where it belongs, with the same capitals, or remove it."
            yield number, "unused-footnote", cause, remedy
