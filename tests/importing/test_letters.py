"""The alphabet, folding and keyboard that a new list gets."""

import tomllib
from pathlib import Path

import pytest

from generator.importing import letters
from generator.importing.letters import choose_letters
from generator.locations import BUNDLED
from generator.problems import Problems, RefusalError
from generator.publish.render.keyboards import columns
from generator.words.folder.read import read_list_files

TABLE = tomllib.loads(Path(letters.__file__).with_name("keyboards.toml").read_text("utf-8"))


def test_each_usual_keyboard_has_its_alphabet_once_and_fits_a_phone():
    for language, (alphabet, keys, *_) in TABLE.items():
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


@pytest.mark.parametrize("sign", "'’‘ʼʻ`´")
@pytest.mark.parametrize(
    ("language", "written", "word"),
    [
        ("br", "merc_h", "mercʼh"),
        ("haw", "_ōlelo", "ʻōlelo"),
        ("uk", "м_яч", "мʼяч"),
        ("sm", "va_a", "vaʻa"),
        ("fr", "aujourd_hui", "aujourdhui"),
        ("en", "don_t", "dont"),
    ],
)
def test_a_word_is_the_same_with_any_apostrophe(run_import, language, written, word, sign):
    new = run_import(language, answers=f"word,clue\n{written.replace('_', sign)},A clue\n").new
    assert list(new.answers) == [word]
    assert set(word) <= set("".join(new.settings.keyboard))
    assert new.settings.alphabet.fold(written.replace("_", "'")) == word


def test_borrowed_letters_take_an_apostrophe_too(run_import):
    english = read_list_files(BUNDLED / "wordlists/en", Problems())
    assert list(run_import(answers="word\no'clock\n", borrowed=english).new.answers) == ["oclock"]


@pytest.mark.parametrize(("language", "guesses"), [("br", {"kazeg", "marcʼh"}), ("en", {"kazeg"})])
def test_a_dictionarys_apostrophes_count_only_as_letters(run_import, language, guesses):
    answers = "word\nlouarn\nlabous\nbleiz\n"
    new = run_import(language, answers=answers, dictionary="kazeg\nmarc'h\n").new
    assert set(new.guesses) == guesses


@pytest.mark.parametrize(
    ("language", "spellings", "words"),
    [
        ("vi", "nghĩa chữ cận", "nghia chư cân"),
        ("crk", "sîsîp mîcisô", "sîsîp mîcisô"),
        ("nv", "ką́ą́ łééchąą", "kąą łeechąą"),
        ("hur", "θqet kʷasən", "θqet kʷasən"),
    ],
)
@pytest.mark.parametrize("others", [0, 500])
def test_how_rare_a_letter_is_decides_nothing(language, spellings, words, others):
    alphabet = choose_letters(language, ["ban"] * others + spellings.split(), ()).alphabet
    assert list(map(alphabet.fold, spellings.split())) == words.split()


def test_too_many_letters_are_refused():
    with pytest.raises(RefusalError, match="100 different letters"):
        choose_letters("zh", [chr(0x4E00 + number) * 3 for number in range(100)], ())
