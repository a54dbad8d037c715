"""Giving variables short names, and writing a module's tokens out as text."""

import posixpath
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from itertools import count, product

from generator.publish.render.shrink.tokens import Module, Name, Variable, read_module

# Every function's variables get the same few letters, in the same order, which gzip likes.
_LOCAL_LETTERS = "etnroisa"
_LETTERS = _LOCAL_LETTERS + "lcdupmhfgbvywkxjqzABCDEFGHIJKLMNOPQRSTUVWXYZ_$"
_KEYWORDS = frozenset(("as", "do", "if", "in", "of", "for", "let", "new", "try", "var"))

Names = dict[Variable, str]


@lru_cache(maxsize=64)
def small_script(source: str) -> str:
    """Return a module that imports nothing as a plain script.

    The names at its top level stay, because the page calls them.
    """
    module = read_module(source)
    names = {variable: name for name, variable in module.scopes[0].declared.items()}
    return as_text(module, names)


def shared_names(uses: Counter[Variable], taken: Collection[str]) -> Names:
    """Name the top-level variables of modules that are joined. The most used get the shortest."""
    free = (name for name in _all_names() if name not in taken and name not in [*_LOCAL_LETTERS])
    return {variable: name for (variable, _), name in zip(uses.most_common(), free, strict=False)}


def as_text(module: Module, top_level: Mapping[Variable, str], folder: str = "") -> str:
    """Return a module's code. If it is moved to the top from a `folder`, its paths follow."""
    # `eval` may use any variable, by a name that is only known when it runs.
    names = top_level if "eval" in module.globals else _with_local_names(module, top_level)
    pieces = []
    for token in module.tokens:
        if isinstance(token, str):
            pieces.append(token)
        elif isinstance(token, Name):
            written = token.variable.name
            name = names.get(token.variable, written)
            pieces.append(f"{written}:{name}" if token.is_shorthand and name != written else name)
        else:
            pieces.append(f'"./{posixpath.normpath(posixpath.join(folder, token.path))}"')
    return "".join(pieces)


def _with_local_names(module: Module, top_level: Mapping[Variable, str]) -> Names:
    names = dict(top_level)
    for scope in module.scopes[1:]:
        if not scope.declared:
            continue
        taken = {names[variable] for variable in scope.borrowed} | module.globals
        if scope.follows_parameters and scope.parent:
            taken |= {names[variable] for variable in scope.parent.declared.values()}
        free = (name for name in _all_names() if name not in taken)
        names.update(zip(scope.declared.values(), free, strict=False))
    return names


def _all_names() -> Iterator[str]:
    yield from _LETTERS
    for length in count(2):
        for letters in product(_LETTERS, repeat=length):
            if (name := "".join(letters)) not in _KEYWORDS:
                yield name
