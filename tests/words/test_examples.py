import tomllib

import pytest

from generator.engine.scoring import score
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.words.examples import GROUPS, ROLES, examples_section, find_examples, unsuited_groups
from generator.words.folder.read import read_list_files
from tests.words.small_list import change, locations, make_list, problems_in, read


@pytest.fixture(scope="module", params=["en", "fr", "nb"])
def files(request):
    return read_list_files(BUNDLED / "wordlists" / request.param, Problems())


def found_in(files, given=None):
    guesses = sorted(files.guesses.lines.keys() - files.vulgar.lines.keys())
    return find_examples(list(files.answers.lines), guesses, given=given)


def test_a_whole_language_has_a_word_for_every_role(files):
    found = found_in(files)
    assert set(found) == set(ROLES)
    assert {word for role, word in found.items() if role != "double-guess"} <= {
        *files.answers.lines
    }
    assert set(score(found["sample-1"], found["sample-answer"])) == set("GY-")
    assert len({score(found["trap-probe"], found[f"trap-{n}"]) for n in (1, 2, "answer")}) == 3
    written = tomllib.loads(examples_section(found, files.settings.alphabet))
    assert written == {"examples": found}


@pytest.mark.parametrize("role", [group.roles[-1] for group in GROUPS])
def test_a_word_is_found_to_go_with_those_set_by_hand(files, role):
    given = {name: word for name, word in files.settings.examples.items() if name != role}
    found = found_in(files, given)
    assert found.items() > given.items()
    assert list(unsuited_groups(found)) == []


def test_a_small_list_gets_the_examples_that_it_has_words_for():
    found = find_examples(["mars", "moon", "star", "comet", "saturn"], [])
    assert sorted(found) == ["sample-1", "sample-2", "sample-answer"]
    assert sorted(found.values()) == ["mars", "moon", "star"]
    assert find_examples(["mars"], []) == {}


def test_examples_give_no_answer_away_where_other_known_words_will_do():
    everyday = ["slate", "crane", "train"]
    found = find_examples(["comet", "mars", "moon", "star"], everyday, everyday)
    assert {found[role] for role in GROUPS[0].roles} == set(everyday)


def test_a_list_is_read_with_the_examples_that_its_settings_lack(tmp_path):
    examples = read(make_list(tmp_path)).settings.examples
    assert examples["opener-1"] == "slate"
    assert (examples["double-guess"], examples["double-answer"]) == ("sassy", "brass")


@pytest.mark.parametrize(
    "lines",
    [
        'double-guess = "crane"\ndouble-answer = "brass"',
        'double-1 = "level"\ndouble-2 = "brass"\ndouble-3 = "crane"',
        'explore-guess = "train"\nexplore-answer = "crane"',
        'sample-1 = "train"\nsample-2 = "train"\nsample-answer = "crane"',
    ],
)
def test_words_set_by_hand_are_checked_against_their_role(tmp_path, lines):
    folder = make_list(tmp_path)
    change(folder / "list.toml", "[examples]\n", f"[examples]\n{lines}\n")
    assert locations(problems_in(folder)) == [("list.toml", 7, "example-role")]
