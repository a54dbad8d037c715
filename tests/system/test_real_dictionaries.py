"""One command makes a playable site of a Debian dictionary, with guesses that Hunspell accepts."""

import pytest

from benchmarks.import_dictionaries import measure

pytestmark = pytest.mark.system


@pytest.mark.parametrize(
    ("name", "fair", "unfair"),
    [
        ("sv_SE", {"fågel", "skola"}, {"neger", "husen", "fitta"}),
        ("de_DE", {"apfel", "größe"}, {"neger", "hunde", "paris", "peter"}),
    ],
)
def test_a_dictionary_becomes_a_site_that_is_won(browser, tmp_path, name, fair, unfair):
    found = measure(name[:2], name, tmp_path / "site", browser)
    assert found.missed_targets == []
    assert (fair | unfair) & set(found.word_list.answers) == fair
