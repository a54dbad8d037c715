"""Rounds whose reviews are worked out from docs/coach.md, and not by running the coach.

Both engines are held to them. Each threshold has a case on either side of it.
"""

from itertools import product

# Of four answers that differ in their first letter, playing
# them one by one takes 1 + 2 + 3 + 4 = 10 tries. BLMXX tells them apart, for 4 × 2 = 8, and a
# wasted try costs 4 more, 12. BATCH and then BLMXX take 1 + 3 × 3 = 10 as well.
_FOUR = {
    "answers": ["batch", "catch", "latch", "match"],
    "accepted": ["batch", "blmxx", "catch", "latch", "match", "qqqqq", "zzzzz"],
    "vulgar": [],
    "hard": False,
    "opening": {"word": "blmxx", "cost": 8},
}

FROM_THE_RULES = [
    {
        **_FOUR,
        "guesses": ["batch", "latch", "match"],
        "answer": "match",
        "turns": [
            # Halfway from 12 to 8. Three answers tie for the worst outcome: 99 × 1.5 / 4.
            {"before": 4, "after": 3, "skill": 49, "luck": 37, "best": "blmxx", "lesson": "trap"},
            # 1 + 2 + 3 tries, which the probe's 3 × 2 does not beat: 99 × 1 / 3 for two that tie.
            {"before": 3, "after": 2, "skill": 99, "luck": 33, "best": "latch", "proven": True},
            # The other answer would have left more, and this one ties with itself: 99 × 1.5 / 2.
            {"before": 2, "after": 0, "skill": 99, "luck": 74, "lesson": "toss-won"},
        ],
    },
    {
        **_FOUR,
        "guesses": ["zzzzz", "blmxx", "qqqqq", "catch"],
        "answer": "catch",
        "turns": [
            {"after": 4, "skill": 0, "luck": 50, "groups": [4], "bestGroups": [1, 1, 1, 1]},
            {"left": ["catch"], "skill": 99, "luck": 50, "proven": True},
            {"before": 1, "skill": 0, "best": "catch", "lesson": "not-an-answer"},
            {"after": 0, "skill": 99, "lesson": "only"},
        ],
    },
    {
        **_FOUR,
        "guesses": ["zzzzz", "qqqqq", "zzzzz", "qqqqq", "batch", "latch"],
        "answer": "match",
        # With two tries left, BLMXX costs 8, BATCH 4 + 3 + 2 × 20 = 47, and a wasted try
        # 4 + 4 + 3 × 20 = 68. That is 99 × 21 / 60 = 34 on one scale, and 0 on the other.
        "turns": [
            {},
            {},
            {},
            {},
            {"skill": 17},
            {"skill": 99, "proven": True, "lesson": "last-try"},
        ],
    },
    {
        **_FOUR,
        "vulgar": ["blmxx"],
        "opening": {"word": "batch", "cost": 10},
        "guesses": ["zzzzz", "blmxx", "latch"],
        "answer": "latch",
        # A vulgar word gets its due, but is not what the coach suggests.
        "turns": [{}, {"skill": 99, "best": "batch"}, {"lesson": "only"}],
    },
    {
        **_FOUR,
        "accepted": [*_FOUR["answers"], "blmxx", "zzzzz"],
        "vulgar": ["blmxx"],
        "opening": {"word": "batch", "cost": 10},
        "guesses": ["zzzzz", "blmxx"],
        "answer": "blmxx",
        # Nor when a friend sends it, and it would tell all five apart.
        "turns": [{"before": 5}, {"before": 5, "best": "batch", "lesson": "hit"}],
    },
]


def _second_guess(answers, guess, facts, *, answer=None, others=(), first=None):
    """Return a round that opens with ZZZZZ, which leaves every answer possible."""
    return {
        "answers": answers,
        "accepted": sorted({*answers, *others}),
        "vulgar": [],
        "hard": False,
        "opening": {"word": answers[0], "cost": 2 * len(answers) - 1},
        "guesses": ["zzzzz", guess],
        "answer": answer or answers[-1],
        "turns": [first or {}, facts],
    }


# Each of the first four places holds one of two letters, so any of these words tells all the
# others apart. Among n of them, an answer costs 2n - 1, any other word that tells them apart 2n,
# and a wasted try 3n - 1. That other word has the skill 99 × (n - 1) / n: 90 for 11, 89 for 10.
_PAIRED = ["".join(letters) for letters in product("ab", "cd", "ef", "gh", "s")]

# These differ in their first letter only, and each probe tests five of those letters.
_FAMILY = [first + "atch" for first in "bdefgijklmnop"]
_PROBES = ["bdefg", "ijklm"]

FROM_THE_RULES += [
    # A skill of 90 is good, and 89 is not. The Z of BDFHZ is known to be absent.
    _second_guess(_PAIRED[:11], "bdfhs", {"skill": 90, "lesson": "strong"}),
    _second_guess(_PAIRED[:10], "bdfhs", {"skill": 89, "lesson": "not-an-answer"}),
    _second_guess(_PAIRED[:11], "bdfhz", {"skill": 90, "lesson": "probe"}),
    _second_guess(_PAIRED[:10], "bdfhz", {"skill": 89, "lesson": "clue"}),
    # Twelve answers are few, and thirteen are not.
    _second_guess(_PAIRED[:12], "qqqqs", {"lesson": "not-an-answer"}, first={"left": _PAIRED[:12]}),
    _second_guess(_PAIRED[:13], "qqqqs", {"lesson": "twice"}, first={"left": [], "after": 13}),
    _second_guess(_PAIRED[:13], "qwxys", {"skill": 0, "lesson": "weaker"}),
    _second_guess(_FAMILY[:12], "batch", {"lesson": "trap"}, others=_PROBES),
    _second_guess(_FAMILY[:13], "batch", {"lesson": "weaker"}, others=_PROBES),
    # A win among one, two and three answers. Each other answer would have left more, and the
    # right one ties with itself: 99 × 0.5, 99 × 1.5 / 2 and 99 × 2.5 / 3, with halves rounded up.
    _second_guess(_PAIRED[:1], _PAIRED[0], {"luck": 50, "lesson": "only"}),
    _second_guess(_PAIRED[:2], _PAIRED[1], {"luck": 74, "lesson": "toss-won"}),
    _second_guess(_PAIRED[:3], _PAIRED[2], {"luck": 83, "lesson": "hit"}),
    # A miss among two, 99 × 0.5 / 2, and among three.
    _second_guess(_PAIRED[:2], _PAIRED[0], {"skill": 99, "luck": 25, "lesson": "toss-lost"}),
    _second_guess(_PAIRED[:3], _PAIRED[0], {"skill": 99, "luck": 33, "lesson": "strong"}),
    # With no probe, four of the family cost 10, and the lower bound is 3 × 4 - 2 - 1 = 9.
    _second_guess(_FAMILY[:4], "batch", {"skill": 99, "proven": False}),
    # An opener is not blamed for being no answer.
    {
        **_FOUR,
        "guesses": ["qwxyz"],
        "answer": "match",
        "turns": [{"skill": 0, "proven": False, "lesson": "weaker"}],
    },
]
