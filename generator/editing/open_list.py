"""A list that is open for editing. It changes in memory, and then gives its new files."""

from collections import ChainMap
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date, datetime
from functools import cached_property
from pathlib import Path
from typing import Literal

from generator.editing.dates import EditDates
from generator.editing.days import first_day_on_boards, next_days, remaining_days
from generator.editing.schedule_edits import (
    is_moved_by_removals,
    latest_edit_date,
    with_edits,
    with_replacement,
)
from generator.engine.edits import Edit
from generator.engine.schedule import Schedule
from generator.engine.tiles import length_of
from generator.files.site_edits import changes_in
from generator.problems import Problems, RefusalError
from generator.words.analysis import fresh_analysis
from generator.words.blocking import BlockRules
from generator.words.examples import ROLES
from generator.words.folder.clues import ClueFile, read_clue_file
from generator.words.folder.conflict_marks import report_conflict
from generator.words.folder.curation import (
    CURATION_FILE,
    Curation,
    Decision,
    apply_decision,
    bundled_reasons,
    read_curation,
    slurs_in,
)
from generator.words.folder.read import ListFiles, read_list_files
from generator.words.folder.settings import LIST_FILE, edited_settings_text
from generator.words.folder.word_files import (
    WordFile,
    Words,
    proper_spellings,
    search_fault,
    size_fault,
    word_file_text,
)
from generator.words.remedies import words_command
from generator.words.schedule.lock import LOCK_FILE, ScheduleSettings, lock_text, read_lock
from generator.words.word_list import Card

# With fewer guesses of a length than this, a player could hardly find a word to try.
_ENOUGH_GUESSES = 100


