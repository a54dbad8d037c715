"""How long the coach takes in Chromium, whether the page freezes, and what it downloads.

    python -m benchmarks.coach [--games N]

The games are seeded, and range from careful to hopeless; every fourth is in hard mode. Each
starts a new worker and fetches the coach afresh.
The time runs from the click until the whole report is in the page. A long task works for 50 ms or
more. The clock is shown too, but it also counts the time for which other programs had the cores.
"""

import argparse
import json
import sys
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import Browser, sync_playwright

from benchmarks.page_tasks import LONG_MS, page_tasks
from generator.locations import BUNDLED
from generator.words.word_list import WordList
from tests.browser.harness import NOTHING_LOADS_AHEAD, Player, build, hosting
from tests.browser.test_coach import MOST_BYTES, gzipped_bytes
from tests.chromium import launch_chromium
from tests.engine.both_coaches import seeded_round

TARGETS = (300, 1000, 0, MOST_BYTES)
"""The median and the worst time in milliseconds, the long tasks, and the bytes."""

_TIME_THE_REPORT = """async (turns) => {
  const start = performance.now();
  document.querySelector("[data-action=coach]").click();
  await new Promise((done) => new MutationObserver(() => {
    if (document.querySelectorAll("[data-coach-turn]").length === turns) done();
  }).observe(document.body, { childList: true, subtree: true }));
  const time = performance.now() - start;
  await new Promise((done) => setTimeout(done, 100));
  return time;
}"""


class Report(NamedTuple):
    milliseconds: int
    long_tasks: int
    size: int
    longest_work: float
    longest_on_the_clock: float


def play(word_list: WordList, number: int) -> dict[str, Any]:
    """Return a seeded round as it is saved."""
    day = word_list.schedule.first_day.isoformat()
    saved = {"v": 1, "list": word_list.id, "kind": "practice", "date": day, "finished": day}
    return {**saved, **seeded_round(word_list, number, hard=number % 4 == 3)}


def measure(browser: Browser, player: Player, saved: dict[str, Any]) -> Report:
    """Load the page afresh with a finished round on the board, and ask the coach."""
    player.store({f"game:{saved['list']}:practice": json.dumps(saved)})
    player.reload().control("coach").wait_for()
    player.page.wait_for_timeout(100)
    player.host.requests.clear()
    with page_tasks(browser) as tasks:
        time = player.page.evaluate(_TIME_THE_REPORT, len(saved["guesses"]))
    long_tasks = sum(task.work >= LONG_MS for task in tasks)
    work, clock = map(max, zip(*tasks, strict=True))
    return Report(round(time), long_tasks, gzipped_bytes(player.host), work, clock)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=24)
    games, is_met = parser.parse_args().games, True
    print("| List | Median ms | Worst ms | Long tasks | Gzipped bytes ", end="")
    print("| Longest task: ms of work | On the clock |\n" + "|---" * 7 + "|")
    with hosting(*build(BUNDLED)) as host, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for word_list in host.site.lists.values():
            player = Player(browser.new_context(service_workers="block"), host, [])
            player.context.add_init_script(NOTHING_LOADS_AHEAD)
            player.open(f"{word_list.settings.language}/play/{word_list.id}/#practice")
            reports = [measure(browser, player, play(word_list, number)) for number in range(games)]
            player.context.close()
            times, long_tasks, sizes, *longest = zip(*reports, strict=True)
            figures = (round(median(times)), max(times), sum(long_tasks), max(sizes))
            cells = (word_list.id, *figures, *(round(max(each)) for each in longest))
            print("|", " | ".join(map(str, cells)), "|", flush=True)
            is_met &= all(figure <= most for figure, most in zip(figures, TARGETS, strict=True))
    sys.exit(0 if is_met else f"A target was missed. They are {TARGETS}.")


if __name__ == "__main__":
    main()
