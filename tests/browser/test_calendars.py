"""A class's term and a countdown, from the owner's sheet to the player's phone."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import violations
from tests.words.small_list import write

pytestmark = pytest.mark.system

WORDS = ["perro", "gatos", "casas", "libro", "silla", "verde", "comer", "beber", "vivir", "negar"]


def noon(day):
    return datetime.fromisoformat(f"2027-01-{day:02}T12:00Z")


@pytest.fixture
def owner(cli, tmp_path, monkeypatch):
    """Runs a command on a day of January, with a sheet of these rows."""

    def run(day, rows, *command):
        monkeypatch.setattr("generator.clock.current_time", lambda: noon(day))
        write(tmp_path / "sheet.csv", "\n".join(rows))
        result = cli(*command, "--answers", tmp_path / "sheet.csv")
        assert result.exit_code == 0, result.output

    return run


def on(player, day):
    player.context.clock.set_fixed_time(noon(day))
    return player.open("en/")


def no_word(player):
    expect(player.page.locator("[data-tile]")).to_have_count(0)
    return player.page.locator("[data-no-word]")


def test_two_weeks_of_a_term_with_a_day_off_and_an_update(player, host, owner, tmp_path):
    root, rows = tmp_path / "class", ["word,clue", *(f"{w},clue {w[::-1]}" for w in WORDS)]
    calendar = "--weekdays mon-fri --in-order --first-day 2027-01-11 --days-off 2027-01-13"
    owner(1, rows, "init", root, "--language", "es", "--pages-in", "en", *calendar.split())
    host.deploy(root)
    expect(no_word(on(player, 10))).to_have_text("The game begins on January 11, 2027.")

    on(player, 11).press("practice")
    expect(player.page.locator("#notice")).to_contain_text("no word to practise yet")
    expect(player.page.locator(".bar [data-action=daily]")).to_have_text("Back to today’s word")
    player.guess("perro")
    on(player, 12).guess("xxxxx", "gatos")
    expect(player.page.locator("[data-countdown]")).to_contain_text("January 14, 2027")
    expect(player.control("coach")).to_have_count(0)
    expect(no_word(on(player, 13))).to_contain_text("The next word comes on January 14, 2027.")
    assert violations(player.page) == []
    player.open("en/#day=2027-01-15")
    expect(player.page.locator("#notice-text")).to_have_text(
        "That date is not open in the archive."
    )
    on(player, 14).guess("casas")
    on(player, 15).guess("libro")

    rows[5:5] = ["nuevo,a new word"]
    owner(15, rows, "words", "update", "--site", root)
    host.deploy(root)
    assert on(player, 17).statistics() == (4, 4, 4)
    player.page.locator("[data-no-word] [data-action=practice]").click()
    expect(player.page.locator(".bar [data-action=daily]")).to_have_text("Daily word game")
    player.guess("xxxxx")
    player.press("practice")
    player.press("confirm")
    expect(player.page.locator("#result .word")).to_have_text(re.compile("|".join(WORDS[:4])))

    expect(on(player, 18).page.locator("[data-clue]")).to_have_text("a new word")
    expect(player.page.locator("#details")).to_have_text("No. 5")
    player.guess("nuevo")
    assert player.statistics() == (5, 5, 5)
    days = player.from_menu("archive").locator("[data-date]:enabled")
    assert days.all_inner_texts() == ["11", "12", "14", "15", "18"]


def test_practice_waits_until_yesterdays_round_is_over(player, host, owner, tmp_path):
    root, calendar = tmp_path / "class", ("--in-order", "--first-day", "2027-01-11")
    owner(1, WORDS, "init", root, "--language", "es", "--pages-in", "en", *calendar)
    host.deploy(root)
    on(player, 11).guess("xxxxx")
    on(player, 12).press("practice")
    expect(player.page.locator("#notice")).to_contain_text("no word to practise yet")
    player.expect_rows("xxxxx")
    player.guess("perro")
    player.press("practice")
    player.guess("perro")
    expect(player.control("another")).to_be_visible()


def test_a_countdown_has_its_words_on_their_dates_and_then_ends(player, host, owner, tmp_path):
    root = tmp_path / "countdown"
    rows = ["word,date,link", "comet,2027-01-20,https://example.org/comet?a=1", "orbit,2027-01-22,"]
    owner(1, rows, "init", root, "--language", "en")
    host.deploy(root)
    expect(no_word(on(player, 19))).to_contain_text("January 20, 2027")
    assert not re.search("comet|orbit", player.page.content())

    player.set_time(noon(20))
    expect(player.page.locator("[data-tile]")).to_have_count(30)
    expect(player.page.locator("[data-no-word]")).to_have_count(0)
    player.guess("comet")
    story = player.page.get_by_role("link", name="Read more at example.org")
    expect(story).to_have_attribute("href", "https://example.org/comet?a=1")
    on(player, 22).guess("orbit")
    expect(player.page.locator("#result")).to_contain_text("That was the last word.")

    expect(no_word(on(player, 30))).to_contain_text("Thank you for playing!")
    assert player.statistics() == (2, 2, 2)
    player.page.locator("[data-no-word] [data-action=archive]").click()
    player.dialog.locator('[data-date="2027-01-20"]').click()
    player.expect_rows("comet")


@pytest.mark.parametrize(("guesses", "paragraphs"), [("orbit", 1), ("a b c d e f", 30)])
def test_the_closing_words_follow_the_last_round_at_once(
    new_player, host, owner, tmp_path, guesses, paragraphs
):
    root, rows = tmp_path / "countdown", ["word,date", "comet,2027-01-20", "orbit,2027-01-21"]
    owner(1, rows, "init", root, "--language", "en")
    text = "# Well done\n\n" + "The party is in the hall at noon.\n\n" * paragraphs + "Goodbye!"
    write(root / "wordlists/en/closing.md", text)
    host.deploy(root)
    player = new_player(viewport={"width": 320, "height": 568})
    heading = player.page.get_by_role("heading", name="Well done")
    on(player, 20).guess("comet")
    expect(player.control("share")).to_be_visible()
    expect(heading).to_have_count(0)

    on(player, 21).guess(*(guess.ljust(5, "x") for guess in guesses.split()))
    expect(heading).to_be_in_viewport(ratio=1)
    expect(player.control("share")).to_be_in_viewport(ratio=1)
    assert player.page.locator("[data-tile]").first.bounding_box()["height"] >= 24
    last_line = player.page.locator("#result").get_by_text("Goodbye!")
    last_line.scroll_into_view_if_needed()
    expect(last_line).to_be_in_viewport()
    assert violations(player.page) == []
    expect(no_word(on(player, 22))).to_contain_text("Well done")
