"""`ordspill words import` adds a whole list to a site, or changes nothing."""

import csv
import errno
import sys
import tomllib

import pytest

from generator.importing import write_list
from tests.browser.harness import build
from tests.importing.workbooks import xlsx
from tests.publish.sites import tree

PLANETS = (
    "word,clue,meaning,date\nMars,=1+1,-4th <b>planet</b>,2027-01-05\n"
    "Venus,<i>Hot</i>,,\nJupiter,,,\n"
)


@pytest.fixture
def run(cli, site, tmp_path):
    def run(*options, name="space", data=PLANETS):
        file = tmp_path / "planets.csv"
        file.write_bytes(data.encode() if isinstance(data, str) else data)
        words = ("--language", "en", "--answers", file)
        return cli("words", "import", "--site", site, "--list", name, *words, *options)

    return run


def test_the_list_is_locked_published_and_has_the_other_lists_guesses(cli, site, run):
    assert run("--guesses-from", "en").exit_code == 0
    assert cli("check", "--strict", "--site", site).exit_code == 0
    day = cli("word", "--site", site, "--list", "space", "--date", "2027-01-05")
    assert day.stdout.split() == ["2027-01-05", "mars"]
    read, files = build(site)
    space, english = read.lists["space"], read.lists["en"]
    assert set(space.accepted) == {*english.accepted, "mars", "venus", "jupiter"}
    assert space.vulgar == english.vulgar
    assert space.settings.sources == english.settings.sources
    assert space.settings.any_letters == {4, 7}
    assert space.clues == {"mars": "=1+1", "venus": "<i>Hot</i>"}
    assert not any(b"<i>Hot</i>" in files[name] for name in files if name.endswith(".html"))
    settings = tomllib.loads((site / "wordlists/space/list.toml").read_text("utf-8"))
    assert settings["examples"]["opener-1"] in space.accepted


def test_no_cell_that_it_writes_is_a_formula(site, run):
    run()
    tables = (site / "wordlists/space").rglob("*.tsv")
    lines = [line for path in tables for line in path.read_text("utf-8").splitlines()]
    cells = {cell for row in csv.reader(lines, delimiter="\t") for cell in row}
    assert {"'=1+1", "'-4th <b>planet</b>"} <= cells


@pytest.mark.parametrize(
    ("options", "keywords", "message"),
    [
        ((), {"name": "en"}, "never overwritten"),
        ((), {"name": "EN"}, "never overwritten"),
        ((), {"name": "../up"}, "cannot name a list"),
        (("--guesses-from", "eng"), {}, 'Did you mean "en"?'),
        (("--language", "English"), {}, "not a known language"),
        (("--answers", "missing.csv"), {}, "missing.csv cannot be read"),
        (("--encoding", "wrong"), {}, "not an encoding"),
        ((), {"data": "word,date\nmars,01/02/2027"}, "--dates day-first"),
        ((), {"data": "12\n34\n"}, "No row of this file"),
    ],
)
def test_a_refusal_changes_nothing(site, run, options, keywords, message):
    before = tree(site)
    result = run(*options, **keywords)
    assert result.exit_code == 1
    assert message in result.stderr
    assert tree(site) == before


def test_a_full_disk_changes_nothing(site, run, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device", "draft")

    before = tree(site)
    monkeypatch.setattr(write_list, "analysis_file", fail)
    assert "wordlists/space could not be saved: No space" in run().stderr
    assert tree(site) == before


def test_many_bad_rows_are_counted(run):
    result = run(data="mars\n" + "ab\n" * 100)
    assert result.stderr.count("has 2 letters") == 40
    assert "60 more rows" in result.stderr


def test_without_the_extra_only_text_files_can_be_imported(run, monkeypatch):
    for name in ("python_calamine", "badwords", "wordfreq"):
        monkeypatch.setitem(sys.modules, name, None)
    assert 'pip install "ordspill[import]"' in run(data=xlsx(Words=[["mars"]])).stderr
    assert run().exit_code == 0
