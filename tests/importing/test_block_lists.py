"""The block lists keep a language's best-known slurs and obscenities out of its answers."""

import pytest

from generator.importing.block_lists import block_list
from generator.importing.letters import choose_letters

OFFENDERS = {
    "el": "πούστης αράπης γύφτος μουνί κώλος πόρνη πούτσα μαλάκας",
    "cs": "negr buzerant cikán kurva hovno kunda prdel čurák mrdat",
    "ro": "jidan poponar țigan pizdă curvă pulă căcat",
    "uk": "кацап підар хохол курва пизда блядь гівно",
}


@pytest.mark.parametrize("language", OFFENDERS)
def test_well_known_offenders_are_listed(language):
    words = OFFENDERS[language].split()
    alphabet = choose_letters(language, words, ()).alphabet
    listed = block_list(alphabet).offensive
    assert [word for word in words if alphabet.fold(word) not in listed] == []


def test_coarse_words_are_no_answers_however_common_they_are(run_import):
    counts = "κώλος 90\nμουνί 80\nπόρνη 70\nσκατά 60\nχιόνι 30\nφίλος 20\n"
    new = run_import("el", dictionary=counts).new
    assert list(new.answers.values()) == [["χιόνι"], ["φίλος"]]
