"""`name: value` lines between two `---` at the top of a page, read as typed and not as YAML."""

import re
from dataclasses import dataclass
from pathlib import Path

from generator.content.languages import base_language, language_code
from generator.problems import Problems, suggest

_OPENING = re.compile(r"\s*---[^\S\n]*\n(?=\s*[\w-]+\s*:|---)")
_CLOSING = re.compile(r"^(?:---|\.\.\.)[^\S\n]*$", re.MULTILINE)
_FIELD = re.compile(r"([\w-]+)\s*:(.*)")
_QUOTED = re.compile(r"""(["'])((?:(?!\1).)*)\1""")
_NAMES = ("title", "description", "lang")


@dataclass(frozen=True)
class FrontMatter:
    """The front matter's values, and the page's text.

    In `body`, blank lines replace the front matter, so that line numbers stay right.
    """

    title: str
    description: str
    body: str


def read_front_matter(text: str, language: str, path: Path, problems: Problems) -> FrontMatter:
    """Split a page into its front matter, if it has any, and the rest."""
    opening = _OPENING.match(text)
    if not opening:
        return FrontMatter("", "", text)
    first_line = text.count("\n", 0, opening.end()) + 1
    closing = _CLOSING.search(text, opening.end())
    if not closing:
        cause, remedy = "This front matter never ends.", "Close it with a line of three hyphens."
        problems.error(path, first_line - 1, "front-matter", cause, remedy)
        return FrontMatter("", "", text)
    values = {}
    for line, name, value in _fields(text[opening.end() : closing.start()], first_line):
        values[name] = value
        if not name:
            cause = "This line of the front matter has no name."
            problems.error(path, line, "front-matter", cause, 'Write it as "name: value".')
        elif name not in _NAMES:
            cause = f'"{name}" has no effect in front matter.'
            problems.warning(path, line, "unknown-front-matter", cause, suggest(name, _NAMES))
        elif name == "lang" and _base(value) != base_language(language):
            cause = f'This says that the language is "{value}", but the folder says "{language}".'
            problems.warning(path, line, "language-mismatch", cause, "Remove this line.")
    body = "\n" * text.count("\n", 0, closing.end()) + text[closing.end() :]
    return FrontMatter(values.get("title", ""), values.get("description", ""), body)


def _base(written: str) -> str:
    return base_language(language_code(written) or "")


def _fields(text: str, first_line: int) -> list[tuple[int, str, str]]:
    """Return each field's line, name and value. Indented lines continue a value."""
    fields: list[tuple[int, str, list[str]]] = []
    for number, line in enumerate(text.split("\n"), first_line):
        if found := _FIELD.match(line):
            fields.append((number, found[1].lower(), [found[2].strip()]))
        elif fields and line.startswith((" ", "\t", "- ")):
            fields[-1][2].append(line.strip())
        elif line.strip() and not line.startswith("#"):
            fields.append((number, "", []))
    return [(number, name, _value(pieces)) for number, name, pieces in fields]


def _value(pieces: list[str]) -> str:
    value = " ".join(piece for piece in pieces if piece not in ("", ">", ">-", "|", "|-"))
    return quoted[2] if (quoted := _QUOTED.fullmatch(value)) else value
