"""axe-core, screen readers, themes, motion and forced colours."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.harness import TODAY, saved_game
from tests.browser.tour import screens

pytestmark = pytest.mark.system

LIGHT, DARK = "rgb(250, 245, 236)", "rgb(27, 24, 21)"


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(
        """async () => (await axe.run({ resultTypes: ["violations"] })).violations
          .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
    )


@pytest.mark.parametrize(("language", "theme"), [("en", "light"), ("fr", "dark"), ("nb", "light")])
def test_axe_finds_nothing_on_any_screen(new_player, language, theme):
    player = new_player(color_scheme=theme)
    found = {name: violations(player.page) for name in screens(player, language)}
    assert {name: rules for name, rules in found.items() if rules} == {}


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_on_the_pages_for_every_language(new_player, theme):
    player = new_player(color_scheme=theme)
    player.host.files = player.host.files | {
        # Without its scripts, the front page stays to be looked at.
        "still.html": player.host.files["index.html"].replace(b"<script>", b'<script type="off">')
    }
    for path in ("still.html", "404.html", "offline.html"):
        assert violations(player.visit(path).page) == []


def test_a_screen_reader_hears_each_letter_and_the_end_in_the_right_languages(player):
    player.open("nb/").store(saved_game(TODAY, "brass", []))
    player.reload().guess("sassy")
    spoken = (
        "sassy. s: et annet sted i ordet. a: et annet sted i ordet. s: ikke i ordet. "
        "s: riktig plass. y: ikke i ordet."
    )
    log = player.page.get_by_role("log")
    expect(log).to_have_text(spoken)
    expect(log.locator("[lang=en]")).to_have_text(["sassy", *"sassy"])
    expect(player.page.locator("[data-board] [lang=nb]").first).to_have_text(spoken)
    expect(player.page.locator("[data-key=s]")).to_have_accessible_description("riktig plass")
    player.guess("brass")
    expect(log).to_contain_text("2 forsøk! Ordet var brass")


def test_a_translating_browser_leaves_tiles_keys_and_words_alone(player):
    translated = "all => all.filter((element) => element.translate).length"
    player.open().guess("jumps", "xqzzz")
    assert player.page.eval_on_selector_all("[data-tile], [data-key], .word", translated) == 0
    player.visit("fr/help/")
    assert player.page.locator(".tile, .word").count() > 20
    assert player.page.eval_on_selector_all(".tile, .word", translated) == 0


def test_a_chosen_theme_applies_on_every_page_before_anything_is_painted(new_player):
    player = new_player(color_scheme="dark").open()
    root = player.page.locator("html")
    expect(root).to_have_css("background-color", DARK)
    player.from_menu("settings").get_by_label("Light").check()
    expect(root).to_have_css("background-color", LIGHT)

    player.page.add_init_script(
        """new MutationObserver(() => {
          if (document.body) window.firstTheme ??= document.documentElement.dataset.theme ?? "none";
        }).observe(document, { childList: true, subtree: true })"""
    )
    for path in ("fr/", "en/help/"):
        assert player.visit(path).page.evaluate("firstTheme") == "light"
        expect(root).to_have_css("background-color", LIGHT)


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_tiles_move_unless_motion_is_reduced(new_player, motion, moves):
    player = new_player(reduced_motion=motion).open()
    player.guess("jumps", "xqzzz")
    names = player.page.eval_on_selector_all(
        ".row, .tile", "all => all.map((element) => getComputedStyle(element).animationName)"
    )
    assert set(names) - {"none"} == ({"flip", "shake", "pop"} if moves else set())


@pytest.mark.parametrize("forced", ["active", "none"])
def test_the_three_colours_differ_in_shape_too(new_player, forced):
    player = new_player(forced_colors=forced).open()
    player.store(saved_game(TODAY, "brass", ["sassy"]))
    looks = player.reload().page.eval_on_selector_all(
        "[data-tile][data-state]",
        """tiles => tiles.map((tile) => [
          getComputedStyle(tile).backgroundColor, getComputedStyle(tile, "::after").width])""",
    )
    colours, marks = zip(*looks, strict=True)
    assert (len(set(colours)), len(set(marks))) == (3, 3)
