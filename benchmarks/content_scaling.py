"""Show that ten times the text costs about ten times the time, for awkward shapes too.

Run it as `python -m benchmarks.content_scaling`. It fails if a shape grows much faster.
"""

import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from generator.content.messages.po_file import read_po
from generator.content.pages.markup.lines import (
    MAX_BLOCK_CHARACTERS,
    MAX_BLOCK_LINES,
    MAX_NESTING,
)
from generator.content.pages.markup.parser import parse_page
from generator.problems import Problems

MAX_GROWTH = 15
NOTICEABLE_SECONDS = 0.02

# Each is repeated within one paragraph, up to the limit on a paragraph's size.
PARAGRAPHS = {
    "prose": "Some *plain* words and [a link](help.md). ",
    "directives": "{{ word opener-1 }} ",
    "open braces": "{{ a ",
    "brackets": "[a] ",
    "nested brackets": "[" * MAX_NESTING + "a" + "]" * MAX_NESTING,
    "open addresses": "[a](",
    "open tooltips": "[a](' ",
    "backticks": "`a ``b ",
    "asterisks": "*a **b ",
    "closed asterisks": "*a* ",
    "underscores": "_a __b ",
    "angle brackets": "<a <kbd> ",
    "comments": "` <!-- --> ",
    "escapes": "\\* &amp; ",
    "spaces in a heading": " " * 9,
    "list": "- a\n  - b\n",
    "dates": "1. mai\n17. mai\n",
    "runs of numbers": "5. a\n6. b\n",
    "bare addresses": "https://a.example/b, ",
    "one long address": "https://a.)",
    "tildes": "~~a ~b ",
    "closed tildes": "~~a~~ ",
    "line breaks": "a\\\n",
    "mixed lists": "- a\n1. B\n",
    "headings": "## A\n",
    "rules": "***\n",
    "quotations": "> a\nb\n",
    "table": "a|b\n-|-\n",
    "references": "[a]: b\nc\n",
}
# Each is repeated as a paragraph of its own, up to about 200 kB.
PAGES = {
    "paragraphs": "Some *plain* words, {{ word opener-1 }} and [a link](help.md).",
    "sections": "## The same heading\n\nText.",
    "loose list": "- An item\n\n  with more.",
    "deep lists": "".join(f"{'  ' * level}- a\n" for level in range(MAX_NESTING)),
    "code": "```\ncode\n```",
}


def parse(text: str) -> None:
    if parse_page(f"# Title\n\n{text}.", "en", Path("page.md"), Problems()) is None:
        raise SystemExit(f"Refused, although within the limits: {text[:40]!r}")


def read_catalog(text: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "messages.po")
        path.write_text(text, encoding="utf-8")
        read_po(path, Problems())


def seconds(read: Callable[[str], object], text: str) -> float:
    """Return the least processor time of three runs."""
    times = []
    for _ in range(3):
        start = time.process_time()
        read(text)
        times.append(time.process_time() - start)
    return max(min(times), 1e-6)


def compare(name: str, read: Callable[[str], None], make: Callable[[int], str], most: int) -> bool:
    """Print the times for a tenth of the most and for the most, and say if they are in step."""
    small, large = seconds(read, make(most // 10)), seconds(read, make(most // 10 * 10))
    print(f"{name:<22}{small * 1000:>9.1f}{large * 1000:>9.1f}{large / small:>8.1f}")
    return large < NOTICEABLE_SECONDS or large / small <= MAX_GROWTH


def entries(count: int) -> str:
    return "".join(f'#. Note\nmsgid "Text {index}"\nmsgstr "Tekst"\n\n' for index in range(count))


def main() -> None:
    print(f"{'shape':<22}{'1x, ms':>9}{'10x, ms':>9}{'growth':>8}")
    in_step = [compare("catalog", read_catalog, entries, 20_000)]
    for name, unit in PARAGRAPHS.items():
        lines = unit.count("\n")
        most = (MAX_BLOCK_LINES // lines if lines else MAX_BLOCK_CHARACTERS // len(unit)) - 1
        read = (lambda text: parse(f"## A{text}")) if "a heading" in name else parse
        in_step.append(compare(name, read, unit.__mul__, most))
    for name, unit in PAGES.items():
        in_step.append(compare(name, parse, f"{unit}\n\n".__mul__, 200_000 // len(unit)))
    refusal = seconds(lambda text: parse_page(text, "en", Path(), Problems()), "[" * 2_000_000)
    print(f"2 MB of brackets are refused in {refusal * 1000:.0f} ms.")
    sys.exit(0 if all(in_step) else 1)


if __name__ == "__main__":
    main()
