"""Making a list that is open for editing agree with its sheet again."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

from generator.editing.calendar_choices import CalendarChoices
from generator.editing.open_list import OpenList
from generator.editing.update_schedule import updated
from generator.engine.calendar import Calendar
from generator.engine.folding import Alphabet
from generator.engine.phrases import fold_phrase
from generator.engine.tiles import LENGTHS
from generator.files.tables import Columns, read_table, table_line
from generator.importing.cells import Reading
from generator.importing.given_answers import (
    AnswerReader,
    AnswerSheet,
    GivenAnswers,
    read_answer_sheet,
)
from generator.importing.new_list import stop_at_errors, warn_of_offensive
from generator.problems import Problems
from generator.words.folder.clues import CLUES_FILE, clues_text, read_clues
from generator.words.folder.word_files import proper_spellings
from generator.words.remedies import words_command
from generator.words.word_list import Card

_MEANING_COLUMNS = Columns(("word", "meaning"), ("by",))


@dataclass
class Update:
    """The owner's choices for one update. No day before `start` changes.

    `reworded` gets the words whose clue, link, meaning or spelling is now another, and `cards`
    all of the list's cards once a sheet is applied.
    """

    opened: OpenList
    choices: CalendarChoices
    start: date
    reworded: set[str] = field(default_factory=set)
    cards: dict[str, Card] = field(default_factory=dict)

    @property
    def _calendar(self) -> Calendar:
        return self.opened.schedule_before.calendar_or_default

    def change_calendar(self) -> None:
        """Change the calendar, and leave the words as they are."""
        calendar = self.choices.applied(self._calendar)
        self.opened.schedule = updated(self.opened.schedule, self.start, calendar)

    def apply_sheet(self, path: Path, reading: Reading, longest_meaning: int) -> None:
        """Make the list agree with a sheet. What the sheet has no column for stays as it is."""
        opened = self.opened
        sheet = read_answer_sheet(path, reading, keeps_all=not reading.choices.only_length)
        stop_at_errors(reading.problems)
        given = self._read(sheet, reading, longest_meaning)
        opened.settings = replace(opened.settings, sheet=reading.choices, chosen_by="maintainer")
        self._take_answers(given)
        self._take_cards(given, sheet, reading.problems)
        if sheet.has("meaning"):
            self._take_meanings(given, reading)
        dates = given.pins if sheet.is_all_dated else ()
        calendar = self.choices.for_sheet(self._calendar, list(given.lines), dates)
        pins = given.pins if sheet.has("date") else None
        opened.schedule = updated(opened.schedule, self.start, calendar, set(given.lines), pins)
        self._warn_of_late_dates(given, path, reading.problems)

    def _read(self, sheet: AnswerSheet, reading: Reading, longest_meaning: int) -> GivenAnswers:
        opened, length = self.opened, reading.choices.only_length
        lengths = range(length, length + 1) if length else LENGTHS
        alphabet = replace(opened.settings.alphabet, lengths=lengths)
        usual = date.min if sheet.is_all_dated else self._calendar.first_day
        first_day = self.choices.first_day or usual
        if opened.dates.first_day < self.start:  # Rows dated on past days are not mistakes.
            first_day = min(first_day, opened.dates.first_day)
        given = AnswerReader(sheet, alphabet, reading, longest_meaning, first_day).read()
        self._leave_out_blocked(given, sheet.path, reading.problems)
        given.require_words(sheet.path, reading.problems)
        stop_at_errors(reading.problems)
        new = {word: each for word, each in given.spellings.items() if word not in opened.answers}
        if new:
            warn_of_offensive(replace(given, spellings=new), alphabet, sheet.path, reading)
        return given

    def _leave_out_blocked(self, given: GivenAnswers, path: Path, problems: Problems) -> None:
        """A banned or vulgar word stays out, even if the sheet still has its row."""
        opened, block_rules = self.opened, self.opened.block_rules
        for word in [word for word in given.lines if word not in opened.answers]:
            row, written = opened.decisions.get(word), opened.written(word)
            if block_rules.why_blocked(word) == "vulgar":
                state, arguments = "marked as vulgar", ["accept", written, "--reason", "other"]
            elif block_rules.why_blocked(word) == "slur":
                state, arguments = "banned as a slur", ["add", written, "--not-a-slur"]
            elif row and row.decision == "ban":
                state, arguments = "banned", ["accept", written]
            else:
                continue
            cause = f'"{written}" is {state}, and is left out.'
            remedy = f"To play it, first run {words_command(opened.folder, *arguments)}."
            problems.warning(path, given.leave_out(word), "barred-answer", cause, remedy)

    def _take_answers(self, given: GivenAnswers) -> None:
        opened = self.opened
        words = {word: proper_spellings(word, each) for word, each in given.spellings.items()}
        self.reworded |= {word for word in words if opened.answers.get(word) != words[word]}
        opened.allow_lengths(
            map(opened.written, words.keys() - opened.answers.keys()), is_confirmed=True
        )
        opened.replace_answers(words)

    def _take_cards(self, given: GivenAnswers, sheet: AnswerSheet, problems: Problems) -> None:
        """A word that has left the sheet keeps its card, for the days that it has had."""
        opened, alphabet = self.opened, self.opened.settings.alphabet
        known = opened.schedule.every_word.union(opened.guesses, opened.answers)
        faults = Problems()
        cards = self.cards = read_clues(opened.folder, alphabet, known, faults)
        for word in given.lines:
            old, new = cards.get(word, Card()), given.cards.get(word, Card())
            clue = new.clue if sheet.has("clue") else old.clue
            new = replace(new, clue=clue, link=new.link if sheet.has("link") else old.link)
            if new != old:
                cards[word] = new
                self.reworded.add(word)
        if self.reworded and (cards or (opened.folder / CLUES_FILE).exists()):
            _stop_before_losing_rows(faults, problems)
            kept = {word: card for word, card in cards.items() if card != Card()}
            opened.other_files[opened.folder / CLUES_FILE] = clues_text(kept, alphabet)

    def _take_meanings(self, given: GivenAnswers, reading: Reading) -> None:
        """Rewrite the rows of the words whose meaning has changed, and keep the others."""
        opened, alphabet = self.opened, self.opened.settings.alphabet
        path = opened.folder / "meanings" / f"{reading.meanings_in}.tsv"
        faults = Problems()
        headings, rows = _meaning_rows(path, alphabet, faults)
        changed = {
            word: given.meanings.get(word, "")
            for word in given.lines
            if given.meanings.get(word, "") != "".join(cells[1] for cells in rows.get(word, ()))
        }
        for word, meaning in changed.items():
            rows[word] = [[opened.written(word), meaning, "maintainer"]] if meaning else []
        if changed:
            _stop_before_losing_rows(faults, reading.problems)
            self.reworded.update(changed)
            lines = [headings, *(row for word in sorted(rows) for row in rows[word])]
            opened.other_files[path] = "".join(map(table_line, lines))

    def _warn_of_late_dates(self, given: GivenAnswers, path: Path, problems: Problems) -> None:
        for day, word in given.pins.items():
            if day < self.start and self.opened.schedule.word_on(day) != word:
                cause = f'It is too late to put "{self.opened.written(word)}" on {day}.'
                remedy = f"Give it {self.start} or a later date."
                problems.warning(path, given.lines[word], "import-date", cause, remedy)


def _stop_before_losing_rows(faults: Problems, problems: Problems) -> None:
    """A file is written anew from what was read of it, so all of it must have been read."""
    problems.include_first(faults, "error")
    stop_at_errors(problems)


def _meaning_rows(
    path: Path, alphabet: Alphabet, problems: Problems
) -> tuple[Sequence[str], dict[str, list[list[str]]]]:
    """Return a file's headings, and its rows by folded word."""
    table = None
    if path.exists():
        table = read_table(path, _MEANING_COLUMNS, problems)
    rows: dict[str, list[list[str]]] = {}
    for _, cells in table.rows if table else ():
        rows.setdefault(fold_phrase(cells[0], alphabet) or cells[0], []).append(cells)
    return table.headings if table else _MEANING_COLUMNS.names, rows


def meanings_language(folder: Path, language: str) -> str:
    """Return the language of a sheet's meanings, where nobody has named it."""
    found = [path.stem for path in folder.glob("meanings/*.tsv")]
    return found[0] if len(found) == 1 else language
