import pytest

from generator.engine.folding import Alphabet
from generator.engine.phrases import breaks_in, fold_phrase

ALPHABET = Alphabet((*"abcdefghijklmnopqrstuvwxyz", "sz"), {"é": "e", "œ": "oe"})


@pytest.mark.parametrize(
    ("text", "word", "breaks"),
    [
        ("perro", "perro", {}),
        ("Por\u00a0 favor", "porfavor", {3: " "}),
        ("arc-en‑ciel", "arcenciel", {3: "-", 5: "-"}),
        ("œuf dur", "oeufdur", {4: " "}),
        ("kis zab", "k|i|s|z|a|b", {3: " "}),
        ("sza - ba", "sz|a|b|a", {2: "-"}),
        (" -ito ", "ito", {}),
    ],
)
def test_a_phrase_is_its_tiles_and_where_they_part(text, word, breaks):
    assert (fold_phrase(text, ALPHABET), breaks_in(text, ALPHABET)) == (word, breaks)
