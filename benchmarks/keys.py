"""How soon a key shows, and the longest task in each step of a visit, with ten years of saves.

    python -m benchmarks.keys [--visits N] [--slowdown TIMES]

A key is late if the first frame after it does not show it. Its time runs from the key's event until
that frame has been drawn. Each step's figure is the median over the visits of its longest task.
Exits with 1 if a key is late, or a step holds the page for 50 ms.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.load import PHONE
from benchmarks.long_history import DAYS, misses, ten_years
from benchmarks.page_tasks import LONG_MS, Task, page_tasks
from generator.locations import BUNDLED
from generator.words.word_list import WordList
from tests.browser.harness import Player, build, hosting
from tests.chromium import launch_chromium

KEY_MS = 80

_TIME_THE_KEYS = """globalThis.keys = [];
addEventListener("keydown", ({ key, timeStamp }) => {
  const board = () => document.querySelector("[data-board]").textContent;
  const before = board();
  if (key.length === 1) requestAnimationFrame(() => {
    const isLate = board() === before;
    setTimeout(() => keys.push([performance.now() - timeStamp, isLate]));
  });
}, true)"""


def steps(player: Player, word_list: WordList) -> Iterator[str]:
    """Play a day's game and open every dialog. Yields the name of each step when it is done."""
    page = player.page

    def guess(word: str) -> None:
        for letter in word:
            player.type(letter)
            page.wait_for_timeout(KEY_MS)
        page.keyboard.press("Enter")

    player.open(f"{word_list.settings.language}/play/{word_list.id}/")
    yield "Opening the game"
    page.wait_for_timeout(2000)
    yield "Loading ahead"
    for word in misses(word_list, 3):
        guess(word)
    yield "Three guesses"
    guess(player.answer(date.today()))
    page.wait_for_selector("[data-meaning]")
    yield "The win and the result"
    for action, shows in (("coach", "[data-coach-turn]"), ("stats", ".coach-chart")):
        player.press(action)
        player.dialog.locator(shows).first.wait_for()
        assert action != "stats" or str(DAYS + 1) in player.dialog.inner_text()
        page.keyboard.press("Escape")
        yield f"The dialog `{action}`"
    for action in ("archive", "challenge", "settings", "backup"):
        player.from_menu(action)
        page.keyboard.press("Escape")
        yield f"The dialog `{action}`"
    page.evaluate("location.hash = 'boards=4'")
    page.wait_for_selector("[data-boards]")
    yield "Opening four boards"
    for word in misses(word_list, 2):
        guess(word)
    yield "Two guesses on four boards"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=3, help="they take the lists in turn")
    parser.add_argument("--slowdown", type=int, default=1, help="of the processor")
    options = parser.parse_args()
    longest: dict[str, list[Task]] = defaultdict(list)
    keys = []
    with hosting(*build(BUNDLED)) as host, sync_playwright() as playwright:
        browser, lists = launch_chromium(playwright), list(host.site.lists.values())
        for visit in range(options.visits):
            word_list = lists[visit % len(lists)]
            with browser.new_context(**PHONE) as context:
                context.add_init_script(_TIME_THE_KEYS)
                player = Player(context, host, []).visit("offline.html")
                saves = ten_years(word_list, host.site.settings.id)
                player.page.evaluate("(saves) => void Object.assign(localStorage, saves)", saves)
                devtools = context.new_cdp_session(player.page)
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": options.slowdown})
                remaining = steps(player, word_list)
                while True:
                    with page_tasks(browser) as tasks:
                        step = next(remaining, None)
                        player.page.wait_for_timeout(200)  # For what the step has set going.
                    if step is None:
                        break
                    longest[step].append(max(tasks))
                keys += player.page.evaluate("keys")

    times, late = [time for time, _ in keys], sum(is_late for _, is_late in keys)
    print(
        f"{len(keys)} keys, {late} late. Median {median(times):.0f} ms, worst {max(times):.0f} ms."
    )
    print("\n| Step | Longest task: ms of work | On the clock |\n|---|---|---|")
    work = {step: median(task.work for task in tasks) for step, tasks in longest.items()}
    for step, tasks in longest.items():
        print(f"| {step} | {work[step]:.0f} | {median(task.clock for task in tasks):.0f} |")
    sys.exit("A target was missed." if late or max(work.values()) >= LONG_MS else 0)


if __name__ == "__main__":
    main()
