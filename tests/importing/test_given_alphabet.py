"""An import with `--alphabet` has the owner's tiles."""

import pytest

from generator.problems import RefusalError

WELSH = "a b c ch d dd e f ff g ng h i j l ll m n o p ph r rh s t th u w y"


@pytest.mark.parametrize(
    "text", [WELSH, WELSH.upper(), WELSH.replace(" ", ", "), WELSH.replace(" ", ","), f" {WELSH}\n"]
)
def test_a_sheets_words_are_counted_in_tiles(run_import, text):
    new = run_import("cy", answers="llech\nffŵl\nmochyn\n", alphabet=text).new
    assert list(new.answers) == ["ll|e|ch", "ff|w|l", "m|o|ch|y|n"]
    assert new.settings.lengths == range(3, 6)
    assert list(new.settings.alphabet.letters) == WELSH.split()
    assert sorted(key for row in new.settings.keyboard for key in row) == sorted(WELSH.split())
    assert max(map(len, new.settings.keyboard)) <= 11


@pytest.mark.parametrize("aff", [None, "SET UTF-8\nSFX P Y 1\nSFX P 0 dd .\n"])
def test_a_dictionary_gives_words_of_five_tiles_however_many_letters_they_have(run_import, aff):
    words = (
        "9\n" * bool(aff) + "llech\nafonydd\nllaethdy\nchwech\nllechwe\ncanol\nrhychwch\nkilos\n"
    )
    words += "chwythodd\nchwithdd\n" if aff is None else "chwith/P\n"
    found = run_import("cy", dictionary=words, aff=aff, alphabet=WELSH)
    assert sorted(found.new.guesses) == ["canol", "ch|w|i|th|dd", "ll|e|ch|w|e", "rh|y|ch|w|ch"]
    assert found.new.settings.any_letters == set()
    assert "the alphabet lacks, such as 'k'." in found.said


def test_an_answer_with_a_letter_outside_the_alphabet_is_named(run_import):
    found = run_import("cy", answers="bach\nbak\ncab\n", alphabet="a b ch")
    assert list(found.new.answers) == ["b|a|ch"]
    assert [(each.line, each.cause.partition(",")[0]) for each in found.problems] == [
        (2, "\"bak\" has 'k'"),
        (3, "\"cab\" has 'c'"),
    ]


def test_a_tile_may_have_an_apostrophe(run_import):
    new = run_import("br", answers="marc’h\n", alphabet="a c'h m r").new
    assert list(new.answers) == ["m|a|r|cʼh"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "needs a space"),
        ("abc", "needs a space"),
        ("abcdefghijkl ch", "needs a space"),
        ("a b ch CH", "has 'ch' more than once"),
        ("a b c2", "has 'c2', but a tile has only letters"),
        ("a-z ch", "has 'a-z', but"),
    ],
)
def test_a_mistake_in_the_alphabet_is_named(run_import, text, cause):
    with pytest.raises(RefusalError, match=f"--alphabet {cause}"):
        run_import("cy", answers="bach\n", alphabet=text)


@pytest.mark.parametrize("source", ["answers", "dictionary"])
def test_only_the_long_tiles_are_not_an_alphabet(run_import, source):
    with pytest.raises(RefusalError, match="--alphabet needs all the tiles"):
        run_import("cy", alphabet="ch dd ll", **{source: "llaeth\ncanol\n"})
