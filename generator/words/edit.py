"""Editing a list in memory, so that its files change together or not at all."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from pathlib import Path
from typing import Literal

from generator.engine.schedule import Edit, Schedule
from generator.problems import Problems, RefusalError
from generator.words.curation import (
    CURATION_FILE,
    Decision,
    apply_decision,
    read_curation,
    write_curation,
)
from generator.words.list_settings import LIST_FILE
from generator.words.lock.dated_edits import with_edits
from generator.words.lock.lock_file import Calendar, read_lock, write_lock
from generator.words.read import ListFiles, read_list_files
from generator.words.remedies import words_command
from generator.words.word_files import (
    FAMILIAR_FILE,
    WordError,
    Words,
    fold_word,
    proper_spellings,
    write_word_file,
    write_word_files,
)


class Draft:
    """A list's words, decisions and schedule, which are changed here and then saved.

    `answers.txt` may disagree with the lock, after it was edited by hand or derived again. An edit
    makes the two agree on the words that it names, and leaves other words as they are.
    """

    def __init__(self, files: ListFiles, decisions: dict[str, Decision], schedule: Schedule):
        self.folder, self.settings = files.folder, files.settings
        self.answers, self.guesses = files.answers.words(), files.guesses.words()
        self.vulgar = set(files.vulgar.lines)
        self.familiar = files.familiar.words() if files.familiar else None
        self.decisions, self.schedule = decisions, schedule

    def fold(self, texts: Iterable[str]) -> Words:
        """Return the words as typed on a command line, folded and with their spellings."""
        typed = defaultdict(list)
        for text in texts:
            spelling = self.settings.alphabet.spelling(text.strip())
            try:
                typed[fold_word(spelling, self.settings.alphabet)].append(spelling)
            except WordError as error:
                raise RefusalError(f"{error} {error.remedy}") from error
        return {word: proper_spellings(word, spellings) for word, spellings in typed.items()}

    def add(self, words: Words, start: date, reason: str | None = None) -> None:
        """Make the words answers from a date on."""
        for word, spellings in words.items():
            if word in self.answers and word in self.schedule.answers:
                raise RefusalError(f'"{word}" is already an answer.')
            if word in self.vulgar:
                command = words_command(self.folder.name, "accept", word, "--reason", "other")
                raise RefusalError(f'"{word}" is marked as vulgar. If it is not, run {command}.')
            self._decide(word, spellings or self._spellings(word), "answer", reason)
        self._schedule(words, "add", start)

    def remove(self, words: Words, start: date, reason: str | None = None) -> None:
        """Take the words out of the answers from a date on. They can still be guessed."""
        for word, spellings in words.items():
            if not self._is_answer(word):
                raise RefusalError(f'"{word}" is not an answer.')
            # A derivation may already have banned the word, and then it must stay banned.
            is_banned = word in self.decisions and self.decisions[word].decision == "ban"
            why = reason or ("vulgar" if word in self.vulgar else None)
            self._decide(
                word, self._spellings(word) or spellings, "ban" if is_banned else "guess", why
            )
        self._schedule(words, "remove", start)

    def accept(self, words: Words, reason: str | None = None) -> None:
        """Accept the words as guesses. With the reason "vulgar", they are never suggested."""
        for word, spellings in words.items():
            if self._is_answer(word):
                because = ("--reason", reason) if reason else ()
                command = words_command(self.folder.name, "remove", word, *because)
                raise RefusalError(
                    f'"{word}" is an answer. To make it a mere guess, run {command}.'
                )
            if word in self.vulgar and reason is None:
                raise RefusalError(
                    f'"{word}" is already accepted, as a vulgar word. '
                    "To make it an ordinary one, give `--reason other`."
                )
            self._decide(word, self._spellings(word) or spellings, "guess", reason)

    def ban(self, words: Words, start: date, reason: str | None = None) -> None:
        """Refuse the words as guesses at once, and take them out of the answers from a date on."""
        roles = {word: role for role, word in self.settings.examples.items()}
        for word, spellings in words.items():
            if word in roles:
                raise RefusalError(
                    f'Pages show "{word}" as the example "{roles[word]}". First choose another '
                    f"word for it in {(self.folder / LIST_FILE).as_posix()}."
                )
            self._decide(word, self._spellings(word) or spellings, "ban", reason)
        self._schedule(words, "remove", start)

    def save(self) -> None:
        """Write the files, the lock last: after an interruption, repeating the edit finishes it."""
        write_curation(self.folder / CURATION_FILE, self.decisions)
        alphabet = self.settings.alphabet
        write_word_files(self.folder, self.answers, self.guesses, self.vulgar, alphabet)
        if self.familiar is not None:
            write_word_file(self.folder / FAMILIAR_FILE, self.familiar, alphabet)
        write_lock(self.folder, self.schedule)

    def _is_answer(self, word: str) -> bool:
        return word in self.answers or word in self.schedule.answers

    def _spellings(self, word: str) -> tuple[str, ...]:
        decided = self.decisions[word].spellings if word in self.decisions else ()
        return self.answers.get(word) or self.guesses.get(word) or proper_spellings(word, decided)

    def _decide(
        self, word: str, spellings: tuple[str, ...], decision: str, reason: str | None
    ) -> None:
        """Record a decision, and change the words just as a derivation would for it."""
        spelled, row = " ".join(spellings) or word, self.decisions.get(word)
        if reason or not row or (row.word, row.decision) != (spelled, decision):
            is_gain = decision == "answer" or (decision == "guess" and not self._is_answer(word))
            usual = "missing" if is_gain else "other"
            row = self.decisions[word] = Decision(spelled, decision, reason or usual, "maintainer")
        apply_decision(word, row, self.answers, self.guesses, self.vulgar)
        if self.familiar and (decision == "ban" or word in self.vulgar):
            self.familiar.pop(word, None)

    def _schedule(self, words: Words, action: Literal["add", "remove"], start: date) -> None:
        changed = (word for word in words if (word in self.schedule.answers) != (action == "add"))
        self.schedule = with_edits(self.schedule, (Edit(start, action, word) for word in changed))


def start_editing(folder: Path, calendar: Calendar, problems: Problems) -> Draft | None:
    """Return the list to edit, or None if it has errors or text that saving would lose."""
    files = read_list_files(folder, problems)
    schedule = read_lock(folder, calendar, problems)
    if files is None or schedule is None:
        return None
    decisions = read_curation(folder / CURATION_FILE, files.settings.alphabet, problems)
    if problems.errors or any(problem.kind == "word-spelling" for problem in problems):
        return None
    return Draft(files, decisions, schedule)


def relock(
    folder: Path,
    seed: str,
    first_day: date,
    problems: Problems,
    pins: Mapping[date, str] | None = None,
) -> None:
    """Start the list's schedule afresh from its answers, unless its files have errors.

    `pins` puts words on dates. By default, the pins of the old lock are kept.
    """
    errors = problems.errors
    files = read_list_files(folder, problems)
    if files is None or problems.errors > errors:
        return
    if pins is None:
        old = read_lock(folder, Calendar(seed, first_day, folder), Problems())
        accepted = files.accepted()
        pins = {day: word for day, word in old.pins.items() if word in accepted} if old else {}
    edits = tuple(Edit(min(first_day, day), "pin", pins[day], day) for day in sorted(pins))
    answers = frozenset(files.answers.lines)
    write_lock(folder, Schedule(folder.name, seed, first_day, answers, edits))
