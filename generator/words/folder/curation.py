"""Remarks on single words: decisions in `curation.tsv`, and an import's notes in `notes.tsv`.

A decision overrides the rules that chose a list's words. A note only informs whoever reviews the
list.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from generator.engine.folding import Alphabet
from generator.engine.phrases import fold_phrase
from generator.files.table_merge import merge_tables
from generator.files.table_writer import table_text
from generator.files.tables import Columns, Sheet, empty_table, parse_table, read_table
from generator.files.text import read_undamaged
from generator.language_tags import base_language
from generator.locations import BUNDLED
from generator.problems import Problems, suggest
from generator.words.folder.word_files import WordError, fold_word, proper_spellings

CURATION_FILE = "curation.tsv"

REASONS = (
    "inflected",
    "name",
    "obscure",
    "vulgar",
    "slur",
    "missing",
    "foreign",
    "informal",
    "abbreviation",
    "regional",
    "sensitive",
    "other",
    "reviewed",
)

_COLUMNS = Columns(("word", "decision", "reason", "by"), ("note",), free_text="note")
_CHOICES = {
    "decision": ("answer", "guess", "ban"),
    "reason": REASONS,
    "by": ("model", "maintainer"),
}


@dataclass(frozen=True, order=True)
class Decision:
    """Whether a word is an answer, a guess or banned, with the reason and who decided it.

    `word` is its proper spelling, or several with spaces between.
    `decision` is "answer", "guess" (accepted, but no answer) or "ban" (in neither list).
    """

    word: str
    decision: str
    reason: str
    by: str
    note: str = ""

    @property
    def spellings(self) -> tuple[str, ...]:
        """Each spelling of the word."""
        return tuple(self.word.split())

    @property
    def blocks(self) -> bool:
        """Whether the word is banned, or accepted as a vulgar guess."""
        return self.decision == "ban" or (self.decision, self.reason) == ("guess", "vulgar")

    @property
    def is_review(self) -> bool:
        """Whether a person has chosen the word as an answer."""
        return (self.decision, self.by) == ("answer", "maintainer")


@dataclass
class Curation:
    """The decisions by folded word, and the table and alphabet they were read with, if any."""

    decisions: dict[str, Decision] = field(default_factory=dict)
    sheet: Sheet | None = None
    alphabet: Alphabet | None = None

    def text(self) -> str:
        """Return the file with these decisions, and with whatever the owner has added to it."""
        sheet = self.sheet or empty_table(_COLUMNS)
        rows: dict[str, list[str] | None] = {self._word(cells[0]): None for _, cells in sheet.rows}
        for word, row in self.decisions.items():
            rows[word] = [row.word, row.decision, row.reason, row.by, row.note]
        return table_text(CURATION_FILE, sheet, rows, self._word, sort_key=str)

    def take_additions(self, base: "Curation", theirs: "Curation") -> None:
        """Merge another branch's comments and columns into the table. The decisions stay."""
        sheets = (each.sheet or empty_table(_COLUMNS) for each in (base, self, theirs))
        self.sheet, _ = merge_tables(*sheets)

    def _word(self, spellings: str) -> str:
        first = spellings.partition(" ")[0]
        return (self.alphabet and fold_phrase(first, self.alphabet)) or first


def read_curation(path: Path, alphabet: Alphabet, problems: Problems) -> Curation:
    """Return the file's decisions, or none if the list has no such file."""
    text = read_undamaged(path, problems) if path.exists() else None
    return Curation() if text is None else parse_curation(text, path, alphabet, problems)


def parse_curation(text: str, path: Path, alphabet: Alphabet, problems: Problems) -> Curation:
    """Do as `read_curation` does, with a text for the file at `path`."""
    file_problems = Problems()
    sheet = parse_table(text, path, _COLUMNS, file_problems)
    if sheet is None:
        problems.include(file_problems)
        return Curation()
    decisions: dict[str, Decision] = {}
    for line, cells in sheet.rows:
        try:
            word, decision = _read_row(cells, sheet, alphabet)
            if decisions.setdefault(word, decision) != decision:
                cause = f'"{word}" already has another decision.'
                raise WordError("curation-conflict", cause, "Keep one row for each word.")
        except WordError as error:
            error.report(path, line, file_problems)
    # Even a warning counts as an error, since the next edit would write the file without that row.
    problems.include_first(file_problems, "error")
    return Curation(decisions, sheet, alphabet)


