"""Puzzles that players make."""

from datetime import timedelta
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.harness import NOON, TODAY
from tests.browser.offline.worker import kept
from tests.browser.test_access import violations
from tests.browser.test_modes import challenge_link

DAY = timedelta(1)


def puzzle_link(player, words, title="", start="", language=""):
    dialog = player.from_menu("challenge")
    dialog.locator("[data-puzzle-words]").fill(words)
    if language:
        dialog.locator("[data-puzzle-language]").select_option(language)
    dialog.locator("summary").click()
    dialog.get_by_label("Title", exact=True).fill(title)
    dialog.locator("[type=date]").fill(start)
    player.press("puzzle-link")
    link = player.clipboard().split()[-1]
    player.page.keyboard.press("Escape")
    return link


def test_a_name_with_a_clue_is_played_and_its_maker_sees_how_it_went(new_player):
    maker, markup = new_player().open(), "<a href=//example.org>https://example.org</a>"
    link = puzzle_link(maker, f"Søren: {markup}", title=markup, language="da")

    friend = new_player().open(link)
    expect(friend.page.locator("h1")).to_have_text("A player’s puzzle")
    expect(friend.page.locator("#clue")).to_have_text(f"Their clue: {markup}")
    expect(friend.page.locator("#details")).to_contain_text(markup)
    expect(friend.page.locator("#clue a, #details a")).to_have_count(0)
    friend.guess("xøxxx")
    expect(friend.page.locator("[data-key=ø]")).to_have_attribute("data-state", "correct")
    assert violations(friend.page) == []
    friend.reload().tap(*"søren", "Enter")
    expect(friend.page.locator("#result")).to_contain_text("The word was Søren")
    friend.press("share")
    result = friend.clipboard()
    assert "2/6\n⬜🟩⬜⬜⬜\n" in result
    friend.press("daily")
    expect(friend.page.locator("[data-key=ø]")).to_have_count(0)
    assert friend.statistics() == (0, 0, 0)

    maker.open(result.split()[-1])
    expect(maker.dialog.locator(".tile")).to_have_text([*"xøxxxsøren"])
    expect(maker.dialog).to_contain_text(markup)
    assert violations(maker.page) == []
    assert [key for key in maker.storage() if ":game:" in key] == []


@pytest.mark.system
def test_the_maker_of_a_challenge_sees_a_friends_guesses_unless_it_is_the_daily_word(new_player):
    maker = new_player().open()
    for word, is_shown in (("zebra", True), (maker.answer(), False)):
        friend = new_player().open(challenge_link(maker.open(), word))
        friend.guess("jumps", word)
        friend.press("sharing")
        friend.button("copy-link").click()
        maker.visit("en/help/").open(friend.clipboard().split()[-1])
        expect(maker.page.locator("dialog .tile")).to_have_count(10 * is_shown)


@pytest.mark.system
def test_pasted_results_of_two_puzzles_with_one_title_get_a_row_each(player):
    player.open()
    results = []
    for word in ("cat", "owl"):
        player.open(puzzle_link(player, word, title="Spelling"))
        expect(player.page.locator("[data-board] .open .tile")).to_have_count(3)
        player.guess(word)
        player.press("share")
        results.append(player.clipboard())
    player.from_menu("paste").locator("[data-paste]").fill("\n".join(results))
    player.press("open")
    expect(player.dialog.locator("[data-pasted]")).to_contain_text(["1 new result"] * 2)


def test_one_word_a_day_from_a_date(new_player):
    link = puzzle_link(new_player().open(), "birthday\nice cream\ncake", start=str(TODAY + DAY))
    friend = new_player().open(link)
    expect(friend.page.locator("#notice")).to_contain_text("begins on June 16, 2026")
    friend.set_time(NOON + DAY)
    friend.press("menu")
    friend.dialog.locator("a[data-puzzle]").click()
    expect(friend.page.locator("#details")).to_have_text("Word 1 of 3")
    friend.guess("birthday")
    expect(friend.reload().page.locator("#result")).to_contain_text("comes on June 17, 2026")
    expect(friend.control("next")).to_have_count(0)

    friend.set_time(NOON + 5 * DAY)
    for word in ("ice cream", "cake"):
        friend.press("next")
        friend.guess(word)
    expect(friend.page.locator("#result")).to_contain_text("3 of 3 words found")


@pytest.mark.system
def test_forty_words_from_a_spreadsheet_are_played_offline(new_player, host):
    words = ["".join(each) for each in product(["mo", "ka", "ri", "ten", "zu"], repeat=3)][:40]
    rows = "".join(f"{word}\tClue {number}\r\n" for number, word in enumerate(words))
    link = puzzle_link(new_player().open(), f"word\tclue\r\n{rows}", title="Unit 1")
    pupil = kept(new_player(service_workers="allow").open())
    host.is_reachable = False
    pupil.visit("en/help/").open(link)
    for number, word in enumerate(words):
        expect(pupil.page.locator("[data-clue]")).to_have_text(f"Clue {number}")
        pupil.guess(word)
        pupil.press("next" if number < 39 else "share")
    assert "Unit 1 · 40 of 40 words found" in pupil.clipboard()


def test_a_mistake_in_the_words_or_the_link_is_named_and_changes_nothing(player):
    link = puzzle_link(player.open(), "sarah\tA friend")
    player.from_menu("challenge").locator("textarea").fill("cat\n<img src=x>")
    player.press("puzzle-link")
    expect(player.dialog.get_by_role("status")).to_contain_text("“<img src” has a character")
    before = {key: text for key, text in player.storage().items() if "place" not in key}
    player.open(link[:-3])
    expect(player.page.locator("#notice")).to_contain_text("damaged or incomplete")
    assert {key: text for key, text in player.storage().items() if "place" not in key} == before


def test_pasted_rows_are_summed_up_and_the_days_word_is_not_given_away(player):
    answer = player.open().answer()
    player.guess(answer)
    dialog = player.from_menu("challenge")
    dialog.locator("textarea").fill(f"Term\tDefinition\ncat\tA pet\n{answer}\tToday")
    expect(dialog).to_contain_text(f"2 words, from “cat” to “{answer}”.")
    player.press("puzzle-link")
    expect(dialog.get_by_role("status")).to_contain_text("would give away a daily game")
    player.page.keyboard.press("Escape")
    expect(player.from_menu("challenge")).to_contain_text("2 words, from")
