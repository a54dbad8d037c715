"""What the coach says about a guess: its lesson, and why another guess was better."""

from collections.abc import Mapping
from dataclasses import dataclass

from generator.engine.solver import LOSS
from generator.engine.tiles import repeats_a_letter

TOP_MARK = 99

GOOD_SKILL = 90
"""A guess with at least this skill is praised. Only one with less is told of a better word."""

FEW_ANSWERS = 12
"""Up to this many possible answers count as few, and the report names them."""


@dataclass(frozen=True)
class Option:
    """What is known of a guess before its colours are seen.

    `groups` are the sizes of the groups into which it splits the possible answers, largest first.
    `left` is how many answers it leaves, summed over the possible answers. `tested` are its letters
    whose colours differ between those answers.
    """

    word: str
    cost: int
    could_win: bool
    groups: list[int]
    left: int
    tested: list[str]


@dataclass(frozen=True)
class Facts:
    """The player's guess and the coach's, at a turn with `count` possible answers.

    `wins` says how many of the answers are found within the round's tries after the player's guess,
    and after the coach's. It is None if they were not counted.
    """

    count: int
    is_first: bool
    is_last: bool
    won: bool
    breaks_clue: bool
    explores: bool
    skill: int
    player: Option
    coach: Option
    wins: list[int] | None


def lesson_of(facts: Facts) -> str | None:
    """Return the name of the guess's lesson. Some weak guesses have none, only a reason."""
    return _good_lesson(facts) if facts.skill >= GOOD_SKILL else _weak_lesson(facts)


def reason_of(facts: Facts) -> str | None:
    """Name the difference that made a weak guess cost more than the coach's.

    The coach's guess saves `LOSS` for each further round that it wins, one try for each further
    group that it makes, and one try if it could be the answer. A saving explains the gap in cost if
    it makes up half of it or more. If none does, the coach's groups are smaller on average, or just
    easier to solve.
    """
    if facts.skill >= GOOD_SKILL:
        return None
    player, coach = facts.player, facts.coach
    gap, more_groups = player.cost - coach.cost, len(coach.groups) - len(player.groups)
    more_wins = facts.wins[1] - facts.wins[0] if facts.wins else 0

    def explains_gap(saving: int) -> bool:
        return 2 * saving >= gap

    chance_explains_gap = (
        facts.is_last or facts.count == 2 or (more_groups <= 0 and explains_gap(1))
    )
    return _first_true(
        {
            "only": facts.count == 1,
            "safer": not facts.is_last and explains_gap(LOSS * more_wins),
            "could-win": coach.could_win and not player.could_win and chance_explains_gap,
            "apart": more_groups > 0 and coach.groups[0] == 1,
            "groups": more_groups > 0 and explains_gap(more_groups),
            "smaller": mean_left(coach) < mean_left(player),
            "easier": True,
        }
    )


def mean_left(option: Option) -> int:
    """Return how many answers a guess leaves on average, rounded as the report shows it."""
    count = sum(option.groups)
    return (2 * option.left + count) // (2 * count)


def _good_lesson(facts: Facts) -> str | None:
    count, player, coach = facts.count, facts.player, facts.coach
    return _first_true(
        {
            "only": facts.won and count == 1,
            "toss-won": facts.won and count == 2,
            "hit": facts.won,
            "toss-lost": player.could_win and count == 2,
            "last-try": player.could_win and facts.is_last,
            "opener": facts.is_first and facts.skill < TOP_MARK and player.left <= coach.left,
            "probe": facts.breaks_clue,
            "strong": True,
        }
    )


def _weak_lesson(facts: Facts) -> str | None:
    player, coach, few = facts.player, facts.coach, facts.count <= FEW_ANSWERS
    tells_less = len(player.groups) < len(coach.groups) and reason_of(facts) != "easier"
    return _first_true(
        {
            "gamble": facts.won,
            "one-left": facts.count == 1,
            "last-miss": facts.is_last,
            "explore": facts.explores and facts.count > 2,
            "twice": tells_less
            and not few
            and repeats_a_letter(player.word)
            and not repeats_a_letter(coach.word),
            "one-by-one": tells_less and few and player.could_win and not coach.could_win,
        }
    )


def _first_true(conditions: Mapping[str, bool]) -> str | None:
    return next((name for name, applies in conditions.items() if applies), None)
