"""Reading a list's folder, and checking its files against each other and against its lock."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from zlib import crc32

from generator.engine.schedule import Schedule
from generator.files.toml import read_toml
from generator.problems import Problems
from generator.words.blocking import BlockRules
from generator.words.examples import (
    ROLES,
    find_examples,
    find_examples_without,
    unsuited_groups,
    without_words,
)
from generator.words.folder.clues import read_clue_file
from generator.words.folder.conflict_marks import report_conflict
from generator.words.folder.corrections import check_corrections, corrections
from generator.words.folder.curation import CURATION_FILE, Decision, read_curation
from generator.words.folder.settings import LIST_FILE, read_list_settings
from generator.words.folder.word_files import (
    FAMILIAR_FILE,
    VULGAR_FILE,
    WORD_FILES,
    WordFile,
    parse_word_file,
    proper_spellings,
    read_word_file,
    search_fault,
    size_fault,
)
from generator.words.remedies import reset_advice, words_command
from generator.words.schedule.lock import ScheduleSettings, read_lock
from generator.words.word_list import ListSettings, WordList

_MOST_LISTED = 20


@dataclass(frozen=True)
class ListFiles:
    """What `wordlists/ID/` says, apart from its lock.

    `corrections` are the package's later decisions about a ready list. `is_corrected` is true if
    any of them were applied to the guesses.
    """

    folder: Path
    settings: ListSettings
    answers: WordFile
    guesses: WordFile
    vulgar: WordFile
    familiar: WordFile
    corrections: Mapping[str, Decision] = field(default_factory=dict)
    is_corrected: bool = False

    def accepted(self) -> dict[str, int]:
        """Return a dict whose keys are the words of all three files, nearly sorted for speed."""
        return self.guesses.lines | self.answers.lines | self.vulgar.lines

    @cached_property
    def block_rules(self) -> BlockRules:
        """Which words are blocked."""
        return BlockRules(self.accepted(), self.vulgar.lines)

    def word_list(self, schedule: Schedule) -> WordList:
        """Return the list, without its clues and with only the examples that `list.toml` gives."""
        return WordList(
            id=self.folder.name,
            folder=self.folder,
            settings=self.settings,
            answers=tuple(sorted(self.answers.lines)),
            accepted=tuple(sorted(self.accepted())),
            spellings=self.guesses.spellings | self.answers.spellings,
            vulgar=frozenset(self.vulgar.lines),
            schedule=schedule,
            everyday_guesses=frozenset(self.familiar.lines),
            is_corrected=self.is_corrected,
        )


def read_list(
    folder: Path, schedule_settings: ScheduleSettings, problems: Problems
) -> WordList | None:
    """Return the list in `wordlists/ID`, or report every error in it and return None."""
    if report_conflict(folder, problems):
        return None
    earlier_errors = problems.errors
    files = read_list_files(folder, problems)
    schedule = read_lock(folder, schedule_settings, problems)
    if files is not None:
        files = _without_blocked_examples(files)
        _check_vulgar(files, problems)
        _check_familiar(files, problems)
        _check_examples(files, problems)
        if schedule is not None:
            _check_answers(files, schedule, problems)
    if files is None or schedule is None or problems.errors > earlier_errors:
        return None
    words = schedule.every_word.union(files.accepted())
    cards = read_clue_file(folder).cards(files.settings.alphabet, words, problems)
    word_list = files.word_list(schedule)
    check_corrections(word_list, files.corrections, problems)
    settings = replace(files.settings, examples=_all_examples(files, word_list.secrets))
    return replace(word_list, settings=settings, cards=cards)


def _without_blocked_examples(files: ListFiles) -> ListFiles:
    """Drop the example words that are vulgar or banned, so that others are found for their roles.

    A word that the list merely lacks is probably mistyped, and stays so that it is reported.
    """
    settings = files.settings
    blocked = files.block_rules.blocked(settings.examples.values())
    if not blocked:
        return files
    decided = read_curation(files.folder / CURATION_FILE, settings.alphabet, Problems()).decisions
    known = (word for word in blocked if word in decided or word in files.vulgar.lines)
    examples = without_words(settings.examples, known)
    return replace(files, settings=replace(settings, examples=examples))


def _all_examples(files: ListFiles, secrets: Set[str]) -> Mapping[str, str]:
    """Return the examples of `list.toml`, with words found for the roles that it leaves out."""
    given = files.settings.examples
    if given.keys() >= set(ROLES) and secrets.isdisjoint(given.values()):
        return given

    def shuffled(words: Iterable[str]) -> list[str]:
        """In alphabetical order, every example would begin with the same letter."""
        return sorted(words, key=lambda word: (crc32(word.encode()), word))

    guesses = sorted(files.block_rules.allowed(files.guesses.lines))
    everyday = shuffled(files.familiar.lines)
    if secrets:
        return find_examples_without(secrets, shuffled(guesses), everyday, given)
    return find_examples(shuffled(files.answers.lines), guesses, everyday, given)


def read_list_files(
    folder: Path, problems: Problems, unsaved: Mapping[str, str] | None = None
) -> ListFiles | None:
    """Return the valid parts of the files, or None if one of them cannot be read at all.

    `unsaved` has texts, by file name, to read instead of the word files on disk. They get no
    corrections, since the `curation.tsv` on disk may not be the one that goes with them.
    """
    settings = read_list_settings(folder, problems)
    if settings is None:
        return None

    def read(name: str) -> WordFile | None:
        path = folder / name
        if unsaved and name in unsaved:
            return parse_word_file(unsaved[name], path, settings.alphabet, problems)
        if name in (VULGAR_FILE, FAMILIAR_FILE) and not path.exists():
            return WordFile(path)
        return read_word_file(path, settings.alphabet, problems)

    answers, guesses, vulgar, familiar = map(read, WORD_FILES)
    if answers is not None and not answers.lines:
        cause = "This list has no answers."
        problems.error(answers.path, 1, "empty-list", cause, "Write one word on each line.")
        return None
    if answers is None or guesses is None or vulgar is None or familiar is None:
        return None
    files = ListFiles(folder, settings, answers, guesses, vulgar, familiar)
    files = files if unsaved else _with_corrections(files)
    fault = size_fault(len(answers.lines), len(files.accepted()))
    if fault := fault or search_fault(answers.lines, familiar.lines):
        name, cause, remedy = fault
        problems.error(folder / name, 1, "list-too-large", cause, remedy)
        return None
    return files


def _with_corrections(files: ListFiles) -> ListFiles:
    """Apply the package's later decisions to a ready list's guesses.

    Answers stay, since a change would move the words of dates. So do the words that pages and the
    coach depend on.
    """
    fixed = {*files.answers.lines, *files.familiar.lines, *files.settings.examples.values()}
    files = replace(files, corrections=corrections(files.folder, files.settings))
    rows = {word: row for word, row in files.corrections.items() if word not in fixed}
    if not rows:
        return files
    guesses, vulgar = dict(files.guesses.lines), dict(files.vulgar.lines)
    spellings = dict(files.guesses.spellings)
    for word, row in rows.items():
        if row.decision == "ban":
            for collection in (guesses, vulgar, spellings):
                collection.pop(word, None)
            continue
        guesses.setdefault(word, 1)
        if row.blocks:
            vulgar.setdefault(word, 1)
        if proper := proper_spellings(word, row.spellings):
            spellings.setdefault(word, proper)
    return replace(
        files,
        guesses=replace(files.guesses, lines=guesses, spellings=spellings),
        vulgar=replace(files.vulgar, lines=vulgar),
        is_corrected=True,
    )


def _check_vulgar(files: ListFiles, problems: Problems) -> None:
    """Report each vulgar word among the answers."""
    for word in files.block_rules.blocked(files.answers.lines):
        cause = f'"{word}" is an answer, but {VULGAR_FILE} has it too.'
        command = words_command(files.folder, "remove", word, "--reason", "vulgar")
        remedy = f"Run {command}, or delete line {files.vulgar.lines[word]} of {VULGAR_FILE}."
        line = files.answers.lines[word]
        problems.error(files.answers.path, line, "vulgar-answer", cause, remedy)


def _check_familiar(files: ListFiles, problems: Problems) -> None:
    """Report each word of `familiar.txt` that the coach could not suggest."""
    path, lines = files.familiar.path, files.familiar.lines
    blocked = set(files.block_rules.blocked(lines))
    vulgar = blocked & files.vulgar.lines.keys()
    for word in vulgar:
        cause = f'The coach never suggests "{word}", because {VULGAR_FILE} has it.'
        problems.error(path, lines[word], "familiar-word", cause, "Delete this line.")
    for words in _batches(blocked - vulgar):
        cause = f"{_subject(words)} not accepted by the list, so a player could not guess it."
        command = words_command(files.folder, "accept", *words)
        remedy = f"Correct or delete the line, or run {command}."
        problems.error(path, lines[words[0]], "familiar-word", cause, remedy)


def _check_examples(files: ListFiles, problems: Problems) -> None:
    """Report each example word that a player could not guess, or that does not suit its role."""
    for role, word in files.settings.examples.items():
        reason = files.block_rules.why_blocked(word)
        if reason and (table := read_toml(files.folder / LIST_FILE, problems)):
            cause = f'The list does not accept the example word "{word}".'
            remedy = f"Choose another, or run {words_command(files.folder, 'accept', word)}."
            if reason == "vulgar":
                cause, remedy = f'The example word "{word}" is vulgar.', "Choose another."
            table.table("examples").error(role, "example-word", cause, remedy)
    for group in unsuited_groups(files.settings.examples):
        if table := read_toml(files.folder / LIST_FILE, problems):
            line = table.table("examples").line(group.roles[0])
            cause = f"The words for {', '.join(group.roles)} do not show what the pages say."
            remedy = f"Delete these lines to have words found, or choose others. {group.meaning}"
            problems.warning(table.path, line, "example-role", cause, remedy)


def _check_answers(files: ListFiles, schedule: Schedule, problems: Problems) -> None:
    """Report answers that were added to or removed from `answers.txt` but not the lock."""
    answers = files.answers
    for words in _batches(answers.lines.keys() - schedule.answers - files.vulgar.lines.keys()):
        cause = f"{_subject(words)} not in the lock, and a new answer needs a date to begin on."
        remedy = _remedy(files.folder, "add", words, "delete the line")
        problems.error(answers.path, answers.lines[words[0]], "lock-added", cause, remedy)
    for words in _batches(schedule.answers - answers.lines.keys()):
        cause = f"{_subject(words)} in the lock but missing here, and a removal needs a date."
        remedy = _remedy(files.folder, "remove", words, "put the word back")
        problems.error(
            answers.path, _expected_line(words[0], answers), "lock-removed", cause, remedy
        )


def _batches(words: Set[str]) -> list[list[str]]:
    """Group the words for reporting: one to a problem, or all in one if there are many."""
    return [sorted(words)] if len(words) > _MOST_LISTED else [[word] for word in words]


def _subject(words: list[str]) -> str:
    first, *others = words
    return f'"{first}" and {len(others)} more are' if others else f'"{first}" is'


def _remedy(folder: Path, action: str, words: list[str], undo: str) -> str:
    command = words_command(folder, action, *words)
    if len(words) == 1:
        return f"Run {command}, or {undo}."
    return f"{reset_advice(folder)} Otherwise run {command}."


def _expected_line(word: str, file: WordFile) -> int:
    """Return the line where a missing word belongs in alphabetical order."""
    last = max(file.lines.values(), default=1)
    return next((line for other, line in file.lines.items() if other > word), last)
