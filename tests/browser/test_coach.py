"""The coach's report, and the strategy page's charts and opener form."""

import gzip
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from generator.engine.coach import review
from tests.browser.harness import BASE_PATH, TODAY, saved_game

MOST_BYTES = 15_000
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


def reference(player, guesses, answer, *, hard=False):
    words, analysis = player.word_list, player.host.site.analyses[player.word_list.id]
    opener = (analysis.hard_opening if hard else analysis.opening).word
    lists = {"answers": words.answers, "accepted": words.accepted, "vulgar": words.vulgar}
    return review(guesses, answer, hard=hard, opener=opener, **lists)


def expect_report(player, expected):
    """The dialog shows the reference's marks, best guesses and own round."""
    marks = [mark for each in (expected, *expected.turns) for mark in (each.skill, each.luck)]
    expect(player.dialog.locator(".coach-mark b")).to_have_text(list(map(str, marks)))
    expect(player.dialog.locator(".coach-own .tile")).to_have_text(list("".join(expected.own)))
    for shown, turn in zip(
        player.dialog.locator("[data-coach-turn]").all(), expected.turns, strict=True
    ):
        if turn.before > 1:
            label = "coach-best" if turn.proven else "coach-best-found"
            expect(shown).to_contain_text(player.text(label, word=turn.best))
        assert set(turn.left) <= set(shown.locator(".hint .word").all_text_contents())
    assert "{" not in player.dialog.text_content()
    assert "undefined" not in player.dialog.text_content()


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
    player = new_player(viewport=NARROW, **options).open(path)
    guesses = [*player.misses(3), player.answer()]
    player.guess(*guesses[:-1])
    expect(player.control("coach")).to_have_count(0)
    player.guess(guesses[-1])
    player.control("coach").wait_for()
    assert not any("coach" in path for path in player.host.requests)

    player.host.requests.clear()
    expect(ask_coach(player)).to_have_count(4)
    assert 0 < gzipped_bytes(player.host) <= MOST_BYTES
    expect_report(player, reference(player, guesses, guesses[-1]))
    assert not is_wider_than_its_box(player.dialog.locator(".dialog-body"))
    language = player.word_list.settings.language
    assert not player.dialog.locator(f'.word:not([lang="{language}"][translate="no"])').count()
    assert Axe().run(player.page).response["violations"] == []


def test_a_lost_round_in_hard_mode_is_reviewed_in_hard_mode_and_shared_with_no_spoiler(player):
    guesses = ["batch", "catch", "hatch", "latch", "match", "patch"]
    ((key, record),) = saved_game(TODAY, "watch", guesses).items()
    player.open().store({key: record.replace('"hard":false', '"hard":true')})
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
    for label in ("coach-best", "coach-best-found"):
        expect(player.dialog).not_to_contain_text(player.text(label, word=vulgar))
    expect(player.dialog.locator(".coach-own")).to_have_count(0)


def test_the_coach_works_offline_without_ever_having_been_opened(new_player):
    player = new_player(service_workers="allow").open()
    player.page.evaluate("navigator.serviceWorker.ready")
    player.reload()
    player.host.is_reachable = False
    player.guess(*player.misses(1), player.answer())
    expect(ask_coach(player)).to_have_count(2)


def test_a_worker_that_cannot_load_offers_a_reload(player):
    player.open().guess(player.answer())
    files = player.host.files
    player.host.files = {name: files[name] for name in files if not name.endswith("solver.js")}
    player.press("coach")
    expect(player.control("reload")).to_be_visible()
    expect(player.page.locator("dialog[open]")).to_have_count(0)
    player.errors.clear()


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
    expect(reply).to_have_text(player.text("opener-unknown"))
    assert not any(map(is_wider_than_its_box, player.page.locator(".chart").all()))


def test_without_javascript_the_charts_show_and_the_form_does_not(new_player):
    page = new_player(now=None, java_script_enabled=False).visit("en/strategy/").page
    expect(page.locator("figure.chart:visible")).to_have_count(4)
    expect(page.locator("[data-opener-form]")).to_have_count(1)
    expect(page.locator("[data-opener-form]")).to_be_hidden()
