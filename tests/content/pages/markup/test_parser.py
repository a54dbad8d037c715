"""Markdown comes out as a writer used to GitHub or Word means it, and nothing in it runs."""

import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.content.pages.markup.parser import parse_page
from generator.problems import Problems
from tests.content.pages.markup.as_typed import CASES

NESTED = "<ul><li>a<ul><li>b<ul><li>c</li></ul></li></ul></li><li>d</li></ul>"
TWO = "<li>a</li><li>b</li>"


def parse(text):
    problems = Problems()
    return parse_page(text, "nb", Path("page.md"), problems), [p.kind for p in problems]


def body(text):
    """Return the HTML below the title, with its slots spelled out."""
    document, kinds = parse(f"# T\n\n{text}")
    assert set(kinds) <= {"unsafe-link"}
    html = document.fill(document.html, str).partition("</h1>")[2]
    return re.sub(r"\n(?=<)|(?<=>)\n", "", html).replace("\n", " ")


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("- a\n  - b\n    - c\n- d", NESTED),
        ("* a\n   * b\n      * c\n* d", NESTED),
        ("- a\n    - b\n        - c\n- d", NESTED),
        ("•\ta\n\t◦\tb\n\t\t▪\tc\n•\td", NESTED),
        ("•a\n•b", f"<ul>{TWO}</ul>"),
        ("  - a\n  - b", f"<ul>{TWO}</ul>"),
        ("Tips:\n- a\n- b", f"<p>Tips:</p><ul>{TWO}</ul>"),
        ("Tips:\n1. a\n2. b", f"<p>Tips:</p><ol>{TWO}</ol>"),
        ("1) a\n2) b", f"<ol>{TWO}</ol>"),
        ("1. a\n1. b", f"<ol>{TWO}</ol>"),
        ("3. A\n4. B", '<ol start="3"><li>A</li><li>B</li></ol>'),
        ("1. X\n  - a\n  - b\n2. Y", f"<ol><li>X<ul>{TWO}</ul></li><li>Y</li></ol>"),
        ("- a\n- b\n1. a\n2. b", f"<ul>{TWO}</ul><ol>{TWO}</ol>"),
        ("- a\nb\nc", "<ul><li>a b c</li></ul>"),
        ("- a\n\n  b\n- c", "<ul><li><p>a</p><p>b</p></li><li><p>c</p></li></ul>"),
        ("- a\n- b\n\n\n\nc", f"<ul>{TWO}</ul><p>c</p>"),
        ("- a\n- b\n## C", f'<ul>{TWO}</ul><h2 id="c">C</h2>'),
        ("> - a\n> - b", f"<blockquote><ul>{TWO}</ul></blockquote>"),
        ("a\n\n* * *", "<p>a</p><hr>"),
        ("17. mai er fridag", "<p>17. mai er fridag</p>"),
        ("1. mai er fridag", "<p>1. mai er fridag</p>"),
        ("1. mai er fri\n\n17. mai er fri", "<p>1. mai er fri</p><p>17. mai er fri</p>"),
        ("Det kom i\n1955. Så kom", "<p>Det kom i 1955. Så kom</p>"),
        ("1. a\n2. b\n\n17. mai", f"<ol>{TWO}</ol><p>17. mai</p>"),
        ("1. Vi feirer\n17. mai", "<ol><li>Vi feirer 17. mai</li></ol>"),
        ("- 17. mai", "<ul><li>17. mai</li></ul>"),
        ("5. a\n6. b", f'<ol start="5">{TWO}</ol>'),
        ("Then:\n5. a\n6. b", f'<p>Then:</p><ol start="5">{TWO}</ol>'),
        ("5. a\n   c\n6. b", '<ol start="5"><li>a c</li><li>b</li></ol>'),
        ("- a\n- b\n5. a\n6. b", f'<ul>{TWO}</ul><ol start="5">{TWO}</ol>'),
        ("5. mai\n17. mai", "<p>5. mai 17. mai</p>"),
        ("5. mai\n\n6. mai", "<p>5. mai</p><p>6. mai</p>"),
        ("~~a *b*~~ **~~c~~**", "<p><del>a <em>b</em></del> <strong><del>c</del></strong></p>"),
        ("~5 ~~ a ~~ `~~b~~` \\~~c~~", "<p>~5 ~~ a ~~ <code>~~b~~</code> ~~c~~</p>"),
        ("a\\\nb  \nc", "<p>a<br>b<br>c</p>"),
        ("a\\\\\nb\\", "<p>a\\ b\\</p>"),
        ("- a\\\n  b", "<ul><li>a<br>b</li></ul>"),
        ("`https://a.no` https://", "<p><code>https://a.no</code> https://</p>"),
        ("[*https://a.no*](b)", '<p><a href="(b)"><em>https://a.no</em></a></p>'),
        ("*[https://a.no](b)*", '<p><em><a href="(b)">https://a.no</a></em></p>'),
        ("https://a.no/b\\_c", "<p>https://a.no/b_c</p>"),
        ("#1 tip", "<p>#1 tip</p>"),
        ("## C#", '<h2 id="c">C#</h2>'),
        ("## A ##", '<h2 id="a">A</h2>'),
        ("\tIndented, as in Word", "<p>Indented, as in Word</p>"),
        ("Press <Enter> & go", "<p>Press &lt;Enter&gt; &amp; go</p>"),
        ("<kbd>A</kbd><br>b&nbsp;!", "<p><kbd>A</kbd><br>b&nbsp;!</p>"),
        ("<script>a()</script>", "<p>&lt;script&gt;a()&lt;/script&gt;</p>"),
        ("<img src=x onerror=a()>", "<p>&lt;img src=x onerror=a()&gt;</p>"),
        ("[a](javascript:b())", "<p><span>a</span></p>"),
        ("[a](JaVa&#115;cript:b())", "<p><span>a</span></p>"),
        ("a <!-- note --> b\n<!-- more\n\nnotes -->", "<p>a  b</p>"),
        ("`<!-- {{ word a }}`", "<p><code>&lt;!-- {{ word a }}</code></p>"),
        ("```\n- {{ a }} <b>\n```", "<pre><code>- {{ a }} &lt;b&gt;</code></pre>"),
        ("\\{{ word a }} {% if a %} {b}", "<p>{{ word a }} {% if a %} {b}</p>"),
        ("*{{word\u00a0a_b_}}* {{ word\nc }}", "<p><em>{{ word a_b_ }}</em> {{ word c }}</p>"),
        ("a\n{{ show lists }}\nb", "<p>a</p>{{ show lists }}<p>b</p>"),
        ("a\n\n{{ example b\nc }}", "<p>a</p>{{ example b c }}"),
        ("[{{ word a }}](b 'c')", '<p><a href="(b)" title="c">{{ word a }}</a></p>'),
        ('[a [b]](c(d) "e)") [f]', '<p><a href="(c(d))" title="e)">a [b]</a> [f]</p>'),
        ("[![a](b)](c)", '<p><a href="(c)"><img alt="a" src="(b)"></a></p>'),
        ("<https://a.example/>", '<p><a href="(https://a.example/)">https://a.example/</a></p>'),
        (
            "x\n| a |\n|--:|\n| b |",
            '<p>x</p><table><thead><tr><th align="right">a</th></tr></thead>'
            '<tbody><tr><td align="right">b</td></tr></tbody></table>',
        ),
    ],
)
def test_markdown(text, html):
    assert body(text) == html


