"""`ordspill init` starts a site of one's own, and overwrites nothing."""

import errno
import itertools
import os
import subprocess
import sys
import tomllib
from datetime import datetime
from pathlib import Path

import pytest

from generator.locations import BUNDLED, COPIED_FILE
from tests.browser.harness import build
from tests.publish.sites import plant, tree


def copies(site):
    """Return a new site's files, apart from its records of what was copied."""
    return {name: data for name, data in tree(site).items() if not name.endswith(COPIED_FILE)}


def words(cli, site, list_id):
    result = cli("word", "--site", site, "--list", list_id, "--date", "2027-03-01", "--days", 9)
    assert result.exit_code == 0
    return result.stdout


def test_each_new_site_has_an_id_of_its_own_and_the_same_words(cli, site, tmp_path):
    ids = {"ordspill"}
    for parent, options in {"a": (), "b": ("--site", site), "c": ("--language", "fr")}.items():
        new = tmp_path / parent / "İyi oyun"
        assert cli("init", new, *options).exit_code == 0
        ids.add(tomllib.loads((new / "content/site.toml").read_text("utf-8"))["id"])
    assert len(ids) == 4
    assert words(cli, tmp_path / "a/İyi oyun", "en") == words(cli, site, "en")


def test_the_work_is_kept_when_nobody_reads_the_output(tmp_path):
    plant({"words.txt": b"comet\norbit\nx\n"}, tmp_path)
    reader, writer = os.pipe()
    os.close(reader)
    command = ["init", tmp_path / "new", "--language", "en", "--answers", tmp_path / "words.txt"]
    with os.fdopen(writer) as pipe:
        run = subprocess.run(
            [sys.executable, "-m", "generator", *command], cwd=BUNDLED, stdout=pipe, stderr=pipe
        )
    assert run.returncode == 0
    assert "comet" in (tmp_path / "new/wordlists/en/schedule.lock").read_text("utf-8")


def test_with_the_same_id_it_is_an_exact_copy_beside_what_is_there(cli, site, tmp_path):
    plant({"README.md": b"mine"}, tmp_path / "new")
    assert cli("init", tmp_path / "new", "--id", "ordspill").exit_code == 0
    assert copies(tmp_path / "new") == tree(site) | {"README.md": b"mine"}


@pytest.mark.parametrize(
    ("option", "value", "setting"),
    [
        ("--seed", 'blå "bær"', r'seed = "blå \"bær\""'),
        ("--first-day", "2027-02-03", "first_day = 2027-02-03"),
    ],
)
def test_a_seed_or_first_day_gives_a_schedule_of_its_own(
    cli, site, tmp_path, option, value, setting
):
    new = tmp_path / "new"
    cli("init", new, option, value)
    settings = (new / "content/site.toml").read_text("utf-8")
    assert setting in settings.splitlines()
    assert settings.count("#") == (site / "content/site.toml").read_text("utf-8").count("#")
    for list_id in ("en", "fr", "nb"):
        assert words(cli, new, list_id) != words(cli, site, list_id)


def test_an_id_changes_only_that_line(cli, site, tmp_path):
    cli("init", tmp_path / "new", "--id", "mine")
    expected = tree(site)
    settings = expected["content/site.toml"].replace(b'id = "ordspill"', b'id = "mine"')
    assert copies(tmp_path / "new") == expected | {"content/site.toml": settings}


def test_another_site_is_copied_with_its_templates(cli, site, tmp_path):
    plant({"templates/footer.html": b"<footer></footer>"}, site)
    cli("init", tmp_path / "new", "--site", site, "--id", "ordspill")
    assert tree(tmp_path / "new") == tree(site)


@pytest.mark.parametrize("name", ["content/site.toml", "wordlists/mine.txt", "content"])
def test_it_refuses_to_overwrite(cli, tmp_path, name):
    plant({name: b"mine"}, tmp_path)
    result = cli("init", tmp_path)
    assert result.exit_code == 1
    assert "exists already" in result.stderr
    assert tree(tmp_path) == {name: b"mine"}


@pytest.mark.parametrize(("option", "value"), [("--id", "no spaces!"), ("--seed", "")])
def test_a_bad_setting_starts_nothing(cli, tmp_path, option, value):
    result = cli("init", tmp_path / "new", option, value)
    assert result.exit_code == 1
    assert option.removeprefix("--") in result.stderr
    assert not (tmp_path / "new").exists()


def published(folder):
    site, files = build(folder)
    return list(site.settings.languages), list(site.lists), {name.split("/")[0] for name in files}


def test_a_language_with_no_file_takes_the_bundled_list(cli, tmp_path):
    new = tmp_path / "mot du jour"
    assert cli("init", new, "--language", "FR").exit_code == 0
    assert cli("check", "--strict", "--site", new).exit_code == 0
    languages, lists, top = published(new)
    assert (languages, lists, top & {"en", "fr", "nb"}) == (["fr"], ["fr"], {"fr"})
    settings = (new / "content/site.toml").read_text("utf-8").splitlines()
    assert 'title = "Mot du jour"' in settings
    assert any(line.startswith('id = "mot-du-jour-') for line in settings)
    assert words(cli, new, "fr") != words(cli, BUNDLED, "fr")


