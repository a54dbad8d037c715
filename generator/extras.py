"""The libraries of the optional extras, which only some commands need."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from generator.problems import RefusalError

INSTALL = '`pip install "ordspill[import]"`, or `pip install ".[import]"` in a checkout'


def library(name: str) -> Any:
    """Return a module of the extra `ordspill[import]`, or say how to install it."""
    try:
        return import_module(name)
    except ImportError:
        raise RefusalError(f"This needs an optional extra. Install it with {INSTALL}.") from None


def is_installed(*names: str) -> bool:
    """Tell whether these packages are there, for work that can do without them."""
    return all(find_spec(name) for name in names)
