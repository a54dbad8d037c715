"""A word that `ordspill words pin` has put on a date."""

from datetime import timedelta

from playwright.sync_api import expect

from tests.browser.harness import NOON, TODAY


def test_a_pinned_word_that_is_no_answer_is_won_and_coached(player, host, site, cli, monkeypatch):
    monkeypatch.setattr("generator.cli.words.edit.current_time", lambda: NOON - timedelta(days=5))
    assert "stars" not in host.site.lists["en"].answers
    result = cli("words", "pin", "stars", "--date", TODAY, "--list", "en", "--site", site)
    assert result.exit_code == 0, result.output
    host.deploy(site)
    player.open().guess("start", "stars")
    expect(player.page.locator('[data-tile][data-state="correct"]')).to_have_count(9)
    player.press("coach")
    expect(player.dialog.locator("[data-coach-turn]")).to_have_count(2)
