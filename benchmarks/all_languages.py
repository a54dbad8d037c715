"""A clean build of a site with every ready language, beside the bundled site's.

    python -m benchmarks.all_languages [--runs N] [FOLDER]

The site stays in a new FOLDER, if one is given, for `benchmarks.load --site`. Each figure
is the median of runs that take turns, after one that warms the caches. Exits with 1 if the build
takes more than four times as long.
"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

import tomlkit

from benchmarks.build import ORDSPILL, make_site, measure
from generator.locations import BUNDLED, SETTINGS_FILE, ready_folders

MOST_TIMES_THE_BUNDLED = 4


def make_full_site(folder: Path) -> None:
    """Write a site in which each ready language has its pages, and plays its own list."""
    for name in ("content", "wordlists"):
        shutil.copytree(BUNDLED / name, folder / name)
    codes = list(ready_folders("wordlists"))
    settings = tomlkit.parse((folder / SETTINGS_FILE).read_text("utf-8"))
    settings.update(lists=codes, languages={code: {"list": code} for code in codes})
    (folder / SETTINGS_FILE).write_text(tomlkit.dumps(settings), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("folder", type=Path, nargs="?")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        sites = (Path(scratch, "bundled"), options.folder or Path(scratch, "all"))
        make_site(sites[0], scale=1)
        make_full_site(sites[1])
        articles = [len(list(site.glob("content/*/*.md"))) for site in sites]
        rounds = [
            [measure(ORDSPILL, *pair) for pair in zip(sites, articles, strict=True)]
            for _ in range(options.runs + 1)
        ]
    walls = []
    print("| Articles | Wall s | Peak MiB |\n|---|---|---|")
    for count, *costs in zip(articles, *rounds[1:], strict=True):
        walls.append(median(cost.wall for cost in costs))
        print(f"| {count} | {walls[-1]:.2f} | {median(cost.mebibytes for cost in costs):.0f} |")
    print(f"{walls[1] / walls[0]:.2f} times as long")
    sys.exit(walls[1] > MOST_TIMES_THE_BUNDLED * walls[0])


if __name__ == "__main__":
    main()
