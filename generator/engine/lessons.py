"""What the coach says about a guess: its lesson, and why another guess was better."""

from collections.abc import Mapping
from dataclasses import dataclass

from generator.engine.solver import LOSS
from generator.engine.tiles import tiles_of

TOP_MARK = 99

GOOD_SKILL = 90
"""A guess with at least this skill is praised. Only one with less is told of a better word."""

FEW_ANSWERS = 12
"""Up to this many possible answers count as few, and the report names them."""


@dataclass(frozen=True)
class Option:
    """What is known of a guess in a position before its colours are seen.

    `left` is the answers that it leaves, summed over the possible answers.
    """

    word: str
    cost: int
    could_win: bool
    groups: list[int]
    left: int
    tested: list[str]


@dataclass(frozen=True)
class Facts:
    """A guess, `mine`, beside the coach's, in a position with `count` possible answers.

    `wins` says how many answers each of the two goes on to find in time, where that was counted.
    """

    count: int
    is_first: bool
    is_last: bool
    won: bool
    breaks_clue: bool
    explores: bool
    skill: int
    mine: Option
    better: Option
    wins: list[int] | None


def lesson_of(facts: Facts) -> str | None:
    """Return the first lesson that applies. Of some weak guesses, the reason says it all."""
    return _good_lesson(facts) if facts.skill >= GOOD_SKILL else _weak_lesson(facts)


def reason_of(facts: Facts) -> str | None:
    """Name the difference that made a weak guess cost more than the coach's.

    Of the gap in cost, a lost round makes up `LOSS`, each further group one try, and the chance
    to win at once one try. The rest lies in how hard the groups are to solve.
    """
    if facts.skill >= GOOD_SKILL:
        return None
    mine, better = facts.mine, facts.better
    gap, more_groups = mine.cost - better.cost, len(better.groups) - len(mine.groups)
    more_wins = facts.wins[1] - facts.wins[0] if facts.wins else 0

    def decides(part: int) -> bool:
        return 2 * part >= gap

    chance_decides = facts.is_last or facts.count == 2 or (more_groups <= 0 and decides(1))
    return _first(
        {
            "only": facts.count == 1,
            "safer": not facts.is_last and decides(LOSS * more_wins),
            "could-win": better.could_win and not mine.could_win and chance_decides,
            "apart": more_groups > 0 and better.groups[0] == 1,
            "groups": more_groups > 0 and (decides(more_groups) or better.left < mine.left),
            "easier": True,
        }
    )


def _good_lesson(facts: Facts) -> str | None:
    count, mine, better = facts.count, facts.mine, facts.better
    return _first(
        {
            "only": facts.won and count == 1,
            "toss-won": facts.won and count == 2,
            "hit": facts.won,
            "toss-lost": mine.could_win and count == 2,
            "last-try": mine.could_win and facts.is_last,
            "opener": facts.is_first and facts.skill < TOP_MARK and mine.left <= better.left,
            "probe": facts.breaks_clue,
            "strong": True,
        }
    )


def _weak_lesson(facts: Facts) -> str | None:
    mine, better, few = facts.mine, facts.better, facts.count <= FEW_ANSWERS
    tells_less = len(mine.groups) < len(better.groups) and reason_of(facts) != "easier"
    return _first(
        {
            "gamble": facts.won,
            "one-left": facts.count == 1,
            "last-miss": facts.is_last,
            "explore": facts.explores and facts.count > 2,
            "twice": tells_less and not few and _variety(mine) < _variety(better),
            "one-by-one": tells_less and few and mine.could_win and not better.could_win,
        }
    )


def _variety(option: Option) -> int:
    return len(set(tiles_of(option.word)))


def _first(conditions: Mapping[str, bool]) -> str | None:
    return next((name for name, applies in conditions.items() if applies), None)
