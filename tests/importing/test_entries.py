"""What is played of a vocabulary entry, and what the result shows."""

import pytest

from generator.importing.entries import played_part
from generator.words.word_list import Card

PLAYED = {
    "es": {
        "el perro": "perro",
        "el agua (f)": "agua",
        "rojo/a": "rojo",
        "rojo, roja": "rojo",
        "buenos/as días": "buenos días",
        "el/la estudiante": "estudiante",
        "el actor/la actriz": "actor",
        "¿qué tal?": "qué tal",
        "sí, por favor": "sí",
        "el fin de semana": "fin de semana",
        "el té": "el té",
        "un poco": "un poco",
        "La Habana": "La Habana",
        "«el mar»": "mar",
        "elefante": "elefante",
    },
    "fr": {"l’école f": "école", "l'os": "l'os", "ami(e)": "ami", "un arc-en-ciel": "arc-en-ciel"},
    "de": {"der Hund, -e": "Hund", "Das ist gut!": "Das ist gut", "die Tür [f]": "Tür"},
    "en": {"to eat": "eat", "to be": "to be", "a lot": "a lot", "go on sth.": "go on"},
    "nb": {"å spise": "spise", "en/ei bok": "bok", "i dag": "i dag"},
    "fi": {"la vida": "la vida"},
}


@pytest.mark.parametrize("language", PLAYED)
def test_articles_and_notes_are_not_played(language):
    found = {x: played_part(x, language, capitals_mark_names=True) for x in PLAYED[language]}
    assert found == PLAYED[language]


def test_a_card_keeps_the_phrase_and_the_whole_entry(run_import):
    found = run_import("es", answers="El Gato,cat\nPor favor,please\nAzul,blue\n")
    assert found.new.cards == {
        "gato": Card("cat", entry="El Gato"),
        "porfavor": Card("please", "por favor", "Por favor"),
        "azul": Card("blue"),
    }


def test_entries_that_are_typed_alike_both_stay(run_import):
    found = run_import("es", answers="word,clue\nel papá,dad\nla papa,potato\n")
    assert found.new.answers == {"papa": ["papá", "papa"]}
    assert found.new.cards == {"papa": Card("dad / potato", entry="el papá / la papa")}
    assert [(each.line, each.kind) for each in found.problems] == [(3, "typed-alike")]
