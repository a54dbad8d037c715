"""Every kind of board is readable on every screen, at any text size and zoom."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import product
from pathlib import Path

import pytest

from generator.engine.boards import boards_on
from tests.browser.harness import build, hosting
from tests.browser.test_layout import set_text_size
from tests.system.browsers import firefox
from tests.system.hosting import wait_until
from tests.words.small_list import write
from tests.words.themed_list import LONG_CLUE, themed_site

pytestmark = pytest.mark.system

SCREENS = [(320, 568), (360, 640), (768, 1024), (568, 320), (640, 280), (1024, 768), (1280, 720)]
ZOOMS = [1, 1.5, 2]
TEXT_SIZES = [1, 1.5, 2]
DAY = date.today() - timedelta(3)

FRAME = {
    "frame.html": b'<!doctype html><link rel="icon" href="data:,"><body style="margin:0">'
    b'<iframe style="border:0"></iframe><script src="screen-faults.js"></script>',
    "screen-faults.js": Path(__file__).with_name("screen-faults.js").read_bytes(),
}


@dataclass
class Browser:
    visit: Callable
    evaluate: Callable
    set_text_size: Callable


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def any_browser(request, tmp_path_factory):
    if request.param == "chromium":
        with request.getfixturevalue("browser").new_context(
            device_scale_factor=2, reduced_motion="reduce", service_workers="block"
        ) as context:
            page = context.new_page()
            yield Browser(page.goto, page.evaluate, lambda size: set_text_size(page, size))
    else:
        with firefox(tmp_path_factory.mktemp("firefox")) as tab:
            tab.prefer("ui.prefersReducedMotion", 1)
            tab.prefer("ui.useOverlayScrollbars", 1)  # A real scroll bar does not grow with zoom.
            tab.prefer("layout.css.devPixelsPerPx", "2")
            yield Browser(
                tab.visit,
                tab.evaluate,
                lambda size: tab.prefer("font.size.variable.x-western", round(16 * size)),
            )


def phrase_site(root):
    themed_site(root, "en", {"merrygoround": ""}, settings="")
    write(root / "wordlists/en/clues.tsv", f"word\tclue\nmerry-go round\t{LONG_CLUE}\n")
    return build(root)


@pytest.fixture(params=["one board", "two boards", "four boards", "phrase"])
def game(request, built, tmp_path):
    """A site, the address of a round in it, some wrong guesses, and the guesses that end it."""
    if request.param == "phrase":
        guesses = ["roundmerrygo", "mwqjyrgoeund"]
        return phrase_site(tmp_path), f"en/#day={DAY}", guesses, ["merrygoround"]
    schedule = built[0].lists["en"].schedule
    count = {"one board": 1, "two boards": 2, "four boards": 4}[request.param]
    if count == 1:
        answers, address = [schedule.word_on(DAY)], f"nb/#day={DAY}"
    else:
        answers, address = boards_on(schedule, DAY)[count], f"nb/#boards={count}&day={DAY}"
    misses = [word for word in ("slate", "crony", "humid", "jumpy", "waltz") if word not in answers]
    return built, address, misses[:4], answers


def faults_at_every_size(browser):
    # Zoom gives a page fewer, larger pixels, so a smaller frame has the same layout.
    views = list(product(SCREENS, ZOOMS))
    sizes = [[round(width / zoom), round(height / zoom)] for (width, height), zoom in views]
    faults, usual = [], {}
    for text_size in TEXT_SIZES:
        browser.set_text_size(text_size)
        results = browser.evaluate(f"inspectAt({sizes})")
        for (screen, zoom), result in zip(views, results, strict=True):
            assert result["rem"] == 16 * text_size
            found = result["faults"]
            for part in ("tile", "key"):
                size = result[part] * zoom  # As it appears on the screen.
                # A zoomed screen is rounded to whole pixels, which may take a trifle off.
                if size < 0.99 * usual.setdefault((screen, part), size):
                    found.append(f"a {part}'s letter shrank to {size:.1f} px")
                if screen[0] < screen[1] and size < 13:
                    found.append(f"a {part}'s letter is {size:.1f} px")
            faults += [f"{screen}, text {text_size}, zoom {zoom}: {fault}" for fault in found]
    return faults


def test_letters_never_shrink_and_nothing_covers_them(any_browser, game):
    (site, files), address, misses, answers = game
    evaluate = any_browser.evaluate

    def guess(words):
        evaluate(f"press({[key for word in words for key in (*word, 'Enter')]})")

    def wait_for(selector):
        wait_until(lambda: evaluate(f"all({selector!r}).length"), 30)

    with hosting(site, files | FRAME) as host:
        any_browser.visit(f"{host.url}frame.html")
        evaluate(f"frame.src = {address!r}")
        wait_for("main[data-ready]:not([aria-busy]) [data-action=daily]:not([hidden])")
        guess(misses)
        wait_for(f".row:nth-child({len(misses)}) [data-state]")
        faults = [f"In play: {fault}" for fault in faults_at_every_size(any_browser)]
        guess(answers)
        wait_for(".result-card")
        faults += [f"After it: {fault}" for fault in faults_at_every_size(any_browser)]
    assert not faults, "\n".join(faults)
