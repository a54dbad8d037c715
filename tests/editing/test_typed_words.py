import pytest

from generator.editing.typed_words import is_oddly_spelled
from generator.locations import BUNDLED


@pytest.mark.parametrize(
    ("word", "is_odd"),
    [("qwxzz", True), ("zzzzz", True), ("crnae", True), ("zebra", False), ("blorp", False)],
)
def test_a_slip_is_told_from_a_likely_word(word, is_odd):
    known = (BUNDLED / "wordlists/en/guesses.txt").read_text(encoding="utf-8").split()
    assert is_oddly_spelled(word, set(known) - {word}) == is_odd
