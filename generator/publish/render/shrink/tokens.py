"""Turning a module into the fewest tokens that mean the same, with each name tied to its variable.

Nothing is reordered or worked out. Comments, spaces and needless punctuation are left out, and a
run of `const` and `let` becomes one `let`.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from tree_sitter import Node

from generator.publish.render.javascript import parse_tree, text_of


@dataclass(eq=False)
class Variable:
    """A declared name, or a global of the browser."""

    name: str
    uses: int = 0


@dataclass(eq=False)
class Scope:
    """A block or function: what it declares, and the variables from outside it that it uses."""

    parent: "Scope | None" = None
    declared: dict[str, Variable] = field(default_factory=dict)
    borrowed: set[Variable] = field(default_factory=set)
    is_function_body: bool = False
    follows_parameters: bool = False


@dataclass(eq=False)
class Name:
    """A place where a variable is named. In `{ name }` it is the name of a property too."""

    variable: Variable
    is_shorthand: bool


@dataclass(eq=False)
class Path:
    """The quoted path in `import("./dialogs/menu.js")`."""

    path: str


Token = str | Name | Path


@dataclass(frozen=True)
class Module:
    """A module's code without `import` statements and `export`. Outer scopes come first.

    `passed_on` gives the path and the name behind each `export { name } from "path"`. A module
    `needs_own_file` if it waits at its top level, or exports or spells a name in an unusual way.
    """

    tokens: list[Token]
    scopes: list[Scope]
    globals: frozenset[str]
    exports: dict[str, Variable]
    passed_on: dict[str, tuple[str, str]]
    uses_own_address: bool
    needs_own_file: bool


_FUNCTIONS = (
    *("function_declaration", "generator_function_declaration", "function_expression"),
    *("generator_function", "arrow_function", "method_definition"),
)
_END_IN_SEMICOLON = (
    *("expression_statement", "return_statement", "throw_statement", "break_statement"),
    *("continue_statement", "debugger_statement", "do_statement", "field_definition"),
)
_SHORTHANDS = ("shorthand_property_identifier", "shorthand_property_identifier_pattern")
_PATTERN_FIELDS = {
    "pair_pattern": "value",
    "assignment_pattern": "left",
    "object_assignment_pattern": "left",
    "variable_declarator": "name",
}

# Side by side, these would be read as one operator, or as the start of a comment or an HTML tag.
_KEEP_APART = frozenset(("++", "--", "//", "/*", "<!", "</", "->"))


@lru_cache(maxsize=128)
def read_module(source: str) -> Module:
    """Read a module that has no syntax error."""
    return _Reader().read(parse_tree(source.encode()))


class _Reader:
    def __init__(self) -> None:
        self.tokens: list[Token] = []
        self.scopes = [Scope(is_function_body=True)]
        self.names: list[tuple[Name, Scope]] = []
        self.exports: dict[str, str] = {}
        self.passed_on: dict[str, tuple[str, str]] = {}
        self.uses_own_address = self.needs_own_file = False
        self.readers: dict[str, Callable[[Node, Scope], None]] = {
            **dict.fromkeys(("comment", "html_comment", "hash_bang_line"), lambda *_: None),
            **dict.fromkeys(("identifier", *_SHORTHANDS), self.name),
            **dict.fromkeys(("string", "regex", "number"), self.literal),
            **dict.fromkeys(("statement_block", "switch_body", "for_statement"), self.block),
            **dict.fromkeys(("lexical_declaration", "variable_declaration"), self.declaration),
            **dict.fromkeys(("class", "class_declaration"), self.class_),
            **dict.fromkeys(_FUNCTIONS, self.function),
            **dict.fromkeys(_END_IN_SEMICOLON, self.statement),
            **dict.fromkeys(("}", ")", "]"), self.closing_bracket),
            "empty_statement": self.empty_statement,
            "template_string": self.template,
            "for_in_statement": self.for_in,
            "catch_clause": self.catch,
            "import_statement": self.import_statement,
            "export_statement": self.export_statement,
            "await_expression": self.await_expression,
            "import": self.dynamic_import,
            "meta_property": self.meta_property,
        }
        self.paths: set[Node] = set()
        self.end_of_let: tuple[Scope, int] | None = None

    def read(self, root: Node) -> Module:
        top = self.scopes[0]
        self.visit_all(root.children, top)
        found = self.tie_names()
        exports = {name: top.declared[v] for name, v in self.exports.items() if v in top.declared}
        has_escape = any("\\" in name for name in (*found, *top.declared))
        return Module(
            list(_spaced(self.tokens)),
            self.scopes,
            found,
            exports,
            self.passed_on,
            self.uses_own_address,
            self.needs_own_file or has_escape or len(exports) < len(self.exports),
        )

    def tie_names(self) -> frozenset[str]:
        """Give each name its variable, and return the names that are declared nowhere."""
        found = set()
        for use, start in self.names:
            name, passed = use.variable.name, []
            scope: Scope | None = start
            while scope and name not in scope.declared:
                passed.append(scope)
                scope = scope.parent
            if scope is None:
                found.add(name)
                continue
            use.variable = scope.declared[name]
            use.variable.uses += 1
            for each in passed:
                each.borrowed.add(use.variable)
        return frozenset(found)

    def visit_all(self, nodes: list[Node], scope: Scope) -> None:
        for node in nodes:
            kind = node.type
            if kind in self.readers and (node.is_named or kind in "})]"):
                self.readers[kind](node, scope)
            elif node.child_count:
                self.visit_all(node.children, scope)
            else:
                self.tokens.append("let" if kind == "const" else text_of(node))

    def new_scope(self, parent: Scope) -> Scope:
        self.scopes.append(Scope(parent))
        return self.scopes[-1]

    def declare(self, pattern: Node | None, scope: Scope, keyword: str = "let") -> None:
        while keyword == "var" and not scope.is_function_body and scope.parent:
            scope = scope.parent
        parameters = scope.parent.declared if keyword == "var" and scope.parent else {}
        for name in _names_in(pattern):
            if name not in scope.declared and name not in parameters:
                scope.declared[name] = Variable(name)

    def name(self, node: Node, scope: Scope) -> None:
        use = Name(Variable(text_of(node)), node.type != "identifier")
        self.tokens.append(use)
        self.names.append((use, scope))

    def literal(self, node: Node, _scope: Scope) -> None:
        text = text_of(node)
        if node in self.paths:
            self.tokens.append(Path(text[1:-1]))
        elif node.type == "string":
            self.tokens.append(text)
        else:
            # A word after a regular expression would join its flags, and a dot would join a number.
            after = _next_token(node)
            joining = (".", "in", "instanceof") if node.type == "number" else ("in", "instanceof")
            self.tokens.append(text + " " if after in joining else text)

    def template(self, node: Node, scope: Scope) -> None:
        data, position = node.text or b"", 0
        for part in node.children:
            if part.type == "template_substitution":
                self.tokens.append(data[position : part.start_byte - node.start_byte + 2].decode())
                self.visit_all(part.children[1:-1], scope)
                position = part.end_byte - node.start_byte - 1
        self.tokens.append(data[position:].decode())

    def closing_bracket(self, node: Node, _scope: Scope) -> None:
        last, bracket = self.tokens[-1], node.type
        is_hole = last == "," and self.tokens[-2] in (",", "[")
        if (last == "," and not is_hole) or (last == ";" and bracket == "}"):
            self.tokens.pop()
        self.tokens.append(bracket)

    def empty_statement(self, node: Node, _scope: Scope) -> None:
        parent = node.parent
        is_in_head = parent and parent.type == "for_statement" and node.next_sibling
        self.tokens.append(";" if is_in_head else "{}")

    def statement(self, node: Node, scope: Scope) -> None:
        self.visit_all(node.children, scope)
        after = node.next_sibling if node.type == "field_definition" else None
        if self.tokens[-1] != ";" and not (after and after.type == ";"):
            self.tokens.append(";")

    def block(self, node: Node, scope: Scope) -> None:
        self.visit_all(node.children, self.new_scope(scope))

    def declaration(self, node: Node, scope: Scope) -> None:
        keyword = node.children[0].type
        self.declare(node, scope, keyword)
        if keyword == "var":
            self.statement(node, scope)
            return
        if self.end_of_let == (scope, len(self.tokens)):
            self.tokens[-1] = ","
        else:
            self.tokens.append("let")
        self.visit_all([part for part in node.children[1:] if part.type != ";"], scope)
        self.tokens.append(";")
        self.end_of_let = (scope, len(self.tokens))

    def for_in(self, node: Node, scope: Scope) -> None:
        inner = self.new_scope(scope)
        self.needs_own_file |= node.children[1].type == "await" and _is_outside_functions(node)
        if keyword := node.child_by_field_name("kind"):
            self.declare(node.child_by_field_name("left"), inner, keyword.type)
        self.visit_all(node.children, inner)

    def await_expression(self, node: Node, scope: Scope) -> None:
        self.needs_own_file |= _is_outside_functions(node)
        self.visit_all(node.children, scope)

    def class_(self, node: Node, scope: Scope) -> None:
        inner = scope if node.type == "class_declaration" else self.new_scope(scope)
        self.declare(node.child_by_field_name("name"), inner)
        self.visit_all(node.children, inner)

    def function(self, node: Node, scope: Scope) -> None:
        name = node.child_by_field_name("name")
        if name and node.type != "method_definition":
            scope = scope if node.type.endswith("declaration") else self.new_scope(scope)
            self.declare(name, scope)
        parameters = node.child_by_field_name("parameters") or node.child_by_field_name("parameter")
        inner, parts = self.new_scope(scope), node.children
        self.declare(parameters, inner)
        start = next(index for index, part in enumerate(parts) if part == parameters)
        self.visit_all(parts[:start], scope)
        listed = [each for each in parts[start].named_children if each.type != "comment"]
        if node.type == "arrow_function" and [each.type for each in listed] == ["identifier"]:
            parts = [*parts[:start], *listed, *parts[start + 1 :]]
        self.with_body(parts[start:], inner, is_function=True)

    def catch(self, node: Node, scope: Scope) -> None:
        inner = self.new_scope(scope)
        self.declare(node.child_by_field_name("parameter"), inner)
        self.with_body(node.children, inner, is_function=False)

    def with_body(self, parts: list[Node], parameters: Scope, *, is_function: bool) -> None:
        for part in parts:
            if part.type == "statement_block":
                body = self.new_scope(parameters)
                body.is_function_body, body.follows_parameters = is_function, True
                self.visit_all(part.children, body)
            else:
                self.visit_all([part], parameters)

    def import_statement(self, node: Node, scope: Scope) -> None:
        self.declare(node, scope)

    def export_statement(self, node: Node, scope: Scope) -> None:
        declaration, source = map(node.child_by_field_name, ("declaration", "source"))
        if any(part.type in ("default", "*", "namespace_export") for part in node.children):
            self.needs_own_file = True
        elif declaration:
            names = _names_in(declaration.child_by_field_name("name") or declaration)
            self.exports |= {name: name for name in names}
            self.visit_all([declaration], scope)
        else:
            listed = (each for part in node.named_children for each in part.named_children)
            for each in (each for each in listed if each.type == "export_specifier"):
                local, name = text_of(each.children[0]), text_of(each.children[-1])
                if source:
                    self.passed_on[name] = (text_of(source)[1:-1], local)
                else:
                    self.exports[name] = local

    def dynamic_import(self, node: Node, _scope: Scope) -> None:
        arguments = node.next_named_sibling
        path = arguments.named_child(0) if arguments else None
        if path and path.type == "string" and text_of(path)[1] == ".":
            self.paths.add(path)
        else:
            self.uses_own_address = True
        self.tokens.append("import")

    def meta_property(self, node: Node, _scope: Scope) -> None:
        self.uses_own_address |= text_of(node).startswith("import")
        self.tokens.append(text_of(node))


def _next_token(node: Node) -> str:
    if after := node.next_sibling:
        return _next_token(after) if after.type == "comment" else after.type
    return _next_token(node.parent) if node.parent else ""


def _is_outside_functions(node: Node) -> bool:
    parent = node.parent
    return parent is None or (parent.type not in _FUNCTIONS and _is_outside_functions(parent))


def _names_in(pattern: Node | None) -> Iterator[str]:
    """Yield the names that a declaration, an import or a list of parameters declares."""
    if pattern is None:
        return
    if pattern.type == "identifier" or pattern.type in _SHORTHANDS:
        yield text_of(pattern)
    elif pattern.type == "import_specifier":
        yield from _names_in(pattern.named_children[-1])
    elif pattern.type in _PATTERN_FIELDS:
        yield from _names_in(pattern.child_by_field_name(_PATTERN_FIELDS[pattern.type]))
    else:
        for part in pattern.named_children:
            yield from _names_in(part)


def _spaced(tokens: list[Token]) -> Iterator[Token]:
    """Yield the tokens, with a space wherever two would run together."""
    last = ";"
    for token in tokens:
        text = token if isinstance(token, str) else "a" if isinstance(token, Name) else '"'
        pair = last + text[0]
        if pair in _KEEP_APART or (_is_in_word(last) and _is_in_word(text[0])):
            yield " "
        yield token
        last = text[-1]


@lru_cache(maxsize=256)
def _is_in_word(character: str) -> bool:
    return character.isalnum() or character in "_$\\" or not character.isascii()
