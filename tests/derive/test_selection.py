from string import ascii_lowercase

from generator.derive.selection import Selection, curate, fold_all
from generator.engine.folding import Alphabet
from generator.words.folder.curation import Decision

ALPHABET = Alphabet(ascii_lowercase, {"é": "e", "è": "e", "ê": "e", "œ": "oe"})


def test_words_are_counted_in_tiles_and_merged_when_they_fold_alike():
    spellings = ["pêche", "péché", "cœur", "cœurs", "temps", "Paris", "ab-cd", "mot"]
    assert fold_all(spellings, ALPHABET) == {
        "coeur": ("cœur",),
        "peche": ("péché", "pêche"),
        "temps": (),
    }


def test_decisions_override_the_rules():
    selection = Selection({"pêche", "élève", "merde", "aaaaa"}, {"fêtes", "zèbre", "bbbbb"})
    rows = [
        ("élève", "guess", "other"),
        ("merde", "guess", "vulgar"),
        ("aaaaa", "ban", "slur"),
        ("bbbbb", "ban", "slur"),
        ("zèbre zébré", "answer", "missing"),
        ("cyber", "guess", "missing"),
    ]
    decisions = {ALPHABET.fold(row[0][:5]): Decision(*row, "model") for row in rows}
    answers, guesses, vulgar = curate(selection, decisions, ALPHABET)
    assert answers == {"peche": ("pêche",), "zebre": ("zèbre", "zébré")}
    assert guesses == {
        **dict.fromkeys(["peche", "zebre", "merde", "cyber"], ()),
        "fetes": ("fêtes",),
        "eleve": ("élève",),
    }
    assert vulgar == {"merde"}
