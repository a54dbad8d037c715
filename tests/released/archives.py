"""Where the releases' files are. README.md says what they hold."""

import json
from pathlib import Path

PROJECT = Path(__file__).parents[2]
"""The project's own folder, which is also the bundled site."""

ARCHIVES = {number: Path(__file__).with_name(f"release-{number}.tar.xz") for number in (1, 2)}

SITES = [(1, "site"), (1, "german"), (2, "site"), (2, "german"), (2, "imported")]


def read_json(path):
    return json.loads(path.read_bytes())