def test_a_new_language_can_be_played_at_once(cli, tmp_path):
    new, file = tmp_path / "new", tmp_path / "ord.txt"
    file.write_text("lintu\nkarhu\nsää\n", "utf-8")
    result = cli("init", new, "--language", "fi_FI", "--answers", file)
    assert "ordspill translations add fi" in result.stdout
    assert cli("check", "--site", new).exit_code == 0
    languages, lists, top = published(new)
    assert (languages, lists, top & {"en", "fr", "nb", "fi"}) == (["fi"], ["fi"], {"fi"})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--language", "cs"], "no ready word list"),
        (["--language", "swedish"], "not a known language"),
        (["--answers", "words.csv"], "name the words' language"),
        (["--first-day", "0001-01-01", "--far-dates"], "too early"),
        (["--language", "en", "--length", "6"], "--dictionary FILE or --answers FILE"),
        (["--language", "sv", "--dictionary", "none.dic"], "none.dic cannot be read"),
    ],
)
def test_a_refusal_leaves_no_folder(cli, tmp_path, options, message):
    result = cli("init", tmp_path / "in" / "new", *options)
    assert result.exit_code != 0
    assert message in result.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("step", "count"), [("write_bytes", 20), ("rename", 1), ("rename", 2)])
def test_after_a_kill_a_second_run_makes_the_whole_site(cli, site, tmp_path, step, count):
    script = (
        "import itertools, os, pathlib\nfrom generator.cli.main import main\n"
        f"real, calls = pathlib.Path.{step}, itertools.count(1)\n"
        f"pathlib.Path.{step} = lambda *x: os._exit(9) if next(calls) == {count} else real(*x)\n"
        "main()"
    )
    new = tmp_path / "new"
    assert subprocess.run([sys.executable, "-c", script, "init", new], cwd=BUNDLED).returncode == 9
    assert not (new / "content").exists()
    assert cli("init", new, "--id", "ordspill").exit_code == 0
    assert copies(new) == tree(site)


@pytest.mark.parametrize(("step", "count"), [("write_bytes", 20), ("rename", 2)])
def test_a_full_disk_leaves_the_folder_as_it_was(cli, tmp_path, monkeypatch, step, count):
    plant({"README.md": b"mine"}, tmp_path)
    real, calls = getattr(Path, step), itertools.count(1)

    def fail(*arguments):
        if next(calls) == count:
            raise OSError(errno.ENOSPC, "No space left on device", "a draft")
        return real(*arguments)

    monkeypatch.setattr(Path, step, fail)
    result = cli("init", tmp_path)
    assert f"{tmp_path.as_posix()} could not be saved: No space left" in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["README.md"]


def test_a_new_game_begins_with_todays_puzzle(cli, tmp_path, monkeypatch):
    now = datetime(2026, 12, 25, 9).astimezone()
    monkeypatch.setattr("generator.clock.current_time", lambda: now)
    assert cli("init", tmp_path / "new", "--language", "fr").exit_code == 0
    assert "first_day = 2026-12-25" in (tmp_path / "new/content/site.toml").read_text("utf-8")


def test_the_pages_can_be_in_another_language_than_the_words(cli, tmp_path):
    sheet, new = tmp_path / "words.csv", tmp_path / "spanish"
    sheet.write_text("word,meaning\nperro,un chien\ngato,un chat\ncasa,une maison\n", "utf-8")
    assert cli("init", new, "--pages-in", "fr").exit_code == 2
    result = cli("init", new, "--language", "es", "--pages-in", "fr", "--answers", sheet)
    assert (result.exit_code, "translations add" in result.output) == (0, False)
    site, files = build(new)
    assert {code: each.default_list for code, each in site.settings.languages.items()} == {
        "fr": "es"
    }
    assert site.lists["es"].settings.language == "es"
    assert list(site.meanings["es"]) == ["fr"]
    assert "Effacer" in files["fr/index.html"].decode()


def test_naming_the_pages_language_does_not_make_a_ready_list_an_unread_one(cli, tmp_path):
    pages = ("--pages-in", "lut", "--language-name", "Lushootseed")
    result = cli("init", tmp_path, "--language", "en", *pages)
    assert (result.exit_code, "WARNING" in result.output) == (0, False)


def test_a_typo_in_a_sheets_list_brings_no_error_about_the_pages_that_it_lacks(cli, tmp_path):
    plant({"words.txt": b"comet\norbit\n"}, tmp_path)
    new = tmp_path / "new"
    cli("init", new, "--language", "en", "--answers", tmp_path / "words.txt")
    (new / "wordlists/en/list.toml").write_text("oops\n", "utf-8")
    errors = [line for line in cli("check", "--site", new).output.splitlines() if "error:" in line]
    assert ["list.toml:1:" in line for line in errors] == [True]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_sheets_site_has_no_strategy_or_history_until_a_file_is_moved(cli, tmp_path, language):
    plant({"words.txt": b"comet\norbit\n"}, tmp_path)
    new, options = tmp_path / "new", ("--pages-in", language, "--answers", tmp_path / "words.txt")
    assert '"unpublished"' in cli("init", new, "--language", "en", *options).stdout

    def pages():
        checked = cli("check", "--site", new)
        assert (checked.exit_code, "warning:" in checked.output) == (0, False), checked.output
        return list(build(new)[0].pages[language])

    assert pages() == ["help", "words"]
    for path in list(new.glob("content/*/unpublished/history.md")):
        path.rename(path.parent.parent / path.name)
    assert pages() == ["help", "history", "words"]
