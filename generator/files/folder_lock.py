"""Locking a folder, so that two commands do not change it at once."""

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path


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
