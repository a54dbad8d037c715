"""A progress bar for the figures of a list so large that they take a while."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(
    title: str, unit: str, total: int | None = None, *, shown: bool
) -> Iterator[Callable[[int], object]]:
    """Give a function to call with each amount of work done. A log gets a line now and then."""
    if not shown:
        yield lambda _: None
        return
    from tqdm import tqdm

    seconds = 0.2 if sys.stderr.isatty() else 15
    with tqdm(desc=title, total=total, unit=f" {unit}", mininterval=seconds) as progress:
        yield progress.update
