"""Measure the commands on a list with as many answers as are allowed.

Run it as `python -m benchmarks.large_list`. It fails if a command needs more than 1 GB.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from generator.locations import BUNDLED
from generator.words.folder.word_files import MOST_ANSWERS

GUESSES = 100_000
MOST_BYTES = 1_000_000_000


def invented_words(count: int) -> list[str]:
    """Return words that have each letter about as often in each position as English ones do."""
    lines = (BUNDLED / "wordlists/en/guesses.txt").read_text(encoding="utf-8").splitlines()
    real = [line[:5] for line in lines if line[:5].isalpha()]
    random, words = Random(1), dict[str, None]()
    while len(words) < count:
        words["".join(random.choice(real)[position] for position in range(5))] = None
    return list(words)


def measure(*arguments: str) -> int:
    """Run a command, print its processor time and its memory, and return that in bytes."""
    with subprocess.Popen([sys.executable, "-m", "generator", *arguments]) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{arguments} failed.")
    seconds, peak = usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024
    print(f"==> {' '.join(arguments[:2])}: {seconds:.1f} s, {peak / 1e6:.0f} MB", flush=True)
    return peak


def main() -> None:
    words = invented_words(GUESSES)
    with tempfile.TemporaryDirectory() as scratch:
        measure("init", scratch)
        folder = Path(scratch, "wordlists", "large")
        folder.mkdir()
        letters = '"abcdefghijklmnopqrstuvwxyz"'
        rows = '["qwertyuiop", "asdfghjkl", "zxcvbnm"]'
        files = {
            "list.toml": f'language = "en"\nalphabet = {letters}\nkeyboard = {rows}\n',
            "answers.txt": "\n".join(words[:MOST_ANSWERS]),
            "guesses.txt": "\n".join(words),
        }
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8")
        where = ("--list", "large", "--site", scratch)
        peak = max(
            measure("words", *command, *where) for command in (["lock"], ["remove", words[0]])
        )
    if peak > MOST_BYTES:
        sys.exit("That is more than 1 GB.")


if __name__ == "__main__":
    main()
