"""Days that `ordspill words pin` and `ordspill words ban` have changed."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from generator import clock
from tests.browser.harness import NOON, TODAY
from tests.words.small_list import change, write

pytestmark = pytest.mark.system


def test_a_pinned_word_that_is_no_answer_is_won_and_coached(player, host, site, cli, monkeypatch):
    monkeypatch.setattr(clock, "current_time", lambda: NOON - timedelta(days=5))
    assert "stars" not in host.site.lists["en"].answers
    result = cli("words", "pin", "stars", "--date", TODAY, "--list", "en", "--site", site)
    assert result.exit_code == 0, result.output
    host.deploy(site)
    player.open().guess("start", "stars")
    expect(player.page.locator('[data-tile][data-state="correct"]')).to_have_count(9)
    player.press("coach")
    expect(player.dialog.locator("[data-coach-turn]")).to_have_count(2)


def test_a_pin_outlasts_the_last_answer_of_its_length(player, host, site, cli, monkeypatch):
    monkeypatch.setattr(clock, "current_time", lambda: NOON - timedelta(days=20))
    folder = site / "wordlists" / "space"
    folder.mkdir()
    letters = (
        'alphabet = "abcdefghijklmnopqrstuvwxyz"\nkeyboard = ["abcdefghijklm", "nopqrstuvwxyz"]'
    )
    write(folder / "list.toml", f'language = "en"\nlength = [4, 6]\n{letters}\n')
    write(folder / "answers.txt", "mars\nvenus\nearth\nsaturn\n")
    write(folder / "guesses.txt", "moon\nnoon\n")
    change(site / "content/site.toml", "lists = [", 'lists = ["space", ')
    for command in (["lock"], ["pin", "moon", "--date", TODAY], ["remove", "mars"]):
        assert cli("words", *command, "--list", "space", "--site", site).exit_code == 0
    host.deploy(site)
    player.open("en/play/space/").guess("noon", "moon")
    expect(player.page.locator('[data-tile][data-state="correct"]')).to_have_count(7)
    expect(player.control("share")).to_be_visible()


def test_a_banned_answer_is_refused_and_its_past_day_is_closed(player, host, site, cli):
    day = TODAY - timedelta(days=3)
    banned = host.site.lists["en"].schedule.word_on(day)
    result = cli("words", "ban", banned, "--reason", "slur", "--list", "en", "--site", site)
    assert result.exit_code == 0, result.output
    host.deploy(site)
    player.open(f"en/#day={day}").guess(banned)
    expect(player.page.locator("#notice")).to_contain_text(player.text("closed-day"))
    expect(player.page.get_by_role("alert")).to_contain_text(banned)
    assert player.colours() == []
