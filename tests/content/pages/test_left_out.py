"""Conditions, and examples that a list has no words for."""

import re

import pytest


def shown(small, text, language="en"):
    small.write("en/history.md", f"# Title\n\n{text}\n")
    html = small.article(language, "history").partition("</h1>")[2]
    return re.sub(r"\s*(<[^ >]*)(?: [^>]*)?>\s*", r"\1>", html)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{{ if clues }} No.\n\n{{ unless clues }} Yes.", "<p>Yes.</p>"),
        ("{{ if several-lists }} {{ if clues }} No.\n\nYes.", "<p>Yes.</p>"),
        ("{{ if double-guess fr }} Yes.\n\n{{ if double-guess sv }} No.", "<p>Yes.</p>"),
        ("- {{ if clues }} No\n    - Nor this\n- Yes", "<ul><li>Yes</li></ul>"),
        ("> - {{ if clues }} No\n>\n> - {{ if clues }} No\n\nYes.", "<p>Yes.</p>"),
        ("Yes.\n\n{{ if clues }}\n\nNo.\n\nNo.\n\n## B\n\nb", "<p>Yes.</p><h2>B</h2><p>b</p>"),
        ("{{ unless clues }}\n\nYes.", "<p>Yes.</p>"),
        ("## A\n\n### B\n\n{{ if clues }} No.\n\n## C", "<h2>C</h2>"),
        ("## A\n\n{{ if clues }} No.\n\n### B\n\nb", "<h2>A</h2><h3>B</h3><p>b</p>"),
        ("## A {{ if clues }}\n\nNo.\n\n## B", "<h2>B</h2>"),
        ("Try {{ word trap-1 }}.\n\n{{ example trap-1 trap-2 }}\n\nYes.", "<p>Yes.</p>"),
        ("{{ if bundled sv }} {{ figure answers sv }} [no](gone.md)\n\nYes.", "<p>Yes.</p>"),
        ("Text {if you like}.", "<p>Text {if you like}.</p>"),
    ],
)
def test_what_is_left(small, text, expected):
    assert shown(small, text) == expected


def test_a_misspelled_condition_is_an_error(small):
    small.append("en/history.md", "{{ if clue }} Text.")
    (problem,) = [each for each in small.problems() if each.severity == "error"]
    assert (problem.kind, problem.remedy) == ("unknown-if", 'Did you mean "clues"?')


def test_a_description_never_tells_of_what_is_left_out(small):
    small.write("en/history.md", "# Title\n\nTry {{ word trap-1 }}.\n")
    assert small.read().pages["en"]["history"].description == "Title"


def test_a_section_falls_back_in_order_after_text_that_is_left_out(small):
    small.replace("fr/help.md", "## Couleurs", "{{ if clues }} Non, non.\n\n## Couleurs")
    new = "## New\n\nYes.\n\n## Untrue\n\n{{ if clues }} No.\n\n"
    small.replace("en/help.md", "## Sharing", new + "## Sharing")
    html = small.article("fr")
    assert re.findall(r"<h2[^>]*>(.*?)</h", html) == ["Couleurs", "New", "Partage"]
    assert re.search(r"</section>\s*<h2", html)
