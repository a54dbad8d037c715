"""A whole round in Firefox and in WebKit, through the game page's public names only."""

from datetime import date
from itertools import product

import pytest

from generator.engine.boards import boards_on
from generator.engine.coach import review
from generator.engine.scoring import STATE_NAMES, score
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.site import read_site
from tests.browser.harness import hosting
from tests.system.browsers import CONTROL, ENTER, ESCAPE, LEFT, firefox, webkit
from tests.system.hosting import wait_until

pytestmark = pytest.mark.system

SQUARES = str.maketrans("GY-", "🟩🟨⬜")


@pytest.fixture(params=[firefox, webkit])
def tab(request, day, tmp_path, monkeypatch):
    monkeypatch.setenv("TZ", day.zone)
    with request.param(tmp_path) as tab:
        yield tab


def wait_for_board(tab, guesses, answer):
    tiles = [
        f"{letter} {STATE_NAMES[colour]}"
        for guess in guesses
        for letter, colour in zip(guess, score(guess, answer), strict=True)
    ]
    shown = "`${node.textContent.toLowerCase()} ${node.dataset.state}`"
    wait_until(lambda: tab.read("[data-board] [data-tile][data-state]", shown) == tiles)


def test_a_game_with_a_reload_the_coach_and_sharing(tab, host, day):
    first, second = [word for word in ("slate", "crony", "humid") if word != day.word][:2]
    guesses = [first, second, day.word]

    tab.visit(f"{host.url}en/")
    tab.find("body").send_keys(first + ENTER)
    for key in (*second[:2], "z", "Backspace", *second[2:], "Enter"):
        tab.find(f"[data-key={key}]").click()
    wait_for_board(tab, guesses[:2], day.word)

    tab.find("body").send_keys(f"{day.word[0]} {day.word[2]} {day.word[4]}")
    tab.reload()
    wait_for_board(tab, guesses[:2], day.word)
    wait_until(lambda: len(tab.read("[data-gap]", "1")) == 2)
    tab.find(".open [data-tile]:nth-child(4)").click()
    tab.touch(f"[data-key={day.word[3]}]")
    tab.find("body").send_keys(LEFT + day.word[:2] + ENTER)
    wait_for_board(tab, guesses, day.word)
    tab.find("[data-countdown]")

    tab.find("[data-action=coach]").click()
    wait_until(lambda: len(tab.read("[data-coach-turn]", "1")) == len(guesses))
    tab.find("dialog[open]").send_keys(ESCAPE)

    tab.find("[data-action=stats]").click()
    assert tab.find("[data-stat=streak]").text == "1"
    tab.run("history.back()")
    wait_until(lambda: not tab.read("dialog[open]", "1"))

    tab.find("[data-action=share]").click()
    heading, *lines = tab.clipboard().splitlines()
    assert heading.endswith("3/6")
    assert lines[:3] == [score(guess, day.word).translate(SQUARES) for guess in guesses]


def test_the_coach_gives_the_references_report_progress_and_hint(tab, host, day):
    site = read_site(BUNDLED, Problems())
    words, opener = site.lists["en"], site.analyses["en"].opening.word
    guesses = [*[word for word in ("fuzzy", "crony", "humid") if word != day.word][:2], day.word]
    lists = {"answers": words.answers, "accepted": words.familiar, "vulgar": words.vulgar}
    expected = review(guesses, day.word, hard=False, opener=opener, **lists)

    tab.visit(f"{host.url}en/")
    for count, guess in enumerate(guesses, 1):
        tab.find("body").send_keys(guess + ENTER)
        wait_for_board(tab, guesses[:count], day.word)
    tab.find("[data-action=coach]").click()
    tab.find("[data-coach-summary]")
    marks = [str(mark) for each in (expected, *expected.turns) for mark in (each.skill, each.luck)]
    assert tab.read(".coach-mark b", "node.textContent") == marks
    assert (
        tab.read(".coach-own [data-coach-word]", "node.dataset.coachWord") == expected.coach_guesses
    )
    weakest = min(expected.turns, key=lambda turn: turn.skill)
    advised = tab.read("[data-coach-summary] [data-coach-word]", "node.dataset.coachWord")
    assert advised == [weakest.best]
    tab.find("[data-coach-turn] summary").click()
    sizes = expected.turns[0].groups
    left = round(sum(size * size for size in sizes) / sum(sizes))
    assert f"leaves about {left} answers" in tab.find(".coach-split").text
    tab.find("dialog[open]").send_keys(ESCAPE)
    wait_until(lambda: not tab.read("dialog[open]", "1"))

    tab.find("[data-action=stats]").click()
    wait_until(lambda: tab.read(".coach-chart rect", "1"))
    assert tab.read(".coach-progress li", "node.textContent")[0].endswith(f" {expected.skill}")
    tab.find("dialog[open]").send_keys(ESCAPE)
    wait_until(lambda: not tab.read("dialog[open]", "1"))

    tab.find("[data-action=practice]").click()
    wait_for_board(tab, [], day.word)
    for control in ("[data-action=menu]", "[data-action=hint]", ".coach-hint .primary"):
        tab.find(control).click()
    assert tab.find(".coach-hint [data-coach-word]").text.lower() == opener


