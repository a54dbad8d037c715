"""The libraries of the optional extras, which only some commands need."""

from importlib import import_module
from typing import Any

from generator.problems import RefusalError


def install_command(extra: str) -> str:
    """Return how to install an extra, for a message."""
    return f'`pip install "ordspill[{extra}]"`, or `pip install ".[{extra}]"` in a checkout'


def library(name: str, extra: str = "import") -> Any:
    """Return a module that comes with an extra, or say how to install it."""
    try:
        return import_module(name)
    except ImportError:
        remedy = f"Install it with {install_command(extra)}."
        raise RefusalError(f"This needs an optional extra. {remedy}") from None
