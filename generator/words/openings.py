"""The coach's first guesses, found by letting it play every answer of one length."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from generator.words.progress import progress_bar

_SLOW_TO_PLAY = 30_000_000  # Answers times familiar words.


@dataclass(frozen=True)
class Opening:
    """The coach's first guess, and its cost as `engine.solver` counts it."""

    word: str
    cost: int


@lru_cache(maxsize=64)
def find_openings(
    answers: tuple[str, ...], familiar: tuple[str, ...], tries: int
) -> tuple[Opening, Opening, int]:
    """Return the coach's normal opening, its hard-mode opening and its total of tries.

    The result is cached because the preview server asks again after every save.
    """
    from generator.engine.coach import search_width
    from generator.engine.patterns import Lexicon
    from generator.engine.solver import Solver

    lexicon, shown = Lexicon(answers, familiar), is_slow_to_play(answers, familiar)
    with progress_bar("Finding the best opening (1 of 2)", "positions", shown=shown) as advance:
        solver = Solver(lexicon, tries=tries)
        solver.on_position = advance
        normal = solver.opening(search_width)
        total = sum(map(len, solver.games(solver.start, normal.guess, search_width)))
    with progress_bar("The same in hard mode (2 of 2)", "positions", shown=shown) as advance:
        solver = Solver(lexicon, hard=True, tries=tries)
        solver.on_position = advance
        hard = solver.opening(search_width)
    return (
        Opening(lexicon.words[normal.guess], normal.cost),
        Opening(lexicon.words[hard.guess], hard.cost),
        total,
    )


def is_slow_to_play(answers: Sequence[str], familiar: Sequence[str]) -> bool:
    """Tell whether finding the openings takes more than some seconds."""
    return len(answers) * len(familiar) > _SLOW_TO_PLAY
