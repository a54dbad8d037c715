"""A language that CLDR lacks gets a list and pages, once it has a name."""

import sys

import click
import pytest

from generator.cli.languages import needed_name
from generator.content.languages import date_locale
from generator.importing.wiktionary import wiktionary
from tests.browser.harness import build
from tests.publish.sites import tree


@pytest.fixture
def words(tmp_path):
    (tmp_path / "words.txt").write_text("kavesa\nmadre\nkaza\n", "utf-8")
    return ("--language", "lad", "--answers", tmp_path / "words.txt")


def test_with_no_name_nothing_is_written(cli, site, words, tmp_path):
    before = tree(tmp_path)
    for command in (
        ("init", tmp_path / "new", *words),
        ("words", "import", "--site", site, "--list", "lad", *words),
        ("translations", "add", "lad", "--site", site),
    ):
        result = cli(*command)
        assert (result.exit_code, "--language-name" in result.stderr) == (1, True)
    assert tree(tmp_path) == before
    assert not (tmp_path / "new").exists()


def test_a_terminal_is_asked_for_the_name(monkeypatch):
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr(click, "prompt", lambda _: " Djudeo-espanyol ")
    assert (needed_name("lad", None), needed_name("fr", None)) == ("Djudeo-espanyol", None)


def test_the_name_is_used_and_the_pages_run_as_the_words_do(cli, words, tmp_path):
    assert cli("init", tmp_path / "new", *words, "--language-name", "Djudezmo").exit_code == 0
    site, files = build(tmp_path / "new")
    catalog = site.catalogs["lad"]
    assert catalog.list_name(site.lists["lad"]) == catalog.language_name("lad") == "Djudezmo"
    assert b'<html lang="lad" dir="ltr"' in files["lad/index.html"]  # Its usual script is Hebrew.
    assert not any(b"lad.wiktionary" in data for data in files.values())


def test_another_code_of_a_known_language_is_pointed_to_the_usual_one(cli, site):
    assert 'Use the code "sv".' in cli("translations", "add", "swe", "--site", site).stderr


def test_no_month_is_called_by_its_number():
    junes = [date_locale(code).months["format"]["wide"][6] for code in ("crk", "nv", "fr")]
    assert junes == ["June", "June", "juin"]


def test_only_a_wiktionary_that_exists_is_linked():
    assert [wiktionary(code) for code in ("se", "sma", "crk", "haw")] == [None] * 4
    assert wiktionary("nb") == "https://no.wiktionary.org/wiki/{word}"
