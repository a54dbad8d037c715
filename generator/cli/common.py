"""What the commands share: the `--site` option, and reporting problems."""

from pathlib import Path

import click

from generator.problems import Problem, Problems

site_option = click.option(
    "--site",
    "site_folder",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The folder with content/ and wordlists/. By default this one, else the bundled site.",
)


def describe(problem: Problem) -> str:
    """Return `path:line: message`, the form that editors and terminals turn into a link."""
    place = f"{problem.path.as_posix()}:{problem.line}"
    return f"{place}: {problem.severity}: {problem.cause} {problem.remedy}"


def report(problems: Problems, *, strict: bool = False) -> None:
    """Print the problems, and exit with status 1 if any of them stops the command."""
    found = list(problems)
    for problem in found:
        click.echo(describe(problem), err=True)
    if problems.errors or (strict and found):
        raise click.exceptions.Exit(1)
