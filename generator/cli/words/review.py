"""`ordspill words review`: going through the answers that no person has reviewed."""

import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

import click

from generator.cli.options import FILE
from generator.cli.reporting import report
from generator.cli.words.effects import (
    print_effects,
    print_remaining_days,
    print_remaining_problems,
    print_replaced_days,
    print_start,
)
from generator.cli.words.lists import (
    ListLocation,
    list_to_edit,
    protect_examples,
    unplayed_option,
)
from generator.editing.open_list import OpenList
from generator.editing.review import (
    VERDICTS,
    Unreviewed,
    carry_out,
    is_carried_out,
    read_sheet,
    unread_moved_in,
    unreviewed,
    write_sheet,
)
from generator.editing.schedule_edits import first_effect
from generator.engine.schedule import Schedule
from generator.engine.tiles import without_separators
from generator.files.site_edits import editing
from generator.problems import Problems, RefusalError
from generator.words.analysis import fresh_analysis
from generator.words.folder.curation import read_notes
from generator.words.remedies import words_command

_OTHER_KEYS = {"skip": "decide later", "undo": "go back one word", "quit": "stop here"}
_KEYS = {name[0]: name for name in (*VERDICTS, *_OTHER_KEYS)}


@click.command()
@list_to_edit
@click.option(
    "--days",
    "day_count",
    type=click.IntRange(min=1),
    metavar="N",
    help="Only the words of the next N days.",
)
@click.option("--doubtful", is_flag=True, help="Only the words that the import had doubts about.")
@click.option("--export", type=FILE, help="Write the words to an .xlsx or .csv file.")
@click.option("--import", "filled", type=FILE, help="Carry out the decisions in such a file.")
@unplayed_option
def review(
    location: ListLocation,
    day_count: int | None,
    doubtful: bool,
    export: Path | None,
    filled: Path | None,
) -> None:
    """Go through the answers that nobody has reviewed, the soonest first."""
    if filled and (export or day_count or doubtful):
        raise click.UsageError("--import takes the whole file. Leave out the other options.")
    if filled:
        _import_sheet(location, filled)
        return
    session = _Session(location, day_count, doubtful)
    if not session.waiting:
        click.echo("There is no such answer left to review.")
    elif export:
        write_sheet(export, session.waiting)
        command = words_command(location.folder, "review", "--import", export.as_posix())
        click.echo(f"Answers written to {export.as_posix()}: {len(session.waiting)}.")
        click.echo('Fill in the column "decision" with one of these, or with its first letter:')
        _print_choices(VERDICTS)
        click.echo(f"Save the sheet, and run {command}.")
    else:
        session.run()


