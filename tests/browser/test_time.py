"""Time zones, changing clocks and midnight."""

from datetime import date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.harness import NOON, TODAY

DAY = timedelta(1)


@pytest.mark.parametrize(
    ("zone", "moment", "day", "countdown"),
    [
        ("Etc/GMT+12", "2026-06-15T11:00Z", "2026-06-14", "01:00:00"),
        ("Pacific/Kiritimati", "2026-06-15T11:00Z", "2026-06-16", "23:00:00"),
        ("Asia/Kathmandu", "2026-06-15T18:14:59Z", "2026-06-15", "00:00:01"),
        ("Europe/Oslo", "2026-03-29T00:30+01:00", "2026-03-29", "22:30:00"),
        ("Europe/Oslo", "2026-10-25T00:30+02:00", "2026-10-25", "24:30:00"),
        # The next day has no 00:00 there: it begins at 01:00.
        ("America/Santiago", "2026-09-05T23:00-04:00", "2026-09-05", "01:00:00"),
        ("UTC", "1999-12-31T12:00Z", "1999-12-31", "12:00:00"),
    ],
)
def test_one_word_per_local_date_and_the_wait_for_the_next(
    new_player, zone, moment, day, countdown
):
    player = new_player(datetime.fromisoformat(moment), timezone_id=zone).open()
    player.guess(player.answer(date.fromisoformat(day)))
    assert player.colours() == ["GGGGG"]
    expect(player.page.locator("[data-countdown]")).to_have_text(countdown)


def test_at_midnight_a_finished_game_gives_way_by_itself(new_player):
    player = new_player(None)
    player.context.clock.install(time=NOON + timedelta(hours=11))
    player.open().guess(player.answer())
    expect(player.control("share")).to_be_visible()
    player.context.clock.fast_forward("01:00:01")
    player.expect_rows()
    expect(player.page.locator("[data-key=a]")).to_be_visible()
    expect(player.page.locator("[data-countdown]")).to_have_count(0)
    player.guess(player.answer(TODAY + DAY))
    assert player.statistics() == (2, 2, 2)


@pytest.mark.parametrize("reloads", [False, True])
def test_a_game_under_way_stays_past_midnight_and_counts_for_its_own_date(player, reloads):
    player.open().guess("jumps")
    player.set_time(NOON + DAY)
    if reloads:
        player.reload()
    assert player.rows() == ["jumps"]
    expect(player.control("today")).to_be_visible()

    player.guess(player.answer())
    player.press("share")
    assert "#166" in player.clipboard()
    player.press("today")
    player.guess(player.answer(TODAY + DAY))
    assert player.colours() == ["GGGGG"]
    assert player.statistics() == (2, 2, 2)


def test_a_game_left_for_two_days_moves_to_the_archive_and_does_not_count(player):
    player.open().guess("jumps")
    player.set_time(NOON + 2 * DAY)
    assert player.rows() == []
    player.from_menu("archive").locator(f'[data-date="{TODAY}"]').click()
    player.guess(player.answer())
    assert player.rows() == ["jumps", player.answer()]
    assert player.statistics() == (0, 0, 0)


def test_travel_back_shows_the_earlier_game_and_keeps_the_later(player):
    player.open().guess("jumps", player.answer())
    player.set_time(NOON + DAY)
    player.guess(player.answer(TODAY + DAY))

    player.set_time(NOON)
    assert player.rows() == ["jumps", player.answer()]
    assert player.statistics() == (2, 2, 2)
    expect(player.page.locator("[data-countdown]")).to_contain_text("June 17, 2026")
    player.set_time(NOON + DAY)
    assert player.colours() == ["GGGGG"]
    assert player.statistics() == (2, 2, 2)


def test_choosing_the_new_word_is_remembered_and_yesterdays_game_is_still_offered(player):
    player.open().guess("jumps")
    player.set_time(NOON + DAY)
    expect(player.page.get_by_role("log")).to_contain_text("A new day’s word is ready.")
    player.press("today")
    player.press("practice")
    player.press("daily")
    assert player.reload().rows() == []

    player.guess(player.answer(TODAY + DAY))
    player.press("yesterday")
    expect(player.page.locator("h1")).to_have_text("Yesterday’s word")
    player.guess(player.answer())
    assert player.statistics() == (2, 2, 2)


def test_a_win_that_is_on_the_board_when_the_date_goes_back_is_still_a_daily_game(new_player):
    just_after_midnight = NOON + timedelta(hours=12, minutes=1)
    player = new_player(just_after_midnight).open()
    player.guess(player.answer(TODAY + DAY))
    player.set_time(just_after_midnight - timedelta(minutes=2))
    assert player.colours() == ["GGGGG"]
    expect(player.page.locator("h1")).to_have_text(player.text("kind-daily"))
    assert player.statistics() == (1, 1, 1)


@pytest.mark.parametrize(("days", "case"), [(0, "counts"), (1, "counts"), (2, "other")])
def test_the_question_before_giving_up_is_true_of_the_day(player, days, case):
    player.open(f"en/#day={TODAY}").guess("jumps")
    player.set_time(NOON + days * DAY)
    player.visit("en/help/").open(f"en/#day={TODAY}")
    expect(player.from_menu("give-up")).to_contain_text(player.text(f"give-up-{case}"))
    player.press("confirm")
    assert player.statistics()[0] == (case != "other")
