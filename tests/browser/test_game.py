"""The daily game and practice, in every language and list."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from generator.engine.scoring import STATE_NAMES, keyboard_state, score
from generator.locations import BUNDLED
from tests.browser.harness import NOON, TODAY

GAMES = {"en/": "en", "fr/": "fr", "nb/": "en", "nb/play/nb/": "nb"}
SQUARES = str.maketrans({"G": "🟩", "Y": "🟨", "-": "⬜"})


@pytest.mark.parametrize(("path", "list_id"), GAMES.items())
def test_a_win_with_a_reload_and_the_copied_grid(player, host, path, list_id):
    player.open(path)
    answer, (first, second) = player.answer(), player.misses(2)
    colours = [score(guess, answer) for guess in (first, second, answer)]
    assert player.word_list.id == list_id
    expect(player.dialog).to_have_count(0)

    player.guess(first)
    player.tap(*second, "Enter")
    player.reload()
    assert (player.rows(), player.colours()) == ([first, second], colours[:2])
    keys = player.page.eval_on_selector_all(
        "[data-key][data-state]", "keys => keys.map(({dataset}) => [dataset.key, dataset.state])"
    )
    known = keyboard_state([first, second], answer)
    assert dict(keys) == {letter: STATE_NAMES[colour] for letter, colour in known.items()}
    expect(player.page.locator("[data-action=coach]")).to_have_count(0)

    player.guess(answer)
    expect(player.page.locator("[data-countdown]")).to_have_text("12:00:00")
    expect(player.control("coach")).to_be_visible()
    player.press("share")
    assert player.clipboard().split("\n") == [
        f"Ordspill · {player.config['list']['name']} · #166 · 3/6",
        *(row.translate(SQUARES) for row in colours),
        f"{host.url}{path[:2]}/play/{list_id}/",
    ]
    assert player.statistics() == (1, 1, 1)


@pytest.mark.parametrize("path", GAMES)
def test_a_loss_shows_the_answer_and_the_next_date_has_a_new_word(player, path):
    player.open(path)
    player.guess(*player.misses(6))
    spellings = player.word_list.spellings.get(player.answer(), [player.answer()])
    expect(player.page.locator("#result a[target]")).to_have_text(list(spellings))
    player.press("share")
    assert "X/6" in player.clipboard()

    player.set_time(NOON + timedelta(1))
    player.guess(player.answer(TODAY + timedelta(1)))
    assert player.colours() == ["GGGGG"]
    assert player.statistics() == (2, 1, 1)


@pytest.mark.parametrize("path", GAMES)
def test_practice_leaves_the_daily_game_and_the_statistics_alone(player, path):
    player.open(path)
    (first,) = player.misses(1)
    player.guess(first)
    player.type("ab")
    expect(player.control("daily")).to_have_count(0)

    player.press("practice")
    assert player.rows() == []
    player.guess(*player.misses(6))
    player.press("another")
    assert player.rows() == []
    assert player.statistics() == (0, 0, 0)
    player.press("daily")
    assert player.rows() == [first, "ab"]


def test_a_reload_keeps_a_practice_round_and_back_leaves_it(player):
    player.open().press("practice")
    player.guess("jumps")
    assert player.reload().rows() == ["jumps"]
    player.page.go_back()
    player.expect_rows()
    player.press("practice")
    assert player.rows() == ["jumps"]


def test_a_refused_word_costs_no_try_and_the_page_says_why(player):
    player.open().guess("jumps", "")
    toast = player.page.get_by_role("alert")
    expect(toast).to_be_empty()
    refusals = {
        "jum": "A guess needs 5 letters.",
        "xqzzz": "xqzzz is not in the word list.",
        "jumps": "You have already tried jumps.",
    }
    for word, reason in refusals.items():
        player.guess(word)
        expect(toast).to_have_text(reason)
        assert (player.rows(), len(player.colours())) == (["jumps", word], 1)
        player.tap(*["Backspace"] * len(word))


def test_the_reason_for_a_refusal_goes_by_itself(player):
    player.open().guess("jum")
    toast = player.page.get_by_role("alert")
    expect(toast).not_to_be_empty()
    player.context.clock.fast_forward("10:00")
    expect(toast).to_be_empty()


def test_a_win_on_the_sixth_try_and_typing_after_the_end(new_player):
    player = new_player(reduced_motion="no-preference").open()
    words = [*player.misses(5), player.answer()]
    player.guess(*words, "crane")
    assert player.rows() == words
    assert player.colours()[-1] == "GGGGG"
    expect(player.page.locator("#result h2")).to_have_text("Got it in 6 tries!")
    expect(player.control("share")).to_be_visible()


def test_the_end_shows_every_proper_spelling_with_a_dictionary_link(player):
    player.open("en/play/fr/")
    day = next(
        day
        for day in (TODAY + timedelta(days) for days in range(2000))
        if player.host.site.lists["fr"].schedule.word_on(day) == "peche"
    )
    player.set_time(NOON + (day - TODAY))
    player.guess("pêché")
    link = player.page.get_by_role("link", name="pêche")
    expect(link).to_have_attribute("href", "https://fr.wiktionary.org/wiki/p%C3%AAche")
    expect(player.page.get_by_role("link", name="péché")).to_be_visible()


def test_a_game_belongs_to_its_list_whatever_the_pages_language(player):
    player.open("en/").guess(player.answer())
    assert player.open("nb/").colours() == ["GGGGG"]
    assert player.statistics() == (1, 1, 1)
    expect(player.page.locator("#list-notice")).to_contain_text("på engelsk")
    player.page.get_by_role("link", name="Spill på norsk").click()
    player.page.wait_for_url("**/nb/play/nb/")
    assert player.ready().rows() == []
    assert player.statistics() == (0, 0, 0)
    expect(player.page.locator("#list-notice")).to_have_count(0)


@pytest.mark.parametrize(
    ("list_id", "keys"),
    [
        ("en", "qwertyuiopasdfghjkl⏎zxcvbnm⌫"),
        ("fr", "azertyuiopqsdfghjklm⏎wxcvbn⌫"),
        ("nb", "qwertyuiopåasdfghjkløæ⏎zxcvbnm⌫"),
    ],
)
def test_the_menu_switches_to_each_list_and_its_keyboard(player, list_id, keys):
    player.open("fr/").press("menu")
    player.dialog.locator(f'a[href$="fr/play/{list_id}/"]').click()
    player.page.wait_for_url(f"**/fr/play/{list_id}/")
    found = player.ready().page.eval_on_selector_all(
        "[data-key]", "all => all.map(k => k.dataset.key)"
    )
    assert "".join(found).replace("Enter", "⏎").replace("Backspace", "⌫") == keys


def test_the_norwegian_labels(player):
    player.open("nb/")
    expect(player.page).to_have_title(re.compile("^Daglig ordspill"))
    expect(player.page.get_by_role("button", name="Slett bokstav")).to_be_visible()
    player.page.get_by_role("button", name="Treningsord").click()
    player.page.get_by_role("button", name="Tilbake til dagens ord").click()
    player.guess(player.answer())
    expect(player.page.get_by_role("button", name="Kopier resultatet")).to_be_visible()


@pytest.mark.parametrize("list_id", ["en", "fr", "nb"])
def test_the_browser_and_the_command_agree_on_every_date(player, cli, list_id):
    player.open(f"en/play/{list_id}/")
    size = len(player.word_list.answers)
    output = cli("word", "--list", list_id, "--date", "2025-12-01", "--days", 2 * size + 40).stdout
    dates, words = zip(*(line.split() for line in output.splitlines()), strict=True)
    rules = (BUNDLED / "templates/client/rules").iterdir()
    player.host.files = player.host.files | {path.name: path.read_bytes() for path in rules}
    in_browser = player.page.evaluate(
        """async ([dates, root]) => {
          const { unpackList } = await import(`${root}word-list.js`);
          const packed = JSON.parse(document.getElementById("word-list").textContent);
          return dates.map(unpackList(packed).wordOn);
        }""",
        [dates, player.host.url],
    )
    assert in_browser == list(words)
    assert sorted(words[31 : 31 + size]) == list(player.word_list.answers)


def test_a_late_file_that_fails_neither_hides_the_answer_nor_fails_for_good(player):
    player.page.route("**/features.css", lambda route: route.abort())
    player.open().guess(*player.misses(6))
    expect(player.page.get_by_role("alert")).to_have_text(f"The word was {player.answer()}")
    expect(player.control("reload")).to_be_visible()
    player.page.unroute("**/features.css")
    player.type("a")
    expect(player.control("share")).to_be_visible()
    player.errors.clear()
