"""Preparing a page for Python-Markdown, which tracks no line numbers and sets no size limits.

Blocks of code and `<!-- comments -->` are taken out first, before anything else is read.
"""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from html import escape
from itertools import pairwise

from generator.content.pages.markup.parsed import (
    BLOCK_DIRECTIVES,
    LINE_MARK,
    MarkupError,
    line_mark,
)

MAX_BLOCK_CHARACTERS = 20_000
MAX_BLOCK_LINES = 1_000
MAX_NESTING = 16
MAX_FOOTNOTES = 200

_CONTROLS = "\x00-\x08\x0b-\x1f\x7f-\x9f\ufeff"
CONTROL_CHARACTER = re.compile(f"[{_CONTROLS}]")
# Control characters, and the noncharacters that mark slots, whether typed directly or as HTML
# entities.
_UNPRINTABLE = re.compile(f"[{_CONTROLS}\ufdd0-\ufdef]|&#(?:[xX]0*(?i:fdd[0-3])|0*6497[6-9]);?")

# Keyboards for many languages put other spaces, or unseen marks of direction, around the signs that
# begin a heading or a list item.
_UNSEEN = "\u061c\u200b\u200e\u200f\u2060"
_LINE_START = re.compile(rf"([\s{_UNSEEN}]*)(?:(#{{1,6}}|[-+*•>])\s|(?=[0-9]{{1,3}}[.)]\s))")
_UNDERLINE = re.compile(r" {0,3}(?:=+|-+) *$")
TABLE_RULE = re.compile(r"(?=[^|]*\|)(?=[^-]*-)[ |:-]+$")
_BLOCK_DIRECTIVE = re.compile(rf" *\{{\{{\s*(?:{'|'.join(BLOCK_DIRECTIVES)})\b[^{{}}]*\}}\}} *$")
# Blank lines are added beside headings, rules and link references: short blocks parse faster.
_BEGINS_BLOCK = re.compile(r" *(?:#+ |\[\^[^\]]+\]:|\[[^\[\]]+\]: *\S+(?: +[\"'(].*)? *$)")
_ENDS_BLOCK = re.compile(r" *(?:[-*_=] *){3,}$")
_QUOTATION = re.compile(" *>")
# Directives, addresses and headings get a line mark, as a problem may be reported in them later.
_NEEDS_LINE_MARK = re.compile(
    r"\{(?<![\\{]\{)\{*"  # The braces that open a directive, unless a backslash escapes them.
    r"|\][(:] *<?(?=\S)"  # What comes before the address of a link or of a reference.
    r"|^[ >]*#+[ \xa0]+(?=\S)"  # The signs of a heading.
)
_BRACKET = re.compile(r"[\[\]]")
# A line that begins with more signs of lists and quotations than may be nested.
_TOO_MANY_MARKERS = re.compile(rf"\s*(?:>\s*|(?:[-+*•]|\d+[.)])\s+){{{MAX_NESTING + 1}}}(?!\s).*\w")

Lines = Iterator[tuple[int, str]]

_ITEM = r"(?:[-+*•]|[0-9]{1,3}[.)]) "
# A fence may follow the signs of the lists and quotations that it is in.
_FENCE = re.compile(rf"((?:[ >]|{_ITEM})*)(`{{3,}}(?!.*`)|~{{3,}}(?!~)(?!.*~~~))")
_NEXT_ITEM = re.compile(rf" *{_ITEM}")
_COMMENT = re.compile(r"(`[^`]*`)|<!--.*?(?:-->|(?P<open>$))")


def prepare(text: str, stash: Callable[[str], str]) -> str:
    """Add line marks, remove comments, and set code blocks aside by passing them to `stash`."""
    lines = list(prose_lines(text, stash))
    _check_limits(lines)
    # Python-Markdown begins a block only after a blank line, so one is added wherever GitHub would
    # begin a block without it.
    prepared = []
    is_table = False
    for (number, line), (_, following) in pairwise([*lines, (0, "")]):
        if not line:
            prepared.append("")
            is_table = False
            continue
        marked = _with_line_marks(line, number)
        is_quoted = bool(_QUOTATION.match(line))
        begins_table = "|" in line and not is_quoted and bool(TABLE_RULE.match(following))
        is_table = begins_table or (is_table and not _BEGINS_BLOCK.match(line))
        if _BLOCK_DIRECTIVE.match(line):
            marked = f"\n{marked}\n"
        elif _ENDS_BLOCK.match(line):
            marked += "\n"
        elif _BEGINS_BLOCK.match(line) or begins_table:
            marked = f"\n{marked}"
        elif (is_quoted or is_table) and _UNDERLINE.match(following):
            marked += "\n"  # A quotation or a row cannot be underlined to make a heading.
        elif is_table and (_QUOTATION.match(following) or _ENDS_BLOCK.match(following)):
            marked, is_table = f"{marked}\n", False
        elif _UNDERLINE.match(following) and line[:1].isalnum() and not LINE_MARK.search(marked):
            marked += line_mark(number)  # The line is a heading, by the underline below it.
        prepared.append(marked)
    return "\n".join(prepared).strip("\n")


def _with_line_marks(line: str, number: int) -> str:
    return _NEEDS_LINE_MARK.sub(lambda found: found[0] + line_mark(number), line)


def prose_lines(text: str, stash: Callable[[str], str] = lambda _: "`") -> Lines:
    """Yield a page's numbered lines with tidy spaces, and without blocks of code or comments."""
    for number, line in _without_code_or_comments(map(_tidy, printable(text).split("\n")), stash):
        yield number, line if line.isascii() else _with_ordinary_spaces_at_start(line)


