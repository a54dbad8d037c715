"""`ordspill check`: every problem that a build would meet, with nothing written."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from generator import clock
from generator.cli.languages import known_language
from generator.cli.last_build import drop_list_option
from generator.cli.options import site_option
from generator.cli.reporting import choose_site, describe, report
from generator.editing.check_list import check_list
from generator.files.text import read_text
from generator.problems import Problem, Problems
from generator.publish.check_deploy import check_against
from generator.publish.check_site_id import check_id
from generator.publish.render.whole_site import render_site
from generator.readiness import check_readiness
from generator.site import read_site

_MESSAGE_ESCAPES = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_PROPERTY_ESCAPES = _MESSAGE_ESCAPES | {":": "%3A", ",": "%2C"}


@click.command()
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "--ready",
    metavar="LANG",
    help="Also check, strictly, that this language has all it needs to come with Ordspill.",
)
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json", "github"]),
    default="text",
    help="Text, JSON, or annotations for GitHub Actions.",
)
@click.option(
    "--against",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="The live site's schedule.lock.json: fail if its id or a day that has begun would change.",
)
@click.option(
    "--against-page",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="The live site's front page, for its id, where its lock is too old to hold one.",
)
@drop_list_option
@click.option(
    "--changed",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="A list of files, one on each line, whose problems are to come first.",
)
@site_option
def check(
    strict: bool,
    ready: str | None,
    form: str,
    against: Path | None,
    against_page: Path | None,
    dropped: tuple[str, ...],
    changed: Path | None,
    site_folder: Path | None,
) -> None:
    """Report every problem that a build would, and those of the coming days. Write nothing."""
    root = choose_site(site_folder, None if form == "json" else "Checking")
    problems, code = Problems(), ready and known_language(ready)
    if site := read_site(root, problems, ready=code):
        if code:
            check_readiness(site, code, problems)
        render_site(site, problems)
        for word_list in site.lists.values():
            check_list(word_list, clock.current_time(), problems)
        if against:
            check_against(against, site.lists, clock.current_time(), problems, dropped)
        check_id(site, against, against_page, problems)
    found, errors = list(problems), problems.errors
    if ready:  # The repository has other ready languages, perhaps newer than the installed ones.
        found = [problem for problem in found if problem.kind != "unlisted-language"]
    if changed:
        found = _changed_first(found, changed)
    if form == "json":
        listed = [asdict(problem) | {"path": problem.path.as_posix()} for problem in found]
        totals = {"errors": errors, "warnings": len(found) - errors}
        whole = {"site": root.resolve().as_posix(), **totals, "problems": listed}
        click.echo(json.dumps(whole, indent=2))
    else:
        for problem in found:
            click.echo(describe(problem) if form == "text" else _annotation(problem))
        click.echo(_summary(errors, len(found) - errors))
    if errors or ((strict or ready) and found):
        raise click.exceptions.Exit(1)


def _changed_first(found: list[Problem], listing: Path) -> list[Problem]:
    """GitHub marks only the first ten errors and ten warnings, so those must be the author's."""
    unreadable = Problems()
    names = (read_text(listing, unreadable) or "").splitlines()
    report(unreadable)
    paths = {Path(name.strip()).resolve() for name in names}
    folders = {path.parent for path in paths}

    def distance(problem: Problem) -> tuple[bool, bool]:
        path = problem.path.resolve()
        return path not in paths, path.parent not in folders

    return sorted(found, key=distance)


def _annotation(problem: Problem) -> str:
    """Return the line that makes GitHub Actions show a problem beside the code.

    GitHub needs the path relative to the checkout, which is the current folder there.
    """
    path = problem.path
    if path.is_relative_to(Path.cwd()):
        path = path.relative_to(Path.cwd())
    file = path.as_posix().translate(str.maketrans(_PROPERTY_ESCAPES))
    text = f"{problem.cause} {problem.remedy}".translate(str.maketrans(_MESSAGE_ESCAPES))
    return f"::{problem.severity} file={file},line={problem.line},title={problem.kind}::{text}"


def _summary(errors: int, warnings: int) -> str:
    counts = {"error": errors, "warning": warnings}
    parts = [f"{count} {name}{'s' * (count > 1)}" for name, count in counts.items() if count]
    return f"Found {' and '.join(parts)}." if parts else "No problems."
