"""Small lists with many edits, and the words of their games with several boards."""

from dataclasses import replace
from datetime import timedelta
from itertools import product
from random import Random

from generator.engine.boards import boards_on
from generator.engine.edits import Edit
from generator.engine.schedule import Schedule
from generator.publish.render.list_data import code_words
from tests.vectors.rules import FIRST_DAY


def cases():
    found = []
    for index, letters in enumerate(("abcdef", "aøåжз𐐨")):
        random = Random(f"boards {index}")
        words = ["".join(word) for word in product(letters, repeat=3)]
        schedule = Schedule("xx", f"seed {index}", FIRST_DAY, frozenset(words[:205]))
        for step in range(60):
            word = random.choice(words[150:])
            action = "remove" if word in schedule.answers else "add"
            edit = Edit(FIRST_DAY + timedelta(step), action, word)
            schedule = replace(schedule, edits=(*schedule.edits, edit))
        days = [FIRST_DAY + timedelta(day) for day in (-3000, *range(70))]
        packed = {
            "id": schedule.list_id,
            "seed": schedule.seed,
            "coded": code_words(tuple(words), schedule.initial),
            "edits": [[str(edit.start), edit.action, edit.word] for edit in schedule.edits],
        }
        found.append(
            {"packed": packed, "days": {str(day): boards_on(schedule, day) for day in days}}
        )
    return found
