"""Reading the client's modules with a JavaScript parser, and making them smaller.

Only comments and indentation are removed; with them, the game would be well over its size limit.
Line breaks are kept, so that no statement can run into the next.
"""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

from generator.problems import Problems
from generator.textfile import read_text

_JAVASCRIPT = Language(tree_sitter_javascript.language())
_MAYBE_COMMENT_OR_STRING = re.compile(rb"/(?=[/*])|`|\\\n")


@dataclass(frozen=True)
class Script:
    """A module: its text without comments, its static imports, and the line of any syntax error."""

    text: str
    imports: tuple[str, ...]
    error_line: int | None


def read_scripts(files: Mapping[str, Path], problems: Problems) -> dict[str, Script]:
    """Return the modules of `templates/client/` by their name there."""
    paths = {
        name.removeprefix("client/"): path
        for name, path in files.items()
        if name.startswith("client/") and name.endswith(".js")
    }
    scripts = {name: parse_script(read_text(path, problems) or "") for name, path in paths.items()}
    for name, script in scripts.items():
        if script.error_line:
            cause = "This is not valid JavaScript."
            problems.error(paths[name], script.error_line, "script", cause, "Correct the syntax.")
        for missing in _imports(name, scripts) - scripts.keys():
            cause = f'This imports "{missing}", which is not in templates/client/.'
            problems.error(paths[name], 1, "script", cause, "Correct the name, or add the file.")
    return scripts


def with_imports(entry: str, scripts: Mapping[str, Script]) -> list[str]:
    """Return a module's name, and the names of all that it imports, directly or indirectly."""
    names = [entry]
    for name in names:
        names += sorted(_imports(name, scripts).difference(names))
    return names


@lru_cache(maxsize=256)
def parse_script(source: str) -> Script:
    """Parse a module."""
    data = source.encode()
    root = _parse(data)
    sources = (node.child_by_field_name("source") for node in root.children)
    imports = tuple(data[n.start_byte + 1 : n.end_byte - 1].decode() for n in sources if n)
    return Script(b"".join(_stripped_pieces(data, root)).decode(), imports, _error_line(root))


def as_classic(script: Script) -> str:
    """Return a module that imports nothing as a plain script, by dropping each `export`."""
    data = script.text.encode()
    parts = (node.child_by_field_name("declaration") or node for node in _parse(data).children)
    return "\n".join(data[part.start_byte : part.end_byte].decode() for part in parts)


def _imports(name: str, scripts: Mapping[str, Script]) -> set[str]:
    folder = posixpath.dirname(name)
    return {posixpath.normpath(posixpath.join(folder, path)) for path in scripts[name].imports}


def _parse(data: bytes) -> Node:
    return Parser(_JAVASCRIPT).parse(data).root_node


def _comments_and_strings(data: bytes, root: Node) -> Iterator[Node]:
    """Yield the comments, and the strings that may hold a line break.

    A regular expression finds the likely places, and the parser says what is really there. That is
    much faster than a tree-sitter query.
    """
    position = 0
    while found := _MAYBE_COMMENT_OR_STRING.search(data, position):
        node, position = root.descendant_for_byte_range(*found.span()), found.end()
        if node and node.type in ("`", "escape_sequence"):
            node = node.parent
        if node and node.type in ("comment", "template_string", "string"):
            yield node
            position = node.end_byte


def _stripped_pieces(data: bytes, root: Node) -> Iterator[bytes]:
    """Yield the code without comments and indentation, and every string untouched."""
    position, code = 0, b""
    for span in _comments_and_strings(data, root):
        code += data[position : span.start_byte]
        text, position = data[span.start_byte : span.end_byte], span.end_byte
        if span.type == "comment":
            code += b"\n" if b"\n" in text else b" "
        elif b"\n" in text:
            yield from (_unindent(code), text)
            code = b""
        else:
            code += text
    yield _unindent(code + data[position:])


def _unindent(code: bytes) -> bytes:
    """Trim every line and drop the empty ones, but keep a line break at either end."""
    first, *rest = (line.strip() for line in code.split(b"\n"))
    return b"\n".join([first, *filter(None, rest[:-1]), *rest[-1:]])


def _error_line(node: Node) -> int | None:
    if not node.has_error:
        return None
    while faulty := [child for child in node.children if child.has_error or child.is_missing]:
        node = faulty[0]
    return node.start_point.row + 1
