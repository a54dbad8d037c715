"""Links that were damaged on the way, and "Paste a link"."""

import json
import random
from datetime import timedelta
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.harness import NOON, TODAY, saved_game
from tests.browser.test_share_sheet import SHEET


def challenge_after(player, *guesses):
    """Play a round to its end, and return the link that sends it as a challenge."""
    player.guess(*guesses)
    player.press("sharing")
    player.button("copy-link").click()
    link = player.clipboard().split()[-1]
    player.page.keyboard.press("Escape")
    return link


def week_of(player, name):
    player.from_menu("friends").locator("[data-my-name]").fill(name)
    player.page.keyboard.press("Escape")
    player.guess(player.answer())
    player.press("share")
    return player.clipboard()


def test_a_damaged_address_opens_or_says_so(new_player):
    sender, day = new_player(), TODAY - timedelta(days=9)
    link = challenge_after(sender.open(f"en/#day={day}"), sender.answer(day))
    page, address = link.split("#")
    player = new_player()
    for damaged in (
        f"{page}%23{address}",
        f"{page}%2523{quote(quote(address))}",
        f"{page}?utm_source=school%23{address}",
        f"{page}#{quote(address)}).",
        f"{link[:-9]}%0A{link[-9:]}?utm_source=school",
    ):
        player.visit("en/help/").open(damaged)
        expect(player.page.locator("h1")).to_have_text(player.text("kind-challenge"))
    for damaged, message in (
        (f"{page}%23{address[:-3]}", "damaged-link"),
        (f"{page}#chall", "unknown-link"),
    ):
        player.visit("en/help/").open(damaged)
        expect(player.page.locator("#notice")).to_contain_text(player.text(message))
    player.errors[:] = [error for error in player.errors if "404" not in error]


@pytest.mark.parametrize(
    ("address", "message"),
    [("#puzzle=3eN5tHxdx", "damaged-link"), ("#day=2099-01-01", "closed-day")],
)
def test_a_guess_typed_for_a_round_that_does_not_open_is_not_spent(player, address, message):
    held = []
    player.page.route("**/features.js", lambda route: held.append(route))
    player.visit(f"en/play/en/{address}").wait_until(lambda: held)
    player.guess("jumps")
    assert player.rows() == ["jumps"]
    held[0].continue_()
    expect(player.ready().page.locator("#notice")).to_contain_text(player.text(message))
    assert player.rows() == []


def test_a_pasted_address_keeps_its_round_after_a_file_name_and_a_query(player, host):
    player.open().paste(f"Try {host.url}en/play/en/index.html?utm_source=chat#boards=2.")
    expect(player.page.locator("[data-board]")).to_have_count(2)


@pytest.mark.system
def test_one_field_takes_a_chat_and_the_links_of_other_lists(new_player):
    anna = week_of(new_player().open(), "Anna")
    french = new_player().open("fr/")
    cleo = week_of(french, "Cléo")
    challenge = challenge_after(french)
    player = new_player().open()
    player.paste("See you at nine")
    expect(player.dialog).to_contain_text(player.text("paste-nothing"))

    player.dialog.locator("textarea").fill(f"{anna}\n{cleo}\n{anna}!\n{challenge}")
    player.press("open")
    rows = player.dialog.locator("[data-pasted]")
    expect(rows).to_contain_text(["English1 new result", "French1 new result", "Challenge"])
    player.press("open")
    expect(rows).to_contain_text(["English0 new results", "French0 new results", "Challenge"])
    rows.nth(1).get_by_role("button").click()
    player.page.wait_for_url("**/en/play/fr/**")
    expect(player.ready().from_menu("friends").locator("[data-friend=Cléo]")).to_be_visible()

    player.open().paste(f"<{challenge}>")
    player.page.wait_for_url("**/en/play/fr/#challenge=*")
    expect(player.page.locator("#notice")).to_contain_text(player.text("challenge-counts"))


def test_a_move_link_is_shared_as_a_url_and_can_be_pasted(new_player):
    phone = new_player(has_touch=True, is_mobile=True).open()
    phone.page.evaluate(SHEET, None)
    phone.guess(phone.answer())
    phone.from_menu("backup")
    phone.control("move-link").tap()
    phone.page.wait_for_function("shared.length")
    (shared,) = phone.page.evaluate("shared")
    assert shared.keys() == {"url", "isFromTap"}
    assert shared["isFromTap"]

    app = new_player().open("fr/")
    app.paste(shared["url"])
    app.press("confirm")
    expect(app.dialog.get_by_role("status")).not_to_be_empty()
    assert app.open().statistics() == (1, 1, 1)


def test_the_sender_is_told_when_a_link_is_too_long_for_a_chat(player):
    words, choose = sorted(player.open().word_list.accepted), random.Random(1).sample
    history = {}
    for days in range(1, 151):
        guesses = choose(words, 5)
        history |= saved_game(TODAY - timedelta(days=days), guesses[-1], guesses)
    player.store(history)
    player.from_menu("backup")
    player.press("move-link")
    expect(player.dialog.get_by_role("status")).to_contain_text(player.text("link-too-long"))
    assert len(player.page.evaluate("navigator.clipboard.readText()")) > 2000


def test_a_waiting_challenge_and_another_link_are_both_told(new_player):
    ahead = new_player(NOON + timedelta(days=1)).open()
    link = challenge_after(ahead, ahead.answer(TODAY + timedelta(days=1)))
    player = new_player().open(link)
    notice = player.page.locator("#notice")
    expect(notice).to_be_visible()
    waiting = notice.inner_text().strip()

    player.open("en/#f=3abc")
    expect(notice).to_contain_text(player.text("friend-damaged"))
    expect(notice).to_contain_text(waiting)
    player.press("dismiss")
    expect(notice).to_have_text(waiting)


@pytest.mark.parametrize("address", ["en/", "en/#practice"])
def test_an_answer_to_a_challenge_shows_both_rounds_days_later(new_player, address):
    player = new_player().open(address)
    player.guess("jumps")
    (save,) = (text for key, text in player.storage().items() if ":game:" in key)
    answer = json.loads(save)["answer"]
    link = challenge_after(player, answer)
    later = NOON + timedelta(days=2)
    reply = challenge_after(new_player(later).open(link), "crony", answer)

    player.set_time(later)
    player.open(reply).expect_rows("jumps", answer)
    expect(player.page.locator("#friends-board .tile")).to_have_text([*"crony", *answer])
