"""What a page cannot show as its writer meant it gets a warning, at its line."""

from pathlib import Path

import pytest

from generator.content.pages.markup.parser import parse_page
from generator.problems import Problems

SOUND_START = "# T\n\n**Bold**, `<b>x</b>`, a | b and [a link](help.md).\n\n"


def warnings(text):
    """Return each warning's kind, and its line within the text."""
    problems = Problems()
    assert parse_page(SOUND_START + text, "nb", Path("page.md"), problems)
    assert not problems.errors
    return [(problem.kind, problem.line - SOUND_START.count("\n")) for problem in problems]


@pytest.mark.parametrize(
    ("text", "kind", "line"),
    [
        ("    ## A", "not-a-heading", 1),
        ("a\nb\n===", "not-a-heading", 3),
        ("## A\\\nb", "heading-backslash", 1),
        ("a\n\nB \\\n---", "heading-backslash", 3),
        ("-a\n-b", "not-a-list", 1),
        ("Tips:\n– a\n– b", "not-a-list", 2),
        ("1.a\n2.b", "not-a-list", 1),
        ("a) x\nb) y", "not-a-list", 1),
        ("| a | b |\n| c | d |", "not-a-table", 1),
        ("| a |\n|---|\n| b | c |", "lost-cells", 3),
        ("[a]（https://a.no）", "not-a-link", 1),
        ("(a)[https://a.no]", "not-a-link", 1),
        ("[a]: a.md\n[a]: b.md", "repeated-name", 2),
        ("a[^1]", "unknown-footnote", 1),
        ("a\n\n[^1]: b", "unused-footnote", 3),
        ("** a **", "not-bold", 1),
        ("**a **b", "not-bold", 1),
        ("~old~", "not-struck", 1),
        ("<b>a</b>", "html", 1),
        ('<img src="a.png">', "html", 1),
        ("> [!NOTE]\n> a", "github-only", 1),
        ("Good :smile:", "github-only", 1),
        ("    a\n    b", "indented-code", 1),
    ],
)
def test_a_form_that_is_not_supported_is_reported(text, kind, line):
    assert warnings(text) == [(kind, line)]


@pytest.mark.parametrize(
    "text",
    [
        "\\## A \\*\\* a \\*\\* \\~old\\~ \\[^1] \\<b>a\\</b>",
        "```\n-a\n-b\n<b>a</b> [^1]\n```",
        "<!-- <b>a</b>\n\n[^1]: b -->",
        "## C:\\\\",
        "From ~5 to ~10 at 10:30:00, 2 ** 3 and 4 ** 5",
        "– Hei.\\\n– Hei.",
        "    Indented, as in Word,\nand wrapped.",
        "| a |\n|---|\n| b \\| `c|d` |",
    ],
)
def test_what_is_meant_as_typed_is_not(text):
    assert warnings(text) == []


@pytest.mark.parametrize(
    ("line", "is_sound"),
    [
        ('title: "Le jeu" description: "Ses débuts"', False),
        ("title: Le jeu description: Ses débuts", False),
        ("title: Le jeu\n  description: Ses débuts", False),
        ("title: Le jeu\\", False),
        ('title: "Le jeu" \\', False),
        ('title: "Le jeu', False),
        ("title: Le jeu\ndescription: Son title : un mot", True),
    ],
)
def test_debris_in_front_matter_is_reported_and_kept_out_of_the_title(line, is_sound):
    problems = Problems()
    page = parse_page(f"---\n{line}\n---\n\nUn texte.", "fr", Path("page.md"), problems)
    assert page.title == "Le jeu"
    assert [(p.severity, p.line) for p in problems] == ([] if is_sound else [("warning", 2)])


def test_an_empty_footnote_is_no_crash():
    assert warnings("a[^2]\n\n[^1]:\n[^2]: [b]: c") == [("unused-footnote", 3)]
