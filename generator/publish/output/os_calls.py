"""Two things that each operating system does its own way: exchanging and locking folders."""

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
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


@contextmanager
def locked(folder: Path, on_wait: Callable[[], None]) -> Iterator[None]:
    """Hold a lock on the folder. It is released even if the process is killed."""
    with ExitStack() as stack:
        try:
            stack.enter_context(_folder_lock(folder, on_wait))
        except OSError:  # Windows, and network drives that cannot lock a folder.
            stack.enter_context(_file_lock(folder, on_wait))
        yield


@contextmanager
def _folder_lock(folder: Path, on_wait: Callable[[], None]) -> Iterator[None]:
    """Lock the folder itself. This works across users and containers, and leaves no file."""
    if sys.platform == "win32":
        raise OSError(errno.ENOSYS, os.strerror(errno.ENOSYS))
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            on_wait()
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def _file_lock(folder: Path, on_wait: Callable[[], None]) -> AbstractContextManager[object]:
    """Lock a file in the system's temporary folder, named by a hash of this folder's path."""
    import hashlib
    import tempfile

    import filelock

    name = hashlib.sha256(os.fsencode(os.path.normcase(folder))).hexdigest()[:16]
    lock = filelock.FileLock(Path(tempfile.gettempdir(), f"ordspill-{name}.lock"))
    try:
        return lock.acquire(blocking=False)
    except filelock.Timeout:
        on_wait()
        return lock.acquire()
