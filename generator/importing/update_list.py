"""Making a list that is open for editing agree with its sheet again."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from pathlib import Path

from generator.editing.calendar_choices import CalendarChoices
from generator.editing.days import played_words
from generator.editing.open_list import OpenList
from generator.editing.sheet_order import with_deferred_rows
from generator.editing.update_schedule import updated, with_days_off
from generator.engine.calendar import Calendar
from generator.engine.tiles import LENGTHS
from generator.importing.cells import Reading
from generator.importing.given_answers import (
    AnswerReader,
    AnswerSheet,
    GivenAnswers,
    read_answer_sheet,
)
from generator.importing.new_list import stop_at_errors, warn_of_offensive
from generator.importing.update_texts import update_texts
from generator.problems import Problems
from generator.words.folder.word_files import proper_spellings
from generator.words.remedies import words_command


@dataclass
class Update:
    """The owner's choices for one update. No day before `start` changes.

    `reworded` gets the words whose clue, link, meaning or spelling is now another.
    """

    opened: OpenList
    choices: CalendarChoices
    start: date
    reworded: set[str] = field(default_factory=set)

    @property
    def _calendar(self) -> Calendar:
        return self.opened.schedule_before.calendar_or_default

    def change_calendar(self) -> None:
        """Change the calendar, and leave the words as they are."""
        opened, choices = self.opened, self.choices
        if choices.only_add_days_off:
            spans = list(filter(None, choices.days_off))
            opened.schedule = with_days_off(opened.schedule, self.start, spans)
        else:
            calendar = self._with_past_days_off(choices.applied(self._calendar))
            opened.schedule = updated(opened.schedule, self.start, calendar)

    def _with_past_days_off(self, calendar: Calendar) -> Calendar:
        """Put back the cancelled days off that it is too late to change: streaks depend on them."""
        cancelled = set(self._calendar.days_off).difference(calendar.days_off)
        last_past_day = self.start - timedelta(1)
        past = {
            (first, min(last, last_past_day)) for first, last in cancelled if first < self.start
        }
        return replace(calendar, days_off=tuple(sorted(past.union(calendar.days_off))))

    def apply_sheet(self, path: Path, reading: Reading) -> None:
        """Make the list agree with a sheet. What the sheet has no column for stays as it is."""
        opened = self.opened
        opened.enforce_blocks()
        cards = opened.cards.values()
        sheet = read_answer_sheet(
            path,
            reading,
            keeps_all=not reading.choices.only_length,
            played_before={card.entry: card.phrase for card in cards if card.entry and card.phrase},
        )
        stop_at_errors(reading.problems)
        given = self._read(sheet, reading)
        opened.settings = replace(opened.settings, sheet=reading.choices, chosen_by="maintainer")
        self._take_answers(given)
        self.reworded |= update_texts(opened, given, sheet, reading)
        dates = given.pins if sheet.is_all_dated else ()
        calendar = self.choices.for_sheet(self._calendar, list(given.lines), dates)
        pins = given.pins if sheet.has("date") else None
        calendar = self._with_past_days_off(self._with_deferred_rows(calendar, pins))
        opened.schedule = updated(opened.schedule, self.start, calendar, set(given.lines), pins)
        self._warn_of_late_dates(given, path, reading.problems)

    def _with_deferred_rows(self, calendar: Calendar, pins: Mapping[date, str] | None) -> Calendar:
        schedule = self.opened.schedule
        pins = schedule.pins if pins is None else pins
        dated = {word for day, word in pins.items() if day >= self.start}
        played = played_words(schedule, self.start)
        return with_deferred_rows(self._calendar, calendar, played, dated)

    def _read(self, sheet: AnswerSheet, reading: Reading) -> GivenAnswers:
        opened, length = self.opened, reading.choices.only_length
        lengths = range(length, length + 1) if length else LENGTHS
        alphabet = replace(opened.settings.alphabet, lengths=lengths)
        usual = date.min if sheet.is_all_dated else self._calendar.first_day
        first_day = self.choices.first_day or usual
        if opened.dates.first_day < self.start:  # Rows dated on past days are not mistakes.
            first_day = min(first_day, opened.dates.first_day)
        given = AnswerReader(sheet, alphabet, reading, first_day).read()
        self._leave_out_blocked(given, sheet.path, reading.problems)
        given.require_words(sheet.path, reading.problems)
        stop_at_errors(reading.problems)
        new = {word: each for word, each in given.spellings.items() if word not in opened.answers}
        if new:
            warn_of_offensive(replace(given, spellings=new), alphabet, sheet.path, reading)
        return given

    def _leave_out_blocked(self, given: GivenAnswers, path: Path, problems: Problems) -> None:
        """A banned, vulgar or removed word stays out, even if the sheet still has its row."""
        opened, block_rules = self.opened, self.opened.block_rules
        for word in [word for word in given.lines if word not in opened.answers]:
            row, written = opened.decisions.get(word), opened.written(word)
            was_answer = word in opened.schedule.initial or any(
                edit.word == word for edit in opened.schedule.answer_edits
            )
            if block_rules.why_blocked(word) == "vulgar":
                state, arguments = "marked as vulgar", ["accept", written, "--reason", "other"]
            elif block_rules.why_blocked(word) == "slur":
                state, arguments = "banned as a slur", ["add", written, "--not-a-slur"]
            elif row and row.decision == "ban":
                state, arguments = "banned", ["add" if was_answer else "accept", written]
            # A word that left only because its row was deleted has no decision, or one with the
            # reason "missing". It may come back.
            elif was_answer and row and row.decision == "guess" and row.reason != "missing":
                state, arguments = "removed from the answers", ["add", written]
            else:
                continue
            cause = f'"{written}" is {state}, and is left out.'
            remedy = f"To play it, first run {words_command(opened.folder, *arguments)}."
            problems.warning(path, given.leave_out(word), "barred-answer", cause, remedy)

    def _take_answers(self, given: GivenAnswers) -> None:
        opened = self.opened
        words = {word: proper_spellings(word, each) for word, each in given.spellings.items()}
        self.reworded |= {word for word in words if opened.answers.get(word) != words[word]}
        opened.allow_lengths(words.keys() - opened.answers.keys(), is_confirmed=True)
        opened.replace_answers(words)

    def _warn_of_late_dates(self, given: GivenAnswers, path: Path, problems: Problems) -> None:
        for day, word in given.pins.items():
            if day < self.start and self.opened.schedule.word_on(day) != word:
                cause = f'It is too late to put "{self.opened.written(word)}" on {day}.'
                remedy = f"Give it {self.start} or a later date."
                problems.warning(path, given.lines[word], "import-date", cause, remedy)
