"""`ordspill words import` adds a whole list to a site, or changes nothing."""

import csv
import errno
import re
import sys
import tomllib

import pytest
from click.testing import CliRunner

from generator.cli.main import main
from generator.editing.check_list import check_list
from generator.importing import write_list
from generator.problems import Problems
from generator.publish.render.credits import list_licence
from generator.words.folder.read import read_list
from generator.words.schedule.lock import ScheduleSettings
from generator.words.word_list import Card
from tests.browser.harness import build
from tests.importing.workbooks import xlsx
from tests.publish.sites import tree
from tests.words.small_list import NOW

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
    result = run("--guesses-from", "en")
    assert (result.exit_code, "import with --dictionary FILE" in result.stdout) == (0, True)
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
        ((), {"data": "Set A,Set B,Set C\nmars,venus,earth\n"}, "--word-column"),
        (("--clue-column", "Riddle"), {}, 'No column has the heading or letter "Riddle"'),
        ((), {"data": "12\n34\n"}, "No row of this file"),
    ],
)
def test_a_refusal_changes_nothing(site, run, options, keywords, message):
    before = tree(site)
    result = run(*options, **keywords)
    assert result.exit_code == 1
    assert message in result.stderr
    assert tree(site) == before


def test_a_question_is_asked_at_a_terminal_and_its_answers_are_remembered(
    site, tmp_path, monkeypatch
):
    monkeypatch.setattr("generator.cli.words.sheet_options.can_ask", lambda: True)
    file = tmp_path / "mine.csv"
    file.write_text("Kind,Riddle,Thing\nhole,Swallows light,a black hole\nrock,Red,Mars\n")
    command = f"words import --list own --language en --site {site} --answers {file}".split()
    result = CliRunner().invoke(main, command, input="Z\nB\n2\nC\n", catch_exceptions=False)
    assert "2  hole  Swallows light  a black hole" in result.stdout
    assert "Swallows light   BLACK HOLE   a black hole" in result.stdout
    own = read_list(site / "wordlists/own", schedule_settings_of(site), Problems())
    assert own.settings.sheet.given == {"word_column": "C", "clue_column": "B", "first_row": 2}
    assert own.cards["blackhole"] == Card("Swallows light", "black hole", "a black hole")


def test_the_first_words_shown_are_those_of_the_first_days(cli, site, run):
    planets = "mars venus earth saturn uranus neptune jupiter mercury"
    shown = run("--first-day", "2099-01-01", "--far-dates", data=planets.replace(" ", "\n")).stdout
    days = cli("word", "--site", site, "--list", "space", "--date", "2099-01-01", "--days", 5)
    assert days.exit_code == 0
    assert re.findall(r"\(none\) +[A-Z]+ +(\w+)", shown) == days.stdout.split()[1::2]


def test_the_first_words_are_drawn_as_on_the_board(run):
    assert "STRAẞE" in run("--language", "de", data="die Straße\n").stdout


def test_a_first_day_lets_a_few_rows_be_undated(run):
    sheet = "word,date\nmars,2099-12-01\nvenus,\nearth,2099-12-03\n"
    assert "--first-day" in run("--far-dates", data=sheet).stderr
    result = run("--first-day", "2099-12-01", "--far-dates", data=sheet)
    assert result.exit_code == 0
    assert "planets.csv:3: warning: This row has no date" in result.stderr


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
    workbook = xlsx(Words=[["mars"]])
    for name in ("openpyxl", "openpyxl.cell.read_only", "wordfreq"):
        monkeypatch.setitem(sys.modules, name, None)
    assert 'pip install "ordspill[import]"' in run(data=workbook).stderr
    assert run().exit_code == 0