class _Session:
    """Asks about one word at a time. Each answer is saved at once, so stopping loses nothing.

    The site is locked only while a decision is saved, so that other edits need not wait for a key.
    """

    def __init__(self, location: ListLocation, day_count: int | None, doubtful: bool) -> None:
        self.location, self.day_count, self.doubtful = location, day_count, doubtful
        self.done: list[tuple[str, str]] = []
        with location.open() as (opened, _):
            problems = Problems()
            self.notes = read_notes(location.folder, opened.settings.alphabet, problems)
            report(problems)
            self.schedule = opened.schedule
            self._look_ahead(opened)

    def run(self) -> None:
        click.echo("Press one key for each word. Every decision is saved at once.")
        _print_choices(VERDICTS | _OTHER_KEYS)
        while self.waiting and (choice := self._ask(self.waiting[0])) != "quit":
            try:
                self._act(self.waiting[0].word, choice)
            except RefusalError as error:
                click.echo(str(error), err=True)
        self._finish()

    def _ask(self, each: Unreviewed) -> str:
        doubt = click.style(f"  Doubt: {each.doubt}", fg="yellow") if each.doubt else ""
        word = click.style(each.spelled, bold=True)
        click.echo(f"{len(self.waiting):>5} left  {each.day}  {word}{doubt}  ", nl=False)
        while (key := _read_key()) not in _KEYS:
            if key.strip():
                click.echo(f"(press {' '.join(_KEYS)}) ", nl=False)
        click.echo(_KEYS[key])
        return _KEYS[key]

    def _act(self, word: str, choice: str) -> None:
        if choice == "skip":
            self.done.append((choice, word))
            del self.waiting[0]
        elif choice == "undo":
            self._go_back()
        else:
            with self.location.open() as (opened, history):
                _decide(self.location, opened, word, choice)
                history.save(opened, _edit_name(choice, word), analyse=False)
                self.done.append((choice, word))
                print_replaced_days(opened)
                if choice != "keep":
                    print_remaining_days(opened, word)
                self._look_ahead(opened)

    def _go_back(self) -> None:
        if not self.done:
            raise RefusalError("This is the first word of this review.")
        if self.done[-1][0] != "skip":
            with self.location.open() as (opened, history):
                if history.latest().name != _edit_name(*self.done[-1]):
                    raise RefusalError("That decision can no longer be taken back from here.")
                history.undo(opened, analyse=False)
        self.done.pop()
        with self.location.open() as (opened, _):
            self._look_ahead(opened)

    def _look_ahead(self, opened: OpenList) -> None:
        """Find the words to ask about. Each removal gives its day to another word."""
        skipped = {word for choice, word in self.done if choice == "skip"}
        found = unreviewed(opened, self.notes, self.day_count)
        self.waiting = [
            each for each in found if each.word not in skipped and (each.doubt or not self.doubtful)
        ]

    def _finish(self) -> None:
        with editing(self.location.root) as change:
            if word_list := self.location.read(Problems()):
                change.save(fresh_analysis(word_list))
        with self.location.open() as (opened, _):
            _print_summary(opened, [choice for choice, _ in self.done if choice != "skip"])
            print_start(opened, first_effect(self.schedule, opened.schedule))
            _print_moved_in(opened, self.schedule, (word for _, word in self.done))
            print_remaining_problems(self.location)


def _import_sheet(location: ListLocation, path: Path) -> None:
    """Carry out all of a sheet's decisions as one edit, or none of them."""
    with location.open() as (opened, history):
        problems, refused = Problems(), Problems()
        rows = read_sheet(path, opened.settings, problems)
        new = {word: row for word, row in rows.items() if not is_carried_out(opened, word, row[1])}
        for word, (line, verdict) in new.items():
            try:
                _decide(location, opened, word, verdict)
            except RefusalError as error:
                refused.error(path, line, "review-row", str(error), "Or leave its decision empty.")
        problems.include_first(refused)
        report(problems)
        if not rows:
            raise RefusalError(f'No row of {path} has anything in the column "decision".')
        history.save(opened, f"review of {path.name}")
        _print_summary(opened, [verdict for _, verdict in new.values()])
        print_effects(opened, new)
        _print_moved_in(opened, opened.schedule_before, rows)
        print_remaining_problems(location)


def _decide(location: ListLocation, opened: OpenList, word: str, verdict: str) -> None:
    carry_out(opened, word, verdict)
    protect_examples(location, opened, [word])


def _print_moved_in(opened: OpenList, before: Schedule, decided: Iterable[str]) -> None:
    if unread := unread_moved_in(opened, before, decided):
        click.echo("Nobody has read these answers, which have moved into the days you reviewed:")
        for each in unread:
            click.echo(f"  {each.day}  {each.spelled}")
        click.echo(f"To read them, run {words_command(opened.folder, 'review')}.")


def _edit_name(choice: str, word: str) -> str:
    return f"{choice} {without_separators(word)}"


def _print_summary(opened: OpenList, verdicts: list[str]) -> None:
    kept = verdicts.count("keep")
    left = sum(not is_carried_out(opened, word, "keep") for word in opened.answers)
    click.echo(f"Kept {kept}, and took out {len(verdicts) - kept}. Not yet reviewed: {left}.")


def _print_choices(choices: Mapping[str, str]) -> None:
    for name, meaning in choices.items():
        click.echo(f"  {name[0]}  {name}: {meaning}")


def _read_key() -> str:
    """Return a key from the terminal, or a character from a pipe. The end of either is "q"."""
    try:
        return (click.getchar() if sys.stdin.isatty() else sys.stdin.read(1)).lower() or "q"
    except (EOFError, KeyboardInterrupt):
        return "q"
