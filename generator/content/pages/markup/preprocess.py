"""Preparing a page for Python-Markdown, which neither tracks line numbers nor limits its input."""

import re
from collections.abc import Callable, Iterator
from html import escape
from itertools import pairwise

from generator.content.pages.markup.document import (
    BLOCK_DIRECTIVES,
    LINE_MARK,
    MarkupError,
    line_mark,
)

MAX_BLOCK_CHARACTERS = 20_000
MAX_BLOCK_LINES = 1_000
MAX_NESTING = 16

# Control characters, and the noncharacters that mark slots, whether typed directly or as HTML
# entities.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f\ufeff\ufdd0-\ufdef]|&#(?:[xX]0*(?i:fdd[0-3])|0*6497[6-9]);?"
)

_FENCE = re.compile(r"( *)(`{3,}(?!.*`)|~{3,})")
_COMMENT = re.compile(r"(`[^`]*`)|<!--.*?(?:-->|(?P<open>$))")
_UNDERLINE = re.compile(r"(?:=+|-+) *$")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[ |:-]+$")
_BLOCK_DIRECTIVE = re.compile(rf" *\{{\{{\s*(?:{'|'.join(BLOCK_DIRECTIVES)})\b[^{{}}]*\}}\}} *$")
# Blank lines are added beside headings, rules and link references: short blocks parse faster.
_BEGINS_BLOCK = re.compile(r" *(?:#+ |\[[^\[\]]+\]: *\S+(?: +[\"'(].*)? *$)")
_ENDS_BLOCK = re.compile(r" *(?:[-*_=] *+){3,}$")
# Directives, addresses and headings get a line mark, as a problem may be reported in them later.
_NEEDS_LINE_MARK = re.compile(r"(?<![\\{])\{+|\][(:] *<?(?=\S)|^[ >]*#+[ \xa0]+(?=\S)")
_BRACKET = re.compile(r"[\[\]]")
_MARKERS = re.compile(rf"\s*+(?:>\s*+|(?:[-+*•]|\d+[.)])\s++){{{MAX_NESTING + 1}}}.*\w")

Lines = Iterator[tuple[int, str]]


def prepare(text: str, stash: Callable[[str], str]) -> str:
    """Add line marks, remove comments, and set code blocks aside by passing them to `stash`."""
    lines = list(
        _without_code_or_comments(enumerate(map(_tidy, printable(text).split("\n")), 1), stash)
    )
    _check_limits(lines)
    prepared = []
    for (number, line), (_, following) in pairwise([*lines, (0, "")]):
        mark = line_mark(number)
        marked = _NEEDS_LINE_MARK.sub(rf"\g<0>{mark}", line)
        if _BLOCK_DIRECTIVE.match(line):
            marked = f"\n{marked}\n"
        elif _ENDS_BLOCK.match(line):
            marked += "\n"
        elif _BEGINS_BLOCK.match(line) or (
            "|" in line and ">" not in line and _TABLE_RULE.match(following)
        ):
            marked = f"\n{marked}"
        elif _UNDERLINE.match(following) and line[:1].isalnum() and not LINE_MARK.search(marked):
            marked += mark
        prepared.append(marked)
    return "\n".join(prepared).strip("\n")


def printable(text: str) -> str:
    """Return the text with a space for each character that a page cannot hold."""
    return _UNPRINTABLE.sub(" ", text)


def too_deep(line: int) -> MarkupError:
    """Return the error for lists, quotations or brackets that are nested past the limit."""
    cause = f"Lists, quotations or brackets are nested deeper than the limit of {MAX_NESTING}."
    return MarkupError(line, "nesting-too-deep", cause, "Use fewer levels.")


def _tidy(line: str) -> str:
    """Turn tabs into spaces, and trim the line's end except for two spaces that mean a break."""
    text = line.expandtabs(4).rstrip()
    return f"{text}  " if text and line.endswith("  ") else text


def _without_code_or_comments(lines: Lines, stash: Callable[[str], str]) -> Lines:
    for number, line in lines:
        if fence := _FENCE.match(line):
            code = escape(_read_code_block(number, fence[2], len(fence[1]), lines))
            placeholder = fence[1] + stash(f"<pre><code>{code}</code></pre>")
            yield from ((number, ""), (number, placeholder), (number, ""))
        elif "<!--" in line:
            yield from _without_comments(number, line, lines)
        else:
            yield number, line


def _read_code_block(start: int, fence: str, indent: int, lines: Lines) -> str:
    code: list[str] = []
    for _, line in lines:
        if line.strip().startswith(fence) and not line.strip().strip(fence[0]):
            return "\n".join(code)
        code.append(line.removeprefix(" " * indent))
    remedy = f"End it with {fence} on a line of its own."
    raise MarkupError(start, "unclosed-code", "This block of code never ends.", remedy)


def _without_comments(start: int, line: str, lines: Lines) -> Lines:
    """Yield a line without its comments. If one is left open, skip lines up to its end."""
    is_open = any(found["open"] is not None for found in _COMMENT.finditer(line))
    if (kept := _COMMENT.sub(r"\1", line)).strip():
        yield start, kept
    if not is_open:
        return
    for number, later in lines:
        if "-->" in later:
            yield number, later.partition("-->")[2].strip()
            return
    raise MarkupError(start, "unclosed-comment", "This comment never ends.", "End it with -->.")


def _check_limits(lines: list[tuple[int, str]]) -> None:
    """Refuse very long blocks and deep nesting, which make Python-Markdown very slow."""
    start = size = depth = 0
    indents: list[int] = []
    for number, line in lines:
        if not line.strip():
            size = depth = 0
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
        indents = [outer for outer in indents if outer < indent] + [indent]
        for bracket in _BRACKET.findall(line):
            depth = depth + 1 if bracket == "[" else max(depth - 1, 0)
            if depth > MAX_NESTING:
                raise too_deep(number)
        if (
            len(indents) > MAX_NESTING
            or _MARKERS.match(line)
            or line[:indent].count(">") > MAX_NESTING
        ):
            raise too_deep(number)
