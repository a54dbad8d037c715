"""A site's template that nearly has the name of a bundled one would silently do nothing."""

import pytest

from tests.publish.sites import plant


@pytest.mark.parametrize(
    ("name", "nearest"),
    [
        *((name, "footer.html") for name in ("foter.html", "Footer.html", "footer.htm")),
        *((name, "styles/theme.css") for name in ("styles/themes.css", "theme.css")),
        ("static/icons.svg", "static/icon.svg"),
    ],
)
def test_a_near_name_is_reported(small, name, nearest):
    plant({name: name.encode()}, small.root / "templates")
    (problem,) = small.problems()
    assert (problem.path, problem.severity) == (small.root / "templates" / name, "warning")
    assert problem.remedy == f'Did you mean "{nearest}"?'


@pytest.mark.parametrize(
    "files",
    [
        {"foter.html": b"", "footer.html": b'{% include "foter.html" %}'},
        {"static/icons.svg": b"", "styles/theme.css": b"a { mask: url(../static/icons.svg) }"},
        {"messages/games.toml": b"", "static/logo.svg": b"", "footer.html~": b"", "own.html": b""},
    ],
)
def test_a_file_that_is_used_or_unlike_any_is_not(small, files):
    plant(files, small.root / "templates")
    assert small.problems() == []
