from generator.derive.general import attested_forms, choose, freedict_headwords, read_recipes
from generator.derive.selection import fold_all
from generator.engine.folding import Alphabet

FREEDICT = """\
Size: 5 headwords
Apfel /ˈapfl/ <n, masc>
pomme
gehen /ɡeːn/ /ˈɡeːən/ <v>
1. aller, marcher
unter /ˈʊntɐ/
sous
Marco //ˈmarko// <pn>
Marc
bspw <abbreviation>
par exemple
zu Fuß /tsu fuːs/ <adv>
à pied
"""


def test_freedict_gives_its_headwords_but_no_name_phrase_or_translation():
    assert freedict_headwords(FREEDICT) == {"Apfel", "gehen", "unter"}


def test_a_form_must_be_in_wordfreq_and_one_with_a_capital_must_belong_to_a_headword():
    lemmas = {"Äpfel": "Apfel", "Grüße": "Gruß", "gingt": "gehen", "lacht": "lachen"}
    lemmas |= {"Peter": "Peter"}
    frequencies = dict.fromkeys(["äpfel", "grüsse", "lacht", "peter", "xqzzy"], 300)
    found = attested_forms({"Apfel", "Gruß", "gehen"}, lemmas, frequencies)
    assert found == {"Äpfel", "Grüße", "lacht"}


def test_answers_are_common_dictionary_forms_that_are_not_as_common_in_english():
    headwords = {"Größe", "Zwirn", "Hände", "Level", "Umweg"}
    lemmas = {"Größe": "Größe", "Zwirn": "Zwirn", "Hände": "Hand", "Level": "Level"}
    frequencies = {"grösse": 480, "zwirn": 250, "hände": 480, "level": 440, "umweg": 350}
    selection = choose(headwords, {"lacht"}, lemmas, frequencies, english={"level": 540})
    assert selection.answers == {"Größe"}
    assert selection.guesses == headwords | {"lacht"}


def test_only_a_german_word_keeps_its_capital():
    words, letters = ["Apfel", "NASAS", "gehen"], "abcdefghijklmnopqrstuvwxyz"
    assert fold_all(words, Alphabet(letters, {}, "de")) == {"apfel": ("Apfel",), "gehen": ()}
    assert fold_all(words, Alphabet(letters, {}, "nl")) == {"gehen": ()}


def test_no_recipe_reads_a_dictionary_that_is_under_the_gpl_alone():
    recipes = read_recipes()
    for language in ("de", "it"):
        assert all("freedict" in package.name for package in recipes[language].packages)
