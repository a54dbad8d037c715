"""A catalog begins with what a player sees first."""

import re

from generator.content.messages.declarations import read_messages
from generator.problems import Problems

FILE = "../templates/messages/tests.toml"


def test_a_new_catalog_is_in_stages_and_the_first_is_short(small, cli):
    cli("translations", "add", "fi", "--site", small.root)
    entries = re.findall(
        r'#\. Stage (\d).*?\nmsgid "(.*?)"\n', small.text("fi/messages.po"), re.DOTALL
    )
    stages = [stage for stage, _ in entries]
    assert (stages, set(stages)) == (sorted(stages), {"1", "2", "3", "4"})
    first = [text for stage, text in entries if stage == "1"]
    assert first[0] == "Daily word game"
    assert {"Enter", "Copy result", "{word} is not in the word list."} <= set(first)
    assert len(" ".join(first).split()) <= 450


def test_a_stage_follows_from_the_name_of_a_sites_file_unless_it_is_named(small):
    small.append(FILE, 'a = { text = "One", stage = "game", note = "x" }')
    small.append(FILE, 'share = { text = "Pass it on", note = "x" }')
    small.write("../templates/messages/coach.toml", 'b = { text = "Two", note = "x" }')
    messages = read_messages(small.root, "en", Problems())
    stages = [messages[key].stage for key in ("a", "share", "b", "t-play")]
    assert stages == ["game", "game", "coach", "pages"]


def test_where_a_message_is_shown_decides_its_stage_and_how_the_client_gets_it(small):
    small.write(
        "../templates/messages/quiz.toml",
        'shown_in = "dialogs"\n'
        'quiz-a = { text = "One", note = "x" }\n'
        'quiz-b = { text = "Two", note = "x", shown_in = "round" }\n'
        'quiz-c = { text = "Three", note = "x", shown_in = "result" }\n'
        'quiz-d = { text = "Four", note = "x", shown_in = "articles" }\n',
    )
    catalog = small.read().catalogs["en"]
    keys = ["quiz-a", "quiz-b", "quiz-c", "quiz-d"]
    assert [catalog.messages[key].stage for key in keys] == ["dialogs", "game", "game", "pages"]
    assert [key for key in keys if key in catalog.for_client("config")] == ["quiz-b"]
    assert [key for key in keys if key in catalog.for_client("later")] == ["quiz-a", "quiz-c"]


def test_a_sites_file_reaches_the_client_as_the_bundled_file_of_its_name_does(small):
    small.write(
        "../templates/messages/game.toml", 'a = { text = "1", stage = "pages", note = "x" }'
    )
    small.write("../templates/messages/friends.toml", 'b = { text = "2", note = "x" }')
    small.append(FILE, 'c = { text = "3", stage = "game", note = "x" }')
    catalog = small.read().catalogs["en"]
    assert catalog.for_client("config").keys() & {"a", "b", "c"} == {"a"}
    assert catalog.for_client("later").keys() & {"a", "b", "c"} == {"b"}


def test_an_unknown_area_is_an_error(small):
    small.append(FILE, 'a = { text = "Play a round", shown_in = "results", note = "x" }')
    (problem,) = small.problems()
    assert (problem.line, problem.kind) == (5, "unknown-area")
    assert problem.remedy == 'Did you mean "result"?'


def test_an_unknown_stage_is_an_error(small):
    small.append(FILE, 'a = { text = "Play a round", stage = "dialog", note = "x" }')
    (problem,) = small.problems()
    assert (problem.line, problem.kind) == (5, "unknown-stage")
    assert problem.remedy == 'Did you mean "dialogs"?'
