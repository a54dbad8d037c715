"""Challenges across time zones, giving up, and backups between two phones."""

import json
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.harness import TODAY, saved_game
from tests.browser.test_modes import challenge_link

pytestmark = pytest.mark.system

OSLO_MORNING = datetime.fromisoformat("2026-06-15T07:00+02:00")
DAY = timedelta(1)


def send_round(sender):
    sender.guess("vexed", sender.answer())
    sender.press("sharing")
    sender.button("copy-link").click()
    return sender.clipboard()


@pytest.fixture
def waiting(new_player):
    """A friend in Los Angeles, who has opened a round from Oslo while it is still yesterday."""
    link = send_round(new_player(OSLO_MORNING, timezone_id="Europe/Oslo").open()).split()[-1]
    friend = new_player(OSLO_MORNING, timezone_id="America/Los_Angeles").open(link)
    expect(friend.page.locator("#notice")).to_contain_text("June 15, 2026, which has not begun")
    return friend


@pytest.mark.parametrize("leaves", [None, "before midnight", "after midnight"])
def test_a_challenge_from_a_zone_ahead_waits_for_midnight(waiting, leaves):
    waiting.guess(waiting.answer(TODAY - DAY))
    assert waiting.colours() == ["GGGGG"]
    if leaves == "before midnight":
        waiting.visit("en/history/")
    waiting.set_time(OSLO_MORNING + timedelta(hours=3))
    if leaves == "after midnight":
        waiting.page.wait_for_url("**/#challenge=*")
    if leaves:
        waiting.open("")
    expect(waiting.page.locator("#notice")).to_contain_text("counts in your statistics")
    waiting.guess(waiting.answer())
    expect(waiting.page.locator("#friends-board .tile")).to_have_count(10)
    assert waiting.statistics() == (2, 2, 2)


def test_the_explanation_stays_and_the_challenge_does_not_move_the_players_home(waiting):
    waiting.open("fr/").guess("tapis")
    expect(waiting.page.locator("#notice")).to_contain_text("15 juin 2026")
    expect(waiting.open("en/").reload().page.locator("#notice")).to_contain_text("June 15, 2026")
    waiting.set_time(OSLO_MORNING + timedelta(hours=3))
    waiting.page.wait_for_url("**/#challenge=*")
    waiting.guess(waiting.answer())
    expect(waiting.page.locator("#friends-board .tile")).to_have_count(10)
    assert waiting.open("").config["list"]["id"] == "fr"
    waiting.page.wait_for_function("() => !localStorage['ordspill:ordspill:pref:waiting']")


def test_a_waiting_challenge_is_offered_on_a_later_day_and_from_another_list(waiting):
    waiting.open("fr/").set_time(OSLO_MORNING + 3 * DAY)
    waiting.page.get_by_role("link", name=waiting.text("paste-open")).click()
    waiting.page.wait_for_url("**/fr/play/en/#challenge=*")
    waiting.ready().guess(waiting.answer())
    expect(waiting.page.locator("#friends-board .tile")).to_have_count(10)
    expect(waiting.open("fr/").page.locator("#notice")).to_be_hidden()


def test_a_waiting_challenge_can_be_dismissed_for_good(waiting):
    waiting.set_time(OSLO_MORNING + 3 * DAY)
    expect(waiting.page.locator("#notice")).to_contain_text("is waiting for you")
    waiting.press("dismiss")
    waiting.page.wait_for_function("() => !localStorage['ordspill:ordspill:pref:waiting']")
    expect(waiting.reload().page.locator("#notice")).to_be_hidden()


def test_both_sides_are_told_that_todays_word_counts(new_player):
    sender = new_player().open()
    message = send_round(sender)
    expect(sender.dialog).to_contain_text("it counts as the daily game")
    assert "it counts as the daily game" in message
    friend = new_player().open(message.split()[-1])
    expect(friend.page.locator("#notice")).to_contain_text("counts in your statistics")
    expect(friend.page.locator(".heading")).to_contain_text("Challenge")


