"""`ordspill status`: what is translated, stale and missing."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from generator.cli.languages import known_language
from generator.cli.options import site_option
from generator.cli.reporting import choose_site, describe, result_or_stop
from generator.content.meanings import read_meanings
from generator.content.read import read_content
from generator.content.settings import Settings, read_settings, with_unpublished
from generator.content.status import (
    STATES,
    Change,
    Coverage,
    FileStatus,
    LanguageStatus,
    StageStatus,
    list_coverage,
    next_stage,
    next_step,
    site_status,
    stages_of,
    tally,
)
from generator.files.site_edits import bytes_of
from generator.files.text import write_text
from generator.locations import is_source
from generator.problems import Problems, RefusalError
from generator.site import read_lists

_MAX_LISTED = 20
_MAX_LISTED_WORDS = 8

_REPORT_TITLE = re.compile(rb"<title>Translations of [^<{]*</title>")


@click.command()
@click.argument("language", required=False, metavar="[LANG]")
@click.option(
    "--html",
    "html_file",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Also write the full report as a web page.",
)
@site_option
def status(language: str | None, html_file: Path | None, site_folder: Path | None) -> None:
    """Show what each language has translated, and what has changed in the source since.

    With a LANG, such as de, show which of its stages are done and what to do next.
    """
    root, problems = choose_site(site_folder, "Reading"), Problems()
    settings = result_or_stop(read_settings(root, problems), problems)
    if code := language and known_language(language):
        settings = with_unpublished(root, settings, [code])
    if html_file:
        _check_report_file(html_file, root)
    content = read_content(root, settings, problems)
    languages = site_status(settings, content)
    meanings = [
        coverage
        for word_list in read_lists(root, settings, Problems()).values()
        for coverage in list_coverage(word_list, read_meanings(word_list, problems), settings)
    ]
    errors = [problem for problem in problems if problem.severity == "error"]
    if code:
        chosen = _choose(code, languages, settings)
        stages = stages_of(chosen, meanings)
        languages, meanings = [chosen], [file for each in stages for file in each.meanings]
        click.echo("\n".join(_stages(chosen, stages)))
    else:
        tables = ("\n".join(_table(each, meanings)) for each in languages)
        click.echo("\n\n".join(tables) or "No translations yet: see `ordspill translations add`.")
        if meanings:
            click.echo("\n".join(["", *_meanings(meanings)]))
    if html_file:
        from generator.publish.render.status_report import render_status

        write_text(html_file, render_status(settings, languages, errors, meanings))
        click.echo(f"\nWrote {html_file.as_posix()}.")
    for error in errors:
        click.echo(describe(error), err=True)
    if errors:
        raise click.exceptions.Exit(1)


def _check_report_file(path: Path, root: Path) -> None:
    """Refuse a path among the site's sources, and any existing file but an earlier report."""
    if is_source(path, root):
        reason = "it would be among the site's source files"
    elif (data := bytes_of(path)) and not _REPORT_TITLE.search(data):
        reason = "that file exists, and is not an earlier report"
    else:
        return
    raise RefusalError(
        f"Cannot write the report to {path.as_posix()}: {reason}. Nothing was changed. "
        "Give --html a new name, such as status.html."
    )


def _choose(code: str, languages: list[LanguageStatus], settings: Settings) -> LanguageStatus:
    by_code = {each.language.code: each for each in languages}
    if code in by_code:
        return by_code[code]
    if code == settings.source_language:
        raise RefusalError(f'"{code}" is the source language, so it has nothing to translate.')
    remedy = f"To add it, run `ordspill translations add {code}`."
    raise RefusalError(f'The site has no language "{code}". {remedy}')


def _stages(status: LanguageStatus, stages: list[StageStatus]) -> Iterator[str]:
    yield click.style(f"{status.language.code}: {status.language.name}", bold=True)
    width = max(len(str(each.stage)) for each in stages)
    for each in stages:
        summary = click.style(each.summary, fg="green" if each.is_done else None)
        yield f"  {each.stage!s:<{width}}  {summary}"
    yield from (f"  {file.name}: {file.remark}" for file in status.files if file.remark)
    yield ""
    if (stage := next_stage(stages)) is None:
        yield "Every stage is done."
        return
    yield click.style(f"Next: {stage.stage}", bold=True) + f": {stage.stage.covers}."
    yield next_step(stage, status)
    yield from (line for file in stage.files for line in _details(file))
    if stage.meanings:
        yield from _meanings(stage.meanings)


def _table(status: LanguageStatus, meanings: list[Coverage]) -> Iterator[str]:
    labels = [f"{file.name} ({file.unit})" for file in status.files]
    width = max(map(len, labels))
    yield click.style(f"{status.language.code}: {status.language.name}", bold=True)
    yield " " * (width + 2) + "".join(f"{state:>12}" for state in STATES)
    for label, file in zip(labels, status.files, strict=True):
        counts = tally(file.items)
        cells = "".join(f"{counts[state]:>12}" for state in STATES)
        yield f"  {label:<{width}}{cells}  {file.remark}".rstrip()
    if stage := next_stage(stages_of(status, meanings)):
        yield f"  Next: {stage.stage}. `ordspill status {status.language.code}` says what to do."
    if details := [line for file in status.files for line in _details(file)]:
        yield from ("", *details)


def _details(file: FileStatus) -> Iterator[str]:
    """Yield a line for each stale item, and for the first `_MAX_LISTED` missing ones."""
    stale = [item for item in file.items if item.state == "stale"]
    missing = [item for item in file.items if item.state == "missing"]
    for item in (*stale, *missing[:_MAX_LISTED]):
        remark = f" ({item.remark})" if item.remark else ""
        yield f"  {file.name}:{item.line}: {item.state}: {item.name}{remark}"
        if item.changes:
            yield "      " + " ".join(map(_styled, item.changes))
    if more := len(missing[_MAX_LISTED:]):
        yield f"  {file.name}: {more} more are missing; the report from --html lists them all."


def _meanings(files: Sequence[Coverage]) -> Iterator[str]:
    yield click.style("Meanings of the answers (optional)", bold=True)
    for each in files:
        yield f"  {each.file}: {each.summary}"
        if 0 < len(each.missing) < each.answers:
            more = len(each.missing[_MAX_LISTED_WORDS:])
            rest = f" and {more} more; the report from --html lists them all" if more else ""
            yield f"      missing: {', '.join(each.missing[:_MAX_LISTED_WORDS])}{rest}"


def _styled(change: Change) -> str:
    kind, words = change
    if kind == "removed":
        return click.style(f"[-{words}-]", fg="red")
    return click.style(f"[+{words}+]", fg="green") if kind == "added" else words
