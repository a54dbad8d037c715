"""What every command prints: which site it reads, and the problems that it found."""

from collections import defaultdict
from pathlib import Path
from typing import NoReturn, TypeVar

import click

from generator.locations import BUNDLED, find_site
from generator.problems import Problem, Problems

T = TypeVar("T")

# The kinds of warning that say what a translator has yet to do, and are no mistake in a file.
_OUTDATED = ("fuzzy", "stale")
_UNTRANSLATED = (
    "missing-message",
    "untranslated",
    "missing-plural",
    "missing-page",
    "missing-section",
    "page-messages",
)


def choose_site(named: Path | None, doing: str | None = None) -> Path:
    """Return the folder of the site to read, and print which site it is.

    `doing` begins that line, as in "Checking the site in ...". A command whose output is data
    leaves it out.
    """
    root = find_site(named)
    if doing:
        name = f"the bundled site ({root})" if root == BUNDLED else f"the site in {root.resolve()}"
        click.echo(f"{doing} {name}.")
    return root


def path_for_messages(folder: Path) -> Path:
    """Return a folder's path for use in a message: "." and ".." become the full path."""
    return folder.resolve() if folder.name in ("", "..") else folder


def describe(problem: Problem) -> str:
    """Return `path:line: message`, the form that editors and terminals turn into a link."""
    location = f"{problem.path.as_posix()}:{problem.line}"
    return f"{location}: {problem.severity}: {problem.cause} {problem.remedy}"


def report(problems: Problems, *, strict: bool = False) -> None:
    """Print the problems, and exit with status 1 if any of them stops the command.

    Unless they stop it, a language's gaps take one line, so that they do not bury a new mistake.
    """
    found = list(problems) if strict else _with_gaps_counted(problems)
    for problem in found:
        click.echo(describe(problem), err=True)
    if problems.errors or (strict and found):
        raise click.exceptions.Exit(1)


def _with_gaps_counted(problems: Problems) -> list[Problem]:
    """Return one warning for all the gaps in each language's folder, then the other problems."""
    gaps, others = defaultdict(list), []
    for problem in problems:
        if problem.severity == "warning" and problem.kind in _OUTDATED + _UNTRANSLATED:
            gaps[problem.path.parent].append(problem)
        else:
            others.append(problem)
    return [*(_counted(folder, found) for folder, found in gaps.items()), *others]


def _counted(folder: Path, gaps: list[Problem]) -> Problem:
    if len(gaps) == 1:
        return gaps[0]
    outdated = sum(gap.kind in _OUTDATED for gap in gaps)
    cause = f"This translation is unfinished, with {len(gaps)} warnings"
    cause += f", {outdated} of them for text that is out of date." if outdated else "."
    remedy = f"`ordspill check` lists them, and `ordspill status {folder.name}` says what to do."
    return Problem(folder, 1, "warning", "unfinished-translation", cause, remedy)


def result_or_stop(result: T | None, problems: Problems, *, strict: bool = False) -> T:
    """Print the problems, and exit if they stop the command. Otherwise return the result.

    The result may be None only if an error has been reported.
    """
    report(problems, strict=strict)
    assert result is not None
    return result


def stop(problems: Problems) -> NoReturn:
    """Print the problems that keep a command from going on, and exit with status 1."""
    report(problems)
    raise click.exceptions.Exit(1)
