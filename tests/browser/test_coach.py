"""The coach's report and hint, and the strategy page's charts and opener form."""

import gzip
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from generator.content.pages.figures import spelled
from generator.engine.coach import review
from tests.browser.harness import BASE_PATH, NOON, TODAY, saved_game
from tests.browser.offline.worker import kept
from tests.browser.test_modes import challenge_link

MOST_BYTES = 19_500
NARROW = {"width": 320, "height": 568}


def gzipped_bytes(host):
    """Return the size of the files that the host has been asked for, each gzipped alone."""
    names = {path.removeprefix(BASE_PATH) for path in host.requests}
    return sum(len(gzip.compress(host.files[name])) for name in names)


def ask_coach(player):
    player.press("coach")
    turns = player.dialog.locator("[data-coach-turn]")
    turns.first.wait_for()
    return turns


def coach_words(player):
    marked = player.dialog.locator("[data-coach-word]")
    return set(marked.evaluate_all("all => all.map((each) => each.dataset.coachWord)"))


def report_on(player, answer, guesses, path="en/"):
    """Open the report on today's game, as if it had that answer, and return its verdict."""
    list_id = player.open(path).word_list.id
    player.store(saved_game(TODAY, answer, guesses.split(), list_id=list_id))
    ask_coach(player.reload())
    return player.dialog.locator("[data-coach-summary]")


def reference(player, guesses, answer, *, hard=False):
    words, analysis = player.word_list, player.host.site.analyses[player.word_list.id]
    opener = (analysis.hard_opening if hard else analysis.opening).word
    lists = {"answers": words.answers, "accepted": words.familiar, "vulgar": words.vulgar}
    return review(guesses, answer, hard=hard, opener=opener, **lists)


def expect_report(player, expected):
    """The dialog shows the reference's marks, best guesses and own round."""
    words = player.word_list
    marks = [mark for each in (expected, *expected.turns) for mark in (each.skill, each.luck)]
    expect(player.dialog.locator(".coach-mark b")).to_have_text(list(map(str, marks)))
    expect(player.dialog.locator(".coach-own .tile")).to_have_text(
        list("".join(expected.coach_guesses))
    )
    for shown, turn in zip(
        player.dialog.locator("[data-coach-turn]").all(), expected.turns, strict=True
    ):
        if turn.reason:
            expect(shown.locator(".coach-lesson")).to_contain_text(spelled(turn.best, words))
        if turn.after < turn.before:
            named = shown.locator(".hint .word").all_text_contents()
            assert named == [spelled(word, words) for word in turn.left]
    assert (
        set(expected.coach_guesses)
        <= coach_words(player)
        <= {*words.familiar, expected.coach_guesses[-1]}
    )
    assert "{" not in player.dialog.text_content()
    assert "undefined" not in player.dialog.text_content()


def deploy_another_coach(host):
    """Give the coach a new address, as any change of its code does. The old one is gone."""
    host.files = {
        path.replace("coach-worker", "coach-second"): (
            content.replace(b"coach-worker", b"coach-second") if path.endswith(".html") else content
        )
        for path, content in host.files.items()
    }


def is_wider_than_its_box(locator):
    return locator.evaluate("box => box.scrollWidth > box.clientWidth")


@pytest.mark.parametrize(
    ("path", "options"),
    [
        ("en/", {}),
        ("fr/", {"color_scheme": "dark"}),
        ("en-XA/play/nb/", {"forced_colors": "active"}),
    ],
)
def test_a_finished_round_is_reviewed_as_the_reference_does(new_player, path, options):
    player = new_player(viewport=NARROW, **options)
    with player.expect_late_work():
        player.open(path)
    guesses = [*player.misses(3), player.answer()]
    player.guess(*guesses[:-1])
    expect(player.control("coach")).to_have_count(0)
    player.guess(guesses[-1])
    player.page.wait_for_selector("[data-meaning]")  # The last thing that a result loads.
    assert not any("coach" in path for path in player.host.requests)

    player.host.requests.clear()
    expect(ask_coach(player)).to_have_count(4)
    assert 0 < gzipped_bytes(player.host) <= MOST_BYTES
    expect_report(player, reference(player, guesses, guesses[-1]))
    if not path.startswith("en-XA"):  # Its messages are padded.
        expect(player.dialog.locator("[data-coach-summary]")).to_be_in_viewport(ratio=1)
    player.dialog.locator("summary").first.click()
    expect(player.dialog.locator(".coach-split").first).to_be_visible()
    assert not is_wider_than_its_box(player.dialog.locator(".dialog-body"))
    language = player.word_list.settings.language
    assert not player.dialog.locator(f'.word:not([lang="{language}"][translate="no"])').count()
    assert Axe().run(player.page).response["violations"] == []


