"""Typed access to a TOML file, with every mistake reported at its line."""

import re
import tomllib
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from generator.files.text import read_text
from generator.problems import Problems, suggest

if TYPE_CHECKING:
    from tomlkit import TOMLDocument

T = TypeVar("T")

_EXPECTED: dict[type, str] = {
    str: 'text in quotes, "like this"',
    int: "a whole number",
    bool: "true or false",
    date: "a date without quotes, such as 2026-01-01",
    list: 'a list in brackets, such as ["one", "two"]',
    dict: "a section, such as [name]",
}

# Matches a string or a comment, which is left as it is, or else a space that TOML does not allow.
_ODD_SPACE = re.compile(
    r"""(\"\"\"(?:[^\\]|\\.)*?(?:"{3,5}|\\?\Z)|'''.*?(?:'{3,5}|\Z)"""
    r"""|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|#[^\n]*)"""
    r"|[^\S \t\n]|[\u061c\u200b\u200e\u200f\u2060\ufeff]",
    re.DOTALL,
)


@dataclass(frozen=True)
class Table:
    """A table of a TOML file. `where` is the keys and array indexes that lead to it."""

    path: Path
    source: str
    values: dict[str, Any]
    problems: Problems
    where: tuple[str | int, ...] = ()

    def optional(self, key: str, kind: type[T]) -> T | None:
        """Return the value if it is there and of the right type."""
        value = self.values.get(key)
        if value is None or type(value) is kind:
            return value
        cause = f'The setting "{key}" has the wrong kind of value.'
        self.error(key, "setting-type", cause, f"Give it {_EXPECTED[kind]}.")
        return None

    def required(self, key: str, kind: type[T]) -> T | None:
        """Return the value, or report that it is missing or of the wrong type."""
        if key not in self.values:
            cause = f'The setting "{key}" is missing.'
            self.error(key, "setting-missing", cause, f"Add it, with {_EXPECTED[kind]}.")
        return self.optional(key, kind)

    def strings(self, key: str) -> list[str] | None:
        """Return a required list of texts."""
        items = self.required(key, list)
        if items is None or all(isinstance(item, str) for item in items):
            return items
        cause = f'The setting "{key}" holds something other than text.'
        self.error(key, "setting-type", cause, "Put each item in quotes.")
        return None

    def texts(self) -> dict[str, str]:
        """Return the table's text values by key, and report any value that is not text."""
        pairs = ((key, self.optional(key, str)) for key in self.values)
        return {key: text for key, text in pairs if text is not None}

    def table(self, key: str) -> "Table":
        """Return a section, which is empty if the file has none."""
        return self._child(self.optional(key, dict) or {}, key)

    def tables(self, key: str) -> list["Table"]:
        """Return the `[[key]]` sections."""
        items = self.optional(key, list) or []
        if all(isinstance(item, dict) for item in items):
            return [self._child(item, key, index) for index, item in enumerate(items)]
        cause = f'The setting "{key}" is not a series of sections.'
        self.error(key, "setting-type", cause, f"Begin each with [[{key}]].")
        return []

    def allow_only(self, known: Iterable[str]) -> None:
        """Report every other key, with the nearest right name."""
        names = set(known)
        for key in self.values.keys() - names:
            self.error(key, "unknown-setting", f'There is no setting "{key}".', suggest(key, names))

    def lift_misplaced(
        self, known: Collection[str], belongs: "Callable[[Table, str], bool]"
    ) -> None:
        """Report each of this table's settings that has fallen under a later section.

        It is then read as if it stood here, so that it causes no further errors. `belongs` tells
        where a section has a key of its own by the same name.
        """
        for section in list(self._sections()):
            for key in [
                key for key in section.values if key in known and not belongs(section, key)
            ]:
                name = ".".join(step for step in section.where if isinstance(step, str))
                cause = f'The setting "{key}" stands below [{name}], and so counts as part of it.'
                remedy = "Move this line above the first line that begins with a [bracket]."
                if key in self.values:
                    remedy = f'Move this line up, in place of the "{key}" in line {self.line(key)}.'
                section.error(key, "misplaced-setting", cause, remedy)
                self.values.setdefault(key, section.values.pop(key))

    def _sections(self) -> Iterator["Table"]:
        """Yield the tables within this one, at any depth."""
        for key, value in self.values.items():
            is_series = isinstance(value, list)
            for index, item in enumerate(value if is_series else [value]):
                if isinstance(item, dict):
                    section = self._child(item, key, index) if is_series else self._child(item, key)
                    yield section
                    yield from section._sections()

    def error(self, key: str, kind: str, cause: str, remedy: str) -> None:
        """Report a problem at the line of a key."""
        self.problems.error(self.path, self.line(key), kind, cause, remedy)

    def line(self, key: str) -> int:
        """Return the line of a key, or else that of its table.

        `tomllib` does not give line numbers. So this searches the text for each name on the path to
        the key in turn, looking only where TOML allows a key or a section name.
        """
        position = 0
        steps = (*self.where, key)
        for step, following in zip(steps, (*steps[1:], None), strict=True):
            if isinstance(step, int):
                continue
            name = rf"""["']?{re.escape(step)}["']?[ \t]*"""
            pattern = re.compile(rf"^(?:[^#\n]*?[\[{{,.])??[ \t]*{name}[=.\]]", re.MULTILINE)
            matches = pattern.finditer(self.source, position)
            for _ in range(following + 1 if isinstance(following, int) else 1):
                if match := next(matches, None):
                    position = match.start()
        return self.source.count("\n", 0, position) + 1

    def _child(self, values: dict[str, Any], *steps: str | int) -> "Table":
        return Table(self.path, self.source, values, self.problems, (*self.where, *steps))


def with_plain_spaces(source: str) -> str:
    """Return TOML with an ordinary space for each no-break or unseen one outside the quotes.

    Some keyboards type these by themselves, and they come along with text copied from a web page.
    """
    return source if source.isascii() else _ODD_SPACE.sub(lambda found: found[1] or " ", source)


def read_toml(path: Path, problems: Problems, if_missing: str = "Create it.") -> Table | None:
    """Return the file's top table, or report why it cannot be read."""
    source = read_text(path, problems, if_missing)
    if source is None:
        return None
    source = with_plain_spaces(source)
    try:
        return Table(path, source, tomllib.loads(source), problems)
    except tomllib.TOMLDecodeError as error:
        reason, _, position = str(error).partition(" (at ")
        found = re.match(r"line (\d+)", position)
        line = int(found[1]) if found else source.rstrip().count("\n") + 1
        remedy = 'Write each setting once, as name = "value", with straight quotes.'
        problems.error(path, line, "settings-syntax", f"This is not valid TOML: {reason}.", remedy)
    except RecursionError:
        cause = "Brackets are nested too deeply."
        problems.error(path, 1, "nesting-too-deep", cause, "Remove the extra brackets.")
    return None


def open_toml(path: Path) -> "TOMLDocument":
    """Return a valid file as a document to change, which keeps its comments and its layout."""
    import tomlkit  # It is slow to load, and a build changes no settings.

    return tomlkit.parse(with_plain_spaces(read_text(path, Problems()) or ""))