def printable(text: str) -> str:
    """Return the text with a space for each character that a page may not contain."""
    return _UNPRINTABLE.sub(" ", text)


def too_deep(line: int) -> MarkupError:
    """Return the error for lists, quotations or brackets that are nested past the limit."""
    cause = f"Lists, quotations or brackets are nested deeper than the limit of {MAX_NESTING}."
    return MarkupError(line, "nesting-too-deep", cause, "Use fewer levels.")


def _tidy(line: str) -> str:
    """Turn tabs into spaces, and trim the line's end except for two spaces that mean a break."""
    text = line.expandtabs(4).rstrip()
    return f"{text}  " if text and line.endswith("  ") else text


def _with_ordinary_spaces_at_start(line: str) -> str:
    """Use ordinary spaces around the sign that begins a heading, a list item or a quotation."""
    if not (start := _LINE_START.match(line)):
        return line
    indent = " " * sum(character not in _UNSEEN for character in start[1])
    return indent + (f"{start[2]} " if start[2] else "") + line[start.end() :]


def _check_limits(lines: list[tuple[int, str]]) -> None:
    """Refuse long blocks, deep nesting and countless footnotes: they make Python-Markdown slow."""
    notes = [number for number, line in lines if line.lstrip().startswith("[^")]
    if len(notes) > MAX_FOOTNOTES:
        cause = f"This page is past the limit of {MAX_FOOTNOTES:,} footnotes."
        raise MarkupError(notes[MAX_FOOTNOTES], "too-many-footnotes", cause, "Split the page.")
    start = size = bracket_depth = 0
    indents: list[int] = []
    for number, line in lines:
        if not line.strip():
            size = bracket_depth = 0
            continue
        start = start if size else number
        size += len(line)
        if size > MAX_BLOCK_CHARACTERS or number - start >= MAX_BLOCK_LINES:
            cause = (
                f"This paragraph, list or table is past the limit of {MAX_BLOCK_CHARACTERS:,} "
                f"characters or {MAX_BLOCK_LINES:,} lines."
            )
            raise MarkupError(start, "paragraph-too-long", cause, "Split it with blank lines.")
        indent = len(line) - len(line.lstrip(" >"))
        # `indents` has the indent of each enclosing list or quotation, and then this line's.
        indents = [outer for outer in indents if outer < indent] + [indent]
        for bracket in _BRACKET.findall(line):
            bracket_depth = bracket_depth + 1 if bracket == "[" else max(bracket_depth - 1, 0)
            if bracket_depth > MAX_NESTING:
                raise too_deep(number)
        if (
            len(indents) > MAX_NESTING
            or _TOO_MANY_MARKERS.match(line)
            or line[:indent].count(">") > MAX_NESTING
        ):
            raise too_deep(number)


def _without_code_or_comments(lines: Iterable[str], stash: Callable[[str], str]) -> Lines:
    """Yield numbered lines. The HTML of a block of code is replaced by what `stash` returns."""
    rest = deque(enumerate(lines, 1))
    while rest:
        number, line = rest.popleft()
        if ("```" in line or "~~~" in line) and (fence := _FENCE.match(line)):
            margin = re.sub("[^>]", " ", fence[1])
            code = escape("\n".join(_code_lines(number, fence, margin, rest)))
            if margin == fence[1]:  # Else a list item begins on this line.
                yield number, margin.rstrip()
            yield number, fence[1] + stash(f"<pre><code>{code}</code></pre>")
            yield number, margin.rstrip()
        elif "<!--" in line:
            yield from _without_comments(number, line, rest)
        else:
            yield number, line


def _code_lines(
    start: int, fence: re.Match[str], margin: str, rest: deque[tuple[int, str]]
) -> Iterator[str]:
    """Remove the lines of a block of code from `rest`, and yield them without their margin.

    `fence[1]` is what comes before the opening fence, such as "> - ", and `margin` is the same with
    spaces for any list markers. `fence[2]` is the backticks or tildes. The block ends at its
    closing fence, or where the quotation or list item around it ends.
    """
    indent = margin.rpartition(">")[2]
    quoted = re.compile(f"(?: *>){{{margin.count('>')}}}")
    opens_item, after_blank = indent != fence[1].rpartition(">")[2], False
    while rest:
        signs = quoted.match(rest[0][1])
        if not signs:
            return
        line = rest[0][1][signs.end() :]
        if line.strip().startswith(fence[2]) and not line.strip().strip(fence[2][0]):
            rest.popleft()
            return
        is_outside = opens_item and line and not line.startswith(indent)
        if is_outside and (after_blank or _NEXT_ITEM.match(line)):
            return
        rest.popleft()
        after_blank = not line
        yield line.removeprefix(indent)
    if not fence[1].strip():
        remedy = f"End it with {fence[2]} on a line of its own."
        raise MarkupError(start, "unclosed-code", "This block of code never ends.", remedy)


def _without_comments(start: int, line: str, rest: deque[tuple[int, str]]) -> Lines:
    """Yield a line without its comments. If one is left open, skip lines up to its end."""
    is_open = any(found["open"] is not None for found in _COMMENT.finditer(line))
    if (visible := _COMMENT.sub(r"\1", line)).strip():
        yield start, visible
    if not is_open:
        return
    while rest:
        number, later = rest.popleft()
        if "-->" in later:
            yield number, later.partition("-->")[2].strip()
            return
    raise MarkupError(start, "unclosed-comment", "This comment never ends.", "End it with -->.")
