"""Rounds whose reviews are worked out from the rules, and not by running the coach.

Both engines are held to them. Each threshold has a case on either side of it.
"""

from itertools import product

from generator.engine.tiles import TRIES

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
            {
                "before": 4,
                "after": 3,
                "skill": 49,
                "luck": 37,
                "best": "blmxx",
                "lesson": "one-by-one",
            },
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
            {"before": 1, "skill": 0, "best": "catch", "lesson": "one-left", "reason": "only"},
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
            {"skill": 17, "reason": "safer", "wins": [2, 4]},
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

_TWO_FAMILIES = [first + rest for first in "bdf" for rest in ("atch", "iore")]

FROM_THE_RULES += [
    # A skill of 90 is good, and 89 is not. The Z of BDFHZ is known to be absent.
    _second_guess(_PAIRED[:11], "bdfhs", {"skill": 90, "lesson": "strong", "reason": None}),
    _second_guess(_PAIRED[:10], "bdfhs", {"skill": 89, "lesson": None, "reason": "could-win"}),
    _second_guess(_PAIRED[:11], "bdfhz", {"skill": 90, "lesson": "probe"}),
    _second_guess(_PAIRED[:10], "bdfhz", {"skill": 89, "reason": "could-win"}),
    # Twelve answers are few, and thirteen are not.
    _second_guess(_PAIRED[:12], "qqqqs", {"lesson": None}, first={"left": _PAIRED[:12]}),
    _second_guess(_PAIRED[:13], "qqqqs", {"lesson": "twice"}, first={"left": [], "after": 13}),
    _second_guess(_PAIRED[:13], "qwxys", {"skill": 0, "lesson": None}),
    _second_guess(_FAMILY[:12], "batch", {"lesson": "one-by-one"}, others=_PROBES),
    _second_guess(_FAMILY[:13], "batch", {"lesson": None}, others=_PROBES),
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
    # AQQQZ uses the absent Z, and makes two groups where an answer makes ten.
    _second_guess(
        _PAIRED[:10],
        "aqqqz",
        {"tested": ["a"], "bestTested": [*"aceg"], "reason": "apart"},
    ),
    # These share their letters, and CDEAB has each where no answer does: all five turn yellow.
    _second_guess(["abcde", "abced", "badce"], "cdeab", {"groups": [3], "reason": "apart"}),
    # Of four, BDQQQ makes three groups and costs 9, and BATCH makes two and costs 10.
    _second_guess(_FAMILY[:4], "batch", {"best": "bdqqq", "reason": "groups"}, others=["bdqqq"]),
    # BDEFG makes six groups of the 12, and BATCH two, but that is less than half of what it saves.
    # It leaves (5 + 7 × 7) / 12 answers on average, and BATCH 11 × 11 / 12.
    _second_guess(
        _FAMILY[:12],
        "batch",
        {"best": "bdefg", "reason": "smaller", "meansLeft": [10, 5]},
        others=_PROBES,
    ),
    # A win is no excuse: BATCH costs 10 and the probe 8, as above.
    {
        **_FOUR,
        "guesses": ["batch"],
        "answer": "batch",
        "turns": [{"skill": 49, "lesson": "gamble", "reason": "apart", "bestTested": [*"blm"]}],
    },
    # On the last try, telling the answers apart is worth nothing.
    {
        **_FOUR,
        "guesses": [*["zzzzz"] * (TRIES - 1), "blmxx"],
        "answer": "match",
        "turns": [*[{}] * (TRIES - 1), {"skill": 0, "lesson": "last-miss", "reason": "could-win"}],
    },
    # Both probes make two groups. AQQQQ leaves each family whole, to be tried one by one:
    # 6 + 2 × 6 = 18 tries. BQQQQ leaves two and four, which an answer tells apart: 6 + 3 + 7 = 16.
    # That would be a skill of 66, but as an opener AQQQQ leaves fewer: 9 + 9 against 4 + 16.
    {
        "answers": _TWO_FAMILIES,
        "accepted": [*_TWO_FAMILIES, "bqqqq"],
        "vulgar": [],
        "hard": False,
        "opening": {"word": "bqqqq", "cost": 16},
        "guesses": ["aqqqq"],
        "answer": "batch",
        "turns": [{"skill": 90, "lesson": "opener", "reason": None}],
    },
    # With one family of four, AQQQQ leaves 16 + 1 and BQQQQ only 4 + 9. They cost 5 + 10 + 1 and
    # 5 + 3 + 6 tries, and a wasted try 19: 99 × 3 / 5.
    {
        "answers": [*_FAMILY[:4], "biore"],
        "accepted": [*_FAMILY[:4], "biore", "bqqqq"],
        "vulgar": [],
        "hard": False,
        "opening": {"word": "bqqqq", "cost": 14},
        "guesses": ["aqqqq"],
        "answer": "batch",
        "turns": [{"skill": 59, "lesson": None, "reason": "easier"}],
    },
    # A second guess explores if it sets the S aside for five new letters, and not if it has a Z.
    *(
        _second_guess(_PAIRED[:10], guess, {"lesson": lesson}) | {"guesses": ["zzzzs", guess]}
        for guess, lesson in (("aqwxy", "explore"), ("aqwxz", None))
    ),
    # A word that the coach would not suggest is judged on its merit: BLMXX costs 8, and BATCH 10.
    {
        **_FOUR,
        "accepted": _FOUR["answers"],
        "opening": {"word": "batch", "cost": 10},
        "guesses": ["blmxx"],
        "answer": "match",
        "turns": [{"skill": 99, "best": "batch", "lesson": "strong", "reason": None}],
    },
    # In a challenge, WOOKS and ROOKS fit the clues, and count as answers beside POOKS. No word of
    # the list tells the three apart. On any other day, a word that is no answer cannot win.
    *(
        {
            **_FOUR,
            "accepted": _FOUR["answers"],
            "opening": {"word": "batch", "cost": 10},
            "challenge": challenge,
            "guesses": ["zooks", "wooks", "rooks", "pooks"],
            "answer": "pooks",
            "turns": [{}, first, second, {"lesson": "only"}],
        }
        for challenge, first, second in (
            (True, {"before": 3, "skill": 99}, {"skill": 99, "lesson": "toss-lost"}),
            (False, {"before": 1, "skill": 0}, {"skill": 0, "lesson": "one-left"}),
        )
    ),
]
