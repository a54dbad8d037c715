"""What every command prints: which site it reads, and the problems that it found."""

from pathlib import Path
from typing import NoReturn, TypeVar

import click

from generator.locations import BUNDLED, find_site
from generator.problems import Problem, Problems

T = TypeVar("T")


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
    """Print the problems, and exit with status 1 if any of them stops the command."""
    found = list(problems)
    for problem in found:
        click.echo(describe(problem), err=True)
    if problems.errors or (strict and found):
        raise click.exceptions.Exit(1)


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
