"""Lists of other shapes and scripts, played on the smallest phone."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from generator.engine.scoring import score
from generator.engine.tiles import length_of, tiles_of, without_separators
from tests.browser.harness import TODAY, build, saved_game
from tests.words.shaped_lists import LISTS, shaped_site

pytestmark = pytest.mark.system

SMALL_PHONE = {"width": 320, "height": 568}

# Everything that is cut off by the screen, or whose letters are wider than it is.
_OVERFLOWING = """all => all.filter((each) => {
  const box = each.getBoundingClientRect(), letters = document.createRange();
  letters.selectNodeContents(each);
  const isOutside = box.left < 0 || box.right > innerWidth;
  const isBelow = !each.closest("dialog") && box.bottom > innerHeight;
  return isOutside || isBelow || letters.getBoundingClientRect().width > box.width;
}).map((each) => each.outerHTML)"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(shaped_site(tmp_path_factory.mktemp("shapes")))


@pytest.fixture
def player(new_player):
    return new_player(viewport=SMALL_PHONE)


def open_word(player, name, answer):
    """Open the latest past day that has this answer."""
    schedule = player.host.site.lists[name].schedule
    days = (TODAY - timedelta(back) for back in range(1, 40))
    day = next(day for day in days if without_separators(schedule.word_on(day)) == answer)
    return player.open(f"en/play/{name}/#day={day}")


def first_row(player):
    return player.page.locator(".row:first-child [data-tile]").all_inner_texts()


def assert_fits(player):
    assert player.page.eval_on_selector_all(".tile, .key", _OVERFLOWING) == []


def press_key(player, key, code, **more):
    player.page.dispatch_event("body", "keydown", {"key": key, "code": code, **more})


@pytest.mark.parametrize("name", LISTS)
def test_a_win_a_loss_the_coach_a_challenge_and_a_backup(player, new_player, name):
    player.open(f"en/play/{name}/")
    word_list, answer = player.word_list, player.answer()
    tries = word_list.settings.tries
    miss = next(word for word in word_list.of_length(length_of(answer)).accepted if word != answer)
    expect(player.page.locator("[data-tile]")).to_have_count(length_of(answer) * tries)
    player.tap(*tiles_of(miss), "Enter")
    assert_fits(player)
    player.reload().guess(without_separators(answer))
    assert player.colours() == [score(miss, answer), "G" * length_of(answer)]
    assert_fits(player)
    player.press("share")
    assert f"2/{tries}" in player.clipboard()
    player.press("stats")
    expect(player.dialog.locator(".tries li")).to_have_count(tries)
    expect(player.dialog.locator(".coach-chart")).to_be_visible()
    player.page.keyboard.press("Escape")

    # A challenge on the word of one of these days would wait for that day.
    soon = {player.answer(TODAY + timedelta(days)) for days in range(3)}
    lost = max(set(word_list.answers) - soon, key=lambda word: (length_of(word), word))
    misses = [w for w in word_list.of_length(length_of(lost)).accepted if w != lost][:tries]
    open_word(player, name, without_separators(lost)).guess(*map(without_separators, misses))
    expect(player.page.locator("#result")).to_contain_text(player.text("lost"))
    player.press("coach")
    expect(player.dialog.locator("[data-coach-turn]")).to_have_count(tries)
    assert "|" not in player.page.inner_text("body")
    assert_fits(player)
    player.page.keyboard.press("Escape")

    player.press("sharing")
    player.button("copy-link").click()
    friend = new_player(viewport=SMALL_PHONE).open(player.clipboard().split()[-1])
    friend.guess(without_separators(lost))
    expect(friend.page.locator("#friends-board .tile")).to_have_count(length_of(lost) * tries)
    assert_fits(friend)

    player.page.keyboard.press("Escape")
    player.from_menu("backup")
    player.button("export-copy").click()
    backup = player.clipboard()
    friend.restore(backup)
    assert friend.open(f"en/play/{name}/").colours() == [score(miss, answer), score(answer, answer)]


def test_turkish_capitals_are_typed_and_drawn_as_in_turkish(player):
    open_word(player, "tr", "kırık").guess("İNSAN", "KIRIK")
    assert player.rows() == ["insan", "kırık"]
    assert first_row(player) == list("İNSAN")
    assert player.colours() == ["-----", "GGGGG"]


