"""A list that a command has opened to edit: the dates it may change, saving, and the effects."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import date, datetime

import click

from generator.cli.reporting import describe, stop
from generator.cli.words.lists import ListPlace
from generator.files.site_edits import SiteEdit, editing
from generator.problems import Problems
from generator.words.analysis import has_current_analysis, is_slow_to_analyse
from generator.words.editing.draft import Draft, start_editing
from generator.words.editing.open_list import WorkingCopy
from generator.words.remedies import words_command
from generator.words.schedule import edits as dated_edits
from generator.words.schedule.dates import is_not_deployed


class OpenList:
    """A list's draft, while no other command can edit the site."""

    def __init__(self, place: ListPlace, draft: Draft, change: SiteEdit, now: datetime) -> None:
        self.place, self.draft, self.now, self._change = place, draft, now, change
        self.before = draft.schedule
        self.is_not_deployed = is_not_deployed(place.folder, now.date())

    def edit_date(self, wanted: date | None) -> date:
        """Return the date on which an edit takes effect. Refuse a wanted one that is too soon."""
        if wanted and self.is_not_deployed and wanted < dated_edits.earliest_date(self.now):
            return max(wanted, self.before.first_day)
        return dated_edits.edit_date(self.now, wanted)

    def earliest_date(self) -> date:
        """Return the first date that an edit may change."""
        return (
            self.before.first_day if self.is_not_deployed else dated_edits.earliest_date(self.now)
        )

    def working_copy(self) -> WorkingCopy:
        """Return a copy of the list's folder to make the changes in."""
        return WorkingCopy(self._change, self.place.folder, self.place.calendar)

    def save(self, name: str, *, analyse: bool = True) -> None:
        """Save the draft, all of it or nothing, as one edit that can be undone."""
        copy = self.working_copy()
        with copy.writing() as folder:
            self.draft.save(folder)
        if analyse:
            copy.update_figures()
        copy.save_as_step(name, len(self.draft.schedule.edits) - len(self.before.edits))

    def print_effects(self, words: Iterable[str]) -> None:
        """Print which days the edit of these words changes, and by when to deploy it."""
        after = self.draft.schedule
        if after == self.before:
            return
        if after.edits[-1].day:
            self._print_pin(after.edits[-1].word, after.edits[-1].day)
        for day, word in sorted(self.before.pins.items() - after.pins.items()):
            click.echo(f'Note: "{self.draft.written(word)}" is no longer pinned on {day}.')
        self.print_start(dated_edits.first_effect(self.before, after))
        for word in (word for word in words if word in self.before.answers - after.answers):
            self.print_remaining_days(word)

    def print_start(self, start: date | None) -> None:
        """Print from when edits hold, and by when to deploy them."""
        if start and self.is_not_deployed and start < dated_edits.earliest_date(self.now):
            print_no_wait(self.place)
        else:
            print_deadline(start)

    def _print_pin(self, word: str, day: date) -> None:
        after, displaced = self.draft.schedule, self.before.word_on(day)
        others = [each for each in dated_edits.days_moved(self.before, after) if each != day]
        for other in others:
            moved = self.draft.written(after.word_on(other))
            click.echo(f'In exchange, {other} has "{moved}". No other day changes.')
        if not others:
            click.echo("No other day changes.")
            if displaced != word and after.is_answer_on(word, day):
                click.echo("Note: the word has another day too in this pass through the list.")

    def print_remaining_days(self, word: str) -> None:
        """Print the days that a removed word still has, if any."""
        remaining = dated_edits.last_days_of(word, self.draft.schedule, self.now)
        if not remaining:
            return
        dates = ", ".join(map(str, remaining))
        note = f'Note: "{self.draft.written(word)}" is still the word of {dates}.'
        if early := next((day for day in remaining if day >= self.earliest_date()), None):
            undo = words_command(self.place.folder, "undo")
            note += f" To change {early}, run {undo} and make the edit again with `--from {early}`."
        click.echo(note)


@contextmanager
def open_list(place: ListPlace, clock: Callable[[], datetime]) -> Iterator[OpenList]:
    """Wait for other edits, and read the list. Stop the command if it cannot be edited."""
    with editing(place.root) as change:
        problems = Problems()
        draft = start_editing(place.folder, place.calendar, problems) or stop(problems)
        yield OpenList(place, draft, change, clock())


def print_deadline(start: date | None) -> None:
    """Print the date on which edits take effect, if any do, and the deadline for deploying them."""
    if start:
        click.echo(
            f"The answers change from {start}. Deploy before "
            f"{dated_edits.beginning(start):%Y-%m-%d %H:%M} UTC, when that date begins at UTC+14."
        )


def print_no_wait(place: ListPlace) -> None:
    """Print why an edit has no waiting period, and how to end that."""
    command = words_command(place.folder, "deployed")
    click.echo(
        "The list is marked as not yet deployed, so there is no waiting period, and past days "
        f"can change too. As soon as it is live, run {command}."
    )


def print_what_remains(place: ListPlace) -> None:
    """Print the problems that the list still has after an edit."""
    problems = Problems()
    word_list = place.read(problems)
    if word_list is None:
        click.echo("The edit is saved. Before the site can be built, there is more to do:")
    elif is_slow_to_analyse(word_list) and not has_current_analysis(word_list):
        command = words_command(place.folder, "analyse")
        click.echo(
            f"This list's figures take long to compute. After your last edit, run {command}."
        )
    for problem in problems:
        click.echo(describe(problem), err=True)
