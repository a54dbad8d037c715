import json
import subprocess
import sys
from dataclasses import replace

import pytest

from generator.engine.scoring import score
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.site import read_site
from generator.words.analysis import FILE_NAME, analyse, read_analysis, refresh_analysis
from tests.words.small_list import read


def read_with_kinds(word_list):
    problems = Problems()
    return read_analysis(word_list, problems), [(p.severity, p.kind) for p in problems]


def test_what_is_written_is_read_back(folder):
    word_list = read(folder)
    refresh_analysis(word_list)
    assert read_with_kinds(word_list) == (analyse(word_list), [])


def test_an_opener_leaves_the_answers_that_give_the_same_colours(folder):
    word_list = read(folder)
    answers = word_list.answers
    for word, tenths in analyse(word_list).tenths_left.items():
        left = [score(word, a) == score(word, b) for a in answers if a != word for b in answers]
        assert abs(tenths - 10 * sum(left) / len(answers)) <= 0.5


def test_a_vulgar_word_is_never_the_opener(folder):
    answers = ("batch", "catch", "latch", "match")
    word_list = replace(read(folder), answers=answers, accepted=("blmxx", *answers), vulgar=set())
    assert analyse(word_list).opening.word == "blmxx"
    assert analyse(replace(word_list, vulgar={"blmxx"})).opening.word == "batch"


@pytest.mark.parametrize("field", ["answers", "accepted", "vulgar"])
def test_any_change_of_the_words_makes_the_file_stale(folder, field):
    word_list = read(folder)
    refresh_analysis(word_list)
    changed = replace(word_list, **{field: tuple(getattr(word_list, field))[1:]})
    assert read_with_kinds(changed) == (analyse(changed), [("warning", "stale-analysis")])


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: None,
        lambda _: "[]",
        lambda _: "[" * 100_000,
        lambda fields: json.dumps(fields)[:-9],
        lambda fields: json.dumps(fields | {"total": "many"}),
        lambda fields: json.dumps(fields | {"tenths_left": [1]}),
        lambda fields: json.dumps(fields | {"opening": {"word": "zzzzz", "cost": 1}}),
        lambda fields: json.dumps(fields | {"opening": {"word": "damns", "cost": 1}}),
        lambda fields: json.dumps(fields | {"opening": {"word": [], "cost": 1}}),
    ],
)
def test_a_missing_or_damaged_file_is_computed_again_with_a_warning(folder, damage):
    word_list, path = read(folder), folder / FILE_NAME
    refresh_analysis(word_list)
    text = damage(json.loads(path.read_bytes()))
    path.unlink() if text is None else path.write_text(text)
    assert read_with_kinds(word_list) == (analyse(word_list), [("warning", "stale-analysis")])


def test_reading_the_bundled_site_needs_no_numpy():
    code = (
        "import sys, generator.publish.charts\n"
        "from generator import locations, problems, site\n"
        "assert site.read_site(locations.BUNDLED, problems.Problems())\n"
        "assert 'numpy' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=BUNDLED).returncode == 0


def test_the_committed_figures_are_what_this_code_computes():
    site = read_site(BUNDLED, Problems())
    assert analyse(site.lists["fr"]) == site.analyses["fr"]
