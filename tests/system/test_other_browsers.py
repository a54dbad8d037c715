"""A whole round in Firefox and in WebKit, through the game page's public names only."""

import pytest

from generator.engine.scoring import STATE_NAMES, score
from tests.browser.harness import hosting
from tests.system.browsers import ENTER, ESCAPE, LEFT, firefox, webkit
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
    tab.find("body").send_keys(LEFT * 3 + day.word[1] + ENTER)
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


def test_a_game_in_a_frame_on_another_site(tab, host, day):
    page = f'<iframe src="{host.url}en/" width="400" height="640"></iframe>'
    with hosting(None, {"index.html": page.encode(), "404.html": b""}) as school:
        tab.visit(school.url.replace("127.0.0.1", "localhost"))
        tab.enter("iframe")
        assert "frame" in tab.find("#notice").text
        for key in (*day.word, "Enter"):
            tab.find(f"[data-key={key}]").click()
        tab.find("[data-countdown]")
