"""The solver on the public benchmark, whose optimum is proven, and on the bundled lists.

    python -m benchmarks.solver ANSWERS GUESSES

The two files are the 2,315 answers and 12,972 guesses on which SALET is proven to need 7,920
tries in all. They are not part of this project. Needs Linux or macOS.
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks.build import BYTES_PER_RSS_UNIT
from generator.engine.tiles import TRIES
from generator.locations import BUNDLED

OPTIMUM, OPTIMUM_WORST = 7920, 5
MOST_SECONDS, MOST_MEBIBYTES = 60, 1024


class Run(NamedTuple):
    opener: str
    total: int
    average: str
    worst: int
    seconds: float
    mebibytes: int


def solve(name: str, answers: Path, guesses: Path, *options: str) -> Run:
    """Run the command in a process of its own, and print a row."""
    files = ["--answers", str(answers), "--guesses", str(guesses)]
    start = time.perf_counter()
    command = [sys.executable, "-m", "generator", "solve", *files, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        fields = process.stdout.read().split() if process.stdout else []
        _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        sys.exit(f"The solver failed on {name}.")
    seconds = round(time.perf_counter() - start, 1)
    peak = usage.ru_maxrss * BYTES_PER_RSS_UNIT // 2**20
    run = Run(fields[1], int(fields[-5]), fields[-3], int(fields[-1]), seconds, peak)
    mode = "hard" if "--hard" in options else "normal"
    print("|", " | ".join(map(str, (name, mode, *run))), "|", flush=True)
    return run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path)
    parser.add_argument("guesses", type=Path)
    options = parser.parse_args()
    print("| List | Mode | Opener | Total | Average | Worst | Seconds | Peak MiB |")
    print("|---|---|---|---|---|---|---|---|")
    public = solve("public", options.answers, options.guesses, "--opener", "salet")
    solve("public", options.answers, options.guesses, "--opener", "salet", "--hard")
    ours = [
        solve(folder.name, folder / "answers.txt", folder / "guesses.txt", *mode)
        for folder in sorted(path.parent for path in BUNDLED.glob("wordlists/*/list.toml"))
        for mode in ((), ("--hard",))
    ]
    targets = {
        "the optimum": (public.total, public.worst) == (OPTIMUM, OPTIMUM_WORST),
        "the time": public.seconds <= MOST_SECONDS,
        "the memory": public.mebibytes <= MOST_MEBIBYTES,
        "a win for every answer": all(run.worst <= TRIES for run in ours),
    }
    if missed := [name for name, is_met in targets.items() if not is_met]:
        sys.exit(f"Missed: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
