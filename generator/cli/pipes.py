"""Output that goes to a reader who may stop reading, as `head` does."""

import errno
import io
import sys
from typing import Any, TextIO

_READER_GONE = (errno.EPIPE, errno.EINVAL)  # A closed pipe gives EINVAL on Windows.


class _Pipe(io.FileIO):
    """Acts as if everything had been written, once the reader has gone."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno not in _READER_GONE:
                raise
            return len(data)


def ignore_broken_pipes() -> None:
    """Drop output once a pipe is closed, so the command finishes and exits with its real status."""
    if sys.stdout is sys.__stdout__ and sys.__stdout__:
        sys.stdout = _ignoring_broken_pipe(sys.__stdout__)
    if sys.stderr is sys.__stderr__ and sys.__stderr__:
        sys.stderr = _ignoring_broken_pipe(sys.__stderr__)


def _ignoring_broken_pipe(stream: TextIO) -> TextIO:
    if stream.isatty():
        return stream
    pipe = io.BufferedWriter(_Pipe(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(pipe, stream.encoding, stream.errors, line_buffering=True)