def test_german_keeps_its_sharp_s_and_its_capital_nouns(player):
    open_word(player, "de", "apfel").guess("grüße", "apfel")
    assert first_row(player) == list("GRÜẞE")
    expect(player.page.locator('[data-key="ß"]')).to_have_text("ẞ")
    expect(player.page.locator("#result a[target]")).to_have_attribute(
        "href", "https://de.wiktionary.org/wiki/Apfel"
    )


def test_hebrew_ends_in_a_final_form_and_shares_a_grid_like_its_board(player):
    open_word(player, "he", "ספרימ").guess("ילדים", "ספרים")
    assert first_row(player) == list("ילדים")
    expect(player.page.locator("#result")).to_contain_text("ספרים")
    player.press("sharing")
    green_is_left = player.dialog.locator(".preview").first.evaluate(
        """({ firstChild: text }) => {
          const [green, grey] = ["🟩", "⬜"].map((square) => {
            const range = document.createRange(), start = text.data.indexOf(square);
            range.setStart(text, start);
            range.setEnd(text, start + square.length);
            return range.getBoundingClientRect().x;
          });
          return green < grey;
        }"""
    )
    tiles = player.page.locator("[data-tile]")
    assert player.colours()[0] == "---GG"
    assert tiles.nth(4).bounding_box()["x"] < tiles.nth(0).bounding_box()["x"]
    assert green_is_left


def test_hungarian_letters_join_as_they_are_typed_unless_kept_apart(player):
    open_word(player, "hu", "asztal").type("dzsusz")
    assert first_row(player) == ["DZS", "U", "SZ", "", ""]
    player.tap("Backspace", "s", "z")
    assert first_row(player) == ["DZS", "U", "S", "Z", ""]
    player.tap(*["Backspace"] * 4)
    player.type("z|saasz")
    assert first_row(player) == ["Z", "S", "A", "A", "SZ"]
    player.tap(*["Backspace"] * 5)
    player.guess("gázsó")
    assert first_row(player) == list("GÁZSÓ")
    assert player.colours() == ["-----"]


def test_a_keyboard_of_another_script_types_the_letter_at_that_key(player):
    player.open("en/play/he/")
    for key, code in (("h", "KeyH"), ("л", "KeyK"), ("S", "KeyS"), ("h", "KeyH"), ("o", "KeyO")):
        press_key(player, key, code)
    assert first_row(player) == list("ילדים")
    player.open("en/play/hi/").page.keyboard.type("kd")
    press_key(player, "<", "Comma", shiftKey=True)
    player.page.keyboard.press("e")
    assert first_row(player) == ["क्ष", "ा", "", "", ""]


def test_a_short_guess_is_told_the_length_of_its_round(player):
    open_word(player, "mixed", "elephant").guess("cat")
    expect(player.page.get_by_role("alert")).to_have_text("A guess needs 8 letters.")
    expect(player.page.get_by_label("Your guesses, of 8 letters each")).to_be_visible()


def test_hard_mode_names_a_whole_tile(player):
    open_word(player, "hu", "asztal").switch("hard-mode")
    player.guess("szekér", "barát")
    expect(player.page.get_by_role("alert")).to_contain_text("The word contains sz.")


def test_a_saved_game_keeps_its_shape_after_the_list_has_changed(player):
    player.open("en/play/four/").store(saved_game(TODAY, "crane", ["slate"], list_id="four"))
    player.reload().guess("brass", "crane")
    player.expect_rows("slate", "brass", "crane")
    player.press("share")
    assert "3/6" in player.clipboard()
    expect(player.control("coach")).to_have_count(0)
    player.press("practice")
    expect(player.page.locator("[data-tile]")).to_have_count(28)


def test_a_challenge_can_be_made_of_any_word_of_the_list(player):
    player.open("en/play/hu/").from_menu("challenge").locator("textarea").fill("GYEREK")
    player.press("puzzle-link")
    player.open(player.clipboard().split()[-1]).guess("gyerek")
    assert player.colours() == ["GGGGG"]