class OpenList:
    """A list's words, decisions and schedule, as they are after the edits so far.

    `answers.txt` may disagree with the lock, if it was changed by other means. An edit
    makes the two agree on the words that it names, and leaves other words as they are.
    `replaced_days` has the days that `replace_blocked_words` took from a word, and that word.
    `other_files` are to be saved with the edit.
    """

    def __init__(
        self,
        files: ListFiles,
        curation: Curation,
        schedule: Schedule,
        now: datetime,
        *,
        is_unplayed: bool = False,
    ):
        self._files, self._curation = files, curation
        self.folder, self.settings = files.folder, files.settings
        self.answers, self.guesses = files.answers.words(), files.guesses.words()
        self.vulgar, self.familiar = set(files.vulgar.lines), files.familiar.words()
        self.decisions = curation.decisions
        self.schedule = self.schedule_before = schedule
        self.dates = EditDates(now, schedule.begins, is_unplayed)
        self.replaced_days: dict[date, str] = {}
        self.other_files: dict[Path, str] = {}

    @property
    def block_rules(self) -> BlockRules:
        """Which words are blocked, after the edits so far."""
        slurs = self._bundled_slurs | slurs_in(self.decisions)
        return BlockRules(ChainMap(self.answers, self.guesses), self.vulgar, slurs)

    @cached_property
    def _bundled_slurs(self) -> set[str]:
        spellings = bundled_reasons(self.settings.language).get("slur", ())
        return set(filter(None, map(self.settings.alphabet.fold, spellings)))

    @cached_property
    def clue_file(self) -> ClueFile:
        """`clues.tsv` as it was before the edits."""
        return read_clue_file(self.folder)

    @cached_property
    def cards(self) -> dict[str, Card]:
        """Each word's clue, link and entry. An edit that rewrites `clues.tsv` replaces them."""
        return self.read_cards(Problems())

    def read_cards(self, problems: Problems) -> dict[str, Card]:
        """Return the cards in `clues.tsv`, and report those of words that the list now lacks."""
        known = self.schedule_before.every_word.union(self.guesses, self.answers)
        return self.clue_file.cards(self.settings.alphabet, known, problems)

    def allow_lengths(self, words: Iterable[str], *, is_confirmed: bool) -> None:
        """Let the list play the lengths of some new answers.

        Rounds of a length for which the list has few guesses accept any letters. In a list from a
        dictionary, whose words all have one length, another length is probably a typing mistake,
        and is refused unless it `is_confirmed`.
        """
        is_mixed = self.settings.chosen_by == "maintainer" or len(self.settings.lengths) > 1
        for word in words:
            length, lengths = length_of(word), self.settings.lengths
            if length not in lengths and not (is_mixed or is_confirmed):
                raise RefusalError(
                    f'"{self.written(word)}" has {length} letters, and the list\'s words have '
                    f"{lengths[0]}. If it is to have a round of its own length, give `--new-word`."
                )
            if length in map(length_of, self.answers):
                continue
            has_guesses = list(map(length_of, self.guesses)).count(length) >= _ENOUGH_GUESSES
            lengths = range(min(length, lengths[0]), max(length, lengths[-1]) + 1)
            self.settings = replace(
                self.settings,
                alphabet=replace(self.settings.alphabet, lengths=lengths),
                any_letters=self.settings.any_letters.union([] if has_guesses else [length]),
            )

    def written(self, word: str) -> str:
        """Return a word as people write it, for a message or a file."""
        return self.settings.alphabet.written(word)

    def add(self, words: Words, start: date | None, reason: str | None = None) -> None:
        """Make the words answers from a date on, by default the usual one.

        An answer may be added again only to overrule one of the package's corrections.
        """
        for word, spellings in words.items():
            is_answer = word in self.answers and word in self.schedule.answers
            if is_answer and word not in self._files.corrections:
                raise RefusalError(f'"{self.written(word)}" is already an answer.')
            if self.block_rules.why_blocked(word) == "vulgar":
                command = words_command(
                    self.folder, "accept", self.written(word), "--reason", "other"
                )
                raise RefusalError(
                    f'"{self.written(word)}" is marked as vulgar. If it is not, run {command}.'
                )
            self._decide(word, spellings or self._spellings(word), "answer", reason)
        self._schedule(words, "add", start or max(map(self._usual_date, words)))

    def remove(self, words: Words, start: date | None, reason: str | None = None) -> None:
        """Take the words out of the answers, by default on the usual date. They stay guesses."""
        for word, spellings in words.items():
            if not self._is_answer(word):
                raise RefusalError(f'"{self.written(word)}" is not an answer.')
            # If `curation.tsv` already bans the word, it must stay banned.
            is_banned = word in self.decisions and self.decisions[word].decision == "ban"
            why = reason or ("vulgar" if word in self.vulgar else None)
            self._decide(
                word, self._spellings(word) or spellings, "ban" if is_banned else "guess", why
            )
        self._schedule_removals(words, start)

    def accept(self, words: Words, reason: str | None = None) -> None:
        """Accept the words as guesses. With the reason "vulgar", they are never suggested."""
        for word, spellings in words.items():
            if self._is_answer(word):
                because = ("--reason", reason) if reason else ()
                command = words_command(self.folder, "remove", self.written(word), *because)
                raise RefusalError(
                    f'"{self.written(word)}" is an answer. To make it a mere guess, run {command}.'
                )
            if word in self.vulgar and reason is None:
                raise RefusalError(
                    f'"{self.written(word)}" is already accepted, as a vulgar word. '
                    "To make it an ordinary one, give `--reason other`."
                )
            self._decide(word, self._spellings(word) or spellings, "guess", reason)
        self._protect_own_roles(words)

    def ban(self, words: Words, start: date | None, reason: str | None = None) -> None:
        """Refuse the words as guesses at once, and take them out of the answers."""
        for word, spellings in words.items():
            self._decide(word, self._spellings(word) or spellings, "ban", reason)
        self._schedule_removals(words, start)

    def replace_answers(self, words: Words) -> None:
        """Make these the only answers, and the others guesses only. The schedule is left alone."""
        for word in self.answers.keys() - words.keys():
            self.guesses.setdefault(word, self.answers[word])
        for word in (self.answers.keys() - words.keys()) & self.decisions.keys():
            self._decide(word, self._spellings(word), "guess", "missing")
        for word in (words.keys() - self.answers.keys()) & self.decisions.keys():
            self._decide(word, words[word] or self._spellings(word), "answer", None)
        self.answers = dict(words)

    def enforce_blocks(self) -> None:
        """Make the word files obey each decision that blocks a word. The schedule is left alone.

        They may not after a merge, since git merges each file by itself.
        """
        for word, row in list(self.decisions.items()):
            if row.blocks:
                self.record_decision(word, row)

    def earliest_edit_date(self, word: str) -> date:
        """Return the first date from which a word can be added or removed."""
        return max(self.dates.earliest, latest_edit_date(self.schedule, word))

    def removal_date(self, word: str) -> date:
        """Return the latest date, up to the usual one, that removes a word before its next day."""
        schedule, first, usual = self.schedule, self.dates.first_open_day, self.dates.start(None)
        day = min(next_days(schedule, first, [word]).get(word, usual), usual)
        day = first_day_on_boards(word, schedule, first, day)
        if day < usual and is_moved_by_removals(schedule, day, first):
            day = first
        return max(day, latest_edit_date(schedule, word))

    def blocked_days(self) -> dict[date, str]:
        """Return the days that can still be changed, and that have a banned or vulgar word."""
        blocked = set(self.block_rules.blocked(self.schedule.every_word - self.schedule.answers))
        return remaining_days(self.schedule, self.dates.first_open_day, blocked)

    def replace_blocked_words(self) -> None:
        """Give another word to each of the `blocked_days`. Every edit ends with this."""
        while blocked := self.blocked_days():
            day, allowed = min(blocked), self.block_rules.allowed(self.schedule.answers)
            if not allowed:
                raise RefusalError(f"No answer is left to be the word of {day}.")
            self.replaced_days[day] = blocked[day]
            self.schedule = with_replacement(self.schedule, day, allowed)

    def agree_with_lock(self) -> None:
        """Remove from the answers each word that only one of the lock and `answers.txt` has."""
        self.enforce_blocks()
        for word in sorted(self.answers.keys() - self.schedule.answers):
            self._decide(word, self._spellings(word), "guess", None)
        for word in sorted(self.schedule.answers - self.answers.keys()):
            self._schedule({word: ()}, "remove", self.removal_date(word))

    def keep(self, word: str) -> None:
        """Record that a person has reviewed an answer, and found it fair."""
        if word not in self.answers:
            raise RefusalError(f'"{self.written(word)}" is not an answer.')
        if word not in self.decisions or not self.decisions[word].is_review:
            self._decide(word, self._spellings(word), "answer", "reviewed")

    def record_decision(self, word: str, row: Decision) -> None:
        """Record a decision in `curation.tsv`, and make the word files agree with it."""
        self.decisions[word] = row
        apply_decision(word, row, self.answers, self.guesses, self.vulgar)
        if row.decision == "ban" or word in self.vulgar:
            self.familiar.pop(word, None)

    def has_changes(self) -> bool:
        """Tell whether the edits change anything. Refuse a list that could not be saved."""
        changed = changes_in(self._files_except_lock(analyse=False))
        return bool(changed) or self.schedule != self.schedule_before

    def files(self, *, analyse: bool = True) -> dict[Path, str]:
        """Return the list's files as they are to be saved, with its figures if `analyse`."""
        # The lock is saved last, so that half an edit cannot be built.
        lock = {self.folder / LOCK_FILE: lock_text(self.schedule)}
        return self._files_except_lock(analyse=analyse) | lock

    def _files_except_lock(self, *, analyse: bool) -> dict[Path, str]:
        accepted = {*self.guesses, *self.answers, *self.vulgar}
        fault = size_fault(len(self.answers), len(accepted))
        if fault := fault or search_fault(self.answers, self.familiar):
            raise RefusalError(fault[1])
        old, files = self._files, dict(self.other_files)
        if self.decisions or self._curation.sheet:
            files[self.folder / CURATION_FILE] = self._curation.text()
        word_files: list[tuple[WordFile, Words]] = [
            (old.answers, self.answers),
            (old.guesses, self.guesses),
            (old.vulgar, dict.fromkeys(self.vulgar, ())),
            (old.familiar, self.familiar),
        ]
        for file, words in word_files:
            if words or file.text:
                files[file.path] = word_file_text(words, self.settings.alphabet, file.text)
        if self.settings != old.settings:
            files[self.folder / LIST_FILE] = edited_settings_text(
                self.folder, old.settings, self.settings
            )
        if analyse and self.answers.keys() == self.schedule.answers:
            edited = replace(
                old.word_list(self.schedule),
                settings=self.settings,
                answers=tuple(sorted(self.answers)),
                accepted=tuple(sorted(accepted)),
                vulgar=frozenset(self.vulgar),
                everyday_guesses=frozenset(self.familiar),
            )
            files |= fresh_analysis(edited)
        return files

    def _usual_date(self, word: str) -> date:
        """Return the date of an edit for which the owner has chosen none.

        A list from a sheet changes as soon as it can, as in an update: a term may be over before
        the usual notice is.
        """
        if self.dates.is_unplayed or self.settings.is_secret:
            return self.earliest_edit_date(word)
        return self.dates.start(None)

    def _schedule_removals(self, words: Words, start: date | None) -> None:
        """Remove answers. With no date given, a blocked one leaves before its next day."""
        self._protect_own_roles(words)
        for word in words:
            is_blocked = self.block_rules.why_blocked(word)
            if is_blocked and start:
                # Until `start`, pins replace the word as the daily word. But the games of several
                # boards ignore pins, so the word must be removed before it is due in one of those.
                day = first_day_on_boards(word, self.schedule, self.dates.first_open_day, start)
            elif is_blocked and not self.dates.is_unplayed:
                day = self.removal_date(word)
            else:
                day = start or self._usual_date(word)
            self._schedule({word: ()}, "remove", day)

    def _protect_own_roles(self, words: Words) -> None:
        """Refuse to block the example word of a role that the site has defined for itself.

        Another word can be found only for the built-in `ROLES`.
        """
        for role, word in self.settings.examples.items():
            if word in words and role not in ROLES and self.block_rules.why_blocked(word):
                raise RefusalError(
                    f'Pages show "{self.written(word)}" as the example "{role}". First '
                    f"choose another word for it in {(self.folder / LIST_FILE).as_posix()}."
                )

    def _is_answer(self, word: str) -> bool:
        return word in self.answers or word in self.schedule.answers

    def _spellings(self, word: str) -> tuple[str, ...]:
        decided = self.decisions[word].spellings if word in self.decisions else ()
        return self.answers.get(word) or self.guesses.get(word) or proper_spellings(word, decided)

    def _decide(
        self, word: str, spellings: tuple[str, ...], decision: str, reason: str | None
    ) -> None:
        spelled, row = " ".join(spellings) or self.written(word), self.decisions.get(word)
        if reason or not row or (row.word, row.decision) != (spelled, decision):
            is_newly_listed = decision == "answer" or (
                decision == "guess" and not self._is_answer(word)
            )
            usual = "missing" if is_newly_listed else "other"
            same = row if row and row.decision == decision else None
            why = reason or (same.reason if same else usual)
            row = Decision(spelled, decision, why, "maintainer", same.note if same else "")
        self.record_decision(word, row)

    def _schedule(self, words: Words, action: Literal["add", "remove"], start: date) -> None:
        changed = (word for word in words if (word in self.schedule.answers) != (action == "add"))
        self.schedule = with_edits(self.schedule, (Edit(start, action, word) for word in changed))


def open_list(
    folder: Path,
    schedule_settings: ScheduleSettings,
    now: datetime,
    problems: Problems,
    *,
    is_unplayed: bool = False,
) -> OpenList | None:
    """Return the list to edit, or None if it has errors or text that saving would lose."""
    if report_conflict(folder, problems):
        return None
    files = read_files_to_edit(folder, problems)
    schedule = read_lock(folder, schedule_settings, problems)
    if files is None or schedule is None:
        return None
    curation = read_curation(folder / CURATION_FILE, files.settings.alphabet, problems)
    if problems.errors:
        return None
    return OpenList(files, curation, schedule, now, is_unplayed=is_unplayed)


def read_files_to_edit(
    folder: Path, problems: Problems, unsaved: Mapping[str, str] | None = None
) -> ListFiles | None:
    """Return the list's files. Text that saving would lose is an error, not just a warning."""
    found = Problems()
    files = read_list_files(folder, found, unsaved)
    for each in found:
        if each.kind == "word-spelling":
            cause = f"{each.cause} The edit would lose that text, so it was not made."
            problems.error(each.path, each.line, each.kind, cause, each.remedy)
        else:
            problems.add(each)
    return files
