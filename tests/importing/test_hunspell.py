"""Every kind of flag and affix that real dictionaries use gives the forms that Hunspell accepts."""

from math import inf

import pytest

from generator.importing.hunspell import (
    HunspellError,
    Inflector,
    decode,
    encoding_of,
    parse_affixes,
    parse_entries,
)


def words(aff, dic, longest=inf):
    affixes = parse_affixes(aff.replace("; ", "\n"))
    inflector, entries = Inflector(affixes), parse_entries("9\n" + dic.replace("; ", "\n"))
    fitting = (entry for entry in entries if inflector.can_fit(entry, longest))
    found = {affixes.spelled(form) for entry in fitting for form in inflector.words(entry, longest)}
    return " ".join(sorted(word for word in found if len(word) <= longest))


CASES = {
    "one-letter flags": (
        "SFX S Y 1; SFX S 0 s .; SFX D Y 1; SFX D 0 ed [^e]; PFX A Y 1; PFX A 0 re .",
        "walk/SD; do/A",
        "do redo walk walked walks",
    ),
    "long flags": ("FLAG long; SFX Sa Y 1; SFX Sa y ies y", "fly/SaXb; sky/aS", "flies fly sky"),
    "numbers": ("FLAG num; SFX 1 Y 1; SFX 1 0 a; SFX 12 Y 1; SFX 12 0 b", "x/12,3", "x xb"),
    "UTF-8 flags": ("FLAG UTF-8; SFX é Y 1; SFX é 0 s; SFX è Y 1; SFX è 0 t", "x/é", "x xs"),
    "aliases": (
        "AF 2; AF S # 1; AF T; SFX S Y 1; SFX S 0 s/2; SFX T Y 1; SFX T 0 t",
        "x/1",
        "x xs xst",
    ),
    "prefix and suffix": (
        "PFX U Y 1; PFX U 0 un; SFX S Y 1; SFX S 0 s; SFX N N 1; SFX N 0 r",
        "tie/USN",
        "tie tier ties untie unties",
    ),
    "a suffix allows a prefix": (
        "PFX U Y 1; PFX U 0 un; SFX B Y 1; SFX B 0 able/U",
        "do/B",
        "do doable undoable",
    ),
    "a prefix allows a suffix": (
        "PFX U Y 1; PFX U 0 un/S; SFX S Y 1; SFX S 0 s",
        "do/U",
        "do undo undos",
    ),
    "needs an affix": (
        "NEEDAFFIX !; SFX A Y 1; SFX A 0 a/!B; SFX B Y 1; SFX B 0 b",
        "x/!AB",
        "xab xb",
    ),
    "only in compounds": (
        "ONLYINCOMPOUND o; SFX S Y 2; SFX S 0 s/o; SFX S 0 e",
        "x/S; y/oS",
        "x xe",
    ),
    "forbidden": ("FORBIDDENWORD w; SFX S Y 1; SFX S 0 s", "x/S; y/wS", "x xs"),
    "circumfix": (
        "CIRCUMFIX X; PFX A Y 1; PFX A 0 leg/X; SFX C Y 2; SFX C 0 obb; SFX C 0 abb/AX",
        "nagy/C",
        "legnagyabb nagy nagyobb",
    ),
    "whole word stripped": (
        "SFX V Y 1; SFX V go went go",
        "go/V; undergo/V",
        "go undergo underwent",
    ),
    "FULLSTRIP": ("FULLSTRIP; SFX V Y 1; SFX V go went go", "go/V", "go went"),
    "conversion": ("OCONV 1; OCONV ĳ ij", "ĳzer", "ijzer"),
    "tags, comments and slashes": (
        "SFX S Y 1; SFX S 0 s",
        "\tby me; a\\/b; x/S po:noun\r",
        "a/b x xs",
    ),
    "signs in a condition": ("SFX S Y 1; SFX S 0 s [a-c]", "a/S; b/S", "a as b"),
}


@pytest.mark.parametrize(("aff", "dic", "expected"), CASES.values(), ids=CASES)
def test_forms(aff, dic, expected):
    assert words(aff, dic) == expected


def test_a_limit_keeps_short_forms_that_are_reached_through_long_ones():
    aff = "SFX A Y 2; SFX A 0 ation/B; SFX A ing 0; SFX B Y 1; SFX B tion l"
    assert words(aff, "form/A; walking/A", longest=6) == "form formal walk"


def test_the_affix_file_names_the_encoding_and_flags_are_bytes():
    aff = b"SET UTF-8\nSFX " + b"\xe9 Y 1\nSFX \xe9 0 " + "ő\n".encode()
    affixes = parse_affixes(decode(aff, encoding_of(aff)), encoding_of(aff))
    [entry] = parse_entries(decode(b"\xef\xbb\xbf1\nk/\xe8\xe9\n", "utf-8"))
    assert list(Inflector(affixes).words(entry)) == ["k", "kő"]
    assert decode(b"\xb3", encoding_of(b"# Polish\nSET ISO8859-2\r\n")) == "ł"
    assert decode(b"\xff", encoding_of(b"SET microsoft-cp1251")) == "я"


@pytest.mark.parametrize("aff", [b"\nSET klingon", b"\nFLAG short", b"\nSFX A Y"])
def test_a_line_that_is_not_understood_is_named(aff):
    with pytest.raises(HunspellError) as caught:
        parse_affixes(decode(aff, encoding_of(aff)))
    assert caught.value.line == 2
