"""A build into the folder of the last build is checked against that build."""

import re
import shlex
from datetime import UTC, datetime

import pytest
from click.testing import CliRunner

from generator.cli.main import main
from tests.words.small_list import change

WORDS = ["otter", "badger", "weasel", "marten", "ferret", "beaver", "rabbit", "shrew", "stoat"]


@pytest.fixture
def on(monkeypatch):
    """Sets the clock to a day of March 2027."""

    def set_day(day):
        now = datetime(2027, 3, day, 8, tzinfo=UTC)
        monkeypatch.setattr("generator.clock.current_time", lambda: now)

    return set_day


@pytest.fixture
def term(cli, on, tmp_path, monkeypatch):
    """The current folder: a site that began on 1 March, was built then, and has a changed sheet."""
    on(1)
    sheet, root = tmp_path / "sheet.csv", tmp_path / "term"
    sheet.write_text("\n".join(["word", *WORDS]))
    options = ("--language", "en", "--answers", sheet, "--in-order", "--first-day", "2027-03-01")
    assert cli("init", root, *options).exit_code == 0
    monkeypatch.chdir(root)
    assert cli("build").exit_code == 0
    sheet.write_text("\n".join(["word", *reversed(WORDS)]))
    return root


def built(root):
    return {path: path.read_bytes() for path in (root / "build").rglob("*") if path.is_file()}


def test_an_update_is_built_in_time_and_then_again_on_any_day(cli, on, term):
    before = built(term)
    assert cli("words", "update", "--answers", "../sheet.csv").exit_code == 0
    assert cli("build").exit_code == 0
    after = built(term)
    on(6)
    assert cli("build").exit_code == 0
    assert before != after == built(term)


def test_a_late_build_writes_nothing_and_its_remedy_works(cli, on, term):
    before = built(term)
    assert cli("words", "update", "--answers", "../sheet.csv").exit_code == 0
    on(4)
    result = cli("build")
    assert result.exit_code == 1
    assert "The word of 2027-03-03 would differ" in result.stderr
    assert "--unplayed" not in result.output
    assert built(term) == before

    played = cli("word", "--date", "2027-03-03").stdout
    suggested = shlex.split(re.search("`ordspill (words postpone .*?)`", result.stderr)[1])
    assert cli(*suggested).exit_code == 0
    assert cli("build").exit_code == 0
    assert WORDS[2] not in played
    assert WORDS[2] in cli("word", "--date", "2027-03-03").stdout


@pytest.mark.usefixtures("term")
def test_before_a_launch_one_option_replaces_the_last_build(cli):
    assert cli("words", "update", "--answers", "../sheet.csv", "--unplayed").exit_code == 0
    result = cli("build")
    assert result.exit_code == 1
    assert "--not-live" in result.stderr
    assert cli("build", "--not-live").exit_code == 0
    assert cli("build").exit_code == 0


@pytest.mark.parametrize(("answer", "exit_code"), [("n\n", 0), ("\n", 1)])
def test_in_a_terminal_it_asks(cli, term, monkeypatch, answer, exit_code):
    assert cli("words", "update", "--answers", "../sheet.csv", "--unplayed").exit_code == 0
    before = built(term)
    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda _: True)
    assert CliRunner().invoke(main, ["build"], input=answer).exit_code == exit_code
    assert (built(term) == before) == bool(exit_code)


def test_a_changed_id_stops_it(cli, term):
    change(term / "content/site.toml", 'id = "term', 'id = "other')
    result = cli("build")
    assert result.exit_code == 1
    assert result.stderr.index("--out DIR") < result.stderr.index('Put back id = "term')


def test_a_played_list_leaves_only_when_that_is_declared(cli, term):
    settings = term / "content/site.toml"
    with_one_list = settings.read_text("utf-8")
    options = ("--list", "more", "--language", "en", "--answers", "../sheet.csv")
    assert cli("words", "import", *options).exit_code == 0
    assert cli("build").exit_code == 0
    settings.write_text(with_one_list, "utf-8")
    for command in (("check", "--against", "build/site/schedule.lock.json"), ("build",)):
        result = cli(*command)
        assert result.exit_code == 1
        assert "--drop-list more" in result.output
        assert cli(*command, "--drop-list", "more").exit_code == 0
