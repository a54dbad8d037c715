"""Joining main.js and all that it imports into one small file.

Modules that load later import from that file, so each of the joined ones runs once. A joined
module is also published at its own address, for the coach's worker, the articles and a site's own
scripts. There it is whole if it can run outside the game, and else passes on the copy in main.js.
"""

import posixpath
from collections import Counter
from collections.abc import Mapping

from generator.publish.render.javascript import Import, Script, imported_name, with_imports
from generator.publish.render.shrink.short_names import as_text, shared_names
from generator.publish.render.shrink.tokens import Module, Variable, read_module

MAIN = "main.js"
_ONLY_IN_THE_GAME = "config.js"  # It reads the game's page, and fails anywhere else.
_ALSO_IN_ARTICLES = "offline.js"

Exports = dict[str, dict[str, str]]
"""For each joined module, the short name under which main.js exports each of its exports."""


def join_modules(scripts: Mapping[str, Script]) -> dict[str, str] | None:
    """Return the text to publish for each module, or None if a site's own cannot be joined."""
    modules = {name: read_module(scripts[name].source) for name in _running_order(scripts)}
    if not all(_can_be_joined(name, scripts[name], modules) for name in modules):
        return None
    code, exports = _joined(scripts, modules)
    in_game = {name for name in scripts if _ONLY_IN_THE_GAME in with_imports(name, scripts)}
    outside = _used_outside_the_game(scripts, in_game)
    texts = {}
    for name, script in scripts.items():
        if name in modules and name in in_game:
            listed = ",".join(f"{short} as {export}" for export, short in exports[name].items())
            texts[name] = f'export{{{listed}}}from"{_path_to_main(name)}"'
        elif name in modules or name in outside:
            texts[name] = script.text
        else:
            lines = (_redirected(name, each, exports) for each in script.imports)
            texts[name] = "".join(lines) + script.body
    return texts | {MAIN: code}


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


def _origin(
    name: str, export: str, scripts: Mapping[str, Script], modules: Mapping[str, Module]
) -> Variable:
    """Return the variable behind an export, in the module that declares it."""
    module = modules[name]
    if export in module.passed_on:
        path, export = module.passed_on[export]
        return _origin(imported_name(name, path), export, scripts, modules)
    variable = module.exports[export]
    for each in scripts[name].imports:
        if (export := each.names.get(variable.name, "*")) != "*":
            return _origin(imported_name(name, each.path), export, scripts, modules)
    return variable


def _can_be_joined(name: str, script: Script, modules: Mapping[str, Module]) -> bool:
    module = modules[name]
    wanted = [(each.path, export) for each in script.imports for export in each.names.values()]
    return not (
        module.has_other_exports
        or "eval" in module.globals
        or (module.uses_own_address and "/" in name)
        or any(
            export not in ("*", *_export_names(modules[imported_name(name, path)]))
            for path, export in (*wanted, *module.passed_on.values())
        )
    )


def _export_names(module: Module) -> list[str]:
    return [*module.exports, *module.passed_on]


def _joined(scripts: Mapping[str, Script], modules: Mapping[str, Module]) -> tuple[str, Exports]:
    origins: dict[Variable, Variable] = {}
    namespaces: dict[Variable, str] = {}
    for name, module in modules.items():
        for each in scripts[name].imports:
            for local, export in each.names.items():
                variable, other = module.scopes[0].declared[local], imported_name(name, each.path)
                if export == "*":
                    namespaces[variable] = other
                else:
                    origins[variable] = _origin(other, export, scripts, modules)

    uses: Counter[Variable] = Counter()
    for module in modules.values():
        for variable in module.scopes[0].declared.values():
            uses[origins.get(variable, variable)] += variable.uses
    taken = {name for module in modules.values() for name in module.globals}
    names = shared_names(uses, {*taken, *_export_names(modules[MAIN])})
    names |= {variable: names[origin] for variable, origin in origins.items()}
    exports = {
        name: {each: names[_origin(name, each, scripts, modules)] for each in _export_names(module)}
        for name, module in modules.items()
    }

    pieces = []
    for variable, other in namespaces.items():
        getters = (f"get {export}(){{return {short}}}" for export, short in exports[other].items())
        pieces.append(f"const {names[variable]}={{{','.join(getters)}}};")
    pieces += (as_text(each, names, posixpath.dirname(name)) for name, each in modules.items())
    listed = sorted({short for each in exports.values() for short in each.values()})
    listed += (f"{short} as {export}" for export, short in exports[MAIN].items())
    return f"{''.join(pieces)}export{{{','.join(listed)}}}", exports


def _used_outside_the_game(scripts: Mapping[str, Script], in_game: set[str]) -> set[str]:
    """Return what a worker or an article may load, which must not bring the game with it."""
    imported = {
        imported_name(name, each.path) for name in scripts for each in scripts[name].imports
    }
    entries = (scripts.keys() - imported - in_game) | {_ALSO_IN_ARTICLES}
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
