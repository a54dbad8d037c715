"""A list's settings and word files, read together and checked against each other."""

from dataclasses import dataclass
from pathlib import Path

from generator.problems import Problems
from generator.tomlfile import read_toml
from generator.words.commands import words_command
from generator.words.files import ANSWERS_FILE, GUESSES_FILE, VULGAR_FILE, WordFile, read_word_file
from generator.words.model import ListSettings
from generator.words.settings import LIST_FILE, read_list_settings


@dataclass(frozen=True)
class ListFiles:
    """What `wordlists/ID/` says, apart from its lock."""

    folder: Path
    settings: ListSettings
    answers: WordFile
    guesses: WordFile
    vulgar: WordFile

    def accepted(self) -> dict[str, int]:
        """Return the words of all three files as keys, nearly in order, so they sort quickly."""
        return self.guesses.lines | self.answers.lines | self.vulgar.lines


def read_list_files(folder: Path, problems: Problems) -> ListFiles | None:
    """Return all that is sound in the files, or None if one of them cannot be read at all."""
    settings = read_list_settings(folder, problems)
    if settings is None:
        return None
    answers = read_word_file(folder / ANSWERS_FILE, settings.alphabet, problems)
    guesses = read_word_file(folder / GUESSES_FILE, settings.alphabet, problems)
    vulgar: WordFile | None = WordFile(folder / VULGAR_FILE)
    if (folder / VULGAR_FILE).exists():
        vulgar = read_word_file(folder / VULGAR_FILE, settings.alphabet, problems)
    if answers is not None and not answers.lines:
        cause = "This list has no answers."
        problems.error(answers.path, 1, "empty-list", cause, "Write one word on each line.")
        return None
    if answers is None or guesses is None or vulgar is None:
        return None
    return ListFiles(folder, settings, answers, guesses, vulgar)


def check_vulgar(files: ListFiles, problems: Problems) -> None:
    """Report each vulgar word among the answers."""
    for word in files.vulgar.lines.keys() & files.answers.lines.keys():
        cause = f'"{word}" is an answer, but {VULGAR_FILE} has it too.'
        command = words_command(files.folder, "remove", word, "--reason", "vulgar")
        remedy = f"Run {command}, or delete line {files.vulgar.lines[word]} of {VULGAR_FILE}."
        line = files.answers.lines[word]
        problems.error(files.answers.path, line, "vulgar-answer", cause, remedy)


def check_examples(files: ListFiles, problems: Problems) -> None:
    """Report each example word that a player could not guess."""
    accepted = files.accepted()
    for role, word in files.settings.examples.items():
        if word not in accepted and (table := read_toml(files.folder / LIST_FILE, problems)):
            cause = f'The list does not accept the example word "{word}".'
            remedy = f"Choose another, or run {words_command(files.folder, 'accept', word)}."
            table.table("examples").error(role, "example-word", cause, remedy)
