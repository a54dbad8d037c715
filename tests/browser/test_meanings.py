"""The result says what the answer means."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import TODAY, saved_game
from tests.browser.test_layout import OVERFLOWING, SIZES
from tests.content.meanings.bundled import bundled_meaning
from tests.publish.sites import plant

SHOWN = {
    "en/": ["en"],
    "fr/": ["fr"],
    "nb/": ["nb", "en"],
    "nb/play/nb/": ["nb"],
    "fr/play/en/": ["en"],
}

PARTS = "all => all.map(part => [part.lang, part.dir, part.textContent])"

TOO_TALL = """(container, rows) => rows.filter((texts) => {
  container.querySelectorAll("span").forEach((part, index) => part.textContent = texts[index]);
  return container.scrollHeight > container.clientHeight;
})"""


def parts(player):
    player.page.wait_for_selector("[data-meaning]")
    return player.page.eval_on_selector_all("[data-meaning] > *", PARTS)


@pytest.mark.parametrize(("path", "languages"), SHOWN.items())
def test_it_loads_after_the_round_and_is_shown_and_spoken(player, host, path, languages):
    player.open(path).guess(*player.misses(5))
    assert not [request for request in host.requests if "meaning" in request]
    player.guess(player.answer())
    texts = {
        each: bundled_meaning(player.word_list.id, each, player.answer()) for each in languages
    }
    assert parts(player) == [[language, "ltr", text] for language, text in texts.items()]
    expect(player.page.locator("[data-meaning]")).to_have_attribute("lang", languages[0])
    expect(player.page.locator("#result a[target]").first).to_be_visible()

    last_guess, result = player.page.locator("#announcer p").all()
    expect(last_guess).to_contain_text(player.text("correct"))
    expect(result).to_contain_text(player.text("won", count=6))
    expect(result).to_contain_text(f"{player.answer()}: {texts[languages[0]]}.")
    for language, text in texts.items():
        expect(result.locator(f"span[lang={language}]")).to_contain_text(text)


def test_the_result_does_not_wait_for_it_and_nothing_moves_when_it_comes(player):
    held = []
    player.page.route("**/meanings*.json", lambda route: held.append(route))
    player.open("nb/").guess(player.answer())
    containers = [player.control("share"), player.page.locator("[data-board]")]
    before = [container.bounding_box() for container in containers]
    expect(player.page.locator("[data-meaning]")).to_have_count(0)
    player.page.unroute("**/meanings*.json")  # This lets the requests go on.
    assert len(parts(player)) == 2
    assert [container.bounding_box() for container in containers] == before


def test_a_failure_leaves_the_result_whole_and_the_next_round_tries_again(player, host):
    whole = host.files
    host.files = {name: data for name, data in whole.items() if "meanings" not in name}
    with player.page.expect_response("**/meanings.json"):
        player.open().guess(player.answer())
    player.press("share")
    assert "1/6" in player.clipboard()
    expect(player.page.locator("[data-meaning], #notice:visible")).to_have_count(0)
    assert "404" in player.errors.pop()

    host.files = whole
    player.press("practice")
    player.guess(*player.misses(6))
    answer = player.page.text_content("#result .word")
    assert parts(player) == [["en", "ltr", bundled_meaning("en", "en", answer)]]


def test_a_translation_is_text_in_its_own_direction(player, host, site, cli):
    assert cli("translations", "add", "he", "--list", "en", "--site", site).exit_code == 0
    answer, text = host.site.lists["en"].schedule.word_on(TODAY), "<b>מילה</b> &amp; <img src=x>"
    plant({"wordlists/en/meanings/he.tsv": f"{answer}\t{text}".encode()}, site)
    host.deploy(site)
    player.open("he/").guess(answer)
    assert parts(player) == [
        ["he", "rtl", text],
        ["en", "ltr", bundled_meaning("en", "en", answer)],
    ]


@pytest.mark.system
@pytest.mark.parametrize("path", ["en/", "fr/", "nb/", "nb/play/nb/", "en/play/fr/"])
def test_the_longest_meanings_fit_without_scrolling(player, host, path):
    list_id = player.open(path).word_list.id
    files = [
        host.site.meanings[list_id][each["lang"]] for each in player.config["list"]["meanings"]
    ]
    words = sorted(files[0].texts, key=lambda word: sum(len(each.texts[word]) for each in files))
    longest = words[-1]
    player.store(saved_game(TODAY, longest, [longest], list_id=list_id))
    assert parts(player.reload())[0][2] == files[0].texts[longest]
    rows = [[each.texts[word] for each in files] for word in words[-300:]]
    for width, height in [*SIZES, (568, 320)]:
        player.page.set_viewport_size({"width": width, "height": height})
        assert player.page.evaluate("document.documentElement.scrollHeight") == height
        assert player.page.evaluate(OVERFLOWING) == []
        assert player.page.eval_on_selector(".meaning", TOO_TALL, rows) == [], (width, height)