def test_a_new_list_has_nothing_to_undo_and_takes_any_length_but_no_slur(cli, site, run):
    def words(*arguments):
        return cli("words", *arguments, "--list", "space", "--site", site)

    sheet = "word,date\ncomet,\neclipse,2099-08-02\nsquaw,2099-08-03\n"
    assert '"squaw" is banned as a slur' in run("--guesses-from", "en", data=sheet).stderr
    assert "no edit to undo" in words("undo").stderr
    assert "banned as a slur" in words("add", "kraut").stderr
    assert words("add", "quasar", "telescope", "sun").exit_code == 0
    space = build(site)[0].lists["space"]
    assert space.answers == ("comet", "eclipse", "quasar", "sun", "telescope")
    assert list(space.schedule.pins.values()) == ["eclipse"]
    assert [space.accepts(word) for word in ("planet", "astronaut", "sky", "qqqqq")] == [
        True,
        True,
        True,
        False,
    ]


def test_a_dictionarys_slurs_are_refused_and_no_licence_is_claimed_for_it(cli, site, tmp_path):
    (tmp_path / "words.txt").write_text("house\nwater\nlight\nsquaw\n")
    options = ("--language", "en", "--dictionary", tmp_path / "words.txt")
    assert cli("words", "import", "--site", site, "--list", "own", *options).exit_code == 0
    folder, schedule_settings = site / "wordlists/own", schedule_settings_of(site)
    own, problems = read_list(folder, schedule_settings, Problems()), Problems()
    assert (own.accepts("house"), own.accepts("squaw"), list_licence(own)) == (True, False, "")
    check_list(own, NOW, problems)
    assert {problem.kind for problem in problems} == {"credit-missing", "unread-answers"}

    settings = (folder / "list.toml").read_text("utf-8")
    settings = re.sub(r"(?m)^# (\[\[sources|(name|authors|url|licence|notice) =)", r"\1", settings)
    (folder / "list.toml").write_text(settings, "utf-8")
    assert read_list(folder, schedule_settings, Problems()).settings.lacks_credit
    settings = settings.replace("Who made it", "Its makers").replace("Its licence", "GPL-2.0")
    (folder / "list.toml").write_text(settings, "utf-8")
    assert list_licence(read_list(folder, schedule_settings, Problems())) == "GPL-2.0, CC BY-SA 4.0"


def schedule_settings_of(site):
    settings = tomllib.loads((site / "content/site.toml").read_text("utf-8"))
    return ScheduleSettings(settings["seed"], settings["first_day"], site / "content/site.toml")


def test_a_given_alphabet_outlasts_an_update(cli, site, tmp_path):
    sheet, the_list = tmp_path / "geiriau.txt", ("--site", site, "--list", "cy")
    sheet.write_text("llech\nbach\n")
    options = ("--language", "cy", "--answers", sheet, "--alphabet", "a b c ch e l ll")
    assert cli("words", "import", *the_list, *options, "--guesses-from", "en").exit_code == 2
    assert "[LL]E[CH]" in cli("words", "import", *the_list, *options).output
    sheet.write_text("llech\nbach\ncell\n")
    assert cli("words", "update", *the_list, "--answers", sheet).exit_code == 0
    welsh = read_list(site / "wordlists/cy", schedule_settings_of(site), Problems())
    assert sorted(welsh.answers) == ["b|a|ch", "c|e|ll", "ll|e|ch"]


@pytest.mark.parametrize(
    ("options", "reply", "is_imported"),
    [((), None, False), ((), "\n", False), ((), "y\n", True), (("--unfiltered",), None, True)],
)
def test_a_dictionary_with_no_frequencies_is_asked_about(
    tmp_path, monkeypatch, options, reply, is_imported
):
    monkeypatch.setattr("generator.cli.words.import_list.can_ask", lambda: reply is not None)
    words, folder = tmp_path / "words.txt", tmp_path / "new"
    words.write_text("fiski\nhúsið\nkanin\n", "utf-8")
    command = ["init", str(folder), "--language", "fo", "--dictionary", str(words), *options]
    result = CliRunner().invoke(main, command, input=reply)
    assert (result.exit_code, folder.exists()) == (int(not is_imported), is_imported)
    if not is_imported:
        assert all(name in result.output for name in ("--frequencies", "--answers", "--unfiltered"))
