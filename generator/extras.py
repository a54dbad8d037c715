"""The libraries of the optional extra `import`, which only some commands need."""

from importlib import import_module
from typing import Any

from generator.problems import RefusalError

_INSTALL = '`pip install "ordspill[import]"`, or `pip install ".[import]"` in a checkout'


def library(name: str) -> Any:
    """Return a module that comes with the extra, or say how to install it."""
    try:
        return import_module(name)
    except ImportError:
        remedy = f"Install it with {_INSTALL}."
        raise RefusalError(f"This needs an optional extra. {remedy}") from None
