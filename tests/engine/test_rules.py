"""The reference engine, against cases worked out from the rules, and their properties."""

import json
from collections import Counter
from dataclasses import asdict
from datetime import date, timedelta
from pathlib import Path
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.engine.clues import contradiction, hard_mode_violation
from generator.engine.edits import Edit
from generator.engine.folding import Alphabet
from generator.engine.schedule import Schedule
from generator.engine.scoring import keyboard_state, score

RULES = json.loads((Path(__file__).parents[1] / "vectors/from-the-rules.json").read_text("utf-8"))
FIRST_DAY = date(2026, 1, 1)
FIVE = frozenset(letter * 5 for letter in "abcde")

words = st.text("abcd", min_size=5, max_size=5)


def days(schedule, count, start=0):
    return [schedule.word_on(FIRST_DAY + timedelta(start + day)) for day in range(count)]


@pytest.mark.parametrize(("guess", "answer", "colours"), RULES["scoring"])
def test_scoring(guess, answer, colours):
    assert score(guess, answer) == colours


@pytest.mark.parametrize("case", RULES["keyboard"])
def test_keyboard(case):
    assert keyboard_state(case["guesses"], case["answer"]) == case["keys"]


@pytest.mark.parametrize("case", RULES["clues"])
def test_clues(case):
    for name, check in (("hard", hard_mode_violation), ("doubt", contradiction)):
        violation = check(case["guess"], case["earlier"], case["answer"])
        assert (violation and asdict(violation)) == case[name]


@pytest.mark.parametrize("case", RULES["schedule"])
def test_edits(case):
    names = dict(zip("01234", days(Schedule("xx", "s", FIRST_DAY, FIVE), 5), strict=True))
    names |= {"x": "xxxxx", "y": "yyyyy"}
    edits = [Edit(FIRST_DAY + timedelta(d), action, names[n]) for d, action, n in case["edits"]]
    expected = [names[name] for name in case["days"].replace(" ", "")]
    assert days(Schedule("xx", "s", FIRST_DAY, FIVE, tuple(edits)), len(expected)) == expected


def test_the_seeded_order_never_changes():
    schedule = Schedule("xx", "s", FIRST_DAY, frozenset(letter * 5 for letter in ascii_lowercase))
    assert "".join(word[0] for word in days(schedule, 26)) == "abuqgvpylxckhtfdzniwesomjr"


def test_dates_before_the_first_day_get_a_word():
    schedule = Schedule("xx", "s", FIRST_DAY, FIVE)
    assert days(schedule, 5, start=-5) == days(schedule, 5)


@given(words, words)
def test_each_letter_of_the_answer_lights_one_tile(guess, answer):
    tiles = zip(guess, score(guess, answer), strict=True)
    lit = Counter(letter for letter, colour in tiles if colour != "-")
    assert lit == Counter(guess) & Counter(answer)


@given(words, st.lists(words, max_size=3), words)
def test_a_guess_is_doubted_exactly_when_it_cannot_be_the_answer(guess, earlier, answer):
    fits = all(score(row, guess) == score(row, answer) for row in earlier)
    assert (contradiction(guess, earlier, answer) is None) == fits


def test_folding_keeps_the_alphabets_own_letters():
    alphabet = Alphabet("abceloprsuæøå", {"é": "e", "œ": "oe"})
    texts = ["BLÅBÆR", "bla\u030abær", "SŒUR", "spe\u0301", "bläs", "a b"]
    assert [alphabet.fold(text) for text in texts] == [
        "blåbær",
        "blåbær",
        "soeur",
        "spe",
        None,
        None,
    ]
