"""Exchanging two folders, which each operating system does its own way."""

import errno
import os
import sys
from pathlib import Path

_AT_FDCWD = -100
_RENAME_EXCHANGE = 2  # Linux's name. macOS calls the same flag RENAME_SWAP.


def exchange(first: Path, second: Path) -> None:
    """Swap two folders in one step, or raise OSError where the system cannot."""
    import ctypes

    library = None if sys.platform == "win32" else ctypes.CDLL(None, use_errno=True)
    one, other = os.fsencode(first), os.fsencode(second)
    if rename := getattr(library, "renameat2", None):
        failed = rename(_AT_FDCWD, one, _AT_FDCWD, other, _RENAME_EXCHANGE)
    elif rename := getattr(library, "renamex_np", None):
        failed = rename(one, other, _RENAME_EXCHANGE)
    else:
        raise OSError(errno.ENOSYS, os.strerror(errno.ENOSYS))
    if failed:
        code = ctypes.get_errno()
        raise OSError(code, os.strerror(code), str(second))
