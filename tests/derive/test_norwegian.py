import pytest

from generator.derive.norwegian import choose

FORMS = {
    "noun": {
        "side": "side",
        "sider": "sider sideren",
        "lære": "lære lærer",
        "lærer": "læreren",
        "hus": "hus huset",
        "stein": "stein",
        "mazda": "mazda",
        "piano": "piano pianoet",
        "kvise": "kvise",
        "uke": "uke uken",
        "time": "time",
    },
    "verb": {"steine": "steine stein"},
}
NORWEGIAN = {
    **dict.fromkeys(["side", "sider", "lære", "lærer", "hus", "huset", "stein", "steine"], 500),
    **dict.fromkeys(["læreren", "piano", "ukens", "times"], 410),
    **dict.fromkeys(["mazda", "pianoet"], 330),
    **dict.fromkeys(["sideren", "kvise", "sides"], 160),
}
ENGLISH = {"mazda": 330, "piano": 440, "times": 550}


@pytest.fixture
def selection():
    lemmas = {
        kind: {form: [lemma] for lemma, forms in table.items() for form in forms.split()}
        for kind, table in FORMS.items()
    }
    return choose(lemmas, {"fordi"}, NORWEGIAN, ENGLISH)


@pytest.mark.parametrize("word", ["stein", "lærer", "piano"])
def test_a_headword_that_is_common_as_such_is_an_answer(selection, word):
    assert word in selection.answers


@pytest.mark.parametrize("word", ["huset", "sider", "mazda", "kvise", "fordi", "ukens"])
def test_other_words_are_only_guesses(selection, word):
    assert word in selection.guesses - selection.answers


@pytest.mark.parametrize("word", ["sides", "times"])
def test_a_rare_genitive_or_an_english_plural_is_no_guess(selection, word):
    assert word not in selection.guesses
