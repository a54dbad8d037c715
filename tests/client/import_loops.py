"""Fails if the client's folders import each other in a loop. `python run.py lint` runs it.

A module at the top of `templates/client/` counts as a folder of its own. Imports that run later,
with `import()`, count too. Those in JSDoc, which only name types, do not.
"""

import posixpath
import sys
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter

import tree_sitter_javascript
from tree_sitter import Language, Parser, Query, QueryCursor

from generator.locations import BUNDLED

JAVASCRIPT = Language(tree_sitter_javascript.language())
IMPORTED_PATHS = Query(
    JAVASCRIPT,
    """(import_statement source: (string (string_fragment) @path))
    (export_statement source: (string (string_fragment) @path))
    (call_expression function: (import) arguments: (arguments (string (string_fragment) @path)))""",
)


def find_loop(client):
    """Return the folders of one loop, each of which imports the next, or None."""
    imports = defaultdict(set)
    for file in client.rglob("*.js"):
        name = file.relative_to(client)
        tree = Parser(JAVASCRIPT).parse(file.read_bytes())
        for node in QueryCursor(IMPORTED_PATHS).captures(tree.root_node).get("path", ()):
            path = posixpath.normpath(posixpath.join(name.parent.as_posix(), node.text.decode()))
            imports[name.parts[0]] |= {path.partition("/")[0]} - {name.parts[0]}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1][::-1]
    return None


if __name__ == "__main__":
    if loop := find_loop(BUNDLED / "templates/client"):
        sys.exit(f"The client has a loop of imports: {' imports '.join(loop)}.")
    print("The client's folders import each other in one direction only.")
