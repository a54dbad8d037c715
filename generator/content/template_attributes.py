"""Warnings about attributes in a site's custom templates that the pages' policy always blocks."""

import re
from html.parser import HTMLParser
from pathlib import Path

from generator.files.text import read_text
from generator.problems import Problems

_JINJA_COMMENT_OR_STATEMENT = re.compile(r"\{#.*?#\}|\{%.*?%\}", re.DOTALL)
_ADDRESS_ATTRIBUTES = ("href", "src", "action", "formaction")
_USE_A_LISTENER = "Move the code to a <script> or templates/site.js, and use addEventListener."


def check_attributes(path: Path, problems: Problems) -> None:
    """Warn of each style and each script that an HTML template has in an attribute."""
    text = read_text(path, Problems()) or ""
    markup = _JINJA_COMMENT_OR_STATEMENT.sub(lambda found: " " + "\n" * found[0].count("\n"), text)
    parser = _AttributeChecker(path, problems)
    parser.feed(markup)
    parser.close()


class _AttributeChecker(HTMLParser):
    def __init__(self, path: Path, problems: Problems) -> None:
        super().__init__()
        self._path, self._problems = path, problems

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if value and (remedy := _remedy(name, value)):
                cause = f'Browsers will block the "{name}" attribute of this <{tag}>.'
                line = self.getpos()[0]
                self._problems.warning(self._path, line, "blocked-attribute", cause, remedy)


def _remedy(name: str, value: str) -> str | None:
    """Return what to write instead of an attribute, or None if browsers allow it."""
    if name == "style":
        return "Use a class, and put its rules in a <style> or templates/styles/theme.css."
    is_script_address = name in _ADDRESS_ATTRIBUTES and re.match(r"(?i)\s*javascript:", value)
    return _USE_A_LISTENER if is_script_address or re.fullmatch("on[a-z]+", name) else None
