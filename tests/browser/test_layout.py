"""Everything fits: small screens, zoom, and a language that is 40% longer."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tour import screens
from tests.words.small_list import change
from tests.words.themed_list import themed_site

pytestmark = pytest.mark.system

SIZES = [(320, 568), (375, 667), (667, 375), (1280, 720), (640, 360)]  # The last is 200% zoom.

HIDDEN_PARTS = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const faults = scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : [];
  for (const part of document.querySelectorAll("[data-tile], [data-key], #list-notice")) {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    const uppermost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const isTiny = !part.id && bottom - top < 24;
    if (!isInside || !part.contains(uppermost) || isTiny) faults.push(part.outerHTML);
  }
  return faults;
}"""

OVERFLOWING = """() => [...document.querySelectorAll("html, body *:not(svg *)")]
  .filter((element) => element.checkVisibility() && !element.closest(".spoken, .practice span"))
  .filter(({ clientWidth, scrollWidth }) => clientWidth > 1 && scrollWidth > clientWidth + 1)
  .map((element) => element.outerHTML.slice(0, 120))"""

TEXTS = """() => {
  const texts = [document.title];
  for (const element of document.querySelectorAll("body *:not(script)")) {
    const isKept = element.closest("[translate=no], [hidden], noscript, [data-puzzle-language]");
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    texts.push(...isKept ? [] : own.map((node) => node.data));
    texts.push(element.ariaLabel ?? "", element.title ?? "");
  }
  return texts;
}"""


