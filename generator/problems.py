"""What is wrong with the input: where, why, and what to do about it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

Severity = Literal["error", "warning"]

MOST_PER_FILE = 10
"""How many of a long file's mistakes are listed before the rest are only counted."""


@dataclass(frozen=True, order=True)
class Problem:
    """One mistake. `cause` and `remedy` are whole sentences; `kind` is a stable name for it."""

    path: Path
    line: int
    severity: Severity
    kind: str
    cause: str
    remedy: str


class Problems:
    """Collects problems so that one run reports them all, each once, by file and line."""

    def __init__(self) -> None:
        self._found: set[Problem] = set()

    def add(self, problem: Problem) -> None:
        """Note a problem that was found elsewhere, as it is."""
        self._found.add(problem)

    def error(self, path: Path, line: int, kind: str, cause: str, remedy: str) -> None:
        """Note a problem that stops the build."""
        self._found.add(Problem(path, line, "error", kind, cause, remedy))

    def warning(self, path: Path, line: int, kind: str, cause: str, remedy: str) -> None:
        """Note a problem that the build can work around."""
        self._found.add(Problem(path, line, "warning", kind, cause, remedy))

    def include(self, others: "Problems") -> None:
        """Add the problems from another collection."""
        self._found |= others._found

    def include_first(self, of_one_file: "Problems", severity: Severity | None = None) -> None:
        """Note the first few of a file's problems and count the rest, at `severity` if given."""
        found = [replace(each, severity=severity or each.severity) for each in of_one_file]
        if len(rest := found[MOST_PER_FILE:]) > 1:
            worst = min(rest, key=lambda problem: problem.severity != "error")
            cause = f"There are {len(rest)} more mistakes from here on."
            remedy = "Mend those above, and run this again to see the next."
            found[MOST_PER_FILE:] = [
                Problem(worst.path, rest[0].line, worst.severity, "more-mistakes", cause, remedy)
            ]
        self._found.update(found)

    @property
    def errors(self) -> int:
        """How many of the problems are errors."""
        return sum(problem.severity == "error" for problem in self._found)

    def __iter__(self) -> Iterator[Problem]:
        return iter(sorted(self._found))


class RefusalError(Exception):
    """A command cannot be carried out, for a reason that is not tied to a line of a file."""


def first_few(names: Iterable[str], most: int = 30) -> str:
    """Return names as a list within a sentence, with only a count of those beyond the first few."""
    names = list(names)
    separator = "; " if any("," in name for name in names) else ", "
    more = len(names[most:])
    return separator.join(names[:most]) + (f" and {more:,} more" if more else "")


def suggest(name: str, known: Iterable[str]) -> str:
    """Return a remedy for an unknown name: suggest the most similar valid one, or list them all."""
    from difflib import get_close_matches

    names = sorted(known)
    if nearest := get_close_matches(name.lower(), names, n=1):
        return f'Did you mean "{nearest[0]}"?'
    return f"Use one of: {', '.join(names)}." if names else "Remove it."
