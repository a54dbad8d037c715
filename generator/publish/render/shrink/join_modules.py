"""Joining main.js and all that it imports into one small file.

Modules that load later import from that file, so each of the joined ones runs once. A joined
module is also published at its own address, for the coach's worker, the articles and a site's own
scripts. There it is whole if it can run outside the game, and else passes on the copy in main.js.

Only the bundled modules are shortened. A site's own module goes in as it is written, and what it
imports is given the names that it expects. If that cannot be done, nothing is joined.
"""

import posixpath
import re
from collections import Counter
from collections.abc import Collection, Mapping
from functools import cached_property

from generator.publish.render.javascript import (
    Import,
    Script,
    imported_name,
    with_imports,
    without_exports,
)
from generator.publish.render.shrink.short_names import Names, as_text, shared_names
from generator.publish.render.shrink.tokens import Path, Variable, read_module

MAIN = "main.js"
_ONLY_IN_THE_GAME = "config.js"  # It reads the game's page, and fails anywhere else.
_ALSO_IN_ARTICLES = "offline.js"
# Has Chromium compile every function while the file downloads, and not when it is first called.
_COMPILE_AHEAD = "//# allFunctionsCalledOnLoad\n"
_WORD = re.compile(r"[\w$]+")

Exports = dict[str, dict[str, str]]
"""For each joined module, the short name under which main.js exports each of its exports."""


class _CannotJoinError(Exception):
    """Joined, the modules might do something else than they do one by one."""


def join_modules(scripts: Mapping[str, Script], own: Collection[str] = ()) -> dict[str, str] | None:
    """Return the text to publish for each module, or None if they cannot safely be joined.

    `own` names the modules that come from the site.
    """
    in_game = {name for name in scripts if _ONLY_IN_THE_GAME in with_imports(name, scripts)}
    outside = _used_outside_the_game(scripts, in_game)
    joined = _Joined(scripts, own)
    if outside.intersection(joined.own):  # A page might run both copies of it.
        return None
    try:
        code, exports = joined.code(), joined.exports
    except _CannotJoinError:
        return None
    texts = {}
    for name, script in scripts.items():
        if name in exports and (name in in_game or name in own):
            listed = ",".join(f"{short} as {export}" for export, short in exports[name].items())
            texts[name] = f'export{{{listed}}}from"{_path_to_main(name)}"'
        elif name in exports or name in outside:
            texts[name] = script.text
        else:
            lines = (_redirected(name, each, exports) for each in script.imports)
            texts[name] = "".join(lines) + script.body
    return texts | {MAIN: _COMPILE_AHEAD + code}


