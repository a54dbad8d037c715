"""Rewriting scripts so that they run on a page that was opened from disk.

There a browser loads no module from a file. So `templates/from-disk/loader.js` is given the text of
each one, and the modules find each other through it.
"""

import json
import re

from tree_sitter import Node

from generator.publish.render.javascript import imported_name, parse_tree, text_of

_MAYBE_AN_ADDRESS = re.compile(rb"\b(?:import|export|location\.replace)\b")


def relinked(source: bytes, path: str) -> bytes:
    """Return a script that is in the file `path` of the site, with its addresses rewritten."""
    root = parse_tree(source)
    words = (root.descendant_for_byte_range(*f.span()) for f in _MAYBE_AN_ADDRESS.finditer(source))
    changes = [change for word in words if word and (change := _change(word, path))]
    for node, text in sorted(changes, key=lambda change: -change[0].start_byte):
        source = source[: node.start_byte] + text.encode() + source[node.end_byte :]
    return source


def _change(word: Node, path: str) -> tuple[Node, str] | None:
    if word.type == "member_expression" and text_of(word) == "location.replace":
        return word, "fromDisk.goTo"
    if word.type not in ("import", "export") or not (parent := word.parent):
        return None
    if parent.type == "import":
        return parent, f"fromDisk.importer({json.dumps(path)})"
    if parent.type == "meta_property":
        return parent, f"fromDisk.meta({json.dumps(path)})"
    if address := parent.child_by_field_name("source"):
        return address, json.dumps(imported_name(path, text_of(address)[1:-1]))
    return None
