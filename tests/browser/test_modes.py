"""Hard mode, the warning, the archive, challenges and sharing."""

import base64
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from generator.engine.scoring import score
from tests.browser.harness import NOON, TODAY, saved_game

YESTERDAY = TODAY - timedelta(1)


def with_answer(player, answer):
    """Make today's word the one that a test needs, as a game that has begun keeps its own."""
    player.open().store(saved_game(TODAY, answer, []))
    return player.reload()


def test_hard_mode_refuses_with_the_reason_and_marks_the_result(player):
    with_answer(player, "cynic").switch("hard-mode")
    player.guess("cecum", "candy")
    expect(player.page.get_by_role("alert")).to_contain_text("contains c at least 2 times")
    assert len(player.colours()) == 1
    player.tap(*["Backspace"] * 5)
    player.guess("cynic")
    player.press("share")
    assert player.clipboard().split("\n")[0].endswith("2/6*")


def test_hard_mode_can_be_left_but_not_entered_after_the_first_guess(player):
    with_answer(player, "cynic").switch("hard-mode")
    player.guess("cecum")
    switch = player.from_menu("settings").locator("[name=hard-mode]")
    switch.uncheck()
    expect(switch).to_be_disabled()
    player.reload().guess("candy", "cynic")
    player.press("share")
    assert player.clipboard().split("\n")[0].endswith("3/6")


def test_the_warning_asks_before_a_guess_that_the_clues_rule_out(player):
    with_answer(player, "crane").switch("warn")
    player.guess("cloth", "climb")
    expect(player.dialog).to_contain_text("The word has no l.")
    player.button("doubt-change").click()
    assert (player.rows(), len(player.colours())) == (["cloth", "climb"], 1)
    player.page.keyboard.press("Enter")
    player.button("doubt-play").click()
    player.guess("crane")
    assert len(player.colours()) == 3


def test_the_archive_shows_results_and_late_games_do_not_count(player):
    player.open().store(saved_game(TODAY - timedelta(2), "crane", ["crane"]))
    archive = player.from_menu("archive")
    expect(archive.get_by_role("button", name="June 13, 2026: Won")).to_be_enabled()
    expect(archive.get_by_role("button", name="June 16, 2026")).to_be_disabled()
    archive.get_by_role("button", name="June 14, 2026: Not played").click()
    player.reload().guess(player.answer(YESTERDAY))
    assert player.colours() == ["GGGGG"]
    assert player.statistics() == (1, 0, 1)

    player.press("archive")
    expect(archive.get_by_role("button", name="June 14, 2026: Won late")).to_be_visible()
    for _ in range(6):
        player.button("previous-month").dispatch_event("click")
    expect(archive.get_by_role("button", name="January 1, 2026")).to_be_enabled()


def test_no_future_date_opens(player):
    player.open(f"en/#day={TODAY + timedelta(1)}").guess(player.answer())
    expect(player.page.locator("#notice")).to_contain_text("not open")
    assert player.statistics() == (1, 1, 1)


def test_the_statistics_chart_the_tries_and_the_year(player):
    player.open().store(saved_game(YESTERDAY, "crane", player.misses(6)))
    player.store(saved_game("2025-03-01", "crane", ["jumps", "crane"]))
    player.guess("jumps", player.answer())
    player.press("stats")
    expect(player.page.locator("[data-stat=won]")).to_have_text("67%")
    expect(player.page.locator(".tries b")).to_have_text(list("020000"))
    expect(player.dialog.get_by_role("img", name="June. Won: 1. Lost: 1.")).to_be_visible()
    player.button("previous-year").click()
    expect(player.dialog.get_by_role("img", name="March. Won: 1. Lost: 0.")).to_be_visible()


def challenge_link(player, word):
    player.from_menu("challenge").get_by_role("textbox").fill(word)
    player.press("puzzle-link")
    link = player.clipboard().split()[-1]
    player.page.keyboard.press("Escape")
    return link


