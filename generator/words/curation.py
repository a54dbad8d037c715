"""`curation.tsv`: decisions on single words, which override the rules of a derivation."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass
from pathlib import Path

from generator.engine.folding import Alphabet
from generator.problems import Problems, suggest
from generator.textfile import read_text, write_text
from generator.words.word_files import WordError, fold_word, proper_spellings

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
)

_COLUMNS = ("word", "decision", "reason", "by", "note")
_CHOICES = {
    "decision": ("answer", "guess", "ban"),
    "reason": REASONS,
    "by": ("model", "maintainer"),
}


@dataclass(frozen=True, order=True)
class Decision:
    """What a word is, and why. `word` is its proper spelling, or several with spaces between.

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


def read_curation(path: Path, alphabet: Alphabet, problems: Problems) -> dict[str, Decision]:
    """Return the decisions by folded word. A list need not have the file."""
    text = read_text(path, problems) if path.exists() else None
    decisions: dict[str, Decision] = {}
    for number, line in enumerate((text or "").split("\n"), 1):
        cells = [cell.strip() for cell in line.rstrip().split("\t", len(_COLUMNS) - 1)]
        if not any(cells) or [cell.lower() for cell in cells[:2]] == list(_COLUMNS[:2]):
            continue
        try:
            word, decision = _read_row(cells, alphabet)
            if decisions.setdefault(word, decision) != decision:
                cause = f'"{word}" already has another decision.'
                raise WordError("curation-conflict", cause, "Keep one row for each word.")
        except WordError as error:
            error.report(path, number, problems)
    return decisions


def write_curation(path: Path, decisions: Mapping[str, Decision]) -> None:
    """Write the decisions in the order of their spellings."""
    rows = [_COLUMNS, *map(astuple, sorted(decisions.values()))]
    write_text(path, "".join("\t".join(row).rstrip() + "\n" for row in rows))


def apply_decision(
    word: str,
    row: Decision,
    answers: dict[str, tuple[str, ...]],
    guesses: dict[str, tuple[str, ...]],
    vulgar: set[str],
) -> None:
    """Put a folded word where its decision says, and nowhere else."""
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


def _read_row(cells: list[str], alphabet: Alphabet) -> tuple[str, Decision]:
    if len(cells) < len(_COLUMNS) - 1 or not cells[0]:
        remedy = f"Give {', '.join(_COLUMNS[:-1])} and any note, with a tab between them."
        raise WordError("curation-row", "This row lacks a column.", remedy)
    decision = Decision(*(cell.lower() for cell in cells[:4]), *cells[4:])
    for column, choices in _CHOICES.items():
        if (value := getattr(decision, column)) not in choices:
            cause = f'The column "{column}" cannot hold "{value}".'
            raise WordError("curation-row", cause, suggest(value, choices))
    word, *others = {fold_word(spelling, alphabet) for spelling in decision.spellings}
    if others:
        cause = f'"{decision.word}" is more than one word.'
        raise WordError("curation-row", cause, "Give each word a row of its own.")
    return word, decision
