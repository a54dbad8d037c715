import json
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from generator.engine.scoring import score
from generator.files.text import write_texts
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.site import read_site
from generator.words import analysis
from generator.words.analysis import FILE_NAME, analyse, analysis_file, read_analysis
from generator.words.openings import Opening, find_openings
from tests.words.small_list import read


def read_with_kinds(word_list):
    problems = Problems()
    return read_analysis(word_list, problems), [(p.severity, p.kind) for p in problems]


def test_what_is_written_is_read_back(folder):
    word_list = read(folder)
    write_texts(analysis_file(word_list))
    assert read_with_kinds(word_list) == (analyse(word_list), [])


def test_an_opener_leaves_the_answers_that_give_the_same_colours(folder):
    word_list = read(folder)
    answers = word_list.answers
    for word, tenths in analyse(word_list).tenths_left.items():
        left = [score(word, a) == score(word, b) for a in answers if a != word for b in answers]
        assert abs(tenths - 10 * sum(left) / len(answers)) <= 0.5


def test_the_opener_is_a_familiar_word(folder):
    answers = ("batch", "catch", "latch", "match")
    word_list = replace(read(folder), answers=answers, accepted=("blmxx", *answers), vulgar=set())
    assert analyse(word_list).opening == Opening("batch", 10)
    named = replace(word_list, everyday_guesses=frozenset({"blmxx"}))
    assert analyse(named).opening == Opening("blmxx", 8)


def as_the_first_release_wrote_it(path):
    fields = json.loads(path.read_bytes())
    del fields["familiar_fingerprint"]
    path.write_text(json.dumps(fields | {"opening": {"word": "sassy", "cost": 1}, "total": 1}))


def test_a_file_of_the_first_release_is_completed_in_silence(folder):
    word_list = read(folder)
    write_texts(analysis_file(word_list))
    as_the_first_release_wrote_it(folder / FILE_NAME)
    assert read_with_kinds(word_list) == (analyse(word_list), [])


def test_such_a_file_for_a_bundled_list_needs_no_search(tmp_path, monkeypatch):
    site = read_site(BUNDLED, Problems())
    as_the_first_release_wrote_it(Path(shutil.copy(site.lists["fr"].folder / FILE_NAME, tmp_path)))
    monkeypatch.delattr("generator.words.analysis.find_openings")
    assert read_with_kinds(replace(site.lists["fr"], folder=tmp_path)) == (site.analyses["fr"], [])


def test_a_new_familiar_word_makes_the_file_stale(folder):
    write_texts(analysis_file(read(folder)))
    (folder / "familiar.txt").write_text("spoon")
    assert read_with_kinds(read(folder))[1] == [("warning", "stale-analysis")]


@pytest.mark.parametrize("field", ["answers", "accepted", "vulgar"])
def test_any_change_of_the_words_makes_the_file_stale(folder, field):
    word_list = read(folder)
    write_texts(analysis_file(word_list))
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
    write_texts(analysis_file(word_list))
    text = damage(json.loads(path.read_bytes()))
    path.unlink() if text is None else path.write_text(text)
    assert read_with_kinds(word_list) == (analyse(word_list), [("warning", "stale-analysis")])


def test_reading_the_bundled_site_needs_no_numpy():
    code = (
        "import sys, generator.content.pages.figures\n"
        "from generator import locations, problems, site\n"
        "assert site.read_site(locations.BUNDLED, problems.Problems())\n"
        "assert 'numpy' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=BUNDLED).returncode == 0


def test_the_committed_figures_are_what_this_code_computes():
    site = read_site(BUNDLED, Problems())
    assert analyse(site.lists["fr"]) == site.analyses["fr"]


def test_working_in_small_batches_gives_the_same_figures(folder, monkeypatch):
    word_list = read(folder)
    whole = analyse(word_list)
    monkeypatch.setattr("generator.engine.patterns.MOST_COPIED", 20)
    monkeypatch.setattr("generator.engine.solver.MOST_COPIED", 5)
    monkeypatch.setattr("generator.engine.solver.HANDFUL", 0)
    monkeypatch.setattr(analysis, "find_openings", find_openings.__wrapped__)
    assert analyse(word_list) == whole
