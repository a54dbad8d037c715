"""The committed lists keep to the answer policy where simple rules go wrong."""

import pytest

from generator.derive.selection import Selection, curate
from generator.locations import BUNDLED, ready_folders
from generator.problems import Problems
from generator.words.folder.curation import CURATION_FILE, read_curation
from generator.words.folder.read import read_list_files

SIZES = {"en": (1700, 6500, 7500), "fr": (1100, 6500, 7500), "nb": (1000, 10500, 12000)}
FAIR = {
    "en": "brass chaos speed bleed naked creed greed staid found wound bound",
    "fr": "temps corps choix coeur peche maman",
    "nb": "lærer kaffe stein",
}
ONLY_GUESSES = {
    "en": "gonna wanna peter maria multi abled began wrote color cares",
    "fr": "jules louis jesus roser gallo avons volts",
    "nb": "annet hvert slike sider rosen arild volvo mazda huset årets",
}
ACCEPTED = {"en": "admin cyber rebar", "fr": "dispo", "nb": "etter denne fordi ingen"}
MISSING_FROM_THE_SOURCES = {
    "en": "umami niner ouija salet soare roate",
    "fr": "mochi padel notif",
    "nb": "emoji aioli ebola genom deite eksen tacos",
}


def read(list_id):
    problems = Problems()
    files = read_list_files(BUNDLED / "wordlists" / list_id, problems)
    assert not list(problems)
    return files


@pytest.fixture(scope="module", params=SIZES)
def files(request):
    return read(request.param)


def test_sizes(files):
    answers, fewest_guesses, most_guesses = SIZES[files.folder.name]
    assert len(files.answers.lines) >= answers
    assert fewest_guesses <= len(files.guesses.lines) <= most_guesses


def test_answers_examples_and_frequent_words_are_guesses(files):
    needed = {*files.answers.lines, *files.settings.examples.values()}
    assert not needed.union(ACCEPTED[files.folder.name].split()) - files.guesses.lines.keys()


def test_fair_words_that_look_inflected_are_answers(files):
    assert not set(FAIR[files.folder.name].split()) - files.answers.lines.keys()


def test_names_and_inflected_forms_are_only_guesses(files):
    only_guesses = files.guesses.lines.keys() - files.answers.lines.keys()
    assert not set(ONLY_GUESSES[files.folder.name].split()) - only_guesses


def test_newer_words_and_well_known_openers_are_only_guesses(files):
    only_guesses = files.guesses.lines.keys() - files.answers.lines.keys()
    assert not set(MISSING_FROM_THE_SOURCES[files.folder.name].split()) - only_guesses


@pytest.mark.parametrize("list_id", ready_folders("wordlists"))
def test_every_decision_is_carried_out(list_id):
    files = read(list_id)
    alphabet, problems = files.settings.alphabet, Problems()
    decisions = read_curation(files.folder / CURATION_FILE, alphabet, problems).decisions
    answers, guesses, vulgar = curate(Selection(set(), set()), decisions, alphabet)
    assert not list(problems)
    assert decisions.keys() & files.answers.lines.keys() == answers.keys()
    assert decisions.keys() & files.guesses.lines.keys() == guesses.keys()
    assert files.vulgar.lines.keys() == vulgar


@pytest.mark.parametrize(
    ("list_id", "slur", "obscenity"),
    [
        ("da", "neger", "fisse"),
        ("de", "neger", "fotze"),
        ("es", "trolo", "polla"),
        ("it", "negro", "cazzo"),
        ("nl", "neger", "tyfus"),
        ("pl", "ciota", "kurwa"),
        ("pt", "viado", "merda"),
        ("sv", "neger", "fitta"),
        ("uk", "кацап", "курва"),
    ],
)
def test_a_slur_is_refused_and_an_obscenity_is_never_suggested(list_id, slur, obscenity):
    files = read(list_id)
    assert slur not in files.accepted()
    assert obscenity in files.vulgar.lines


def test_french_answers_keep_their_spellings():
    spellings = read("fr").answers.spellings
    assert spellings["coeur"] == ("cœur",)
    assert set(spellings["peche"]) == {"pêche", "péché"}


def test_norwegian_letters_are_not_folded():
    answers = read("nb").answers
    assert "måned" in answers.lines
    assert answers.spellings["trofe"] == ("trofé",)
