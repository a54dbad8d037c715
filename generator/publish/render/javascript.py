"""Reading the client's modules with a JavaScript parser, and taking out comments and indentation.

Line breaks are kept, so that no statement can run into the next. This is quick, and enough for what
loads late. `shrink/` does more for what the first guess needs.
"""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

from generator.files.text import read_text
from generator.problems import Problems

_JAVASCRIPT = Language(tree_sitter_javascript.language())
_MAYBE_COMMENT_OR_STRING = re.compile(rb"/(?=[/*])|`|\\\n")


@dataclass(frozen=True)
class Import:
    """A static import. `names` gives the export, or "*", behind each of its local names."""

    path: str
    names: Mapping[str, str]
    text: str


@dataclass(frozen=True)
class Script:
    """A module as written, its static imports, the rest without comments, and any syntax error."""

    source: str
    imports: tuple[Import, ...]
    body: str
    error_line: int | None

    @property
    def text(self) -> str:
        """The whole module without comments."""
        return "".join(each.text for each in self.imports) + self.body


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
    root = parse_tree(data)
    statements = [node for node in root.children if node.child_by_field_name("source")]
    first_line = [node for node in root.children[:1] if node.type == "hash_bang_line"]
    body = b"".join(_stripped_pieces(data, root, statements + first_line)).decode()
    return Script(source, tuple(map(_read_import, statements)), body, _error_line(root))


def without_exports(script: Script) -> str:
    """Return a module's code as it is written, but with no `import` statement and no `export`."""
    parts = []
    for node in parse_tree(script.body.encode()).children:
        if node.type == "export_statement":
            declaration = node.child_by_field_name("declaration")
            parts.append(text_of(declaration) if declaration else "")
        else:
            parts.append(text_of(node))
    return "\n".join(part if part.endswith(";") else f"{part};" for part in parts)


@lru_cache(maxsize=1024)
def imported_name(importer: str, path: str) -> str:
    """Return the name in `templates/client/` of the module that another imports by a path."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))


def parse_tree(data: bytes) -> Node:
    """Return the root of a module's syntax tree."""
    return Parser(_JAVASCRIPT).parse(data).root_node


def text_of(node: Node) -> str:
    """Return a part of a module as it is written."""
    return (node.text or b"").decode()


def _imports(name: str, scripts: Mapping[str, Script]) -> set[str]:
    return {imported_name(name, each.path) for each in scripts[name].imports}


def _read_import(statement: Node) -> Import:
    names = {}
    clauses = (node for node in statement.named_children if node.type == "import_clause")
    for part in (part for clause in clauses for part in clause.named_children):
        if part.type == "identifier":
            names[text_of(part)] = "default"
        for each in part.named_children:
            if each.type == "identifier":
                names[text_of(each)] = "*"
            elif each.type == "import_specifier":
                names[text_of(each.children[-1])] = text_of(each.children[0])
    path = text_of(statement.child_by_field_name("source") or statement)[1:-1]
    return Import(path, names, text_of(statement).removesuffix(";") + ";")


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


def _stripped_pieces(data: bytes, root: Node, imports: list[Node]) -> Iterator[bytes]:
    """Yield the code without imports, comments and indentation, and every string untouched."""
    position, code, has_string = 0, b"", False
    for span in sorted([*imports, *_comments_and_strings(data, root)], key=lambda n: n.start_byte):
        if span.start_byte < position:
            continue
        code += data[position : span.start_byte]
        text, position = data[span.start_byte : span.end_byte], span.end_byte
        if span.type == "comment":
            code += b"\n" if b"\n" in text else b" "
        elif span in imports:
            code += b";" if has_string or code.strip()[-1:] not in b";" else b""
        elif b"\n" in text:
            yield from (_unindent(code), text)
            code, has_string = b"", True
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