@pytest.mark.parametrize(("text", "html"), CASES)
def test_markdown_as_translators_type_it(text, html):
    assert body(text) == html


def test_footnotes_are_numbered_as_read_and_stay_out_of_titles_and_other_pages():
    document, kinds = parse("# T[^b]\n\nText[^a].\n\n[^a]: Second\n[^b]: First")
    assert (document.title, document.description, kinds) == ("T", "Text.", [])
    assert re.findall("First|Second", document.html) == ["First", "Second"]
    assert body("Text") == "<p>Text</p>"


@pytest.mark.parametrize("around", ["{}", "Se {}.", "({}), så", "«{}»", "**{}**", "~~{}~~", "_{}_"])
@pytest.mark.parametrize(
    "address", ["https://a.no", "http://a.no/_b_/c_(d)", "https://a.no/~å?b=1&copy=2#c"]
)
def test_a_bare_address_is_a_link(around, address):
    link = f'<a href="({address})">{address.replace("&", "&amp;")}</a>'
    assert body(around.format(address)) == body(around.format("LINK")).replace("LINK", link)


def test_anchors_keep_their_letters_and_differ():
    document, _ = parse("# Blåbær og øl\n## हिन्दी\n## L’été ?\n## A\n## A\n## A 1\n## ?")
    assert list(document.anchors) == [
        "blåbær-og-øl",
        "हिन्दी",
        "lété",
        "a",
        "a-1",
        "a-1-1",
        "section",
    ]


