"""`allow_hosts`, and the addresses in a site's own templates."""

import pytest

from tests.publish.sites import plant

HOST = "https://x.example.org"


def allow(small, host):
    small.write("site.toml", f'allow_hosts = ["{host}"]\n{small.text("site.toml")}')


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("footer.html", f'<script defer data-site="a" src="{HOST}/a.js"></script>'),
        ("footer.html", "<IMG SRC=//x.example.org/a.png>"),
        ("footer.html", f"<link href='{HOST}/a.css' rel='stylesheet'>"),
        ("styles/theme.css", f'@import url("{HOST}/css?family=A;B");'),
        ("styles/theme.css", f"@import '{HOST}/a.css';"),
        ("styles/theme.css", f"a {{ background: url( {HOST}/a.png ) }}"),
        ("site.js", f"navigator.sendBeacon(`{HOST}/count`);"),
    ],
)
def test_another_host_is_named_until_it_is_allowed(small, name, text):
    plant({f"templates/{name}": f"\n{text}".encode()}, small.root)
    (problem,) = small.problems()
    assert (problem.line, problem.kind) == (2, "other-host")
    assert f'"{HOST}" to allow_hosts' in problem.remedy
    allow(small, "*.Example.org/")
    assert {each.kind for each in small.problems()} == {"privacy-claim"}


def test_links_and_comments_load_nothing(small):
    footer = f'<a href="{HOST}">a</a> <!-- <img src="{HOST}/a.png"> -->'
    theme = f"/* @import '{HOST}'; */ a {{ mask: url(\"data:image/svg+xml,<a b='{HOST}'/>\") }}"
    small.write("../templates/footer.html", footer)
    small.write("../templates/styles/theme.css", theme)
    assert small.problems() == []


def test_a_file_that_a_style_lacks_is_named(small):
    small.write("../templates/static/my font.woff2", b"")
    theme = 'a { b: url("../static/my font.woff2?v=2");\nc: url(static/icon.svg) }'
    small.write("../templates/styles/theme.css", theme)
    assert [(each.line, each.kind) for each in small.problems()] == [(2, "missing-static-file")]


@pytest.mark.parametrize("host", ["*", "https://a.org/a.js", "a.org; script-src *", "'self'", ""])
def test_only_a_host_can_be_allowed(small, host):
    allow(small, host)
    assert small.found() == ["site.toml:1 error allow-hosts"]


@pytest.mark.parametrize(
    "tag",
    ['<a onClick="go()">', "<p STYLE='color: red'>", '<a href=" JavaScript:go()">'],
)
def test_code_in_an_attribute_is_named_since_it_can_never_run(small, tag):
    harmless = '{# <b style="a">\n#}<!-- <b style="a"> --><script>a = "<b onload=c>"</script>'
    small.write("../templates/footer.html", f"{harmless}\n{tag}")
    assert [(each.line, each.kind) for each in small.problems()] == [(3, "blocked-attribute")]