def test_a_lost_round_in_hard_mode_is_reviewed_in_hard_mode_and_shared_with_no_spoiler(player):
    guesses = ["batch", "catch", "hatch", "latch", "match", "patch"]
    ((key, save),) = saved_game(TODAY, "watch", guesses).items()
    player.open().store({key: save.replace('"hard":false', '"hard":true')})
    ask_coach(player.reload())
    expected = reference(player, guesses, "watch", hard=True)
    expect_report(player, expected)
    expect(player.dialog).to_contain_text(player.text("coach-hard"))

    player.button("coach-share").click()
    shared = player.clipboard()
    assert player.text("coach-marks", skill=expected.skill, luck=expected.luck) in shared
    assert "atch" not in shared.lower()


def test_a_vulgar_word_that_is_no_answer_is_reviewed_but_never_suggested(player):
    vulgar = min(player.open().word_list.vulgar)
    player.store(saved_game(TODAY, vulgar, player.misses(6)))
    expect(ask_coach(player.reload())).to_have_count(6)
    expect(player.dialog).to_contain_text(player.text("coach-unlisted"))
    assert coach_words(player) <= set(player.word_list.familiar)
    expect(player.dialog.locator(".coach-own")).to_have_count(0)


def test_the_coach_works_offline_without_ever_having_been_opened(new_player):
    player = kept(new_player(service_workers="allow").open()).reload()
    player.host.is_reachable = False
    player.guess(*player.misses(1), player.answer())
    expect(ask_coach(player)).to_have_count(2)


def test_a_worker_that_fails_to_load_gives_an_error_and_can_be_tried_again(player):
    player.open().guess(player.answer())
    files = player.host.files
    player.host.files = {path: files[path] for path in files if "coach-worker" not in path}
    player.press("coach")
    expect(player.dialog).to_contain_text(player.text("coach-failed"))
    player.host.files = files
    player.button("coach-retry").click()
    expect(player.dialog.locator("[data-coach-turn]")).to_have_count(1)
    expect(player.dialog).not_to_contain_text(player.text("coach-failed"))
    player.errors.clear()


def test_after_a_deploy_with_no_service_worker_a_reload_brings_the_coach_back(player):
    player.open().guess(player.answer())
    deploy_another_coach(player.host)
    player.press("coach")
    with player.page.expect_navigation():
        player.dialog.locator("[data-action=reload]").click()
    player.page.keyboard.press("Escape")
    expect(ask_coach(player)).to_have_count(1)
    player.errors.clear()


def test_a_download_that_stalls_gives_the_error_too(new_player):
    player = new_player(now=None)
    player.context.clock.install(time=NOON)
    player.context.route("**/coach-worker.js", lambda _: None)
    player.open().guess(player.answer())
    player.press("coach")
    expect(player.dialog).to_contain_text(player.text("coach-working"))
    player.context.clock.fast_forward(31_000)
    expect(player.button("coach-retry")).to_be_visible()
    player.errors.clear()


def test_the_verdict_names_the_best_move_the_weakest_and_a_better_word(player):
    verdict = report_on(player, "watch", "slate batch hatch match patch latch")
    turns = reference(player, ["slate", "batch", "hatch", "match", "patch", "latch"], "watch").turns
    worst = min(turns, key=lambda turn: turn.skill)
    expect(verdict.locator("> span")).to_have_text(
        [
            player.text(
                "coach-best-move", word="slate", count=turns[0].before, after=turns[0].after
            ),
            player.text("coach-worst", number=turns.index(worst) + 1, word=worst.guess),
            re.compile(f"^{worst.best} was (better|safer): "),
        ]
    )
    expect(verdict.locator("[data-coach-word]")).to_have_attribute("data-coach-word", worst.best)


def test_an_opener_that_leaves_fewer_is_told_why_the_coach_has_another(player):
    report_on(player, "grime", "raise grime", "fr/play/en/")
    lesson = player.dialog.locator("[data-coach-turn] .coach-lesson").first
    expect(lesson).to_have_text(player.text("coach-opener", word="slate"))


def test_a_flawless_round_is_told_so(player):
    own = reference(player.open(), [], "latte").coach_guesses
    verdict = report_on(player, "latte", " ".join(own))
    expect(verdict).to_contain_text(player.text("coach-flawless"))
    expect(verdict.locator("[data-coach-word]")).to_have_count(0)


@pytest.mark.parametrize("is_flawless", [True, False])
def test_a_round_that_was_given_up_is_not_called_won_and_gets_the_next_guess(player, is_flawless):
    opener = player.host.site.analyses["en"].opening.word if is_flawless else "fuzzy"
    player.open().guess(opener)
    player.press("menu")
    player.press("give-up")
    player.press("confirm")
    ask_coach(player)
    advice = reference(player, [opener], player.answer()).advice
    verdict = player.dialog.locator("[data-coach-summary]")
    expect(verdict).to_contain_text(
        player.text("coach-blameless") if is_flawless else "was your weakest"
    )
    expect(player.dialog).to_contain_text(
        player.text("coach-gave-up", count=advice.count, word=advice.guess)
    )


