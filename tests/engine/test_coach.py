import json
from dataclasses import asdict
from itertools import product
from pathlib import Path
from random import Random

import pytest

from generator.engine.clues import hard_mode_violation
from generator.engine.coach import review
from generator.engine.patterns import Lexicon
from generator.engine.solver import Solver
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


def test_the_marks_of_a_round_are_rounded_means_and_luck_leaves_out_forced_turns():
    words = ["batch", "catch", "latch", "match"]
    lists = {"answers": words, "accepted": [*words, "blmxx"], "vulgar": [], "opener": "blmxx"}
    found = review(["batch", "blmxx", "zzzzz", "match"], "match", hard=False, **lists)
    assert [(turn.skill, turn.luck) for turn in found.turns] == [
        (49, 37),
        (99, 50),
        (0, 50),
        (99, 50),
    ]
    assert (found.skill, found.luck, found.coach_guesses) == (62, 44, ["blmxx", "match"])


def test_a_lost_round_costs_twenty_tries_more_than_it_used():
    solver = Solver(Lexicon(["batch", "catch", "latch", "match"], []))
    assert solver.best(solver.start._replace(tries=1)).cost == 4 + 3 * 20
    assert solver.best(solver.start._replace(tries=2)).cost == 1 + 3 * 2 + 2 * 20


@pytest.mark.parametrize(
    ("count", "width", "next_width"), [(100, 12, 3), (101, 3, 12), (300, 3, 1), (301, 1, 3)]
)
def test_the_search_narrows_as_the_possible_answers_grow(count, width, next_width):
    """The answers are picked so that the width across the limit would give other advice."""
    answers = Random(9).sample(list(map("".join, product("abcdefgh", repeat=4))), count)
    lists = {"answers": answers, "accepted": answers, "vulgar": [], "opener": answers[0]}
    advice = review(["zzzz"], answers[0], hard=False, tries=4, **lists).advice

    solver = Solver(Lexicon(answers, []), tries=3)
    assert advice.count == count
    assert advice.guess == answers[solver.best(solver.start, width).guess]
    assert advice.guess != answers[solver.best(solver.start, next_width).guess]


def test_the_worked_rounds_have_every_lesson_and_reason_and_each_has_a_message():
    messages = (BUNDLED / "templates/messages/coach.toml").read_text("utf-8").splitlines()
    keys = {line.split()[0] for line in messages if 'note = "Lesson' in line}
    turns = [turn for case in vectors.FROM_THE_RULES for turn in case["turns"]]
    assert {f"coach-{turn['lesson']}" for turn in turns if turn.get("lesson")} == keys
    reasons = {f"coach-why-{turn['reason']}" for turn in turns if turn.get("reason")}
    reasons.add("coach-why-safest")  # The wording of "safer" where the coach never loses.
    assert reasons == {line.split()[0] for line in messages if line.startswith("coach-why-")}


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
        own, answer = case["review"]["coachGuesses"], case["answer"]
        for index, turn in enumerate(case["review"]["turns"]):
            assert not hard_mode_violation(turn["best"], case["guesses"][:index], answer)
        assert not any(hard_mode_violation(word, own[:i], answer) for i, word in enumerate(own))
