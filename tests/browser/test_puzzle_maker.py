"""Making a puzzle: its language, what is pasted, and what is not lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import violations
from tests.browser.test_puzzles import puzzle_link

LONG_PUZZLE = "\n".join(
    f"{'abcdefghij'[number % 10] * 5}: The clue that has the number {number}"
    for number in range(40)
)


def press_key(player, key, code):
    """Press a key of a layout that the test's browser does not have."""
    player.page.dispatch_event("body", "keydown", {"key": key, "code": code})


def open_row(player):
    return player.page.locator(".row.open [data-tile]")


@pytest.mark.parametrize("name", ["Spanish", "Español"])
def test_a_column_headed_by_a_languages_name_is_no_word(player, name):
    dialog = player.open().from_menu("challenge")
    dialog.locator("[data-puzzle-words]").fill(f"{name}\tEnglish\nperro\tdog")
    expect(dialog.locator("li")).to_contain_text(["left out", "perro dog"])


def test_a_spanish_word_is_asked_about_and_played_with_the_spanish_keyboard(new_player):
    maker = new_player().open()
    dialog = maker.from_menu("challenge")
    dialog.locator("[data-puzzle-words]").fill("Animals\n1. año - year\n2. león - lion")
    maker.press("puzzle-link")
    expect(dialog.get_by_role("status")).to_contain_text("“año” has the letter ñ")
    dialog.locator("[data-puzzle-language]").select_option("es")
    expect(dialog.locator("li")).to_have_text(["Animals left out", "año year", "leon lion"])
    assert violations(maker.page) == []
    maker.press("puzzle-link")

    pupil = new_player().open(maker.clipboard().split()[-1])
    pupil.guess("ano")
    expect(pupil.page.locator("[data-key=n]")).to_have_attribute("data-state", "absent")
    pupil.reload()
    expect(pupil.page.locator("[data-key=l] + [data-key=ñ]")).to_be_visible()
    for key, code in (("á", "KeyA"), ("Ñ", "Semicolon"), ("o", "KeyO")):
        press_key(pupil, key, code)
    expect(open_row(pupil)).to_have_text([*"año"])
    pupil.tap("Enter")
    expect(pupil.page.locator("#result")).to_contain_text("The word was año")
    pupil.press("daily")
    expect(pupil.page.locator("[data-key=ñ]")).to_have_count(0)
    expect(pupil.page.locator(".key[data-state]")).to_have_count(0)
    press_key(pupil, "ñ", "Semicolon")
    expect(open_row(pupil).first).to_have_text("n")


@pytest.mark.system
def test_a_keyboard_gives_no_letter_away_and_latin_keys_type_ukrainian(player):
    player.open(puzzle_link(player.open(), "Bjørn", language="nb"))
    expect(player.page.locator("[data-key=æ], [data-key=ø], [data-key=å]")).to_have_count(3)
    player.open(puzzle_link(player, "кіт", language="uk"))
    expect(player.page.locator("[data-key=q]")).to_have_count(0)
    player.page.keyboard.type("rsn\n")
    expect(player.page.locator("#result")).to_contain_text("The word was кіт")


@pytest.mark.system
def test_a_right_to_left_puzzle_is_shared_and_shown_to_its_maker_in_that_order(new_player):
    maker = new_player().open()
    pupil = new_player().open(puzzle_link(maker, "ספר", language="he"))
    pupil.tap(*"ספר", "Enter")
    pupil.press("share")
    result = pupil.clipboard()
    assert "\u200f🟩🟩🟩\u200f" in result
    first, _, last = maker.open(result.split()[-1]).dialog.locator(".tile").all()
    assert first.bounding_box()["x"] > last.bounding_box()["x"]


def test_with_a_clue_any_letters_count(player):
    player.open(puzzle_link(player.open(), "Robin: my brother’s name")).guess("david")
    expect(player.page.locator("[data-tile][data-state]")).to_have_text([*"david"])


def test_nothing_is_lost_until_the_link_is_sent(player):
    player.open()
    player.page.evaluate("""() => {
        window.matchMedia = () => ({ matches: true });
        navigator.share = () => Promise.reject(new DOMException("", "AbortError"));
    }""")
    puzzle_words = "Pets:\ngato\nperro"
    dialog = player.from_menu("challenge")
    dialog.locator("[data-puzzle-words]").fill(puzzle_words)
    dialog.locator("[data-puzzle-language]").select_option("es")
    dialog.get_by_role("checkbox", name="Pets").check()
    dialog.get_by_text("Title and date").click()
    dialog.get_by_label("Title", exact=True).fill("Unit 1")
    dialog.locator("[type=date]").fill("2026-09-01")
    player.press("puzzle-link")
    player.page.keyboard.press("Escape")

    dialog = player.reload().from_menu("challenge")
    expect(dialog.locator("[data-puzzle-words]")).to_have_value(puzzle_words)
    expect(dialog.locator("[data-puzzle-language]")).to_have_value("es")
    expect(dialog.get_by_label("Title", exact=True)).to_have_value("Unit 1")
    expect(dialog.locator("[type=date]")).to_have_value("2026-09-01")
    expect(dialog).to_contain_text("3 words, from “Pets” to “perro”.")
    player.press("puzzle-link")
    expect(dialog.get_by_role("status")).to_contain_text("Copied")
    player.page.keyboard.press("Escape")
    expect(player.from_menu("challenge").locator("[data-puzzle-words]")).to_have_value("")


@pytest.mark.system
def test_a_browser_with_no_compression_makes_a_long_puzzle_and_says_what_it_cannot_open(new_player):
    compressed = puzzle_link(new_player().open(), LONG_PUZZLE)
    old = new_player()
    old.page.add_init_script("delete window.CompressionStream; delete window.DecompressionStream")
    old.open().from_menu("challenge").locator("[data-puzzle-words]").fill(LONG_PUZZLE)
    old.press("puzzle-link")
    expect(old.dialog.get_by_role("status")).to_contain_text("too long for some chat apps")
    uncompressed = old.page.evaluate("navigator.clipboard.readText()").split()[-1]
    old.page.keyboard.press("Escape")
    assert len(compressed) < 2000 < len(uncompressed)
    expect(old.open(uncompressed).page.locator("#details")).to_contain_text("Word 1 of 40")
    expect(old.open(compressed).page.locator("#notice")).to_contain_text("browser is too old")


def test_the_page_names_a_puzzles_language_and_not_its_lists(new_player):
    maker = new_player().open()
    dialog = maker.from_menu("challenge")
    dialog.locator("[data-puzzle-words]").fill("año\tyear")
    dialog.locator("[data-puzzle-language]").select_option("es")
    maker.press("puzzle-link")
    expect(dialog.get_by_role("status")).to_contain_text("Copied")
    pupil = new_player(locale="fr-FR").open(maker.clipboard().split()[-1])
    expect(pupil.page.get_by_text("Mots en espagnol")).to_be_visible()
    expect(pupil.page.get_by_text("Mots en anglais")).to_be_hidden()
    pupil.press("daily")
    expect(pupil.page.get_by_text("Mots en anglais")).to_be_visible()
    expect(pupil.page.get_by_text("Mots en espagnol")).to_have_count(0)


def test_every_language_has_a_name_even_if_the_browser_knows_none(player):
    options = player.open().from_menu("challenge").locator("[data-puzzle-language] option")
    expect(options.first).to_be_attached()
    bare = options.evaluate_all("(all) => all.filter((o) => o.text === o.value).map((o) => o.text)")
    assert bare == []
