"""The owner's closing words reach the game as safe HTML, or are refused by their line."""

import json

import pytest

from generator.content.closing import read_closing
from generator.problems import Problems
from tests.browser.harness import build
from tests.words.small_list import write
from tests.words.themed_list import themed_site


def read(folder, files):
    for name, text in files.items():
        write(folder / name, text)
    problems = Problems()
    return read_closing(folder, ("en", "fr"), problems), [(p.kind, p.line) for p in problems]


def test_a_language_has_its_own_words_or_else_the_common_ones(tmp_path):
    files = {"closing.md": "# The end\n\n*Thanks!*", "closing.fr.md": "Merci"}
    html = {"en": "<h2>The end</h2>\n<p><em>Thanks!</em></p>", "fr": "<p>Merci</p>"}
    assert read(tmp_path, files) == (html, [])


def test_markup_stays_text_and_a_full_address_is_a_link(tmp_path):
    text = "<script>x()</script> [a](javascript:x) [b](https://example.org/?a=1&b=2)"
    html = read(tmp_path, {"closing.md": text})[0]["en"]
    assert "<script" not in html
    assert html.count("<a ") == 1
    assert '<a href="https://example.org/?a=1&amp;b=2">b</a>' in html


@pytest.mark.parametrize(
    "text", ["[a](help.md)", "[a](#top)", "![a](a.png)", "{{ word opener-1 }}", "A[^1]\n\n[^1]: B"]
)
def test_what_cannot_work_in_the_game_is_refused(tmp_path, text):
    assert read(tmp_path, {"closing.md": f"Thanks!\n\n{text}"})[1] == [("closing-markup", 3)]


@pytest.mark.parametrize("name", ["closing.txt", "closing.md.txt", "closing.de.md", "Closing.md"])
def test_a_file_under_another_name_is_not_passed_over_in_silence(tmp_path, name):
    assert read(tmp_path, {name: "Thanks!"}) == ({}, [("closing-name", 1)])


def test_the_words_are_published_with_the_late_messages(tmp_path):
    def published():
        files = build(tmp_path)[1]
        (name,) = (name for name in files if name.endswith("messages/en/later.json"))
        return json.loads(files[name])["closing"]

    themed_site(tmp_path)
    assert published() == {}
    write(tmp_path / "wordlists/en/closing.md", "Thanks!")
    assert published() == {"en": "<p>Thanks!</p>"}
