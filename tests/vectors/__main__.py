"""Writes the vectors from the reference engine: `python -m tests.vectors`."""

import json
from pathlib import Path

from tests.vectors import boards, calendars, coach, rules, shapes

FOLDER = Path(__file__).parent

VECTORS = {
    "scoring": rules.scoring,
    "keyboard": rules.keyboard,
    "clues": rules.clues,
    "folding": rules.folding,
    "lists": rules.lists,
    "guesses": rules.guesses,
    "shapes": shapes.cases,
    "calendars": calendars.cases,
    "boards": boards.cases,
    "coach": coach.cases,
}


def text_of(value, depth=2):
    """Return JSON with a case on each line, so that a change shows in a diff."""
    if depth and isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n" + ",\n".join(text_of(case, 0) for case in value) + "\n]"
    if depth and isinstance(value, dict):
        fields = (f'"{name}":{text_of(field, depth - 1)}' for name, field in value.items())
        return "{\n" + ",\n".join(fields) + "\n}"
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


if __name__ == "__main__":
    for name, cases in VECTORS.items():
        (FOLDER / f"{name}.json").write_bytes(f"{text_of(cases())}\n".encode())
