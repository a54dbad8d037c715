"""What every command prints: which site it reads, and the problems that it found."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

import click

from generator.locations import BUNDLED, SETTINGS_FILE, find_site
from generator.problems import Problem, Problems

_SITE = "ordspill.site"
"""The key under which Click's context holds the folder of the site that the command works on."""

_END_OF_WORDS_COMMAND = re.compile(r"(`ordspill words [^`]*--list [^`]*)`")


def choose_site(named: Path | None, doing: str | None = None) -> Path:
    """Return the folder of the site to read, and print which site it is.

    `doing` begins that line, as in "Checking the site in ...". A command whose output is data
    leaves it out. Then nothing is printed, except a note on stderr if the user seems to have meant
    another site.
    """
    root = _remember_site(find_site(named))
    if doing:
        name = f"the bundled site ({root})" if root == BUNDLED else f"the site in {root.resolve()}"
        click.echo(f"{doing} {name}.")
    if named is None and root == BUNDLED and (above := _site_above()):
        doubt = f"This folder is inside the site in {above}, but the bundled site is read."
        click.echo(f'{doubt} For that one, run this there or add --site "{above}".', err=not doing)
    return root


def choose_site_to_edit(named: Path | None) -> Path:
    """Return the folder of the site to change. The site installed with the package is refused."""
    return _remember_site(find_site(named, to_edit=True))


def _remember_site(root: Path) -> Path:
    if context := click.get_current_context(silent=True):
        context.meta[_SITE] = root
    return root


def with_site_option(text: str) -> str:
    """Add `--site` to the `ordspill words` commands in a text, if they need it to run here."""
    context = click.get_current_context(silent=True)
    root: Path = context.meta.get(_SITE, Path()) if context else Path()
    if root.resolve() == Path.cwd():
        return text
    folder = f'"{root.as_posix()}"' if " " in root.as_posix() else root.as_posix()
    return _END_OF_WORDS_COMMAND.sub(lambda found: f"{found[1]} --site {folder}`", text)


def runnable_here(problems: Problems) -> list[Problem]:
    """Return the problems, with remedies that can be run from the current folder."""
    return [replace(problem, remedy=with_site_option(problem.remedy)) for problem in problems]


def _site_above() -> Path | None:
    sites = (folder for folder in Path.cwd().parents if (folder / SETTINGS_FILE).is_file())
    nearest = next(sites, None)
    return None if nearest == BUNDLED else nearest


def spelled_out(folder: Path) -> Path:
    """Return a folder's path for use in a message: "." and ".." become the full path."""
    return folder.resolve() if folder.name in ("", "..") else folder


def describe(problem: Problem) -> str:
    """Return `path:line: message`, the form that editors and terminals turn into a link."""
    place = f"{problem.path.as_posix()}:{problem.line}"
    return f"{place}: {problem.severity}: {problem.cause} {problem.remedy}"


def report(problems: Problems, *, strict: bool = False) -> None:
    """Print the problems, and exit with status 1 if any of them stops the command."""
    found = runnable_here(problems)
    for problem in found:
        click.echo(describe(problem), err=True)
    if problems.errors or (strict and found):
        raise click.exceptions.Exit(1)


def stop(problems: Problems) -> NoReturn:
    """Print the problems that keep a command from going on, and exit with status 1."""
    report(problems)
    raise click.exceptions.Exit(1)
