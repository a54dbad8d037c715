"""Importing a file's bytes in memory."""

from dataclasses import dataclass

import pytest

from generator.importing.cells import Reading
from generator.importing.new_list import NewList, Request, UnreadableError, work_out_list
from generator.problems import Problems
from generator.words.sheet_choices import SheetChoices


@dataclass
class Outcome:
    new: NewList | None
    problems: list
    said: str

    @property
    def clues(self):
        return {word: card.clue for word, card in self.new.cards.items() if card.clue}


@pytest.fixture
def run_import(tmp_path):
    """Each keyword with text or bytes becomes a file. `aff` makes the dictionary a Hunspell one."""

    def run(language="en", *, aff=None, **options):
        settings = options.keys() & vars(SheetChoices())
        choices = SheetChoices(**{key: options.pop(key) for key in settings})

        def saved(name, data):
            (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
            return tmp_path / name

        for key in options.keys() & {"answers", "dictionary", "frequencies", "block"}:
            options[key] = saved(f"{key}.txt" if aff is None else f"{key}.dic", options[key])
        if aff is not None:
            saved("dictionary.aff", aff)
        said, problems = [], Problems()
        try:
            sheet = options.get("answers") or options.get("dictionary")
            reading = Reading(language, problems, said.append, choices, sheet)
            new = work_out_list(Request(**options), reading)
        except UnreadableError:
            new = None
        return Outcome(new, list(problems), "\n".join(said))

    return run
