"""How long the coach takes in Chromium on a large list of long words.

    python -m benchmarks.long_words [--length N] [--familiar N] [--games N]

The list has 2,000 answers and 30,000 guesses, invented from the letters of English words. The
coach weighs the answers and the `--familiar` other words. Games are timed as in `benchmarks.coach`.
"""

import argparse
import sys
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.coach import measure, play
from generator.locations import BUNDLED
from tests.browser.harness import Player, build, hosting
from tests.chromium import launch_chromium
from tests.conftest import copy_site
from tests.words.shaped_lists import ENGLISH, write_list

ANSWERS, GUESSES = 2000, 30_000
TARGET_MS = 1000


def invented_words(length: int) -> list[str]:
    """Return words in which each letter follows the one before as often as it does in English."""
    following = defaultdict(list)
    for line in (BUNDLED / "wordlists/en/guesses.txt").read_text("utf-8").splitlines():
        if line.isalpha() and line.isascii():
            for letter, after in pairwise(f" {line}"):
                following[letter].append(after)
    random, words = Random(length), dict[str, None]()
    while len(words) < GUESSES:
        word = " "
        while len(word) <= length:
            word += random.choice(following[word[-1]])
        words[word.strip()] = None
    return list(words)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--length", type=int, choices=range(6, 13), default=8)
    parser.add_argument("--familiar", type=int, default=3000)
    parser.add_argument("--games", type=int, default=40)
    options = parser.parse_args()
    words = invented_words(options.length)
    with TemporaryDirectory() as folder:
        root, settings = copy_site(Path(folder)), f"length = {options.length}\n{ENGLISH}"
        made = write_list(root, "long", settings, " ".join(words[:ANSWERS]), " ".join(words))
        (made / "familiar.txt").write_text("\n".join(words[ANSWERS:][: options.familiar]))
        site, files = build(root)
    with hosting(site, files) as host, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        player = Player(browser.new_context(service_workers="block"), host, [])
        player.open("en/play/long/#practice")
        rounds = (play(site.lists["long"], number) for number in range(options.games))
        format_2 = {"v": 2, "tries": 6, "gaveUp": False}
        times = [measure(browser, player, saved | format_2).milliseconds for saved in rounds]
    print(f"Median {median(times):.0f} ms, worst {max(times)} ms.")
    sys.exit(0 if median(times) <= TARGET_MS else f"The median is over {TARGET_MS} ms.")


if __name__ == "__main__":
    main()
