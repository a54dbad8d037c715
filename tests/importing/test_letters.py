"""The alphabet, folding and keyboard that a new list gets."""

import tomllib
from pathlib import Path

import pytest

from generator.importing import letters
from generator.importing.letters import choose_letters
from generator.problems import RefusalError
from generator.publish.render.keyboards import columns

TABLE = tomllib.loads(Path(letters.__file__).with_name("keyboards.toml").read_text("utf-8"))


def test_each_usual_keyboard_has_its_alphabet_once_and_fits_a_phone():
    for language, (alphabet, keys) in TABLE.items():
        assert sorted(alphabet) == sorted(set(alphabet)) == sorted(keys.replace(" ", "")), language
        assert columns(keys.split()) <= 12, language


@pytest.mark.parametrize(
    ("language", "spelling", "word"),
    [
        ("sv", "Ångé", "ånge"),
        ("es", "añadí", "añadi"),
        ("de", "Größe", "größe"),
        ("de-CH", "Größe", "grösse"),
        ("tr", "IŞIK", "ışık"),
        ("tr", "kâğıt", "kağıt"),
        ("tr", "web", "web"),
        ("ru", "ёжик", "ежик"),
        ("el", "ήλιος", "ηλιοσ"),
        ("he", "שָׁלוֹם", "שלומ"),
        ("fr", "cœur", "coeur"),
    ],
)
def test_a_language_keeps_its_own_letters_and_folds_the_rest(language, spelling, word):
    assert choose_letters(language, [spelling], ()).alphabet.fold(spelling) == word


@pytest.mark.parametrize(
    ("language", "words"),
    [("fo", "tíðin øðrum"), ("ka", "სახლი წიგნი"), ("hi", "किताब पानी"), ("sr", "kuća reka")],
)
def test_any_other_alphabet_is_taken_from_the_words(language, words):
    found = choose_letters(language, words.split(), ())
    assert not found.is_usual
    assert [found.alphabet.fold(word) for word in words.split()] == words.split()
    assert sorted("".join(found.keyboard)) == sorted(found.alphabet.letters)
    assert all(found.keyboard)


def test_a_dictionarys_few_foreign_letters_get_no_key():
    assert choose_letters("tr", (), ["kitap"] * 500 + ["web"]).alphabet.fold("web") is None


def test_too_many_letters_are_refused():
    with pytest.raises(RefusalError, match="100 different letters"):
        choose_letters("zh", [chr(0x4E00 + number) * 3 for number in range(100)], ())
