import pytest

from generator.derive.french import choose, parse_uses
from generator.importing.hunspell import parse_affixes, parse_entries

AFFIXES = """\
FLAG long
SFX S. Y 2
SFX S. 0 0/L'D'Q' [^sxz] is:sg
SFX S. 0 s/D'Q' [^sxz] is:pl
SFX a0 Y 2
SFX a0 er ait/n'q' [^c]er po:iimp
SFX a0 cer çait/n'q' cer po:iimp
"""
DICTIONARY = """\
11
temps/S.() po:nom is:mas is:inv
cœur/S.() po:nom is:mas
maman/S.() po:nom po:titr is:fem
roser/a0() po:v1
lacer/a0() po:v1
gens po:nom is:pl
Jules po:prn
jules po:nom
Perle po:prn
perle/S.() po:nom
xviii po:nbro
"""
USES = [
    ("temps", "temps", "NOM", "900,5", "900,5"),
    ("coeur", "coeur", "NOM", "200", "190"),
    ("maman", "maman", "NOM", "300", "300"),
    ("roser", "roser", "VER", "9,1", "0,01"),
    ("rose", "roser", "VER", "9,1", "9"),
    ("lacer", "lacer", "VER", "2", "1,2"),
    ("gens", "gens", "NOM", "500", "500"),
    ("jules", "jules", "NOM", "3", "3"),
    ("perle", "perle", "NOM", "15", "6"),
]


@pytest.fixture
def selection():
    rows = (
        "\t".join((word, "", lemma, kind, "", "", of_lemma, of_lemma, of_form, of_form))
        for word, lemma, kind, of_lemma, of_form in USES
    )
    usual = parse_entries(DICTIONARY)
    everything = parse_entries(DICTIONARY + "ognon/S.() po:nom\n")
    uses = parse_uses("\n".join(("header", *rows)))
    return choose(usual, everything, parse_affixes(AFFIXES), uses)


def test_answers_are_common_headwords_that_are_no_plural_or_name(selection):
    assert selection.answers == {"temps", "cœur", "maman", "lacer", "perle"}


def test_guesses_are_every_form_of_every_word(selection):
    assert selection.guesses - selection.answers == {
        *("cœurs", "mamans", "perles", "gens", "jules", "ognon", "ognons"),
        *("roser", "rosait", "laçait"),
    }
