"""Joined and shortened modules do what the written ones do. Deno runs both."""

import json
import subprocess

import pytest
from deno import find_deno_bin

from generator.publish.render.javascript import parse_script
from generator.publish.render.shrink.join_modules import join_modules
from generator.publish.render.shrink.short_names import small_script
from tests.publish.sites import plant

# Each is the body of a function, with what that returns.
AWKWARD = [
    ("const a = 1, b = 2; return [a + +b, a - -b, a+ ++[b][0], a < !--[b][0]]", [3, 3, 4, False]),
    ("let a = 1\nlet b = a\n++b\nreturn [a, b]", [1, 2]),
    ("function f() { return /* a\n b */ 1 } return f() === undefined", True),
    ("return [[1,,].length, [,].length, [1,].length, 1 .toFixed(1)]", [2, 1, 1, "1.0"]),
    ("return [/a/g instanceof RegExp, 4 / /2/.source, /[/*]\\//.test('*/')]", [True, 2, True]),
    ("const å = 'x'; return `a  ${ å /* b */ }\n ${`${{ å }.å}`}// c;}`", "a  x\n x// c;}"),
    ("const { a, b: c, d = a, ...rest } = { a: 1, b: 2, z: 3 }; return { a, c, d, rest }",
     {"a": 1, "c": 2, "d": 1, "rest": {"z": 3}}),
    ("let first, second; ({ first, second = 2 } = { first: 1 }); return [first, second]", [1, 2]),
    ("globalThis.e = 5; const local = 1; return e + local", 6),
    ("{ const name = 1; } return typeof name", "string"),
    ("{ let inner = 1; { var hoisted = inner + 1 } } return hoisted", 2),
    ("return ((unused) => { const other = 2; return other })(1)", 2),
    ("return (function (kept) { var kept; return kept })(7)", 7),
    ("const x = 1; return ((y = x) => { const x = 2; return [x, y] })()", [2, 1]),
    ("try { throw 1 } catch (error) { const other = 2; return other }", 2),
    ("const f = function again(n) { return n ? again(n - 1) + 1 : 0 }; return f(3)", 3),
    ("const key = 'k'; return { [key](key) { return key }, get a() { return key } }.k(2)", 2),
    ("class A { a = 1\n #b = 2; static c\n d() {return this.a + this.#b} } return new A().d()", 3),
    ("let n = 0; out: for (const i of [1, 2]) for (;;) { n += i; continue out } return n", 3),
    ("let n = 0; for (let i = 0; i < 3; i++, n++); if (n) ; else { n = 9 } return n", 3),
    ("let n = 0; do n++\nwhile (n < 2)\nswitch (n) { case 2: let m = n\n default: return m }", 2),
    ("let key; for (key in { a: 1 }) {} return key", "a"),
    ("function* all(x) { yield* [x]; yield -x } return [...all(1)]", [1, -1]),
    ("const f = async (x) => x, get = 1, of = 2; return [typeof f, get + of]", ["function", 3]),
    ("return [!/a/ in { false: 1 }, -1. in { '-1': 1 }]", [True, True]),
    ("const a = 1\nlet b\n{ const a = 2 } const c = a; for (let d; ;) return [a, c]", [1, 1]),
    ("const twice = (x, /* c */) => x * 2; return twice(2)", 4),
]  # fmt: skip


def run(folder, texts, code):
    plant({name: text.encode() for name, text in (texts | {"run.js": code}).items()}, folder)
    command = [find_deno_bin(), "run", "--no-check", "--no-config", "-R", folder / "run.js"]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def joined(sources, *own):
    return join_modules({name: parse_script(source) for name, source in sources.items()}, own)


def test_awkward_code_gives_the_same_results(tmp_path):
    functions = ",\n".join(f"() => {{ {body} }}" for body, _ in AWKWARD)
    sources = {"main.js": f"export const cases = [{functions}];"}
    code = (
        'import { cases } from "./main.js"; globalThis.name = "";'
        "console.log(JSON.stringify(cases.map((each) => each())))"
    )
    forms = {"written": sources, "joined": joined(sources), "own": joined(sources, "main.js")}
    for folder, texts in forms.items():
        assert run(tmp_path / folder, texts, code) == [result for _, result in AWKWARD]
    assert "hoisted" not in joined(sources)["main.js"]