def test_a_notice_goes_with_its_cause(player):
    link = challenge_link(player.open(), "vexed")
    notice = player.page.locator("#notice")
    for bad in (link[:-2], f"{link.partition('#')[0]}#day=2099-01-01"):
        expect(player.open(bad).page.locator("#notice")).to_be_visible()
        player.open(link)
        expect(player.page.locator("h1")).to_have_text("Challenge")
        expect(notice).to_be_hidden()


def backup_of(player):
    player.from_menu("backup")
    player.button("export-copy").click()
    text = player.clipboard()
    player.page.keyboard.press("Escape")
    return text


def test_a_win_beats_a_loss_in_either_order_and_the_clash_is_named(new_player):
    winner, loser = new_player().open(), new_player().open()
    winner.guess("vexed", winner.answer())
    loser.guess(*loser.misses(6))
    backups = backup_of(winner), backup_of(loser)

    for _ in range(2):
        dialog = winner.restore(backups[1])
        expect(dialog.locator(".clashes")).to_have_text(
            "June 15, 2026, EnglishThe game here (won in 2 tries) was kept, and not the backup’s "
            "(lost)."
        )
        assert "already here" not in dialog.inner_text()
        winner.page.keyboard.press("Escape")
    expect(loser.restore(backups[0]).locator(".clashes")).to_contain_text("has replaced the one")
    loser.page.keyboard.press("Escape")
    for phone in (winner, loser):
        assert (phone.rows(), phone.statistics()) == (["vexed", phone.answer()], (1, 1, 1))


def test_a_daily_loss_that_replaces_an_archive_win_is_not_called_better(new_player):
    loser, late = new_player().open(), new_player().open()
    loser.guess(*loser.misses(6))
    late.store(saved_game(TODAY, late.answer(), [late.answer()], kind="archive"))
    dialog = late.restore(backup_of(loser))
    expect(dialog).to_contain_text(
        "(lost) has replaced the one here (won in 1 try, in the archive)"
    )
    assert "better" not in dialog.inner_text()


def test_settings_come_along_where_the_new_phone_has_none(new_player):
    old, new = new_player().open(), new_player().open()
    old.store({"pref:palette": "shapes", "pref:theme": "dark", "pref:keyboard": "azerty"})
    new.store({"pref:theme": "light"})
    expect(new.restore(backup_of(old))).to_contain_text("Also included: Settings.")
    expect(new.page.locator("html")).to_have_attribute("data-palette", "shapes")
    expect(new.page.locator("html")).to_have_attribute("data-theme", "light")
    expect(new.page.locator("[data-key]").first).to_have_text("a")


def test_a_download_is_not_taken_for_a_backup_that_was_saved(player):
    dialog = player.open().from_menu("backup")
    with player.page.expect_download() as download:
        player.button("export-file").click()
    download.value.cancel()
    expect(dialog).to_contain_text("Check that the file was saved.")
    assert "Last backup" not in dialog.inner_text()
    player.button("export-copy").click()
    expect(dialog).to_contain_text("Last backup: June 15, 2026")


def test_giving_up_asks_shows_the_word_and_counts_as_lost(new_player):
    player = new_player().open()
    player.store(saved_game(TODAY - DAY, "crane", ["crane"]))
    player.press("menu")
    expect(player.dialog).to_contain_text("Archive")
    expect(player.control("give-up")).to_have_count(0)
    player.page.keyboard.press("Escape")
    player.guess("jumps")
    player.from_menu("give-up")
    player.page.keyboard.press("Enter")
    assert player.statistics() == (1, 1, 1)

    expect(player.from_menu("give-up")).to_contain_text("will count as lost")
    player.press("confirm")
    expect(player.page.locator("#result")).to_contain_text(f"The word was {player.answer()}")
    player.reload().guess(player.answer())
    player.press("share")
    assert "X/6" in player.clipboard()
    assert (player.rows(), player.statistics()) == (["jumps"], (2, 0, 1))
    player.press("coach")
    expect(player.dialog.locator("[data-coach-turn]")).to_have_count(1)
    player.page.keyboard.press("Escape")

    backup = backup_of(player)
    assert [game["v"] for game in json.loads(backup)["games"]] == [1, 2]
    phone = new_player().open()
    expect(phone.restore(backup)).to_contain_text("2 games restored.")
    assert phone.reload().statistics() == (2, 0, 1)
