"""Colours and their names, large text, and things that must not cover each other."""

from datetime import timedelta
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from generator.engine.boards import boards_on
from tests.browser.harness import TODAY, saved_game

pytestmark = pytest.mark.system


def test_a_browser_that_forces_dark_colours_leaves_the_light_theme_alone(new_player):
    player = new_player(color_scheme="dark").open()
    player.store({"pref:theme": "light"})
    player.reload().guess("jumps")
    before = player.page.locator(".keyboard").screenshot()
    devtools = player.context.new_cdp_session(player.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert player.page.locator(".keyboard").screenshot() == before


def test_the_browsers_own_bars_follow_the_chosen_theme(player):
    colour = """[...document.querySelectorAll("[name=theme-color]")]
      .find(({ media }) => matchMedia(media).matches).content"""
    player.open().from_menu("settings").get_by_label("Dark").check()
    assert player.page.evaluate(colour) == "#1b1815"
    assert player.visit("en/help/").page.evaluate(colour) == "#1b1815"
    player.open().from_menu("settings").get_by_label("System").check()
    assert player.page.evaluate(colour) == "#faf5ec"


@pytest.mark.parametrize(
    ("language", "usual", "shapes"),
    [
        ("en", "green yellow", "Orange"),
        ("fr", "vert jaune", "Orange"),
        ("nb", "grøn gul", "Oransje"),
    ],
)
def test_the_colour_blind_palette_is_called_by_its_own_colours(player, language, usual, shapes):
    player.open(f"{language}/").store({"pref:palette": "shapes"})
    texts = [player.from_menu("settings").inner_text()]
    for name in ("help", "strategy"):
        texts += player.visit(f"{language}/{name}/").page.inner_text("article").split("\n")
    assert any(line.strip().startswith(shapes) for line in texts)
    words = " ".join(line for line in texts if player.text("palette") + " " not in line).lower()
    assert [word for word in words.split() if word.startswith(tuple(usual.split()))] == []


COVERED_LETTERS = """() => {
  const toast = document.querySelector("#toast p").getBoundingClientRect();
  return [...document.querySelectorAll("[data-tile]:not(:empty), .key")]
    .map((tile) => tile.getBoundingClientRect())
    .filter(({ top, bottom }) => top < toast.bottom && bottom > toast.top)
    .filter(({ left, right }) => left < toast.right && right > toast.left).length;
}"""


@pytest.mark.parametrize("count", [2, 4])
def test_a_refusal_in_hard_mode_covers_no_clue_on_several_boards(player, count):
    player.open("fr/").store({"pref:hard": "on"})
    player.open(f"fr/#boards={count}").page.wait_for_selector("[data-boards]")
    answers = boards_on(player.word_list.schedule, TODAY)[count]
    ignores_clues = next(word for word in player.word_list.accepted if not set(word) & set("aires"))
    player.guess("aires", ignores_clues)
    player.page.locator("#toast p").wait_for()
    assert len(player.colours()) == len(answers)
    for width, height in [(320, 568), (360, 640), (568, 320), (1280, 720)]:
        player.page.set_viewport_size({"width": width, "height": height})
        assert player.page.evaluate(COVERED_LETTERS) == 0, (width, height)


@pytest.mark.parametrize("count", [1, 5])
def test_a_toast_covers_no_guess(player, count):
    player.open().guess(*player.misses(count), "xqzzz")
    assert player.page.evaluate(COVERED_LETTERS) == 0
    player.tap(*["Backspace"] * 5, *player.answer(), "Enter")
    player.press("share")
    player.clipboard()
    assert player.page.evaluate(COVERED_LETTERS) == 0


def test_large_figures_in_the_statistics_stay_apart(new_player):
    player = new_player(viewport={"width": 320, "height": 568}).open("fr/")
    games = (saved_game(TODAY - timedelta(n), "crane", ["crane"], list_id="fr") for n in range(358))
    player.store({key: text for game in games for key, text in game.items()})
    player.press("stats")
    expect(player.page.locator("[data-stat=streak]")).to_have_text("358")
    boxes = player.page.eval_on_selector_all(
        "[data-stat]",
        """all => all.map((figure) => {
          const range = new Range();
          range.selectNodeContents(figure);
          return range.getBoundingClientRect();
        })""",
    )
    assert min(b["left"] - a["right"] for a, b in pairwise(boxes)) >= 10


def test_the_mark_under_a_letter_waits_for_its_tile_to_turn(new_player):
    player = new_player(reduced_motion="no-preference").open()
    player.type(player.answer())
    opacity = """() => {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
      const last = document.querySelectorAll("[data-tile]")[4];
      return [last, document.querySelector("[data-key][data-state]")]
        .map((part) => getComputedStyle(part, "::after").opacity);
    }"""
    assert player.page.evaluate(opacity) == ["0", "0"]


def test_a_locked_hard_mode_switch_shows_that_it_is_on(player):
    player.open().guess("jumps")
    player.store({"pref:hard": "on"})
    switch = player.from_menu("settings").locator("[name=hard-mode]")
    expect(switch).to_be_disabled()
    expect(switch).to_be_checked()
    expect(switch).to_have_css("opacity", "1")
    expect(switch).to_have_accessible_description(
        f"{player.text('hard-mode-hint')} {player.text('hard-mode-next-round')}"
    )


def test_tab_goes_through_the_menu_from_top_to_bottom(player):
    player.open().press("menu")
    player.dialog.locator("nav").first.wait_for()
    tops = player.dialog.locator("a:visible, button:visible").evaluate_all(
        "all => all.map((control) => Math.round(control.getBoundingClientRect().top))"
    )
    assert tops == sorted(tops)


def test_help_shows_the_icons_and_names_the_keys(player):
    player.open("nb/")
    paths = ("[data-key=Enter]", "[data-key=Backspace]", "[data-action=stats]")
    icons = [player.page.get_attribute(f"{control} path", "d") for control in paths]
    article = player.visit("nb/help/").page.locator("article")
    expect(article).to_contain_text("Slett bokstav")
    for icon in icons:
        expect(article.locator(f'svg:has([d="{icon}"])')).to_be_visible()


def test_a_browser_inside_an_app_is_told_once_and_can_share_without_the_link(new_player):
    player = new_player(
        user_agent="Mozilla/5.0 (iPhone) Mobile/15E148 [FBAN/FBIOS;FBAV/450]"
    ).open()
    expect(player.page.locator("#notice")).to_contain_text("apart from your usual browser")
    player.press("dismiss")
    with player.expect_late_work():
        player.reload()
    expect(player.page.locator("#notice")).to_be_hidden()
    player.guess(player.answer())
    player.press("sharing")
    player.button("copy-without-link").first.click()
    assert player.clipboard().split("\n")[1:] == ["🟩🟩🟩🟩🟩"]
