"""Taking comments and spaces out of a style sheet.

The minifiers on PyPI rewrite `(max-width: 34rem)` in a form that Safari 15 cannot read, or drop the
space that is the whole value of `--dark: ;`. This changes no value at all.
"""

import re
from functools import lru_cache

_COMMENT = r"/\*(?:[^*]|\*(?!/))*\*/"
_PIECES = re.compile(
    rf"""(?P<kept> "(?:[^"\\]|\\.)*" | '(?:[^'\\]|\\.)*' | url\((?:[^"')\\]|\\.)*\)
                 | \\[0-9a-f]{{1,6}}[ \t\n]? | \\. )
       | (?P<last_semicolon> (?<=\S) ; [ \t\n]* (?=}}) )
       | (?P<gap> (?:[ \t\n]|{_COMMENT})+ )""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)


@lru_cache(maxsize=64)
def small_css(source: str) -> str:
    """Return the same rules, with a space only where it may mean something."""
    end_of_kept = -1

    def shorten(found: re.Match[str]) -> str:
        nonlocal end_of_kept
        start, end = found.span()
        if found["kept"]:
            end_of_kept = end
            return found[0]
        if found["last_semicolon"]:
            return ""
        before = "a" if start == end_of_kept else source[start - 1 : start] or "}"
        after = source[end : end + 1] or "}"
        if before == ":":
            return " " if after in ";}!" else ""
        if before in "{};,(" or after in "{};,)":
            return ""
        return "/**/" if re.fullmatch(f"(?:{_COMMENT})+", found[0]) else " "

    return _PIECES.sub(shorten, source)
