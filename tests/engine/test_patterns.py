from itertools import product

import numpy as np
import pytest

from generator.engine.patterns import Lexicon, answers_left_in_batches, colours, count_groups
from generator.engine.scoring import score

WORDS = list(map("".join, product("aж𐐨", repeat=5)))


def test_the_table_agrees_with_the_scorer_on_every_arrangement_of_three_letters():
    lexicon = Lexicon(WORDS, [])
    found = [[colours(pattern) for pattern in row] for row in lexicon.patterns.tolist()]
    assert found == [[score(guess, answer) for guess in WORDS] for answer in WORDS]


@pytest.mark.parametrize("count", [1, 2, 64, 65, 243])
def test_groups_are_counted_alike_for_few_answers_and_many(count):
    patterns = Lexicon(WORDS[:count], WORDS).patterns
    assert count_groups(patterns).tolist() == [len(np.unique(column)) for column in patterns.T]


def test_an_opener_leaves_its_group_and_a_win_leaves_nothing():
    answers = ["batch", "catch", "latch"]
    (left,) = answers_left_in_batches(answers, [*answers, "blxxx", "zzzzz"])
    assert left == {"batch": 4, "catch": 4, "latch": 4, "blxxx": 3, "zzzzz": 9}


def test_answers_come_first_and_blocked_words_are_scored_but_not_suggested():
    lexicon = Lexicon(["match", "batch"], ["zzzzz", "batch", "aaaaa"], blocked=["qqqqq", "zzzzz"])
    assert lexicon.words == ("match", "batch", "aaaaa", "qqqqq", "zzzzz")
    assert lexicon.suggestible.tolist() == [True, True, True, False, False]
