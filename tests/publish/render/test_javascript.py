import pytest

from generator.publish.render.javascript import parse_script, with_imports


@pytest.mark.parametrize(
    ("source", "lean"),
    [
        ("// Why.\nif (a) {\n\n  b(); // Why.\n}\n", "\nif (a) {\nb();\n}\n"),
        ('const a = "http://x /* y */";', 'const a = "http://x /* y */";'),
        ("const a = /[/*]\\/\\//; /* b */ c", "const a = /[/*]\\/\\//;   c"),
        ("a = `\n  // kept\n\n  ${b /* too */}`;\n  c", "a =`\n  // kept\n\n  ${b /* too */}`;\nc"),
        ("function f() { return /* a\n b */ 1 }", "function f() { return\n1 }"),
        ("a = 'b\\\n  c' // `d", "a ='b\\\n  c'"),
        ("typeof/**/å", "typeof å"),
    ],
)
def test_only_comments_and_indentation_go(source, lean):
    assert parse_script(source).text == lean


def test_only_static_imports_come_first():
    sources = {
        "main.js": 'import { a } from "./rules/a.js"; import("./late.js"); // import "./no.js"',
        "rules/a.js": 'import "../main.js"; export * from "./b.js";',
        "rules/b.js": "",
    }
    scripts = {name: parse_script(source) for name, source in sources.items()}
    assert with_imports("main.js", scripts) == list(sources)