def test_a_challenge_of_any_accepted_word_spoils_nothing_and_does_not_count(new_player, host):
    link = challenge_link(new_player().open("fr/"), " Bébés ")
    address, code = link.split("#challenge=")
    assert address == f"{host.url}fr/play/fr/"
    assert b"bebes" not in link.encode() + base64.urlsafe_b64decode(code[1:] + "==")

    friend = new_player().open(link)
    friend.guess("bebes")
    assert friend.reload().colours() == ["GGGGG"]
    assert friend.statistics() == (0, 0, 0)
    assert not any(code in path for path in host.requests)
    friend.press("daily")
    assert friend.rows() == []


@pytest.mark.parametrize(("days_later", "counted"), [(0, (1, 1, 1)), (5, (0, 0, 0))])
def test_a_round_sent_on_is_compared_at_the_end_and_todays_is_the_daily_game(
    new_player, days_later, counted
):
    sender = new_player().open()
    sender.guess("vexed", sender.answer())
    sender.press("sharing")
    sender.button("copy-link").click()

    friend = new_player(NOON + timedelta(days_later)).open(sender.clipboard().split()[-1])
    friend.guess("jumps")
    assert "vexed" not in friend.page.content()
    friend.guess(sender.answer())
    expect(friend.page.locator("#friends-board .tile")).to_have_text([*"vexed", *sender.answer()])
    assert friend.statistics() == counted


@pytest.mark.parametrize("damage", [lambda link: link[:-2], lambda link: f"{link[:-4]}<b>x</b>"])
def test_a_damaged_challenge_says_so_and_changes_no_save(player, damage):
    player.open().guess("jumps")
    link = challenge_link(player, "vexed")
    before = player.storage()
    player.open(damage(link))
    expect(player.page.locator("#notice-text")).to_have_text(player.text("damaged-link"))
    assert (player.rows(), player.storage()) == (["jumps"], before)


def test_the_result_in_words_and_in_the_colour_blind_palette(player):
    with_answer(player, "brass").switch("palette")
    player.guess("sassy", "blimp", "vouch", "brass")
    assert score("sassy", "brass") == "YY-G-"
    player.press("sharing")
    expect(player.dialog.locator(".preview")).to_have_count(2)
    squares, words = player.dialog.locator(".preview").all_inner_texts()
    assert squares.split("\n")[1:3] == ["🔵🔵⬜🟧⬜", "🟧⬜⬜⬜⬜"]
    assert words.split("\n")[1:5] == [
        "Try 1: Letter 4 in the right place. Letters 1 and 2 elsewhere in the word.",
        "Try 2: Letter 1 in the right place.",
        "Try 3: No letter found.",
        "Try 4: Solved.",
    ]
    expect(player.page.locator("[data-tile]").first).to_have_css("border-radius", "50%")


REFUSES = "async () => { throw new DOMException('No', 'NotAllowedError') }"


@pytest.mark.parametrize(
    "script",
    [
        "delete Navigator.prototype.clipboard; delete Navigator.prototype.share",
        f"navigator.clipboard.writeText = {REFUSES}; delete Navigator.prototype.share",
        f"navigator.share = {REFUSES}",
    ],
)
def test_a_text_that_cannot_be_passed_on_is_shown_selected(new_player, script):
    player = new_player(has_touch=True, is_mobile=True)
    player.page.add_init_script(script)
    player.open().guess(player.answer())
    player.press("share")
    field = player.dialog.locator("textarea")
    expect(field).to_be_focused()
    selected = field.evaluate("f => f.value.slice(f.selectionStart, f.selectionEnd)")
    assert selected == field.input_value()
    assert "🟩🟩🟩🟩🟩" in selected
    expect(player.page.get_by_text("Copied.")).to_have_count(0)


def test_a_phone_gets_the_share_sheet_and_cancelling_it_is_no_failure(new_player):
    player = new_player(has_touch=True, is_mobile=True)
    player.page.add_init_script(
        """navigator.share = async ({text}) => {
          window.shared = text; throw new DOMException("Cancelled", "AbortError") }"""
    )
    player.open().guess(player.answer())
    player.page.get_by_role("button", name="Share result").tap()
    assert "🟩🟩🟩🟩🟩" in player.page.evaluate("shared")
    expect(player.dialog).to_have_count(0)
