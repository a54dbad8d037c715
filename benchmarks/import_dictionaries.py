"""Make a site from each of eight Debian dictionaries, and measure it against Debian's `hunspell`.

`python -m benchmarks.import_dictionaries [LANGUAGE...]` needs `hunspell` and the dictionaries'
packages, and exits with 1 below a target. `--sample` prints 200 answers of each, to be read.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from random import Random
from typing import Any

from playwright.sync_api import Browser, expect, sync_playwright

from generator.extras import library
from generator.words.word_list import WordList
from tests.browser.harness import Player, build, hosting
from tests.chromium import launch_chromium

FOLDER = Path("/usr/share/hunspell")
DICTIONARIES = {
    **{"cs": "cs_CZ", "el": "el_GR", "ro": "ro_RO", "ru": "ru_RU"},
    **{"tr": "tr_TR", "hu": "hu_HU", "he": "he_IL", "fa": "fa_IR"},
}
COMMONEST = 2000


@dataclass(frozen=True)
class Result:
    """`wrong` are guesses that Hunspell refuses, and `missing` are common words that we refuse."""

    word_list: WordList
    seconds: float
    processor_seconds: float
    peak_bytes: int
    wrong: list[str]
    missing: list[str]

    @property
    def missed_targets(self) -> list[str]:
        """The targets that do not depend on the machine's speed, if any is missed."""
        targets = {
            "500 answers": len(self.word_list.answers) >= 500,
            "99% real guesses": len(self.wrong) <= len(self.word_list.accepted) / 100,
            "99% of the common words": len(self.missing) <= COMMONEST / 100,
        }
        return [name for name, is_met in targets.items() if not is_met]


def measure(language: str, name: str, root: Path, browser: Browser) -> Result:
    """Start the site with one command, check it, win its game, and judge its guesses."""
    ordspill, dictionary = [sys.executable, "-m", "generator"], FOLDER / name
    options = ["--language", language, "--dictionary", f"{dictionary}.dic"]
    started = time.monotonic()
    with subprocess.Popen([*ordspill, "init", root, *options], stdout=subprocess.DEVNULL) as run:
        _, status, usage = os.wait4(run.pid, 0)
    seconds = time.monotonic() - started
    if status:
        raise RuntimeError(f"No site was made of {dictionary}.dic.")
    subprocess.run([*ordspill, "check", "--site", root], check=True, capture_output=True)
    site, files = build(root)
    word_list = site.lists[language]
    with hosting(site, files) as host:
        _win(browser, host, word_list)
    alphabet = word_list.settings.alphabet
    spellings = {word: _spellings(word_list, word) for word in word_list.accepted}
    real = _accepted(dictionary, [each for found in spellings.values() for each in found])
    wrong = [word for word, found in spellings.items() if real.isdisjoint(found)]
    common = _commonest(language, dictionary)
    missing = [word for word in common if not word_list.accepts(alphabet.fold(word) or "")]
    used = usage.ru_utime + usage.ru_stime
    return Result(word_list, seconds, used, usage.ru_maxrss * 1024, wrong, missing)


def _spellings(word_list: WordList, word: str) -> Sequence[str]:
    return word_list.spellings.get(word, (word_list.settings.alphabet.written(word),))


def _win(browser: Browser, host: Any, word_list: WordList) -> None:
    """Tap a wrong guess and then the day's word on the screen's keyboard."""
    day = date(2030, 1, 1)
    with browser.new_context(timezone_id="UTC", reduced_motion="reduce") as context:
        context.clock.set_fixed_time(f"{day}T12:00:00Z")
        player = Player(context, host, []).open(f"{word_list.id}/")
        for row, word in enumerate((*player.misses(1, day), player.answer(day)), 1):
            player.tap(*word)
            player.page.keyboard.press("Enter")
            last = player.page.locator("[data-tile]").nth(5 * row - 1)
            expect(last).to_have_attribute("data-state", re.compile("correct|present|absent"))
        for position in range(5, 10):
            tile = player.page.locator("[data-tile]").nth(position)
            expect(tile).to_have_attribute("data-state", "correct")
        if player.errors:
            raise RuntimeError(player.errors)


def _commonest(language: str, dictionary: Path) -> list[str]:
    """Return the commonest five-letter words that Hunspell accepts in lower case: so no names.

    In German that would leave out the nouns, so there a word may have a capital. Its frequencies
    have ss for ß, so both are tried.
    """
    tokens = [word for word in library("wordfreq").get_frequency_dict(language) if word.isalpha()]
    if language == "de":
        tokens = [each for word in tokens for each in (word, word.replace("ss", "ß"))]
    words = list(dict.fromkeys(word for word in tokens if len(word) == 5))
    asked = {word: word.title() if language == "de" else word for word in words}
    real = _accepted(dictionary, list(asked.values()))
    return [word for word in words if asked[word] in real][:COMMONEST]


def _accepted(dictionary: Path, words: list[str]) -> set[str]:
    command = ["hunspell", "-d", str(dictionary), "-i", "utf-8", "-G"]
    environment = os.environ | {"LC_ALL": "C.UTF-8"}
    text = "\n".join(words).encode()
    found = subprocess.run(command, input=text, capture_output=True, check=True, env=environment)
    return set(found.stdout.decode().split())


def main(*arguments: str) -> None:
    is_missed = False
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for language in [each for each in arguments if each != "--sample"] or DICTIONARIES:
            found = measure(language, DICTIONARIES[language], Path(scratch, language), browser)
            answers, accepted = found.word_list.answers, found.word_list.accepted
            print(
                f"{language}: {len(answers)} answers, {len(accepted)} guesses."
                f"\n  {found.seconds:.0f} s, {found.processor_seconds:.0f} s of processor time,"
                f" {found.peak_bytes / 1e6:.0f} MB."
                f"\n  Real: {1 - len(found.wrong) / len(accepted):.2%}. Not:",
                *found.wrong[:: len(found.wrong) // 20 + 1],
                f"\n  Common words accepted: {1 - len(found.missing) / COMMONEST:.2%}. Not:",
                *found.missing[:60],
                flush=True,
            )
            if "--sample" in arguments:
                sample = Random(1).sample(answers, 200)
                print(" ", *(_spellings(found.word_list, word)[0] for word in sample), flush=True)
            is_missed |= bool(found.missed_targets) or found.seconds > 120 or found.peak_bytes > 2e9
    sys.exit(is_missed)


if __name__ == "__main__":
    main(*sys.argv[1:])
