from itertools import islice, product

import pytest

from generator.words.folder.word_files import search_fault
from tests.words.small_list import locations, problems_in, write


def invented(count, length=5):
    return list(map("".join, islice(product("abcdefghijklm", repeat=length), count)))


@pytest.mark.parametrize(("name", "count"), [("answers.txt", 20_001), ("guesses.txt", 150_001)])
def test_too_large_a_list_is_one_error(folder, name, count):
    write(folder / name, "\n".join(invented(count)))
    assert locations(problems_in(folder)) == [(name, 1, "list-too-large")]


def test_long_words_and_familiar_ones_count_towards_the_coachs_memory():
    assert search_fault(invented(20_000), ()) is None
    assert "30,000 words that the coach" in search_fault(invented(20_000), invented(30_000))[1]
    assert search_fault(invented(15_000, 6), ()) is None
    assert "16,000 answers of 6 letters" in search_fault(invented(16_000, 6), ())[1]
