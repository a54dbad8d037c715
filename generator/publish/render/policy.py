"""A page's Content-Security-Policy, which has a hash for each inline script and style sheet."""

import re
from base64 import b64encode
from collections.abc import Iterable, Sequence
from hashlib import sha256
from html import unescape
from html.parser import HTMLParser

InlineCode = tuple[str, str]
"""An element's tag, which is "script" or "style", and its text."""

_NONE = "'none'"
# An element with no attributes. Its code runs up to the first "<" that begins its closing tag.
_BARE_ELEMENT = re.compile(r"<(script|style)>([^<]*(?:<(?!/\1>)[^<]*)*)</\1>")
_CDATA = re.compile(r"<!\[CDATA\[(.*?)\]\]>", re.DOTALL)


def content_policy(inline: Iterable[InlineCode], hosts: Sequence[str], *, has_theme: bool) -> str:
    """Return the policy that allows a page's inline code, the site's files and `hosts`."""
    allowed = " ".join(("'self'", *hosts))
    sources = {"script": allowed, "style": allowed}
    for tag, code in inline:
        sources[tag] += f" 'sha256-{b64encode(sha256(code.encode()).digest()).decode()}'"
    embedded = f"{allowed} data:" if has_theme else allowed
    return (
        f"default-src {allowed if hosts else _NONE}; "
        f"script-src {sources['script']}; style-src {sources['style']}; "
        f"img-src {embedded}; font-src {embedded}; connect-src {allowed}; manifest-src 'self'; "
        f"worker-src 'self'; base-uri 'none'; form-action {' '.join(hosts) or _NONE}"
    )


def bundled_inline_code(page: str) -> list[InlineCode]:
    """Return the inline code of a page that only bundled templates made.

    They write its tags in one way, so a pattern finds them, in far less time than a parser.
    """
    return _BARE_ELEMENT.findall(page)


def inline_code(page: str) -> list[InlineCode]:
    """Return the inline code of any page, however its tags are written."""
    parser = _InlineCodeParser()
    parser.feed(page)
    parser.close()
    return parser.found


class _InlineCodeParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[InlineCode] = []
        self._pieces: list[str] | None = None  # The text so far, while inside such an element.
        self._open_svgs = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        is_data = (attributes.get("type") or "").endswith("json")
        if tag == "svg":
            self._open_svgs += 1
        elif tag in ("script", "style") and "src" not in attributes and not is_data:
            self._pieces = []

    def handle_data(self, data: str) -> None:
        if self._pieces is not None:
            self._pieces.append(data)

    def handle_endtag(self, tag: str) -> None:
        if tag == "svg" and self._open_svgs:
            self._open_svgs -= 1
        elif self._pieces is not None:
            code = "".join(self._pieces)
            self.found.append((tag, _svg_text(code) if self._open_svgs else code))
            self._pieces = None


def _svg_text(source: str) -> str:
    """Inside `<svg>`, as in an exported logo, browsers read entities and CDATA sections as XML."""
    pieces = _CDATA.split(source)  # Every second piece is the inside of a CDATA section.
    return "".join(piece if index % 2 else unescape(piece) for index, piece in enumerate(pieces))
