"""Where the releases' files are. README.md says what they hold."""

import json
from pathlib import Path

PROJECT = Path(__file__).parents[2]
"""The project's own folder, which is also the bundled site."""

ARCHIVES = {number: Path(__file__).with_name(f"release-{number}.tar.xz") for number in (1, 2, 3)}

SITES = [
    *((number, name) for number in ARCHIVES for name in ("site", "german")),
    (2, "imported"),
    (3, "school"),
]


def read_json(path):
    return json.loads(path.read_bytes())
