"""Keys, taps and focus."""

from playwright.sync_api import expect


def test_capitals_accents_and_dead_keys_enter_the_folded_letter_once(player):
    player.open("fr/")
    for key in ("CapsLock", "A", "é", "Dead", "ê", "Œ", "F5", "1", " ", "ç"):
        player.page.dispatch_event("body", "keydown", {"key": key})
    assert player.rows() == ["aeeoe"]


def test_shortcuts_are_left_to_the_browser(player):
    player.open()
    for modifier in ("ctrlKey", "metaKey", "altKey"):
        is_left_alone = player.page.evaluate(
            """(modifier) => document.body.dispatchEvent(new KeyboardEvent(
              "keydown", {key: "r", [modifier]: true, bubbles: true, cancelable: true}))""",
            modifier,
        )
        assert is_left_alone
    assert player.rows() == []


def test_enter_after_a_click_submits_and_presses_nothing_again(player):
    player.open().tap(*"jumps")
    player.page.keyboard.press("Enter")
    assert (player.rows(), len(player.colours())) == (["jumps"], 1)

    player.type("vexed")
    player.statistics()
    player.page.keyboard.press("Enter")
    assert len(player.colours()) == 2
    expect(player.dialog).to_have_count(0)


def tab_to(player, selector):
    for _ in range(60):
        player.page.keyboard.press("Tab")
        if player.page.evaluate("s => document.activeElement.matches(s)", selector):
            return player.page.keyboard.press("Enter")
    raise AssertionError(f"Tab never reaches {selector}")


def test_the_whole_game_by_keyboard_alone(player):
    player.open()
    tab_to(player, "[data-key=q]")
    assert player.rows() == ["q"]
    player.page.keyboard.press("Backspace")

    tab_to(player, "[data-action=menu]")
    expect(player.dialog).to_be_visible()
    tab_to(player, "[data-action=archive]")
    expect(player.dialog).to_have_attribute("aria-label", "Archive")
    player.page.keyboard.press("a")
    player.page.keyboard.press("Escape")
    expect(player.control("menu")).to_be_focused()

    player.guess(player.answer())
    assert player.colours() == ["GGGGG"]
    expect(player.control("share")).to_be_visible()
    tab_to(player, "[data-action=share]")
    assert "1/6" in player.clipboard()


def test_two_quick_taps_are_two_letters_and_no_zoom(new_player):
    player = new_player(has_touch=True, is_mobile=True).open()
    key = player.page.locator("[data-key=e]")
    box = key.bounding_box()
    for _ in range(2):
        player.page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    player.expect_rows("ee")
    expect(key).to_have_css("touch-action", "manipulation")
    assert player.page.evaluate("visualViewport.scale") == 1
