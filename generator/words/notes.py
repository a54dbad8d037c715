"""`notes.tsv`: what the rules of an import found out about single words."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from generator.engine.folding import Alphabet
from generator.files.tables import Columns, read_table, table_line
from generator.files.text import write_text
from generator.problems import Problems, suggest
from generator.words.word_files import WordError, fold_word

NOTES_FILE = "notes.tsv"

_COLUMNS = Columns(("word", "kind", "note"), free_text="note")
_KINDS = ("doubt", "no-answer")


@dataclass(frozen=True)
class Note:
    """A sentence about a word.

    `kind` is "doubt" for an answer that deserves a second look, and "no-answer" for a guess that
    was not made an answer.
    """

    kind: str
    text: str


def write_notes(folder: Path, notes: Mapping[str, Note]) -> None:
    """Write the notes, which are given by folded word."""
    rows = [_COLUMNS.names, *((word, notes[word].kind, notes[word].text) for word in sorted(notes))]
    write_text(folder / NOTES_FILE, "".join(map(table_line, rows)))


def read_notes(folder: Path, alphabet: Alphabet, problems: Problems) -> dict[str, Note]:
    """Return the notes by folded word. A list need not have the file, and a bad row is left out."""
    path, own = folder / NOTES_FILE, Problems()
    sheet = read_table(path, _COLUMNS, own) if path.exists() else None
    notes = {}
    for line, (written, kind, text, *_) in sheet.rows if sheet else ():
        try:
            if kind.lower() not in _KINDS:
                cause = f'The column "kind" cannot hold "{kind}".'
                raise WordError("note-row", cause, suggest(kind, _KINDS))
            notes[fold_word(written, alphabet)] = Note(kind.lower(), text)
        except WordError as error:
            own.warning(path, line, error.kind, str(error), error.remedy)
    problems.include_first(own)
    return notes
