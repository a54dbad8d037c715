import json
from dataclasses import asdict
from pathlib import Path

import pytest

from generator.engine.clues import hard_mode_breach
from generator.engine.coach import review
from generator.locations import BUNDLED
from tests.vectors import coach as vectors

COMMITTED = json.loads(Path(vectors.__file__).with_suffix(".json").read_text("utf-8"))
TURNS = [(case, turn) for case in COMMITTED["rounds"] for turn in case["review"]["turns"]]


@pytest.mark.parametrize("case", vectors.FROM_THE_RULES)
def test_rounds_worked_out_from_the_definitions(case):
    question = {name: case[name] for name in case.keys() - {"turns", "opening"}}
    turns = review(**question, opener=case["opening"]["word"]).turns
    for turn, facts in zip(turns, case["turns"], strict=True):
        found = asdict(turn, dict_factory=vectors.in_client_terms)
        assert {name: found[name] for name in facts} == facts


def test_the_vectors_teach_every_lesson_and_each_has_a_message():
    messages = (BUNDLED / "templates/messages/coach.toml").read_text("utf-8").splitlines()
    keys = {line.split()[0] for line in messages if 'note = "Lesson' in line}
    assert {f"coach-{turn['lesson']}" for _, turn in TURNS} == keys


def test_marks_stay_in_range_and_groups_add_up():
    for _, turn in TURNS:
        assert 0 <= turn["skill"] <= 99
        assert 0 <= turn["luck"] <= 99
        assert sum(turn["groups"]) == sum(turn["bestGroups"]) == turn["before"]


def test_a_vulgar_word_comes_up_only_as_the_last_possible_answer():
    named = [(case, turn) for case, turn in TURNS if turn["best"] in vectors.VULGAR]
    assert named
    assert all(turn["before"] == 1 and turn["best"] == case["answer"] for case, turn in named)


def test_in_hard_mode_every_suggestion_is_allowed():
    for case in (case for case in COMMITTED["rounds"] if case["hard"]):
        own, answer = case["review"]["own"], case["answer"]
        for index, turn in enumerate(case["review"]["turns"]):
            assert not hard_mode_breach(turn["best"], case["guesses"][:index], answer)
        assert not any(hard_mode_breach(word, own[:i], answer) for i, word in enumerate(own))
