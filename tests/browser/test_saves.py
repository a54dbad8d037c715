"""Two tabs, damaged and refused storage, and backups."""

import json
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.harness import TODAY, saved_game


def wins(player, days):
    games = (saved_game(TODAY - timedelta(back), "crane", ["crane"]) for back in days)
    player.store({key: text for game in games for key, text in game.items()})


def test_two_tabs_show_each_others_guesses(player):
    other = player.open().new_tab().open("nb/")
    player.guess("jumps")
    other.expect_rows("jumps")
    other.guess("vexed")
    player.expect_rows("jumps", "vexed")


def test_a_stale_tab_erases_nothing(player):
    stale = player.open().new_tab()
    stale.page.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    stale.open()
    player.guess("jumps")
    stale.page.wait_for_function("() => Object.keys(localStorage).join().includes(':game:')")
    assert stale.rows() == []
    stale.guess("vexed")
    player.expect_rows("jumps", "vexed")


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:40],
        lambda text: text.replace('"v":1', '"v":2'),
        lambda _: '{"v":1,"guesses":7}',
    ],
    ids=["truncated", "later version", "ill-typed"],
)
def test_a_save_that_cannot_be_read_is_set_aside_and_the_rest_kept(player, damage):
    wins(player.open(), [1, 2])
    ((key, text),) = saved_game(TODAY, player.answer(), ["vexed"]).items()
    player.store({key: damage(text), "pref:theme": "{", "pref:backup": "never"})
    assert player.reload().rows() == []
    player.guess(player.answer())
    assert player.statistics() == (3, 3, 3)
    assert damage(text) in player.storage().values()


BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Blocked", "SecurityError") } })"""
FULL = """for (let size = 2 ** 22, key = 0; size >= 1; key++) {
  try { localStorage.setItem(key, "x".repeat(size)) } catch { size /= 2 } }"""


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_the_game_plays_and_says_so_once(player, script):
    player.page.add_init_script(script)
    player.visit("").ready().guess("jumps")
    notice = player.page.locator("#notice")
    expect(notice).to_contain_text("cannot save")
    player.press("dismiss")
    player.guess(player.answer())
    assert player.statistics() == (1, 1, 1)
    expect(notice).to_be_hidden()


# Later reads depend on how long the test takes to look, so they are not counted.
COUNT_READS_UNTIL_READY = """{
  let reads = 0;
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) { reads++; return getItem.call(this, key) };
  new MutationObserver(() => window.readsUntilReady ??= reads)
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
}"""


def test_ten_years_of_every_list_fit_and_opening_reads_only_today(player):
    player.open()
    guesses = ["første", "annet", "tredje", "fjerde", "femte"]
    entries = {}
    for list_id in player.host.site.lists:
        for back in range(1, 3654):
            words = [word[:5] for word in guesses] + ["blåse"]
            entries |= saved_game(TODAY - timedelta(back), "blåse", words, list_id=list_id)
    player.store(entries)
    # The smallest quota is Safari's: 5 MiB, at up to two bytes a character.
    assert 2 * sum(len(key + text) for key, text in player.storage().items()) < 5 * 2**20

    player.page.add_init_script(COUNT_READS_UNTIL_READY)
    assert 0 < player.reload().page.evaluate("readsUntilReady") < 30
    player.guess(player.answer())
    assert player.statistics() == (3654, 3654, 3654)
    player.from_menu("backup")
    with player.page.expect_download() as download:
        player.button("export-file").click()
    assert download.value.path().stat().st_size < 5_000_000 / 2


@pytest.mark.parametrize(("agent", "asks"), [("Chrome/150", 1), ("Gecko Firefox/150", 0)])
def test_persistent_storage_is_asked_for_only_where_that_raises_no_prompt(new_player, agent, asks):
    player = new_player(user_agent=agent)
    player.page.add_init_script("window.asks = 0; navigator.storage.persist = async () => ++asks")
    player.open().guess(player.answer())
    expect(player.control("share")).to_be_visible()
    player.statistics()
    assert player.page.evaluate("asks") == asks


def test_a_backup_carries_games_to_another_device_by_file_or_by_text(new_player):
    old, new = new_player().open(), new_player().open("fr/play/en/")
    wins(old, [1, 3])
    wins(new, [2])
    old.guess("jumps")
    old.press("stats")
    expect(old.dialog).to_contain_text("No backup yet.")
    old.dialog.locator("[data-action=backup]").click()
    with old.page.expect_download() as download:
        old.button("export-file").click()
    old.page.keyboard.press("Escape")
    old.press("stats")
    expect(old.dialog).to_contain_text("was started on June 15, 2026")
    old.page.keyboard.press("Escape")

    for message in (new.text("imported", count=3), new.text("imported-nothing")):
        new.from_menu("backup").locator("[type=file]").set_input_files(download.value.path())
        expect(new.dialog.get_by_role("status")).to_have_text(message)
        new.page.keyboard.press("Escape")
        assert (new.rows(), new.statistics()) == (["jumps"], (3, 3, 3))

    new.from_menu("backup")
    new.button("export-copy").click()
    old.restore(new.clipboard())
    expect(old.dialog.get_by_role("status")).to_have_text("1 game restored.")


def test_a_bad_import_says_why_and_changes_nothing(player):
    wins(player.open(), [1])
    before = player.storage()
    (valid,) = map(json.loads, saved_game(TODAY, "crane", ["crane"]).values())
    games = [valid, valid | {"date": "2026-06-01", "guesses": ["<img src=x onerror=alert(1)>"]}]
    edited = {"format": "ordspill-backup", "v": 1, "site": "ordspill", "games": games, "aside": []}
    picker = player.from_menu("backup").locator("[type=file]")
    for text, reason in [
        (json.dumps(edited), "damaged"),
        (" " * 5_000_001, "5 MB"),
        ("<h1>", "not a"),
    ]:
        picker.set_input_files(
            {"name": "a.json", "mimeType": "text/plain", "buffer": text.encode()}
        )
        expect(player.dialog.get_by_role("status")).to_contain_text(reason)
    assert player.storage() == before


def test_erasing_asks_first_and_spares_another_site(player):
    player.open().guess("jumps")
    other_tab = player.new_tab().open()
    player.page.evaluate("localStorage['ordspill:other:pref:theme'] = 'dark'")
    before = player.storage()
    player.from_menu("backup")
    player.button("erase").click()
    player.page.keyboard.press("Enter")
    assert player.storage() == before

    player.button("erase").click()
    with player.page.expect_navigation():
        player.button("erase-yes").click()
    other_tab.expect_rows()
    assert player.ready().storage() == {"ordspill:other:pref:theme": "dark"}
