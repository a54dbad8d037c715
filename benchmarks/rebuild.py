"""The time from saving a page until `ordspill serve` answers with the new text.

    python -m benchmarks.rebuild

Exits with 1 if the median is above the target.
"""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import IO
from urllib.request import ProxyHandler, build_opener

from benchmarks.build import make_site
from generator.locations import BUNDLED

SAVES = 20
TARGET_SECONDS = 0.25
PAUSE_SECONDS = 0.3


def wait_for(pattern: str, output: IO[str]) -> str:
    """Return the first match in what the server prints."""
    for line in output:
        if match := re.search(pattern, line):
            return match[0]
    sys.exit("The server ended.")


def time_a_save(number: int, page: Path, url: str, output: IO[str]) -> float:
    sentence = f"This is save {number}."
    text = (BUNDLED / "content/fr/help.md").read_text("utf-8")
    time.sleep(PAUSE_SECONDS)
    start = time.perf_counter()
    page.write_text(f"{text}\n{sentence}\n", "utf-8")
    while True:
        wait_for("Rebuilt", output)
        with build_opener(ProxyHandler({})).open(url) as response:
            if sentence.encode() in response.read():
                return time.perf_counter() - start


def main() -> None:
    command = [sys.executable, "-m", "generator", "serve", "--port", "0"]
    with tempfile.TemporaryDirectory() as site:
        make_site(Path(site), scale=1)
        with subprocess.Popen(command, cwd=site, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                page = Path(site, "content/fr/help.md")
                url = wait_for(r"http://\S+", server.stdout) + "fr/help/"
                times = [time_a_save(number, page, url, server.stdout) for number in range(SAVES)]
            finally:
                server.terminate()
    print(f"Save to rebuilt, {SAVES} saves: median {median(times):.3f} s, worst {max(times):.3f} s")
    sys.exit(median(times) > TARGET_SECONDS)


if __name__ == "__main__":
    main()
