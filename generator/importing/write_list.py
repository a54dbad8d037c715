"""Writing a new list's folder: its words, its settings, its lock and its figures."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path

from generator.engine.folding import Alphabet
from generator.files.tables import table_line
from generator.files.text import write_text
from generator.importing.credits import dictionary_notice
from generator.importing.list_file import DICTIONARY_NOTICE, list_toml, notice_file
from generator.importing.new_list import NewList
from generator.problems import Problems, RefusalError
from generator.words.analysis import refresh_analysis
from generator.words.clue_file import write_clues
from generator.words.edit import relock
from generator.words.list_settings import LIST_FILE
from generator.words.lock.first_deploy import mark_not_deployed
from generator.words.lock.lock_file import Calendar
from generator.words.notes import write_notes
from generator.words.read import read_list
from generator.words.word_files import FAMILIAR_FILE, Words, write_word_file, write_word_files


def write_list(
    new: NewList, folder: Path, calendar: Calendar, meanings_language: str, today: date
) -> None:
    """Write the whole list into a folder that does not exist yet."""
    alphabet = new.settings.alphabet
    write_text(folder / LIST_FILE, list_toml(new.settings, new.uncredited))
    for source in new.settings.sources:
        write_text(folder / notice_file(source), source.notice)
    if new.uncredited:
        write_text(folder / DICTIONARY_NOTICE, dictionary_notice(new.uncredited))
    answers, guesses = _spelled(new.answers), _spelled(new.guesses)
    write_word_files(folder, answers, guesses, new.vulgar, alphabet)
    if new.familiar:
        write_word_file(folder / FAMILIAR_FILE, _spelled(new.familiar), alphabet)
    if new.notes:
        write_notes(folder, new.notes)
    if new.clues:
        write_clues(folder, new.clues, alphabet)
    if new.meanings:
        _write_meanings(folder / "meanings" / f"{meanings_language}.tsv", new.meanings, alphabet)
    mark_not_deployed(folder, today)
    problems = Problems()
    relock(folder, calendar.seed, calendar.first_day, problems, new.pins)
    word_list = None if problems.errors else read_list(folder, calendar, problems)
    if word_list is None:
        causes = [f"{p.path.name}: {p.cause}" for p in problems if p.severity == "error"]
        raise RefusalError("\n".join(["These words do not make a list.", *causes[:5]]))
    refresh_analysis(word_list)


def _spelled(words: Mapping[str, list[str]]) -> Words:
    return {word: tuple(dict.fromkeys(spellings)) for word, spellings in words.items()}


def _write_meanings(path: Path, meanings: Mapping[str, str], alphabet: Alphabet) -> None:
    rows = [(alphabet.written(word), meanings[word], "maintainer") for word in sorted(meanings)]
    write_text(path, "".join(map(table_line, [("word", "meaning", "by"), *rows])))
