"""Words as rows of tiles, in every shape. The client meets the same cases in the vectors."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.engine.clues import contradiction, hard_mode_violation
from generator.engine.folding import Alphabet
from generator.engine.patterns import Lexicon, colours
from generator.engine.scoring import score
from generator.engine.tiles import LENGTHS, SEPARATOR, TRY_COUNTS, tiles_of
from tests.engine.both_coaches import client_reviews, python_reviews
from tests.vectors.shapes import TILES, WRITING, random_word


@st.composite
def rounds(draw):
    """An alphabet, and a few of its words of one length."""
    letters = draw(st.lists(st.sampled_from(TILES), min_size=2, max_size=5, unique=True))
    alphabet, length = Alphabet(tuple(letters), {}), draw(st.sampled_from(LENGTHS))
    rows = st.lists(st.sampled_from(letters), min_size=length, max_size=length)
    words = rows.map(lambda row: alphabet.fold(SEPARATOR.join(row)))
    return alphabet, draw(st.lists(words, min_size=2, max_size=5, unique=True))


@pytest.mark.parametrize("name", WRITING)
def test_each_writing_system_is_read_by_its_own_rules(name):
    alphabet, words = WRITING[name]
    assert {text: alphabet.fold(text) for text in words} == words


def test_a_word_is_written_and_drawn_as_its_language_does():
    hungarian, hebrew, yoruba = (WRITING[name][0] for name in ("Hungarian", "Hebrew", "Yoruba"))
    assert hungarian.fold("ház|sor") == "h|á|z|s|o|r"
    assert [hungarian.written(w) for w in ("h|á|z|s|o|r", "a|sz|t|a|l")] == ["ház|sor", "asztal"]
    assert hebrew.drawn("ילדימ") == list("ילדים")
    assert [yoruba.face(tile) for tile in ("ß", "\u0301", "ि")] == ["ẞ", "◌\u0301", "ि"]


@given(rounds())
def test_a_written_word_is_read_back_as_the_same_tiles(case):
    alphabet, words = case
    assert [alphabet.fold(alphabet.written(word)) for word in words] == words


@given(rounds())
def test_each_tile_of_the_answer_lights_one_tile(case):
    answer, guess, *_ = case[1]
    scored = zip(tiles_of(guess), score(guess, answer), strict=True)
    lit = Counter(tile for tile, colour in scored if colour != "-")
    assert lit == Counter(tiles_of(guess)) & Counter(tiles_of(answer))


@given(rounds())
def test_hard_mode_allows_every_guess_that_could_be_the_answer(case):
    answer, guess, *earlier = case[1]
    fits = all(score(row, guess) == score(row, answer) for row in earlier)
    assert (contradiction(guess, earlier, answer) is None) == fits
    assert not (fits and hard_mode_violation(guess, earlier, answer))


@given(rounds())
def test_the_table_of_patterns_agrees_with_scoring(case):
    lexicon = Lexicon(case[1], case[1])
    for (row, answer), (column, guess) in product(enumerate(lexicon.words), repeat=2):
        assert colours(int(lexicon.patterns[row, column]), lexicon.length) == score(guess, answer)
    assert lexicon.patterns[0, 0] == 3**lexicon.length - 1


@pytest.mark.parametrize("length", LENGTHS)
def test_both_coaches_agree_at_every_length(length):
    """The words differ in only a few positions, so that the search has to go deep."""
    random, alphabet = Random(length), Alphabet(("a", "s", "z", "sz", "ж", "ि", "𐐨"), {})
    pattern = tiles_of(random_word(random, alphabet, length))
    varied = random.sample(range(length), min(length, 4))

    def word():
        row = (random.choice(alphabet.letters) if i in varied else t for i, t in enumerate(pattern))
        return alphabet.fold(SEPARATOR.join(row))

    accepted = list(dict.fromkeys(word() for _ in range(200)))
    words = {"answers": sorted(accepted[:90]), "accepted": accepted, "vulgar": accepted[-5:]}
    questions = []
    for hard, tries in product((False, True), (TRY_COUNTS[0], random.choice(TRY_COUNTS))):
        answer, guesses = random.choice(words["answers"]), []
        for guess in random.sample(accepted, len(accepted)):
            is_over = answer in guesses or len(guesses) == tries
            if not is_over and not (hard and hard_mode_violation(guess, guesses, answer)):
                guesses.append(guess)
        question = {"answer": answer, "guesses": guesses, "hard": hard, "tries": tries}
        questions.append(question | {"opening": {"word": words["answers"][0]}})
    assert client_reviews(words, questions) == python_reviews(words, questions)
