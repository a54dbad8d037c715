from types import SimpleNamespace

import pytest

from generator.derive.regenerate import RECIPES, derive_list, site_cache
from generator.derive.selection import Selection
from generator.files.text import write_texts
from generator.problems import Problems


@pytest.fixture
def folder(site, monkeypatch):
    recipe = SimpleNamespace(
        select=lambda _: Selection({"pêche", "péché", "merde"}, {"fêtes"}),
        notices=lambda _: {"lexique.txt": "Credit.\n"},
    )
    monkeypatch.setitem(RECIPES, "fr", recipe)
    return site / "wordlists" / "fr"


def words(path):
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]


def test_the_words_and_notices_are_written(folder):
    (folder / "curation.tsv").write_text("merde\tguess\tvulgar\tmodel\n")
    write_texts(derive_list(folder, site_cache(folder.parents[1]), Problems()))
    assert words(folder / "answers.txt") == ["peche péché pêche"]
    assert words(folder / "guesses.txt") == ["fetes fêtes", "merde", "peche"]
    assert words(folder / "vulgar.txt") == ["merde"]
    assert (folder / "licences" / "lexique.txt").read_text() == "Credit.\n"


def test_a_mistake_in_the_curation_leaves_the_list_as_it_was(folder):
    (folder / "curation.tsv").write_text("merde\tgues\tvulgar\tmodel\n")
    problems = Problems()
    assert derive_list(folder, site_cache(folder.parents[1]), problems) == {}
    assert [(problem.path.name, problem.line) for problem in problems] == [("curation.tsv", 1)]