GAME = {
    "config.js": "export const config = { order: globalThis.order ??= [] }; order.push('config');",
    "counter.js": """import { config } from "./config.js";
        export let count = 0; export function add() { count++ } config.order.push("counter");""",
    "rules/pure.js": "const count = 10; export { count as ten }; export const seen = [];",
    "rules/loads.js": 'export const load = () => import("../late.js");',
    "old.js": """import { ten } from "./rules/pure.js"; export { ten };
        export { add as plus } from "./counter.js";""",
    "main.js": """import * as counter from "./counter.js"; import { plus, ten } from "./old.js";
        import { load } from "./rules/loads.js"; import { seen } from "./rules/pure.js";
        export async function start() {
          plus(); seen.push(ten);
          return [(await load()).late(), counter.count, counter.missing ?? null, order];
        }""",
    "late.js": """import { add, count as now } from "./counter.js";
        import { seen } from "./rules/pure.js"; export const late = () => (add(), [now, seen]);""",
    "worker.js": 'import { ten } from "./rules/pure.js"; export const answer = ten;',
}


def test_late_modules_and_a_sites_own_scripts_share_the_joined_ones(tmp_path):
    code = """import { start } from "./main.js"; import { count } from "./counter.js";
        console.log(JSON.stringify([...await start(), count]))"""
    expected = [[2, [10]], 2, None, ["config", "counter"], 2]
    assert run(tmp_path / "written", GAME, code) == expected
    assert run(tmp_path / "joined", joined(GAME), code) == expected
    assert parse_script(joined(GAME)["main.js"]).imports == ()
    for own in ("main.js", "counter.js", "config.js"):
        assert run(tmp_path / own, joined(GAME, own), code) == expected


def test_a_sites_own_module_is_joined_as_it_is_written(tmp_path):
    counter = """#!/usr/bin/env -S deno run
        const text = `a
          b`
        import { config as e } from "./config.js"
        (() => e.order.push(text))()
        class Mistake extends Error {}
        const __proto__ = 1, double = (x) => x * 2
        export { double }
        [Mistake.name, double.name, `${double}`, Object.keys({ __proto__ })].forEach(
          (each) => e.order.push(each))
        export let count = 0
        export function add() { count++ }"""
    sources = GAME | {"counter.js": counter}
    code = 'import { start } from "./main.js"; console.log(JSON.stringify(await start()))'
    order = ["config", "a\n          b", "Mistake", "double", "(x) => x * 2", ["__proto__"]]
    for folder, texts in (("written", sources), ("joined", joined(sources, "counter.js"))):
        assert run(tmp_path / folder, texts, code) == [[2, [10]], 2, None, order]


@pytest.mark.parametrize(
    "additions",
    [
        {"counter.js": "const mine = 1;", "main.js": "const mine = 2;"},
        {"counter.js": "const order = 1;"},  # To main.js, that is a global.
        {"counter.js": 'import { config as again } from "./config.js";'},
        {"counter.js": "export const start = 1;"},
        {"rules/loads.js": ""},  # Its path would lead elsewhere.
        {"rules/pure.js": ""},  # The worker has a copy of it.
    ],
)
def test_a_sites_own_module_is_never_rewritten_to_make_it_fit(additions):
    sources = GAME | {name: GAME[name] + text for name, text in additions.items()}
    assert joined(sources)
    assert joined(sources, *additions) is None


def test_a_worker_does_not_load_the_game(tmp_path):
    code = 'import { answer } from "./worker.js"; console.log(`[${answer}, ${"order" in self}]`)'
    assert run(tmp_path, joined(GAME), code) == [10, False]


@pytest.mark.parametrize(
    "addition",
    [
        "export default 1;",
        'export * from "../counter.js";',
        "eval('count');",
        "new URL('picture.png', import.meta.url);",
        "import(`./${count}.js`);",
        'import { gone } from "../counter.js";',
        "export { undeclared };",
        'export { loop } from "./pure.js";',
        "if (count) await 1;",
        "for await (const each of []);",
        r"\u0063ount;",
    ],
)
def test_a_module_that_would_behave_differently_is_not_joined(addition):
    assert joined(GAME | {"rules/pure.js": GAME["rules/pure.js"] + addition}) is None


def test_an_inline_script_keeps_the_names_that_the_page_calls():
    source = 'const a = "export b";\n/** Why. */\nexport function f(long) { return { long, a }; }'
    assert small_script(source) == 'let a="export b";function f(e){return{long:e,a}}'
