"""The site that release 3 made from spreadsheets can still be played, updated and undone."""

import shutil
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.publish.sites import tree
from tests.released.game_page import load, win_with


def words_of(cli, site, days):
    chosen = ("--site", site, "--list", "es")
    return cli("word", *chosen, "--date", "2026-01-01", "--days", days).stdout.splitlines()


def test_its_unchanged_sheet_changes_no_day_and_no_clue(cli, releases, upgraded):
    site, sheet = upgraded(3, "school"), releases[3] / "term.csv"
    result = cli("words", "update", "--site", site, "--list", "es", "--answers", sheet)
    assert result.exit_code == 0, result.output
    assert words_of(cli, site, 3653) == words_of(cli, releases[3] / "school", 3653)
    for name in ("clues.tsv", "meanings/en.tsv", "list.toml"):
        path = f"wordlists/es/{name}"
        assert (site / path).read_bytes() == (releases[3] / "school" / path).read_bytes()


def test_a_new_row_gets_a_day_and_no_played_day_changes(cli, releases, upgraded, tmp_path):
    """The list still has the `not-deployed.txt` that its import wrote, though it has players."""
    site, sheet = upgraded(3, "school"), tmp_path / "term.csv"
    assert (site / "wordlists/es/not-deployed.txt").exists()
    header, *rows = (releases[3] / "term.csv").read_bytes().splitlines(keepends=True)
    sheet.write_bytes(b"".join([header, "la araña;spider;;;\r\n".encode("cp1252"), *rows]))
    played = (date.today() + timedelta(1) - date(2026, 1, 1)).days
    before = words_of(cli, site, played)

    result = cli("words", "update", "--site", site, "--list", "es", "--answers", sheet)
    assert result.exit_code == 0, result.output
    after = words_of(cli, site, played + 100)
    assert after[:played] == before
    assert any(line.endswith(" araña") for line in after[played:])
    live = releases[3] / "live/school.lock.json"
    assert cli("check", "--strict", "--site", site, "--against", live).exit_code == 0


def test_its_last_change_of_calendar_is_undone_to_the_byte(cli, releases, upgraded):
    site = upgraded(3, "school")
    result = cli("words", "undo", "--site", site, "--list", "es")
    assert result.exit_code == 0, result.output
    assert tree(site / "wordlists/es") == tree(releases[3] / "school-before-last-edit")


def test_in_a_fresh_clone_undo_refuses_and_changes_nothing(cli, upgraded):
    site = upgraded(3, "school")
    shutil.rmtree(site / ".ordspill")
    before = tree(site / "wordlists")
    assert cli("words", "undo", "--site", site, "--list", "es").exit_code == 1
    assert tree(site / "wordlists") == before


@pytest.mark.system
def test_a_dated_phrase_has_its_clue_meaning_and_link(todays_build, player, host):
    host.files = todays_build(3, "school")
    page = player.open("en/").page
    expect(page.locator("[data-clue]")).to_have_text("see you later")
    win_with(player, "hastaluego")
    expect(page.locator("[data-meaning]")).to_contain_text("Una despedida.")
    expect(page.locator('a[href="https://example.org/despedidas"]')).to_be_visible()


@pytest.mark.system
def test_a_list_that_has_ended_shows_its_closing_words_and_keeps_its_archive(
    todays_build, player, host
):
    host.files = todays_build(3, "school")
    closing = player.visit("en/play/countdown/").page.locator("[data-no-word]")
    expect(closing.locator("strong")).to_have_text("Have a good summer")
    expect(closing.locator('a[href="https://example.org/photos"]')).to_be_visible()
    win_with(load(player, "en/play/countdown/#day=2026-06-03"), "picnic")
