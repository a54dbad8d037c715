"""Taking blocks of code and `<!-- comments -->` out of a page, before anything else is read."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from html import escape

from generator.content.pages.markup.document import MarkupError

Lines = Iterator[tuple[int, str]]

_ITEM = r"(?:[-+*•]|[0-9]{1,3}[.)]) "
# A fence may follow the signs of the lists and quotations that it is in.
_FENCE = re.compile(rf"((?:[ >]|{_ITEM})*)(`{{3,}}(?!.*`)|~{{3,}}(?!~)(?!.*~~~))")
_NEXT_ITEM = re.compile(rf" *{_ITEM}")
_COMMENT = re.compile(r"(`[^`]*`)|<!--.*?(?:-->|(?P<open>$))")


def without_code_or_comments(lines: Iterable[str], stash: Callable[[str], str]) -> Lines:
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
    """Take a block's lines from `rest`. It also ends where its quotation or list item ends."""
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
    if (kept := _COMMENT.sub(r"\1", line)).strip():
        yield start, kept
    if not is_open:
        return
    while rest:
        number, later = rest.popleft()
        if "-->" in later:
            yield number, later.partition("-->")[2].strip()
            return
    raise MarkupError(start, "unclosed-comment", "This comment never ends.", "End it with -->.")
