"""Doing a piece of work on another processor core, while this process goes on with its own."""

import os
import pickle
import sys
import threading
from collections.abc import Callable
from typing import NoReturn, TypeVar

T = TypeVar("T")


def meanwhile(work: Callable[[], T]) -> Callable[[], T]:
    """Start the work in a copy of this process, and return a function that waits for its result.

    If no copy can safely be made, or the work fails there, that function does the work itself. So
    an error is always raised here, as if there had been no copy. The work must write nothing.
    """
    if sys.platform != "linux" or threading.active_count() > 1 or len(os.sched_getaffinity(0)) < 2:
        return work
    reader, writer = os.pipe()
    pipe = os.fdopen(reader, "rb")
    try:
        if not (child := os.fork()):
            pipe.close()
            _work_and_exit(work, writer)
    except OSError:  # The system has no room for another process.
        pipe.close()
        return work
    finally:
        os.close(writer)

    def result() -> T:
        with pipe:
            data = pipe.read()
        _, status = os.waitpid(child, 0)
        return work() if status else pickle.loads(data)

    return result


def _work_and_exit(work: Callable[[], object], writer: int) -> NoReturn:
    try:
        with os.fdopen(writer, "wb") as pipe:
            pickle.dump(work(), pipe)
        os._exit(0)
    finally:
        os._exit(1)
