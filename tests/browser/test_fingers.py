"""Overlapping thumbs, double taps, other layouts, gaps in the row, and the screen keyboard."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.harness import NOON
from tests.words.shaped_lists import LISTS, write_list

pytestmark = pytest.mark.system

SMALL = {"width": 320, "height": 568}


@pytest.fixture
def phone(new_player):
    return new_player(has_touch=True, is_mobile=True, viewport=SMALL).open()


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(player, *steps):
    """Send real touches. A step is a type, the fingers that it is about, and maybe a time."""
    devtools = player.context.new_cdp_session(player.page)
    for kind, fingers in steps:
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in fingers.items()]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def double_tap(player, locator, then):
    """Tap twice on one spot, the second time once `then` is there. The clock is stopped."""
    locator.scroll_into_view_if_needed()
    spot = middle(locator)
    player.page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', {get: () => 0})")
    player.page.touchscreen.tap(*spot)
    then.wait_for()
    player.page.touchscreen.tap(*spot)


@pytest.mark.parametrize("first_up", [0, 1])
def test_overlapping_thumbs_type_both_letters_in_order(phone, first_up):
    fingers = dict(enumerate(middle(phone.page.locator(f"[data-key={key}]")) for key in "pe"))
    touch(
        phone,
        ("touchStart", {0: fingers[0]}),
        ("touchStart", fingers),
        ("touchEnd", {first_up: fingers[first_up]}),
        ("touchEnd", {}),
    )
    phone.page.locator("[data-key=e]").evaluate("key => key.click()")  # As a screen reader does.
    phone.page.locator("[data-key=l]").tap()
    phone.expect_rows("peel")


def test_every_way_of_pressing_a_key_types_it_once(phone):
    key = phone.page.locator("[data-key=a]")
    key.tap()
    key.click()
    for event in ("pointerdown", "pointerup", "click"):  # A pen, or a screen reader on a phone.
        key.dispatch_event(event, {"pointerType": "pen", "isPrimary": True})
    phone.page.keyboard.press("Tab")
    key.press("Space")
    phone.expect_rows("aaaa")


def test_a_double_tap_erases_nothing(phone):
    phone.guess("jumps")
    phone.from_menu("backup")
    double_tap(phone, phone.button("erase"), phone.control("confirm"))
    expect(phone.control("confirm")).to_be_visible()
    assert phone.reload().rows() == ["jumps"]


def test_a_double_tap_is_one_action(phone):
    phone.guess("jumps")
    phone.set_time(NOON + timedelta(1))
    double_tap(phone, phone.control("today"), phone.control("yesterday"))
    assert phone.rows() == []

    phone.press("practice")
    phone.guess(*phone.misses(6))
    double_tap(phone, phone.control("another"), phone.page.locator("[data-key=a]"))
    assert phone.rows() == []

    double_tap(phone, phone.control("stats"), phone.dialog)
    expect(phone.dialog).to_be_visible()


def test_a_double_tap_opens_one_share_sheet_and_no_error(phone):
    phone.page.evaluate(
        """() => { navigator.share = () => window.isOpen
          ? Promise.reject(new DOMException("Busy", "InvalidStateError"))
          : new Promise(() => window.isOpen = true) }"""
    )
    phone.guess(phone.answer())
    double_tap(phone, phone.control("share"), phone.control("share"))
    assert phone.page.evaluate("isOpen")
    expect(phone.dialog).to_have_count(0)


def test_the_archives_arrows_stay_under_the_finger(phone):
    phone.from_menu("archive")
    spot = middle(phone.button("previous-month"))
    for month in ("05", "04", "03", "02", "01", "01"):
        phone.page.touchscreen.tap(*spot)
        expect(phone.dialog.locator("select")).to_have_value(f"2026-{month}")
        assert middle(phone.button("previous-month")) == spot


def press(player, key, code="", **modifiers):
    player.page.dispatch_event("body", "keydown", {"key": key, "code": code, **modifiers})


def test_option_and_altgr_make_letters_and_alt_alone_is_a_shortcut(player):
    player.open("nb/play/nb/")
    press(player, "ø", "KeyO", altKey=True)
    press(player, "å", "KeyW", altKey=True, ctrlKey=True)
    press(player, "d", "KeyD", altKey=True)
    press(player, "в", "KeyD", altKey=True)
    press(player, "ø", "Semicolon", ctrlKey=True)
    press(player, "ø", "KeyO", altKey=True, metaKey=True)
    assert player.rows() == ["øå"]


def test_a_layout_of_another_script_types_the_letter_at_that_key(player):
    player.open("nb/play/nb/")
    for key, code in [("й", "KeyQ"), ("ς", "KeyW"), (";", "KeyQ"), ("ж", "Semicolon"), ("1", "")]:
        press(player, key, code)
    assert player.rows() == ["qwqø"]
    press(player.open("en/"), "ø", "Semicolon")
    expect(player.page.get_by_role("alert")).to_have_text("ø is not used in English words.")
    assert player.rows() == []


def open_row(player):
    tiles = player.page.locator(".open [data-tile]").all_text_contents()
    return "".join(letter or "_" for letter in tiles)


def test_gaps_by_space_arrows_and_taps(player):
    player.open().type("j")
    expect(player.page.locator("[data-cursor]")).to_have_count(0)
    for key in ("Space", "m", "Space", "s", "Enter"):
        player.page.keyboard.press(key)
    expect(player.page.get_by_role("alert")).to_have_text("Fill the gaps first.")
    assert open_row(player.reload()) == "j_m_s"

    player.page.locator(".open [data-tile]").nth(3).click()
    expect(player.page.get_by_role("log")).to_contain_text("Letter 4: empty")
    player.tap("p")
    for erase in ("Backspace", "Delete"):
        player.type("x")
        assert open_row(player) == "jxmps"
        player.page.keyboard.press(erase)
        assert open_row(player) == "j_mps"
    for key in ("ArrowRight", "Delete"):
        player.page.keyboard.press(key)
    assert open_row(player) == "j__ps"
    player.type("m")
    player.guess("u")
    assert (player.rows(), len(player.colours())) == (["jumps"], 1)


def test_the_arrows_move_the_way_that_they_point_in_a_right_to_left_list(player, host, site):
    write_list(site, "he", *LISTS["he"])
    host.deploy(site)
    player.open("en/play/he/").type("ילד")
    tiles = player.page.locator("[data-tile]")
    assert middle(tiles.nth(1)) < middle(tiles.first), "The row runs to the left."
    for _ in range(2):
        player.page.keyboard.press("ArrowRight")
    player.type("ש")
    assert open_row(player) == "ישד__"
    player.page.keyboard.press("ArrowLeft")
    player.type("ב")
    assert open_row(player) == "ישד_ב"


def keys(player):
    rows = player.page.eval_on_selector_all(
        ".keyboard > div",
        "all => all.map((row) => [...row.children].map((key) => key.dataset.key))",
    )
    return " ".join(map("".join, rows)).replace("Enter", "⏎").replace("Backspace", "⌫")


def test_the_screen_keyboard_can_be_chosen_and_keeps_its_colours(player):
    player.open().guess("jumps")
    player.switch("enter-right")
    player.from_menu("settings").get_by_label("AZERTY").check()
    assert keys(player) == "azertyuiop qsdfghjklm ⌫wxcvbn⏎"
    expect(player.page.locator("[data-key][data-state]")).to_have_count(5)
    assert keys(player.open("nb/play/nb/")) == "azertyuiopå qsdfghjklmø ⌫wxcvbnæ⏎"
    player.from_menu("settings").get_by_label("Alfabetisk").check()
    assert keys(player) == "abcdefghijk lmnopqrstuv ⌫wxyzæøå⏎"
    player.dialog.get_by_label("Vanlig").check()
    assert keys(player) == "qwertyuiopå asdfghjkløæ ⌫zxcvbnm⏎"
