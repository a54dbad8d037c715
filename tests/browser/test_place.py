"""The player's language, list and round stay with them from page to page and from day to day."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.harness import NOON, TODAY, saved_game
from tests.browser.test_modes import challenge_link
from tests.browser.test_pages import add_greek_list

pytestmark = pytest.mark.system

DAY = timedelta(1)


def open_help(player):
    player.page.locator(".masthead a.icon-button").click()
    player.page.wait_for_url("**/help/**")
    return player.page


def press_play(player):
    player.page.locator(".masthead .button").click()
    return player.ready()


def switch_language(player, code):
    player.press("menu")
    with player.page.expect_navigation(url=f"**/{code}/**"):
        player.dialog.locator(f"[hreflang={code}]").click()
    return player.ready()


def where(player):
    return player.config["language"], player.config["list"]["id"]


def test_the_front_page_opens_the_list_last_played_on_the_next_day(player):
    player.open("nb/play/nb/").guess(player.answer())
    player.open("fr/")  # Only looked at.
    player.set_time(NOON + DAY)
    tomorrow = player.new_tab().open("")
    assert (where(tomorrow), tomorrow.rows()) == (("nb", "nb"), [])
    assert tomorrow.statistics() == (1, 1, 1)
    expect(tomorrow.page.locator(".heading")).to_contain_text("Ord på norsk")
    assert where(player.open("nb/")) == ("nb", "en")


def test_the_front_page_finds_the_list_of_a_player_from_before_places_were_kept(new_player):
    player = new_player(locale="nb-NO").visit("en/history/")
    player.store(saved_game(TODAY - 9 * DAY, "crane", ["crane"]))
    player.store(saved_game(TODAY - DAY, "skole", ["skole"], list_id="nb"))
    assert where(player.open("")) == ("nb", "nb")


def test_the_front_page_resumes_a_round_only_on_the_day_that_it_was_left(player):
    player.open().press("practice")
    player.guess("jumps")
    assert player.open("").rows() == ["jumps"]
    player.set_time(NOON + DAY)
    assert player.open("").rows() == []


@pytest.mark.parametrize("mode", ["daily", "practice", "archive", "challenge"])
def test_play_the_logo_and_a_reload_lead_back_to_the_round_and_its_letters(player, mode):
    player.open("nb/play/nb/")
    if mode == "challenge":
        player.open(challenge_link(player, "biler"))
    elif mode != "daily":
        player.open("nb/play/nb/" + {"practice": "#practice", "archive": "#day=2026-03-01"}[mode])
    address = player.page.url
    player.guess("huset")
    player.type("bl")

    open_help(player).get_by_role("link", name="Strategi").first.click()
    player.page.wait_for_url("**/strategy/**")
    assert (press_play(player).rows(), player.page.url) == (["huset", "bl"], address)
    open_help(player).locator(".brand").click()
    assert player.ready().rows() == ["huset", "bl"]
    player.page.locator(".brand").click()
    assert (player.reload().rows(), player.page.url) == (["huset", "bl"], address)


def test_a_challenge_that_is_slow_to_open_keeps_its_address(player):
    link, held = challenge_link(player.open(), "vexed"), []
    player.reload().page.route("**/features.js", lambda route: held.append(route), times=1)
    with player.page.expect_request("**/features.js"):
        player.page.evaluate("hash => void (location.hash = hash)", link.partition("#")[2])
    player.guess("jumps")
    player.wait_until(lambda: held)
    held[0].continue_()
    assert player.ready().reload().rows() == []
    expect(player.page.locator("h1")).to_have_text(player.text("kind-challenge"))


def test_each_tab_keeps_its_own_round(player):
    player.open("en/#practice").guess("jumps")
    open_help(player)
    player.new_tab().open("fr/").guess("tapis")
    assert press_play(player).rows() == ["jumps"]


def test_the_menu_leads_back_to_a_challenge_that_was_left(player):
    player.open(challenge_link(player.open(), "vexed")).guess("jumps")
    player.press("daily")
    player.set_time(NOON + DAY)
    player.open("").press("menu")
    player.dialog.get_by_role("link", name="Back to the challenge").click()
    player.expect_rows("jumps")
    expect(player.dialog).to_have_count(0)
    player.guess("vexed")
    player.press("daily")
    player.press("menu")
    expect(player.dialog.get_by_role("link")).to_contain_text(["English"])
    expect(player.dialog.get_by_text("Back to the challenge")).to_have_count(0)


@pytest.mark.parametrize("language", ["nb", "en"])
def test_help_and_strategy_are_about_the_list_being_played(player, language):
    page = open_help(player.open(f"{language}/play/nb/"))
    expect(page.locator("article .word").first).to_have_text("kakke")
    expect(page.locator(".example").first).to_have_text("lasteslipeskole", use_inner_text=False)
    expect(page.locator("#list-notice")).to_have_count(int(language == "en"))

    page.locator("footer a[href*=strategy]").click()
    expect(page.locator("[data-chart=letters] table")).to_contain_text("ø")
    form = page.locator("[data-opener-form]")
    form.locator("input").fill("skole")
    form.locator("input").press("Enter")
    expect(form.locator("output .word")).to_have_text("skole")

    player.visit(f"{language}/strategy/?list=en")
    form.locator("input").fill("skole")
    form.locator("input").press("Enter")
    expect(form.locator("output")).to_contain_text({"nb": "engelsk", "en": "English"}[language])


def test_an_article_that_a_search_leads_to_has_the_players_own_examples(new_player):
    player = new_player()
    word = player.visit("nb/help/").page.locator("article .word").first
    expect(word).to_have_text("sassy")
    player.open("nb/play/nb/").guess("huset")
    word = player.new_tab().visit("nb/help/").page.locator("article .word").first
    expect(word).to_have_text("kakke")


def test_an_article_is_whole_while_its_examples_are_slow(player):
    held = []
    player.page.route("**/examples.json", lambda route: held.append(route))
    page = player.visit("nb/help/?list=nb").page
    expect(page.locator("article")).to_contain_text("Du har 6 forsøk", use_inner_text=True)
    expect(page.locator("#other-examples")).to_be_visible()
    player.wait_until(lambda: held)
    held[0].continue_()
    expect(page.locator("article .word").first).to_have_text("kakke")
    expect(page.locator("#other-examples")).to_be_hidden()


@pytest.mark.parametrize("has_place", [True, False])
def test_only_a_choice_makes_a_friends_list_home(player, host, has_place):
    if has_place:
        player.open("en/").guess("jumps")
    else:
        player.visit("en/history/").store(saved_game(TODAY - DAY, "crane", ["crane"]))
    player.open(f"{host.url}fr/play/fr/").guess("lundi")
    assert where(player) == ("en", "fr")
    player.open(f"{host.url}fr/").guess("tapis")
    assert where(player.new_tab().open("")) == ("en", "fr"), "Today's round is resumed."
    player.set_time(NOON + DAY)
    assert where(player.new_tab().open("")) == ("en", "en")
    switch_language(player, "nb")
    assert where(player.new_tab().open("")) == ("nb", "en")
    player.press("menu")
    with player.page.expect_navigation(url="**/nb/play/nb/"):
        player.dialog.locator('a[href$="play/nb/"]:not([hreflang])').click()
    assert where(player.ready().new_tab().open("")) == ("nb", "nb")


@pytest.mark.parametrize("guesses", [[], ["jumps"]])
def test_the_front_page_does_not_lead_to_a_round_that_was_left_by_back(player, guesses):
    player.open().press("practice")
    player.guess(*guesses)
    player.page.go_back()
    expect(player.page.locator("h1")).to_have_text(player.text("kind-daily"))
    expect(player.new_tab().open("").page.locator("h1")).to_have_text(player.text("kind-daily"))


def test_a_list_with_no_examples_gets_the_usual_page_and_is_told_so(player, host, site, cli):
    before = sum(name.endswith(".html") and not name.startswith("en-XA") for name in host.files)
    add_greek_list(site, cli)
    host.deploy(site)
    assert sum(name.endswith(".html") for name in host.files) == before + 3, "Only its games."
    page = open_help(player.open("en/play/el/"))
    expect(page.locator("#other-examples")).to_have_text(
        "The examples on this page are in English, not from the words that you play."
    )
    expect(page.locator("#other-examples")).to_be_visible()
    expect(page.locator("article .word").first).to_have_text("sassy")
    assert where(press_play(player)) == ("en", "el")


def test_another_language_keeps_a_list_that_was_played_or_chosen(new_player):
    player = new_player().open("nb/")
    player.guess("jumps", "vexed")
    assert where(switch_language(player, "fr")) == ("fr", "en")
    assert player.rows() == ["jumps", "vexed"]

    newcomer = new_player().open("nb/")
    assert where(switch_language(newcomer, "fr")) == ("fr", "fr")
    assert where(switch_language(newcomer, "en")) == ("en", "en")
    newcomer.press("menu")
    newcomer.dialog.get_by_role("link", name="French", exact=True).click()
    newcomer.page.wait_for_url("**/en/play/fr/")
    assert where(switch_language(newcomer.ready(), "fr")) == ("fr", "fr")
    assert where(switch_language(newcomer, "nb")) == ("nb", "fr")


def test_a_link_opens_in_the_browsers_language_until_the_player_has_one(new_player, host):
    link = challenge_link(new_player().open("nb/"), "vexed")
    assert where(new_player(locale="ja-JP").open(link)) == ("nb", "en")
    friend = new_player(locale="fr-FR").open(link)
    friend.guess("jumps")
    assert friend.page.url == link.replace("/nb/", "/fr/")
    assert where(switch_language(friend, "en")) == ("en", "en")
    assert where(friend.reload()) == ("en", "en")

    from_address_bar = link.replace("play/en/", "")
    for address in (link, from_address_bar):
        later = friend.new_tab().open(address)
        assert (where(later), later.rows()) == (("en", "en"), ["jumps"])
    assert where(friend.new_tab().open(f"{host.url}nb/play/nb/")) == ("en", "nb")


def test_the_first_board_that_a_link_shows_keeps_what_is_typed(new_player, host):
    player, held = new_player(locale="fr-FR"), []
    player.page.route("**/fr/play/en/", lambda route: held.append(route))
    player.page.add_init_script(
        """(function look() {
          const board = document.querySelector("[data-board]");
          if (board?.checkVisibility()) sessionStorage.shownIn ??= document.documentElement.lang;
          requestAnimationFrame(look);
        })()"""
    )
    player.page.goto(f"{host.url}nb/play/en/", wait_until="commit")
    player.wait_until(lambda: held)
    player.page.wait_for_timeout(300)
    held[0].continue_()
    player.page.wait_for_selector("[data-board]")
    player.guess("jumps")
    assert player.ready().rows() == ["jumps"]
    assert player.page.wait_for_function("() => sessionStorage.shownIn").json_value() == "fr"


def test_yesterdays_result_leads_to_todays_word(player):
    player.open().guess("jumps")
    player.set_time(NOON + DAY)
    player.press("practice")
    player.press("daily")
    assert player.rows() == []
    player.press("yesterday")
    player.guess(player.answer())
    expect(player.page.locator("#result")).to_contain_text("A new day’s word is ready.")
    player.press("today")
    player.guess(player.answer(TODAY + DAY))
    assert player.statistics() == (2, 2, 2)


def test_a_result_that_is_being_looked_at_stays_past_midnight(new_player):
    player = new_player(None)
    player.context.clock.install(time=NOON + timedelta(hours=11, minutes=58))
    player.open().guess(player.answer())
    player.control("share").wait_for()
    player.context.clock.run_for("03:00")
    expect(player.control("today")).to_be_visible()
    player.press("share")
    assert "#166" in player.clipboard()
    player.context.clock.fast_forward("08:00:00")  # The phone sleeps.
    player.expect_rows()


def test_letters_typed_before_midnight_stay_with_their_own_day(player):
    player.open().type("br")
    player.set_time(NOON + timedelta(1))
    assert player.rows() == player.reload().rows() == []
    player.open(f"en/#day={TODAY}").expect_rows("br")


def test_the_dice_asks_before_it_ends_a_practice_round(player):
    player.open().press("practice")
    player.type("ju")
    player.press("practice")
    player.guess("mps")
    player.press("practice")
    player.button("give-up-no").click()
    assert player.rows() == ["jumps"]
    player.press("practice")
    player.press("confirm")
    expect(player.page.locator("#result")).to_contain_text("The word was")
    player.press("practice")
    player.expect_rows()


def test_back_closes_a_dialog_and_then_leaves_the_round(player):
    player.open().press("practice")
    player.guess("jumps")
    player.from_menu("backup")
    player.button("erase").click()
    for still_open in (1, 0):
        player.page.go_back()
        expect(player.page.locator("dialog[open]")).to_have_count(still_open)
        assert player.rows() == ["jumps"]

    for _ in range(3):
        player.statistics()  # Dialogs that were closed leave nothing for Back to go through.
    player.page.go_back()
    player.expect_rows()


def test_the_statistics_follow_midnight_and_lead_to_the_other_lists(player):
    player.open().store(saved_game(TODAY - DAY, "crane", ["crane"]))
    player.store(saved_game(TODAY, "skole", ["skole"], list_id="nb"))
    player.press("stats")
    streak = player.page.locator("dialog[open] [data-stat=streak]")
    expect(streak).to_have_text("1")
    player.set_time(NOON + DAY)
    expect(streak).to_have_text("0")
    expect(player.dialog.locator("nav a")).to_have_text(["Norwegian: streak of 1"])
    player.dialog.locator("nav a").click()
    player.page.wait_for_url("**/en/play/nb/")


@pytest.mark.parametrize(
    ("won", "lost", "shown"), [(299, 1, "99%"), (1, 299, "1%"), (2, 0, "100%")]
)
def test_the_win_rate_is_whole_only_when_it_really_is(player, won, lost, shown):
    misses, games = player.open().misses(6), {}
    for back in range(won + lost):
        games |= saved_game(TODAY - (back + 1) * DAY, "crane", ["crane"] if back < won else misses)
    player.store(games)
    player.press("stats")
    expect(player.page.locator("[data-stat=won]")).to_have_text(shown)


@pytest.mark.parametrize(
    "damage", ["{", '{"list":"xx"}', '{"list":"en","language":"//a","hash":""}']
)
def test_a_damaged_place_or_draft_is_passed_over(player, damage):
    player.open().store({"pref:place": damage, "draft:en:daily": damage, "pref:waiting": damage})
    assert (where(player.open("")), player.rows()) == (("en", "en"), [])


@pytest.mark.parametrize("is_finished", [True, False])
def test_a_friends_challenge_does_not_become_the_players_own_game(player, is_finished):
    link = challenge_link(player.open("en/"), "zebra")
    player.open("fr/").guess(player.answer())
    player.open(link).guess("zebra" if is_finished else "jumps")
    assert where(player.new_tab().open("")) == ("fr", "fr" if is_finished else "en")
    player.set_time(NOON + DAY)
    assert where(player.new_tab().open("")) == ("fr", "fr")


def test_a_list_whose_page_never_arrived_is_not_remembered(player):
    player.open("nb/play/nb/").guess("huset")
    player.host.files = {k: v for k, v in player.host.files.items() if "play/fr/" not in k}
    player.press("menu")
    player.dialog.locator('a[href$="play/fr/"]:not([hreflang])').click()
    player.page.wait_for_url("**/play/fr/")
    assert where(player.open("")) == ("nb", "nb")
    player.errors[:] = [error for error in player.errors if "404" not in error]


def test_a_restore_leads_to_the_list_that_its_games_are_in(player):
    (game,) = saved_game(TODAY - DAY, "skole", ["skole"], list_id="nb").values()
    dialog = player.open("nb/").restore(
        f'{{"format":"ordspill-backup","v":1,"site":"ordspill","games":[{game}],"aside":[]}}'
    )
    with player.page.expect_navigation(url="**/nb/play/nb/"):
        dialog.get_by_role("link", name="Norsk: 1 på rad").click()
    assert player.ready().statistics() == (1, 1, 1)
