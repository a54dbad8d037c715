"""Making a list's clues, links and meanings agree with its sheet again."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from generator.editing.open_list import OpenList
from generator.engine.folding import Alphabet
from generator.engine.phrases import fold_phrase
from generator.files.tables import Columns, read_table, table_line
from generator.importing.cells import Reading
from generator.importing.given_answers import AnswerSheet, GivenAnswers
from generator.importing.new_list import stop_at_errors
from generator.problems import Problems
from generator.words.folder.clues import CLUES_FILE, clues_text, read_clues
from generator.words.word_list import Card

_MEANING_COLUMNS = Columns(("word", "meaning"), ("by",))


def update_texts(
    opened: OpenList, given: GivenAnswers, sheet: AnswerSheet, reading: Reading
) -> tuple[dict[str, Card], set[str]]:
    """Return all of the list's cards, and the words whose card or meaning has changed."""
    cards, reworded = _update_cards(opened, given, sheet, reading.problems)
    if sheet.has("meaning"):
        reworded |= _update_meanings(opened, given, reading)
    return cards, reworded


def _update_cards(
    opened: OpenList, given: GivenAnswers, sheet: AnswerSheet, problems: Problems
) -> tuple[dict[str, Card], set[str]]:
    """A word that has left the sheet keeps its card, for the days that it has had."""
    alphabet = opened.settings.alphabet
    known = opened.schedule.every_word.union(opened.guesses, opened.answers)
    faults, reworded = Problems(), set()
    cards = read_clues(opened.folder, alphabet, known, faults)
    for word in given.lines:
        old, new = cards.get(word, Card()), given.cards.get(word, Card())
        clue = new.clue if sheet.has("clue") else old.clue
        new = replace(new, clue=clue, link=new.link if sheet.has("link") else old.link)
        if new != old:
            cards[word] = new
            reworded.add(word)
    if reworded:
        _stop_before_losing_rows(faults, problems)
        kept = {word: card for word, card in cards.items() if card != Card()}
        opened.other_files[opened.folder / CLUES_FILE] = clues_text(kept, alphabet)
    return cards, reworded


def _update_meanings(opened: OpenList, given: GivenAnswers, reading: Reading) -> set[str]:
    """Rewrite the rows of the words whose meaning has changed, and keep the others."""
    path = opened.folder / "meanings" / f"{reading.meanings_in}.tsv"
    faults = Problems()
    headings, rows = _meaning_rows(path, opened.settings.alphabet, faults)
    changed = {
        word: given.meanings.get(word, "")
        for word in given.lines
        if given.meanings.get(word, "") != "".join(cells[1] for cells in rows.get(word, ()))
    }
    for word, meaning in changed.items():
        rows[word] = [[opened.written(word), meaning, "maintainer"]] if meaning else []
    if changed:
        _stop_before_losing_rows(faults, reading.problems)
        lines = [headings, *(row for word in sorted(rows) for row in rows[word])]
        opened.other_files[path] = "".join(map(table_line, lines))
    return set(changed)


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