def slurs_in(decisions: Mapping[str, Decision]) -> set[str]:
    """Return the words that are banned as slurs."""
    return {word for word, row in decisions.items() if row.reason == "slur"}


def bundled_reasons(language: str) -> dict[str, set[str]]:
    """Return the spellings that a language's ready list, if it has one, gives each reason.

    All Norwegian gets those of Bokmål, since the same words offend in Nynorsk.
    """
    base = base_language(language)
    path = BUNDLED / "wordlists" / ("nb" if base in ("nn", "no") else base) / CURATION_FILE
    sheet = read_table(path, _COLUMNS, Problems()) if path.exists() else None
    spellings: dict[str, set[str]] = {}
    for _, (spelled, _, reason, *_) in sheet.rows if sheet else ():
        spellings.setdefault(reason, set()).update(spelled.lower().split())
    return spellings


def apply_decision(
    word: str,
    row: Decision,
    answers: dict[str, tuple[str, ...]],
    guesses: dict[str, tuple[str, ...]],
    vulgar: set[str],
) -> None:
    """Move a folded word into the collections that its decision names, and out of the others."""
    answers.pop(word, None)
    guesses.pop(word, None)
    vulgar.discard(word)
    spellings = proper_spellings(word, row.spellings)
    if row.decision == "answer":
        answers[word], guesses[word] = spellings, ()
    elif row.decision == "guess":
        guesses[word] = spellings
        if row.reason == "vulgar":
            vulgar.add(word)


def _read_row(cells: list[str], sheet: Sheet, alphabet: Alphabet) -> tuple[str, Decision]:
    if not all(cells[:4]):
        columns = ", ".join(_COLUMNS.required)
        remedy = f"Give {columns} and any note, with a {sheet.separator_name} between them."
        raise WordError("curation-row", "This row lacks a column.", remedy)
    spelled = " ".join(map(alphabet.spelling, cells[0].split()))
    verdict, reason, by = (cell.lower() for cell in cells[1:4])
    decision = Decision(spelled, verdict, reason, by, cells[4])
    for column, choices in _CHOICES.items():
        if (value := getattr(decision, column)) not in choices:
            cause = f'The column "{column}" cannot hold "{value}".'
            raise WordError("curation-row", cause, suggest(value, choices))
    word, *others = {fold_word(spelling, alphabet) for spelling in decision.spellings}
    if others:
        cause = f'"{decision.word}" is more than one word.'
        raise WordError("curation-row", cause, "Give each word a row of its own.")
    return word, decision


NOTES_FILE = "notes.tsv"

NOTE_COLUMNS = Columns(("word", "kind", "note"), free_text="note")
_NOTE_KINDS = ("doubt", "no-answer")


@dataclass(frozen=True)
class Note:
    """A sentence about a word.

    `kind` is "doubt" for an answer that deserves a second look, and "no-answer" for a guess that
    was not made an answer.
    """

    kind: str
    text: str


def notes_text(notes: Mapping[str, Note]) -> str:
    """Return the file for some notes, which are given by folded word."""
    rows = {word: (word, note.kind, note.text) for word, note in notes.items()}
    return table_text(NOTES_FILE, empty_table(NOTE_COLUMNS), rows)


def read_notes(folder: Path, alphabet: Alphabet, problems: Problems) -> dict[str, Note]:
    """Return the notes by folded word. A list need not have the file, and a bad row is left out."""
    path, file_problems = folder / NOTES_FILE, Problems()
    sheet = read_table(path, NOTE_COLUMNS, file_problems) if path.exists() else None
    notes = {}
    for line, (written, kind, text, *_) in sheet.rows if sheet else ():
        try:
            if kind.lower() not in _NOTE_KINDS:
                cause = f'The column "kind" cannot hold "{kind}".'
                raise WordError("note-row", cause, suggest(kind, _NOTE_KINDS))
            notes[fold_word(written, alphabet)] = Note(kind.lower(), text)
        except WordError as error:
            file_problems.warning(path, line, error.kind, str(error), error.remedy)
    problems.include_first(file_problems)
    return notes
