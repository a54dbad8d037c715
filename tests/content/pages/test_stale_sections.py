"""A change to the source is reported by section, and a change of layout is not."""

import textwrap

import pytest

SOURCE = "en/help.md"


def french(small):
    return [found for found in small.found() if found.startswith("fr/")]


@pytest.mark.parametrize(
    ("old", "new", "expected", "heading"),
    [
        ("are ready", "are done", "9 warning stale", "Sharing"),
        ("double-guess", "opener-1", "5 warning stale", "Colours"),
        ("## Colours", "## The colours", "5 warning stale", "The colours"),
        ("# Help", "---\ndescription: New\n---\n# Help", "1 warning stale", "Help"),
        ("ready", "[ready](words.md)", "9 warning stale", "Sharing"),
        ("## Sharing", "## New\n\nText.\n\n## Sharing", "5 warning missing-section", "New"),
        (
            "## Colours\n\n{{ example double-guess double-answer }}",
            "",
            "5 warning stale",
            "Colours",
        ),
    ],
)
def test_only_the_changed_section_is_reported(small, old, new, expected, heading):
    small.replace(SOURCE, old, new)
    assert french(small) == [f"fr/help.md:{expected}"]
    assert f'"{heading}"' in small.problems()[0].cause


@pytest.mark.parametrize("width", [12, 17, 25, 40])
@pytest.mark.parametrize(("first", "rest"), [("", ""), ("> ", "> "), ("- ", "  ")])
def test_reflowing_makes_nothing_stale(small, width, first, rest):
    text = "On\n17. mai *you may* read [the long story](history.md) of {{ word opener-1 }} again."
    small.append(SOURCE, first + text.replace("\n", " "))
    for language in ("fr", "nb"):
        small.write(f"{language}/translated-from/help.md", small.text(SOURCE))
    wrapped = textwrap.fill(
        text,
        width,
        initial_indent=first,
        subsequent_indent=rest,
        break_long_words=False,
        break_on_hyphens=False,
    )
    small.replace(SOURCE, first + text.replace("\n", " "), wrapped)
    assert small.found() == []


def test_a_page_never_marked_as_done_warns_only_of_sections_that_it_lacks(small):
    small.path("fr/translated-from/help.md").unlink()
    small.replace(SOURCE, "are ready", "are done")
    assert french(small) == []
    small.replace("fr/help.md", "## Couleurs\n\n{{ example double-guess double-answer }}", "")
    assert french(small) == ["fr/help.md:1 warning missing-section"]
    assert '"Colours"' in small.problems()[0].cause


def test_copying_the_source_by_hand_marks_a_page_as_current(small):
    small.replace(SOURCE, "are ready", "are done")
    small.write("fr/translated-from/help.md", small.text(SOURCE).replace("\n", "\r\n"))
    assert small.found() == ["nb/help.md:9 warning stale"]


@pytest.mark.parametrize("has_copy", [True, False])
def test_dropped_sections_are_reported(small, has_copy):
    if not has_copy:
        small.path("fr/translated-from/help.md").unlink()
    small.write("fr/help.md", "# Aide\n\nBonjour\n")
    assert small.found() == ["fr/help.md:1 warning missing-section"] * 2
