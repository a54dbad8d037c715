"""Output that goes to a reader who may stop reading, as `head` does."""

import errno
import io
import sys
from typing import Any, TextIO

_READER_GONE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second.


class _Pipe(io.FileIO):
    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno not in _READER_GONE:
                raise
            return len(data)


def outlast_readers() -> None:
    """Let the command finish its work, and exit with its own status, when nobody reads on."""
    if sys.stdout is sys.__stdout__ and sys.__stdout__:
        sys.stdout = _outlasting(sys.__stdout__)
    if sys.stderr is sys.__stderr__ and sys.__stderr__:
        sys.stderr = _outlasting(sys.__stderr__)


def _outlasting(stream: TextIO) -> TextIO:
    if stream.isatty():
        return stream
    pipe = io.BufferedWriter(_Pipe(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(pipe, stream.encoding, stream.errors, line_buffering=True)