def test_a_win_with_a_low_mark_is_called_a_gamble(player):
    verdict = report_on(player, "fenge", "rotte snuse vanne dynge fenge", "en/play/nb/")
    expect(verdict).to_contain_text(player.text("coach-worst-won", number=5, word="fenge"))
    expect(player.dialog.locator("[data-coach-turn]").last).to_contain_text("it was a gamble")


def test_words_have_their_accents_and_the_attribute_has_them_as_typed(player):
    report_on(player, "camee", "carte canne calme vexer camee", "fr/")
    word = player.dialog.locator('.word[data-coach-word="camee"]').first
    expect(word).to_have_text("camée")
    expect(player.dialog).to_contain_text(player.text("coach-unchanged", count=1))


def test_in_a_challenge_a_guess_that_fits_the_clues_is_not_wasted(player):
    link = challenge_link(player.open(), "books")
    player.visit("en/help/").open(link)
    player.guess("hoods", "looks", "books")
    turn = ask_coach(player).nth(1)
    expect(turn.locator(".coach-skill b")).to_have_text("99")
    expect(player.dialog).to_contain_text(player.text("coach-challenge"))
    expect(player.dialog).not_to_contain_text(player.text("coach-never-answer"))


def start_practice(player, answer, guesses):
    (save,) = saved_game(TODAY, answer, guesses, kind="practice").values()
    player.open("en/#practice").store({"game:en:practice": save})
    return player.reload()


def test_a_hint_gives_the_count_first_and_a_guess_only_when_asked(player):
    advice = reference(start_practice(player, "watch", ["slate"]), ["slate"], "watch").advice
    dialog = player.from_menu("hint")
    expect(dialog).to_contain_text(player.text("hint-left", count=advice.count))
    assert coach_words(player) == set()
    player.button("hint-show-guess").click()
    assert coach_words(player) == {advice.guess}
    assert Axe().run(player.page).response["violations"] == []


def test_a_hint_says_when_its_guess_cannot_be_the_answer(player):
    start_practice(player, "watch", ["latch"]).from_menu("hint")
    player.button("hint-show-guess").click()
    (word,) = coach_words(player)
    assert not word.endswith("atch")
    expect(player.dialog).to_contain_text(player.text("hint-probe", word=word))


def test_a_hint_works_before_the_first_guess_and_warns_before_it_gives_the_answer(player):
    start_practice(player, "watch", []).from_menu("hint")
    player.button("hint-show-guess").click()
    assert coach_words(player) == {player.host.site.analyses["en"].opening.word}
    player.page.keyboard.press("Escape")
    player.guess("witch", "batch")
    player.from_menu("hint")
    player.button("give-up-yes").click()
    assert coach_words(player) == {"watch"}


def test_there_is_no_hint_in_the_daily_game_or_after_a_practice_round(player):
    for prepare in (player.open, lambda: start_practice(player, "watch", ["watch"])):
        prepare().press("menu")
        expect(player.control("settings")).to_be_visible()
        expect(player.control("hint")).to_have_count(0)
        player.page.keyboard.press("Escape")


def test_the_form_ranks_an_opener_as_the_chart_does(new_player):
    player = new_player(viewport=NARROW).visit("fr/strategy/")
    word, rank, left = player.page.locator(
        '[data-chart="openers"] tr:last-child > *'
    ).all_text_contents()
    field, reply = player.page.locator("[name=opener]"), player.page.locator("output")
    field.fill(f" {word.replace('e', 'é').upper()} ")
    field.press("Enter")
    expect(reply).to_contain_text(re.compile(rf"{word}\D+{rank}\D.*\D{left}"))
    field.fill("<b>zz")
    field.press("Enter")
    expect(reply).to_have_text(player.text("opener-not-in-list", list="français"))
    assert not any(map(is_wider_than_its_box, player.page.locator(".chart").all()))


@pytest.mark.parametrize("page", ["help", "strategy"])
def test_the_pages_say_that_plurals_and_past_tenses_are_not_answers(player, page):
    expect(player.visit(f"en/{page}/").page.locator("main")).to_contain_text("Plurals, past tenses")


def test_without_javascript_the_charts_show_and_the_form_does_not(new_player):
    page = new_player(now=None, java_script_enabled=False).visit("en/strategy/").page
    expect(page.locator("figure.chart:visible")).to_have_count(4)
    expect(page.locator("[data-opener-form]")).to_have_count(1)
    expect(page.locator("[data-opener-form]")).to_be_hidden()
