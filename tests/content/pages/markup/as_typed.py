"""Markdown as translators type it, with the HTML that it must give. An address is in brackets."""

ONE, BULLETS = "<ol><li>a</li></ol>", "<ul><li>b</li><li>c</li></ul>"
CODE = "<pre><code>- a\n\n# b</code></pre>".replace("\n", " ")


def link(address, text):
    return f'<a href="({address})">{text}</a>'


CASES = [
    *((f"{start}## A", '<h2 id="a">A</h2>') for start in (" ", "   ", "\xa0", "\u200f")),
    ("##\u3000A", '<h2 id="a">A</h2>'),
    ("a\n ## B\nc", '<p>a</p><h2 id="b">B</h2><p>c</p>'),
    ("A\n ---", '<h2 id="a">A</h2>'),
    ("1. a\n- b\n- c\n2. d", f'{ONE}{BULLETS}<ol start="2"><li>d</li></ol>'),
    ("1. a\n\ntext\n\n2. b", f'{ONE}<p>text</p><ol start="2"><li>b</li></ol>'),
    ("1. a\n\n- b\n- c\n\n2. d", f'{ONE}{BULLETS}<ol start="2"><li>d</li></ol>'),
    ("1. A\n\n## B\n\n2. mai", '<ol><li>A</li></ol><h2 id="b">B</h2><p>2. mai</p>'),
    ("1. A\n\nFri til\n2. mai", "<ol><li>A</li></ol><p>Fri til 2. mai</p>"),
    ("> quote\n---", "<blockquote><p>quote</p></blockquote><hr>"),
    ("- one\n---", "<ul><li>one</li></ul><hr>"),
    ("- one\n-\n- two", "<ul><li>one</li><li></li><li>two</li></ul>"),
    ("- [ ] a\n- [x] b", "<ul><li>☐ a</li><li>☑\ufe0e b</li></ul>"),
    (
        "[a] [b]\n\n[a]: help.md\n[b]: words.md",
        f"<p>{link('help.md', 'a')} {link('words.md', 'b')}</p>",
    ),
    ("[c] [d]\n\n[d]: words.md", f"<p>{link('words.md', 'c')}</p>"),
    *(
        (typed, f"<p>{link('mailto:me@example.org', 'me@example.org')}</p>")
        for typed in ("<me@example.org>", "me@example.org")
    ),
    ("@me@example.org", "<p>@me@example.org</p>"),
    ("(www.example.org).", f"<p>({link('http://www.example.org', 'www.example.org')}).</p>"),
    ("https://a.no。次", f"<p>{link('https://a.no', 'https://a.no')}。次</p>"),
    ("5\\% \\$ \\a \\&copy; \\<b\\>", "<p>5% $ \\a &amp;copy; &lt;b&gt;</p>"),
    ("- ```\n  - a\n\n  # b\n  ```", f"<ul><li>{CODE}</li></ul>"),
    ("1. ~~~sh\n   - a\n\n   # b\n   ~~~", f"<ol><li>{CODE}</li></ol>"),
    ("> ```\n> - a\n>\n> # b\n> ```", f"<blockquote>{CODE}</blockquote>"),
    ("a&#2;b&#x1b;c&#127;d", "<p>a b c d</p>"),
    ("~~old~~ and ~~a ~ b~~", "<p><del>old</del> and <del>a ~ b</del></p>"),
    (
        "a[^n]\n\n[^n]: *b*",
        '<p>a<sup id="fnref:n"><a href="#fn:n">1</a></sup></p><div class="footnote"><hr><ol>'
        '<li id="fn:n"><p><em>b</em>&nbsp;<a href="#fnref:n">↩\ufe0e</a></p></li></ol></div>',
    ),
]