class _Joined:
    """main.js and all that it imports, with one name for each top-level variable."""

    def __init__(self, scripts: Mapping[str, Script], own: Collection[str]) -> None:
        self.scripts = scripts
        self.modules = {name: read_module(scripts[name].source) for name in _running_order(scripts)}
        self.own = [name for name in self.modules if name in own]
        self.globals = {name for module in self.modules.values() for name in module.globals}

    def code(self) -> str:
        """Return the one file."""
        # Two modules with the same text are read once, and so would share their variables.
        is_distinct = len(set(map(id, self.modules.values()))) == len(self.modules)
        if not is_distinct or not all(map(self.can_be_moved, self.modules)):
            raise _CannotJoinError
        pieces = []
        for variable, (other, export) in self.imported.items():
            if export == "*":
                listed = self.exports[other].items()
                getters = ",".join(f"get {each}(){{return {short}}}" for each, short in listed)
                pieces.append(f"let {self.names[variable]}={{{getters}}};")
        for name, module in self.modules.items():
            if name in self.own:
                pieces.append(f"\n{without_exports(self.scripts[name])}\n;")
            else:
                pieces.append(as_text(module, self.names, posixpath.dirname(name)))
        offered = {short: short for each in self.exports.values() for short in each.values()}
        for export, short in self.exports[MAIN].items():
            if offered.setdefault(export, short) != short:
                raise _CannotJoinError
        names = (a if a == b else f"{b} as {a}" for a, b in sorted(offered.items()))
        return f"{''.join(pieces)}export{{{','.join(names)}}}"

    def can_be_moved(self, name: str) -> bool:
        """Whether a module does the same inside main.js as in a file of its own."""
        module = self.modules[name]
        keeps_paths = name in self.own and any(isinstance(each, Path) for each in module.tokens)
        return not (
            module.needs_own_file
            or "eval" in module.globals
            or ("/" in name and (module.uses_own_address or keeps_paths))
        )

    @cached_property
    def imported(self) -> dict[Variable, tuple[str, str]]:
        """The module and the export, or "*", behind each variable that an `import` declares."""
        return {
            module.scopes[0].declared[local]: (imported_name(name, each.path), export)
            for name, module in self.modules.items()
            for each in self.scripts[name].imports
            for local, export in each.names.items()
        }

    def origin(self, variable: Variable, depth: int = 0) -> Variable:
        """Return the variable that another stands for, in the module that declares it."""
        name, export = self.imported.get(variable, ("", "*"))
        return variable if export == "*" else self.exported(name, export, depth + 1)

    def exported(self, name: str, export: str, depth: int = 0) -> Variable:
        """Return the variable behind an export, unless it is missing or goes round in a loop."""
        module = self.modules[name]
        if depth > len(self.modules) or export not in (*module.exports, *module.passed_on):
            raise _CannotJoinError
        if export in module.exports:
            return self.origin(module.exports[export], depth)
        path, export = module.passed_on[export]
        return self.exported(imported_name(name, path), export, depth + 1)

    def fixed_names(self) -> Names:
        """Return the names that the site's own modules use. Each must mean one thing everywhere."""
        pairs = {
            (self.origin(variable), written)
            for name in self.own
            for written, variable in self.modules[name].scopes[0].declared.items()
        }
        fixed = dict(pairs)
        if len(set(fixed.values()) - self.globals) != len(pairs):
            raise _CannotJoinError
        return fixed

    @cached_property
    def names(self) -> Names:
        declared = [v for each in self.modules.values() for v in each.scopes[0].declared.values()]
        uses: Counter[Variable] = Counter()
        for variable in declared:
            uses[self.origin(variable)] += variable.uses
        written = (word for name in self.own for word in _WORD.findall(self.scripts[name].text))
        taken = {*self.globals, *written, *self.modules[MAIN].exports}
        names = shared_names(uses, taken) | self.fixed_names()
        return {variable: names[self.origin(variable)] for variable in declared}

    @cached_property
    def exports(self) -> Exports:
        return {
            name: {
                export: self.names[self.exported(name, export)]
                for export in (*module.exports, *module.passed_on)
            }
            for name, module in self.modules.items()
        }


def _running_order(scripts: Mapping[str, Script]) -> list[str]:
    """Return main.js and all that it imports, in the order in which a browser runs them."""
    order, seen = [], set()

    def visit(name: str) -> None:
        seen.add(name)
        for each in scripts[name].imports:
            if (other := imported_name(name, each.path)) not in seen:
                visit(other)
        order.append(name)

    visit(MAIN)
    return order


def _used_outside_the_game(scripts: Mapping[str, Script], in_game: set[str]) -> set[str]:
    """Return what a worker or an article may load, which must not bring the game with it."""
    imported = {
        imported_name(name, each.path) for name in scripts for each in scripts[name].imports
    }
    entries = (scripts.keys() - imported - in_game - {MAIN}) | {_ALSO_IN_ARTICLES}
    return {name for entry in entries & scripts.keys() for name in with_imports(entry, scripts)}


def _redirected(importer: str, statement: Import, exports: Exports) -> str:
    """Return an import that takes from main.js whatever has been joined into it."""
    shorts = exports.get(imported_name(importer, statement.path), {})
    if not statement.names or not all(export in shorts for export in statement.names.values()):
        return statement.text
    listed = ",".join(f"{shorts[export]} as {local}" for local, export in statement.names.items())
    return f'import{{{listed}}}from"{_path_to_main(importer)}";'


def _path_to_main(importer: str) -> str:
    return ("../" * importer.count("/") or "./") + MAIN
