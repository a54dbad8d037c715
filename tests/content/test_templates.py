"""A site's custom templates: none may change the game itself, or silently do nothing."""

import struct

import pytest

from generator.content.templates import custom_templates
from generator.locations import BUNDLED
from tests.publish.sites import plant


@pytest.mark.parametrize(
    ("name", "nearest"),
    [
        *((name, "footer.html") for name in ("foter.html", "Footer.html", "footer.htm")),
        *((name, "styles/theme.css") for name in ("styles/themes.css", "theme.css")),
        ("static/icons.svg", "static/icon.svg"),
        *((name, "site.js") for name in ("Site.js", "static/site.js")),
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


@pytest.mark.parametrize("command", ["build", "check"])
@pytest.mark.parametrize("name", ["game.html", "client/main.js", "client/own.js", "bundle/main.js"])
def test_a_change_to_the_game_itself_stops_the_build(small, cli, monkeypatch, command, name):
    monkeypatch.chdir(small.root)
    plant({name: b"// Mine"}, small.root / "templates")
    assert [(p.severity, p.kind) for p in small.problems()] == [("error", "program-file")]
    result = cli(command)
    assert result.exit_code == 1
    assert f"templates/{name}:1: error" in result.output
    assert all(part in result.output for part in ("Delete it", "site.js", "styles/theme.css"))
    assert not (small.root / "build").exists()


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_an_unchanged_copy_of_it_does_not(small, line_end):
    for name in ("game.html", "client/main.js"):
        data = (BUNDLED / "templates" / name).read_bytes().replace(b"\n", line_end)
        plant({name: data}, small.root / "templates")
    assert small.problems() == []


RELEASED = b"""\
/** Lets the page draw and take input, between the parts of a long piece of work. */
export function nextTask() {
  return new Promise((resume) => setTimeout(resume));
}
"""


@pytest.mark.parametrize(
    ("name", "data", "kinds"),
    [
        ("client/next-task.js", RELEASED, []),
        ("client/next-task.js", RELEASED.replace(b"\n", b"\r\n"), []),
        ("client/next-task.js", b"\xef\xbb\xbf" + RELEASED + b" \n\n", []),
        ("client/next-task.js", RELEASED + b"// Mine", ["program-file"]),
        ("client/main.js", RELEASED, ["program-file"]),
    ],
    ids=["as it was", "other line ends", "saved again", "changed", "under another name"],
)
def test_nor_does_one_from_an_earlier_release(small, name, data, kinds):
    plant({name: data}, small.root / "templates")
    assert [problem.kind for problem in small.problems()] == kinds
    assert (name in custom_templates(small.root)) == bool(kinds)


def png(width, height):
    """Return the start of a PNG file, which is where its size is."""
    start = (BUNDLED / "templates/static/icon-192.png").read_bytes()[:16]
    return start + struct.pack(">II", width, height)


JPEG = b"\xff\xd8\xff\xe0" + bytes(40)
AS_PREVIEW = 'Save it as a PNG of 1200×630 pixels, named "static/social.png".'
AS_192 = 'Save it as a PNG of 192×192 pixels, named "static/icon-192.png".'
AS_512 = 'Save it as a PNG of 512×512 pixels, named "static/icon-512.png".'
AS_SVG = 'Save it as an SVG picture, named "static/icon.svg".'


@pytest.mark.parametrize(
    ("name", "data", "cause", "remedy"),
    [
        ("static/social.jpg", JPEG, "replaces no bundled file", AS_PREVIEW),
        ("static/Social.PNG", png(1200, 630), "replaces no bundled file", AS_PREVIEW),
        ("og_image.webp", b"", "replaces no bundled file", AS_PREVIEW),
        ("static/icon-512x512.png", png(512, 512), "replaces no bundled file", AS_512),
        ("static/apple-touch-icon.png", png(180, 180), "replaces no bundled file", AS_192),
        ("static/favicon.ico", b"", "replaces no bundled file", AS_SVG),
        ("static/icon-192.png", png(1200, 630), "is 1200×630 pixels", AS_192),
        ("static/icon-512.png", png(192, 192), "is 192×192 pixels", AS_512),
        ("static/social.png", png(800, 800), "is 800×800 pixels", AS_PREVIEW),
        ("static/social.png", png(300, 158), "is 300×158 pixels", AS_PREVIEW),
        ("static/social.png", JPEG, "not a PNG", AS_PREVIEW),
        ("static/icon-192.png", png(192, 192)[:20], "not a PNG", AS_192),
        ("static/icon.svg", png(192, 192), "not an SVG", AS_SVG),
    ],
    ids=lambda value: value if isinstance(value, str) and "." in value[-5:-1] else "",
)
def test_a_picture_is_told_its_right_name_and_size(small, name, data, cause, remedy):
    plant({name: data}, small.root / "templates")
    (problem,) = small.problems()
    assert (problem.path, problem.severity) == (small.root / "templates" / name, "warning")
    assert cause in problem.cause
    assert problem.remedy == remedy


def test_fitting_pictures_pass(small):
    bundled = {f"static/{p.name}": p.read_bytes() for p in BUNDLED.glob("templates/static/*")}
    for files in (bundled, {"static/social.png": png(1920, 1080)}):
        plant(files, small.root / "templates")
        assert small.problems() == []
