"""Making a list's clues, links and meanings agree with its sheet again."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from generator.editing.open_list import OpenList
from generator.files.tables import read_table
from generator.importing.cells import Reading
from generator.importing.given_answers import AnswerSheet, GivenAnswers
from generator.importing.new_list import stop_at_errors
from generator.problems import Problems
from generator.words.folder.clues import clues_text
from generator.words.folder.meanings_table import (
    MEANING_COLUMNS,
    meanings_file,
    meanings_text,
    word_in_cell,
)
from generator.words.word_list import Card


def update_texts(
    opened: OpenList, given: GivenAnswers, sheet: AnswerSheet, reading: Reading
) -> set[str]:
    """Update the cards and the meanings, and return the words for which either has changed."""
    reworded = _update_cards(opened, given, sheet, reading.problems)
    if sheet.has("meaning"):
        reworded |= _update_meanings(opened, given, reading)
    return reworded


def _update_cards(
    opened: OpenList, given: GivenAnswers, sheet: AnswerSheet, problems: Problems
) -> set[str]:
    """A word that has left the sheet keeps its card, for the days that it has had."""
    alphabet = opened.settings.alphabet
    faults, reworded = Problems(), set()
    cards = opened.cards = opened.read_cards(faults)
    has_clues, has_links = sheet.has("clue"), sheet.has("link")
    for word in given.lines:
        old, new = cards.get(word, Card()), given.cards.get(word, Card())
        clue = new.clue if has_clues else old.clue
        new = replace(new, clue=clue, link=new.link if has_links else old.link)
        if new != old:
            cards[word] = new
            reworded.add(word)
    if reworded:
        file, changed = opened.clue_file, {word: cards[word] for word in reworded}
        _stop_before_losing_rows(faults, problems)
        opened.other_files[file.path] = clues_text(changed, alphabet, file.sheet)
    return reworded


def _update_meanings(opened: OpenList, given: GivenAnswers, reading: Reading) -> set[str]:
    """Rewrite the rows of the words whose meaning has changed, and keep the others."""
    alphabet, language = opened.settings.alphabet, reading.meanings_in or reading.language
    path, faults = opened.folder / meanings_file(language), Problems()
    table = read_table(path, MEANING_COLUMNS, faults) if path.exists() else None
    old = defaultdict(set)
    for _, (cell, meaning, *_) in table.rows if table else ():
        old[word_in_cell(cell, given.lines, alphabet)].add(meaning)
    new = {word: given.meanings.get(word, "") for word in given.lines}
    changed = {word: text for word, text in new.items() if old[word] - {""} != {text} - {""}}
    if changed:
        _stop_before_losing_rows(faults, reading.problems)
        opened.other_files[path] = meanings_text(language, changed, alphabet, table)
    return set(changed)


def _stop_before_losing_rows(faults: Problems, problems: Problems) -> None:
    """A file is written anew from what was read of it, so all of it must have been read."""
    problems.include_first(faults, "error")
    stop_at_errors(problems)


def meanings_language(folder: Path, language: str) -> str:
    """Return the language of a sheet's meanings, where nobody has named it."""
    found = [path.stem for path in folder.glob("meanings/*.tsv")]
    return found[0] if len(found) == 1 else language
