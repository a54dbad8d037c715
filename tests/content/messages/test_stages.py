"""A catalog begins with what a player sees first."""

import re

from generator.content.messages.declarations import read_messages
from generator.problems import Problems

FILE = "../templates/messages/tests.toml"


def test_a_new_catalog_is_in_stages_and_the_first_is_short(small, cli):
    cli("translations", "add", "de", "--site", small.root)
    entries = re.findall(
        r'#\. Stage (\d).*?\nmsgid "(.*?)"\n', small.text("de/messages.po"), re.DOTALL
    )
    stages = [stage for stage, _ in entries]
    assert (stages, set(stages)) == (sorted(stages), {"1", "2", "3", "4"})
    first = [text for stage, text in entries if stage == "1"]
    assert first[0] == "Daily word game"
    assert {"Enter", "Copy result", "{word} is not in the word list."} <= set(first)
    assert len(" ".join(first).split()) <= 300


def test_a_stage_follows_from_the_group_unless_it_is_named(small):
    small.append(FILE, 'a = { text = "One", stage = "game", note = "x" }')
    small.append(FILE, 'share = { text = "Pass it on", note = "x" }')
    small.write("../templates/messages/coach.toml", 'b = { text = "Two", note = "x" }')
    messages = read_messages(small.root, "en", Problems())
    stages = [messages[key].stage for key in ("a", "share", "b", "t-play")]
    assert stages == ["game", "game", "coach", "pages"]


def test_an_unknown_stage_is_an_error(small):
    small.append(FILE, 'a = { text = "One", stage = "dialog", note = "x" }')
    (problem,) = small.problems()
    assert (problem.line, problem.kind) == (5, "unknown-stage")
    assert problem.remedy == 'Did you mean "dialogs"?'