def test_games_of_several_boards_are_won_lost_and_given_up(tab, host):
    for words in read_site(BUNDLED, Problems()).lists.values():
        misses = [w for w in words.accepted[::50] if w not in words.answers and w.isascii()]
        for count, outcome in product((2, 4), ("won", "lost", "given up")):
            day = date(2026, 3, len(outcome))
            answers = boards_on(words.schedule, day)[count]
            guesses = {"won": answers, "lost": misses[: count + 5], "given up": misses[:1]}[outcome]
            tab.visit(f"{host.url}en/play/{words.id}/#boards={count}&day={day}")
            wait_until(lambda n=count: len(tab.read("main:not(.over) [data-board]", "1")) == n)
            tab.find("body").send_keys("".join(guess + ENTER for guess in guesses))
            if outcome == "given up":
                for action in ("menu", "give-up", "confirm"):
                    tab.find(f"[data-action={action}]").click()
            wait_until(lambda: tab.read(".board-words", "1"))
            assert tab.read(".board-words .word", "node.textContent") == answers
            assert len(tab.read(".solved", "1")) == count * (outcome == "won")


def win_and_copy_a_move_link(tab, host, day):
    tab.visit(f"{host.url}en/")
    tab.find("body").send_keys(day.word + ENTER)
    for action in ("menu", "backup", "move-link"):
        tab.find(f"[data-action={action}]:enabled").click()
    tab.find(".dialog-status p")


def test_a_history_moves_by_a_link(tab, host, day):
    win_and_copy_a_move_link(tab, host, day)
    link = tab.clipboard()
    tab.visit(f"{host.url}en/help/")
    tab.run("localStorage.clear()")
    tab.visit(link)
    tab.find("[data-action=confirm]").click()
    wait_for_board(tab, [day.word], day.word)


def test_a_link_is_pasted_from_the_clipboard(tab, host, day):
    win_and_copy_a_move_link(tab, host, day)
    tab.visit(f"{host.url}en/help/")
    tab.run("localStorage.clear()")

    tab.visit(f"{host.url}en/")
    for action in ("menu", "paste"):
        tab.find(f"[data-action={action}]").click()
    tab.find("[data-paste]").send_keys("Here it is: (")
    tab.find("[data-paste]").send_keys(CONTROL + "v")
    wait_until(lambda: "#move=" in tab.read("[data-paste]", "node.value")[0])
    tab.find("[data-paste]").send_keys(").")
    for action in ("open", "confirm"):
        tab.find(f"[data-action={action}]").click()
    wait_for_board(tab, [day.word], day.word)


def test_a_game_in_a_frame_on_another_site(tab, host, day):
    page = f'<iframe src="{host.url}en/" width="400" height="640"></iframe>'
    with hosting(None, {"index.html": page.encode(), "404.html": b""}) as school:
        tab.visit(school.url.replace("127.0.0.1", "localhost"))
        tab.enter("iframe")
        assert "frame" in tab.find("#notice").text
        for key in (*day.word, "Enter"):
            tab.find(f"[data-key={key}]").click()
        tab.find("[data-countdown]")