@pytest.mark.parametrize(
    ("written", "title"),
    [("Mot #1", "Mot #1"), ("Ordle: regler", "Ordle: regler"), ("no", "no"), ('"A: b"', "A: b")],
)
def test_front_matter_is_read_as_typed(written, title):
    document, kinds = parse(f"---\ntitle: {written}\nlang: no\ndescription: >\n  a\n  b\n---\nText")
    assert (document.title, document.description, kinds) == (title, "a b", [])
    assert f">{title}</h1>" in document.html


def test_a_first_paragraph_with_a_colon_stays_text():
    document, _ = parse("Tips: gjett\n\nTittel\n======\n")
    assert document.html.startswith("<p>Tips: gjett</p>")
    assert (document.title, document.sections[0].line) == ("Tittel", 3)


def test_title_and_description_are_plain_text():
    document, _ = parse("# *A* & <b>\u00a0?\n\n{{ link help }}\n\nOne [two](a)\nthree.")
    assert (document.title, document.description) == ("A & <b>\u00a0?", "One two three.")


def test_a_link_reference_stays_in_its_page():
    assert 'href="(one.md)"' in body("[a][r]\n\n[r]: one.md")
    assert 'href="(two.md)"' in body("[a][r]\n\n[r]: two.md")
    assert body("[r]") == "<p>[r]</p>"


@pytest.mark.parametrize(
    ("make", "limit", "kind"),
    [
        (lambda n: "".join(f"{'  ' * level}- a\n" for level in range(n)), 16, "nesting-too-deep"),
        (lambda n: "- " * n + "a", 16, "nesting-too-deep"),
        (lambda n: "> " * n + "a", 16, "nesting-too-deep"),
        (lambda n: "[" * n + "a" + "]" * n, 16, "nesting-too-deep"),
        (
            lambda n: "".join(f"a[^{i}]\n\n[^{i}]: b\n\n" for i in range(n)),
            200,
            "too-many-footnotes",
        ),
        (lambda n: "a" * n, 20_000, "paragraph-too-long"),
        (lambda n: "- a\n" * n, 1_000, "paragraph-too-long"),
    ],
)
def test_the_stated_limits_are_exact(make, limit, kind):
    assert parse(f"# T\n\n{make(limit)}")[1] == []
    assert parse(f"# T\n\n{make(limit + 1)}") == (None, [kind])


class Harmless(HTMLParser):
    def handle_starttag(self, tag, attributes):
        assert tag not in ("script", "style", "iframe", "svg")
        for name, value in attributes:
            assert name in ("id", "href", "src", "alt", "title", "start", "align", "class")
            assert name not in ("href", "src") or value == "SLOT" or value.startswith("#fn")


PIECES = [
    *(
        "\n",
        "\n\n",
        " ",
        "  ",
        "\t",
        "- ",
        "1. ",
        "2) ",
        "> ",
        "# ",
        "## ",
        "---",
        "===",
        "|",
        "|-|",
    ),
    *(
        "*",
        "**",
        "_",
        "`",
        "```",
        "\\",
        "[",
        "]",
        "](",
        ")",
        "]: ",
        "![",
        '"',
        "<",
        ">",
        "&",
        "&amp;",
    ),
    *("{{", "}}", "{{ word a }}", "{{ show lists }}", "<!--", "-->", "<kbd>", "</sup>", "<script>"),
    *(
        "~~",
        "5. ",
        "6. ",
        "javascript:",
        "https://a",
        "onerror=",
        "a",
        "Å",
        "title: a",
        "\ufdd00\ufdd1",
        "\x02",
    ),
    *("&#xfdd0;9&#xfdd1;", "&#64978;", "&#2;", "[^1]", "[^1]: ", "www.a.no", "a@a.no", "-"),
]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join), st.sampled_from(["", "# T\n"]))
def test_any_text_gives_harmless_html_or_a_problem(text, title):
    document, kinds = parse(title + text)
    assert document or kinds
    if document:
        html = document.fill(document.html, lambda _: "SLOT")
        assert not re.search("[\x02\x03\ufdd0-\ufdef]", html)
        Harmless().feed(html)
