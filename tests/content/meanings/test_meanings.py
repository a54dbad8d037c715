"""Meanings are content: what is read, what is reported, and what a site gets without them."""

import shutil

import pytest

from generator.content.meanings import read_meanings
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.site import read_site
from tests.content.meanings.bundled import bundled_meaning, bundled_meanings
from tests.publish.sites import plant, tree
from tests.words.small_list import change, locations, make_list, read

HEADER = "word\tmeaning\tby\n"


def meanings_of(folder, files):
    plant({name: text.encode() for name, text in files.items()}, folder / "meanings")
    problems = Problems()
    found = read_meanings(read(folder), problems)
    return {language: each.texts for language, each in found.items()}, list(problems)


def test_every_bundled_answer_has_its_meanings():
    site = read_site(BUNDLED, Problems())
    languages = {list_id: list(found) for list_id, found in site.meanings.items()}
    assert languages == {"en": ["en", "nb"], "fr": ["fr"], "nb": ["nb"]}
    for list_id, word_list in site.lists.items():
        assert word_list.settings.language == list_id  # Sites find their bundled list by this.
        for language, each in site.meanings[list_id].items():
            assert each.texts == bundled_meanings(list_id, language)
            assert each.texts.keys() >= set(word_list.answers)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("CRANE\ta bird\nCœur\ta heart\napple\t\n", {"crane": "a bird", "coeur": "a heart"}),
        ("pêche / péché\ta fruit; a sin\n", {"peche": "a fruit; a sin"}),
        ("pêche\ta fruit\npéché\ta sin\n", {"peche": "pêche: a fruit; péché: a sin"}),
        ("crane\t\ncrane\ta bird\nCrane\ta bird\n", {"crane": "a bird"}),
        ("FALSE\tnot true\n", {"false": "not true"}),
        ("USANN\tnot true\n", {"false": "not true"}),
        ("'false\t#1 lie\n", {"false": "#1 lie"}),
    ],
)
def test_a_word_is_found_however_it_is_written(tmp_path, rows, expected):
    folder = make_list(tmp_path, answers="apple\ncœur\ncrane\nfalse\npeche pêche péché\nslate\n")
    assert meanings_of(folder, {"en.tsv": HEADER + rows}) == ({"en": expected}, [])


@pytest.mark.parametrize(
    ("row", "kind", "said"),
    [
        ("aple\ta fruit", "meaning-word", 'Did you mean "apple"?'),
        ("apple a fruit", "meaning-row", "Put a tab"),
        ("\ta fruit", "meaning-row", "no word"),
        ("crane\ta machine", "meaning-twice", "line 2"),
        ("apple\t#NAME?", "meaning-formula", "formula"),
        ("apple\t" + "a" * 101, "meaning-length", "100"),
    ],
)
def test_a_bad_row_is_a_warning_and_the_rest_is_used(tmp_path, row, kind, said):
    files = {"en.tsv": f"{HEADER}crane\ta bird\n{row}\n"}
    found, (problem,) = meanings_of(make_list(tmp_path), files)
    assert found == {"en": {"crane": "a bird"}}
    assert (problem.line, problem.kind, problem.severity) == (3, kind, "warning")
    assert said in f"{problem.cause} {problem.remedy}"


def test_another_lists_file_does_not_flood_the_report(tmp_path):
    rows = "".join(f"word{number}\ttext\n" for number in range(500))
    _, problems = meanings_of(make_list(tmp_path), {"en.tsv": HEADER + rows})
    assert [problem.line for problem in problems] == list(range(2, 13))
    assert "490 more" in problems[-1].cause


def test_a_file_is_read_by_its_language_or_else_reported(tmp_path):
    names = ("NO.tsv", "de.csv", "fr.xlsx", "german.tsv", "nb.ods", ".~lock.nb.tsv#", "README.md")
    found, problems = meanings_of(make_list(tmp_path), dict.fromkeys(names, "crane\tkran\n"))
    assert found == {"nb": {"crane": "kran"}}
    assert locations(problems) == [(name, 1, "meanings-file") for name in names[1:4]]


def test_the_bundled_meanings_fill_the_gaps_of_a_bundled_list(tmp_path):
    found, problems = meanings_of(make_list(tmp_path, "en"), {"en.tsv": "crane\tours\napple\t\n"})
    assert problems == []
    assert (found["en"]["crane"], found["en"]["apple"]) == (
        "ours",
        bundled_meaning("en", "en", "apple"),
    )
    assert found["nb"]["crane"] == bundled_meaning("en", "nb", "crane")


def test_an_unrelated_list_gets_no_bundled_meanings(tmp_path):
    same_id, same_language = make_list(tmp_path, "en"), make_list(tmp_path, "birds")
    change(same_id / "list.toml", 'language = "en"', 'language = "de"')
    assert meanings_of(same_id, {}) == meanings_of(same_language, {}) == ({}, [])


def test_edits_leave_no_warning_and_status_counts_what_is_missing(cli, site, tmp_path):
    for edit in (("remove", "abbey"), ("ban", "abbot"), ("add", "crwth")):
        assert cli("words", *edit, "--list", "en", "--site", site).exit_code == 0
    shutil.rmtree(site / "wordlists/fr/meanings")
    assert cli("check", "--strict", "--site", site).exit_code == 0
    assert read_site(site, Problems()).meanings["en"]["en"].texts.keys() >= {"abbey", "abbot"}

    output = cli("status", "--site", site, "--html", tmp_path / "status.html").stdout
    assert "wordlists/en/meanings/nb.tsv: 1932 of 1933 answers\n      missing: crwth\n" in output
    assert "fr.tsv: 1398 of 1398 answers, 1398 of them from the bundled list" in output
    html = (tmp_path / "status.html").read_text(encoding="utf-8")
    assert (html.count("1932 of 1933 answers"), html.count("\ncrwth\t")) == (2, 2)


def test_init_copies_them(cli, tmp_path):
    assert cli("init", tmp_path / "new").exit_code == 0
    copied = tree(tmp_path / "new/wordlists/en/meanings")
    assert copied.keys() == {"en.tsv", "nb.tsv"}
    assert copied == tree(BUNDLED / "wordlists/en/meanings")