def set_text_size(page, size):
    """Change the browser's setting, which media queries follow too. The usual size is 1."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": round(16 * size)}})


@pytest.mark.parametrize("path", ["en/", "fr/", "nb/", "nb/play/nb/", "fr/play/nb/"])
def test_board_and_keyboard_are_wholly_visible(player, path):
    player.open(path)
    for action in (None, "practice"):
        if action:
            player.press(action)
        for width, height in SIZES:
            player.page.set_viewport_size({"width": width, "height": height})
            assert player.page.evaluate(HIDDEN_PARTS) == [], (width, height)

    player.page.set_viewport_size({"width": 375, "height": 667})
    boxes = player.page.eval_on_selector_all(
        "[data-key]", "all => all.map(k => k.getBoundingClientRect())"
    )
    assert min(box["width"] for box in boxes) >= 28
    assert min(box["height"] for box in boxes) >= 48


@pytest.mark.parametrize("path", ["en/", "fr/", "nb/"])
def test_the_result_fits_without_scrolling(player, path):
    player.open(path).guess(*player.misses(5), player.answer())
    player.control("share").wait_for()
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        assert player.page.evaluate("document.documentElement.scrollHeight") == height
        assert player.page.evaluate(OVERFLOWING) == []


def test_a_phone_at_200_per_cent_needs_no_sideways_scrolling(new_player):
    player = new_player(viewport={"width": 188, "height": 334}).open("nb/play/nb/")
    player.tap(*player.answer(), "Enter")
    player.control("share").wait_for()
    assert player.page.evaluate("document.documentElement.scrollWidth") == 188


def test_the_pseudo_locale_shows_no_overflow_and_no_untranslated_text(new_player):
    player = new_player(viewport={"width": 320, "height": 568})
    catalog = player.host.site.catalogs["en-XA"]
    # Names and dates come from the settings and the locale, not from the catalog.
    given = [
        player.host.site.settings.title,
        *map(catalog.list_name, player.host.site.lists.values()),
    ]
    for word_list in player.host.site.lists.values():
        given += [
            word
            for source in word_list.settings.sources
            for word in re.findall(r"\w+", source.name)
        ]
    for names in (catalog.locale.months, catalog.locale.days):
        given += [*names["format"]["wide"].values(), *names["format"]["abbreviated"].values()]

    faults = {}
    for name in screens(player, "en-XA"):
        meaning = player.page.locator("[data-meaning]").all_text_contents()
        given += re.findall(r"\w+", " ".join(meaning))
        words = set(re.findall(r"\w+", " ".join(player.page.evaluate(TEXTS))))
        untranslated = {
            word for word in words if re.fullmatch("[A-Za-z]{3,}", word) and not word.isupper()
        }
        faults[name] = player.page.evaluate(OVERFLOWING) + sorted(untranslated - {*given, "and"})
    assert {name: found for name, found in faults.items() if found} == {}


# Words that are split over two lines, though they would fit on one with room to spare.
BROKEN_WORDS = """() => {
  const broken = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; text = texts.nextNode();) {
    if (text.parentElement.closest(".spoken, .preview, pre, code, textarea")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\\p{L}{2,}/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const parts = [...range.getClientRects()];
      const width = parts.reduce((sum, part) => sum + part.width, 0);
      const isSplit = new Set(parts.map((part) => Math.round(part.top))).size > 1;
      if (isSplit && width < 0.75 * innerWidth) broken.push(word);
    }
  }
  return [...new Set(broken)];
}"""

SIDEWAYS = """() => [...document.querySelectorAll("html, dialog[open], dialog[open] .dialog-body")]
  .filter(({ clientWidth, scrollWidth }) => scrollWidth > clientWidth)
  .map((element) => `${element.localName} scrolls sideways`)"""


@pytest.mark.parametrize("language", ["fr", "nb"])
def test_words_stay_whole_and_nothing_scrolls_sideways_at_200_per_cent(new_player, language):
    player = new_player(viewport={"width": 320, "height": 568})
    set_text_size(player.page, 2)
    faults = {}
    for name in screens(player, language):
        assert player.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
        faults[name] = player.page.evaluate(SIDEWAYS) + player.page.evaluate(BROKEN_WORDS)
    assert {name: found for name, found in faults.items() if found} == {}


def test_a_button_shows_that_there_is_more_below_four_finished_boards(new_player):
    player = new_player(viewport={"width": 360, "height": 640}).open("en/#boards=4")
    player.guess(*player.misses(9))
    more = player.page.get_by_role("button", name=player.text("more-below"), exact=True)
    meanings = player.page.locator("[data-meaning]")
    expect(meanings).to_have_count(4)
    expect(meanings.last).not_to_be_in_viewport()
    expect(more).to_be_in_viewport()
    box = more.bounding_box()
    assert (box["width"], round(box["y"] + box["height"])) == (360, 640)  # No text is beside it.
    more.click()
    expect(meanings.last).to_be_in_viewport()
    expect(more).to_be_hidden()


def test_the_review_of_four_boards_grows_with_the_text(new_player):
    player = new_player(viewport={"width": 320, "height": 568}).open("en/#boards=4")
    player.guess(*player.misses(9))
    player.press("boards-review")
    figure = player.dialog.locator("tbody td").first
    size = "cell => parseFloat(getComputedStyle(cell).fontSize)"
    usual = figure.evaluate(size)
    set_text_size(player.page, 2)
    assert figure.evaluate(size) >= 2 * usual
    assert player.page.evaluate(OVERFLOWING) == []


def test_a_finished_board_gives_up_its_empty_rows_first(new_player):
    player = new_player(viewport={"width": 320, "height": 568}).open()
    player.guess(*player.misses(1))
    rows = player.page.locator("[data-board] .row")
    before = rows.first.bounding_box()["height"]
    player.guess(player.answer())
    player.control("share").wait_for()
    assert rows.first.bounding_box()["height"] >= before > rows.last.bounding_box()["height"]


def test_large_text_leaves_the_meaning_readable(new_player):
    player = new_player(viewport={"width": 360, "height": 640}).open("nb/")
    set_text_size(player.page, 1.5)
    player.guess(*player.misses(2), player.answer())
    player.page.locator("[data-meaning] span").first.evaluate("s => s.append(' lang'.repeat(18))")
    assert player.page.eval_on_selector(".meaning", "box => box.scrollHeight <= box.clientHeight")
    assert player.page.evaluate(OVERFLOWING) == []


def test_the_longest_clue_and_title_leave_room_for_the_keys_in_a_frame(new_player, host, tmp_path):
    root = themed_site(tmp_path, "en", {"eclipse": "The Moon hides the Sun. " * 8})
    change(root / "content/site.toml", '"Space"', '"Space words of the week"')
    host.deploy(root)
    player = new_player(viewport={"width": 375, "height": 553}).open()
    player.open("en/#day=2099-01-01").page.locator("#notice").wait_for()
    for part in ("#clue", ".open", ".keyboard"):
        expect(player.page.locator(part)).to_be_in_viewport(ratio=1)
    assert player.page.evaluate(OVERFLOWING) == []


def test_the_norwegian_page_names_its_words_once_and_offers_its_own_at_full_size(player):
    header = player.open("nb/").page.locator(".bar")
    assert header.inner_text().count("engelsk") == 1
    assert header.get_by_role("link", name="Spill på norsk").bounding_box()["height"] >= 44
