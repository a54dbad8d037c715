"""Whatever the coach says is true of its round. `python -m benchmarks.claims` checks far more."""

import random
import tomllib
from types import SimpleNamespace

import pytest

from generator.content.pages.figures import advised_openers
from generator.engine.clues import hard_mode_violation
from generator.engine.coach import search_width
from generator.engine.patterns import Lexicon
from generator.engine.solver import Solver
from generator.engine.tiles import TRIES
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.site import read_site
from tests.engine import both_coaches, claims
from tests.engine.both_coaches import (
    client_reports,
    client_reviews,
    python_reviews,
    suggested_words,
)

ENGINES = pytest.mark.parametrize("engine", [python_reviews, client_reviews])


@pytest.fixture(scope="module")
def site():
    return read_site(BUNDLED, Problems())


@pytest.fixture(scope="module")
def games(site):
    """Rounds of all kinds on a part of the English list: real words, and quick to search."""
    english, chance = site.lists["en"], random.Random(0)
    families = [word for word in english.answers if word.endswith(("ight", "atch", "ound", "ower"))]
    answers = sorted({*chance.sample(english.answers, 200), *families})
    accepted = sorted({*answers, *chance.sample(english.accepted, 600)})
    words = {"answers": answers, "accepted": answers, "vulgar": []}
    openings = {}
    for hard in (False, True):
        guess, cost = Solver(Lexicon(answers, []), hard=hard).opening(search_width)
        openings[hard] = {"word": answers[guess], "cost": cost}
    rounds = claims.seeded_rounds(answers, accepted, 150)
    trapped = SimpleNamespace(answers=families, accepted=accepted)
    rounds += [both_coaches.seeded_round(trapped, n, hard=n % 4 == 3) for n in range(50)]
    rounds += claims.outside_rounds(answers, accepted, 40)
    for each in rounds:
        each["opening"] = both_coaches.opening_for(each, openings[each["hard"]])
    return words, rounds, client_reports(words, rounds)


def test_every_sentence_is_true_of_its_round(games):
    said, untrue = claims.check(*games)
    assert untrue == []
    assert said.keys() >= {*claims.FAULTS, *claims.REASONS, *claims.CAPTIONS, *claims.LABELS}
    assert said.keys() >= {"little-gain", "own-unlisted"}


def test_the_check_finds_a_report_that_takes_our_answers_for_those_of_another_game(games):
    words, rounds, _ = games
    outside = [each for each in rounds if each.get("challenge")][:5]
    reports = client_reports(words, [each | {"challenge": False} for each in outside])
    assert claims.check(words, outside, reports)[1]


def test_the_check_finds_a_reason_that_belongs_to_another_turn(games):
    words, rounds, reports = games
    each, report = next(
        (each, report)
        for each, report in zip(rounds, reports, strict=True)
        if report["verdict"][-1]["key"] == "why-groups"
    )
    *start, reason = report["verdict"]
    wrong = report | {"verdict": [*start, reason | {"key": "why-only"}]}
    assert claims.check(words, [each], [wrong])[1] == [("why-only", each)]


def test_every_lesson_reason_and_habit_has_its_meaning_written_down():
    def declared(name):
        text = (BUNDLED / f"templates/messages/{name}.toml").read_text("utf-8")
        return {key: each for key, each in tomllib.loads(text).items() if isinstance(each, dict)}

    notes = {key.removeprefix("coach-"): each["note"] for key, each in declared("coach").items()}
    starts = ("Lesson", "Why", "In the verdict", "Opens the verdict")
    judgements = {key for key, note in notes.items() if note.startswith(starts)}
    assert judgements <= {*claims.LESSONS, *claims.VERDICTS} <= notes.keys()
    habits = {key for key in declared("progress") if key.startswith("habit-")}
    assert habits == {f"habit-{habit}" for habit in claims.HABITS}


def test_the_reference_reviews_those_rounds_alike_and_suggests_only_what_may_be_played(games):
    words, rounds, _ = games
    rounds = [each | {"challenge": index % 3 == 0} for index, each in enumerate(rounds[::2])]
    reviews = python_reviews(words, rounds)
    assert reviews == client_reviews(words, rounds)
    for each, found in zip(rounds, reviews, strict=True):
        assert suggested_words(found) <= {*words["accepted"], each["answer"]}
        for index, turn in enumerate(found["turns"] if each["hard"] else []):
            assert not hard_mode_violation(turn["best"], each["guesses"][:index], each["answer"])


def reports_on(site, list_id, *games, hard=False):
    """Return the reports on rounds that end with their answer."""
    opening = both_coaches.opening_of(site.analyses[list_id], hard=hard)
    rounds = [
        {"guesses": game.split(), "answer": game.split()[-1], "hard": hard, "opening": opening}
        for game in games
    ]
    return client_reports(both_coaches.words_of(site.lists[list_id]), rounds)


def keys(sentences):
    return [sentence["key"] for sentence in sentences]


def test_a_word_that_loses_fewer_rounds_is_called_safer(site):
    (report,) = reports_on(site, "en", "track equip sunny bully muddy mummy")
    reason = report["verdict"][-1]
    assert (reason["key"], reason["advised"]) == ("why-safer", "fudge")
    assert reason["numbers"] == {"count": 7, "yours": 5, "total": 8}


def test_a_word_that_never_loses_is_not_said_to_find_all_of_all(games):
    sentences = [said for report in games[2] for card in report["cards"] for said in card["lesson"]]
    safer = [said for said in sentences if said["key"] in ("why-safer", "why-safest")]
    finds_all = {
        (said["key"], said["numbers"]["count"] == said["numbers"]["total"]) for said in safer
    }
    assert finds_all == {("why-safer", False), ("why-safest", True)}


def test_the_reason_has_the_figures_of_the_bars(site):
    card = reports_on(site, "en", "heart lover prime grime")[0]["cards"][1]
    (reason,) = card["lesson"]
    assert (reason["key"], reason["numbers"]["yours"], reason["numbers"]["count"]) == (
        "why-groups",
        21,
        35,
    )
    assert [bar["caption"]["numbers"]["count"] for bar in card["bars"]] == [21, 35]


def test_groups_are_the_reason_only_where_they_decided(site):
    (card, _) = reports_on(site, "fr", "aimer theme", hard=True)[0]["cards"]
    assert keys(card["lesson"]) == ["why-smaller"]
    assert [bar["caption"]["numbers"]["count"] for bar in card["bars"]] == [55, 46]


def test_praise_explains_a_wide_gap_in_groups(site):
    lesson = reports_on(site, "fr", "aller fiche theme", hard=True)[0]["cards"][1]["lesson"]
    assert keys(lesson) == ["strong", "tested", "little-gain"]
    assert lesson[-1]["numbers"] == {"count": 54, "yours": 24}


def test_repeated_letters_are_not_blamed_if_the_advice_has_them_too(site):
    (reason,) = reports_on(site, "fr", "parmi verre goret")[0]["cards"][1]["lesson"]
    assert (reason["key"], reason["advised"]) == ("why-groups", "cense")


def test_no_weak_move_is_called_best_and_each_broken_clue_is_said(site):
    (report,) = reports_on(site, "en", "adieu mound quart burns usual sugar")
    assert keys(report["verdict"]) == ["worst", "why-only"]
    assert keys(report["cards"][3]["lesson"]) == ["knew", "why-could-win"]
    assert keys(report["cards"][4]["lesson"]) == ["one-left", "knew", "why-only"]


def test_a_coin_toss_that_was_lost_is_not_the_best_move(site):
    (report,) = reports_on(site, "en", "heart lover prime crime grime")
    assert keys(report["verdict"]) == ["worst", "why-groups"]


def test_exploring_with_poorer_letters_is_not_blamed_for_the_clue(site):
    (report,) = reports_on(site, "en", "slate round north")
    assert keys(report["verdict"]) == ["best-move", "worst-explored", "why-groups"]
    assert keys(report["cards"][1]["lesson"]) == ["explore", "why-groups"]
    assert report["cards"][1]["habits"] == ["exploring"]


@pytest.mark.parametrize("list_id", ["en", "fr", "nb"])
def test_the_coach_praises_what_the_strategy_page_teaches(site, list_id):
    word_list = site.lists[list_id]
    roles = word_list.settings.examples
    exploring, trap = reports_on(
        site,
        list_id,
        "{opener-1} {explore-guess} {explore-answer}".format_map(roles),
        "{trap-guess} {trap-probe} {trap-answer}".format_map(roles),
    )
    assert exploring["verdict"][0]["key"] in ("sound", "flawless")
    assert trap["turns"][1]["lesson"] == "probe"
    openers = {*site.figures[list_id].best_openers, *advised_openers(word_list)}
    games = [f"{word} {roles['trap-answer']}" for word in sorted(openers)]
    for hard in (False, True):
        for report in reports_on(site, list_id, *games, hard=hard):
            assert keys(report["cards"][0]["lesson"])[0] in ("opener", "strong")


@ENGINES
@pytest.mark.parametrize(
    ("list_id", "guesses", "answer", "challenge", "facts"),
    [
        ("en", "heart paste matte latte", "latte", False, {}),
        ("en", "adieu beach games table", "latte", False, {"reason": "could-win"}),
        ("en", "cloth color", "colon", True, {"couldWin": True}),
        ("en", "hoods looks", "books", True, {"skill": 99, "lesson": "toss-lost"}),
        ("nb", "rotte snuse vanne dynge fenge", "fenge", False, {"lesson": "gamble"}),
    ],
)
def test_rounds_that_are_easy_to_misjudge(site, engine, list_id, guesses, answer, challenge, facts):
    word_list = site.lists[list_id]
    each = {"guesses": guesses.split(), "answer": answer, "hard": False, "challenge": challenge}
    each["opening"] = both_coaches.opening_of(site.analyses[list_id], hard=False)
    (found,) = engine(both_coaches.words_of(word_list), [each])
    assert {name: found["turns"][-1][name] for name in facts} == facts
    assert suggested_words(found) <= {*word_list.familiar, answer}


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("list_id", ["en", "fr", "nb"])
def test_the_coach_wins_every_answer(site, list_id, hard):
    word_list = site.lists[list_id]
    solver = Solver(Lexicon(word_list.answers, word_list.familiar), hard=hard)
    opener = both_coaches.opening_of(site.analyses[list_id], hard=hard)["word"]
    played = list(solver.games(solver.start, solver.lexicon.numbers[opener], search_width))
    assert len(played) == len(word_list.answers)
    assert max(map(len, played)) <= TRIES


@ENGINES
def test_the_coach_finds_poule_in_hard_mode(site, engine):
    opening = both_coaches.opening_of(site.analyses["fr"], hard=True)
    each = {"guesses": ["poule"], "answer": "poule", "hard": True, "opening": opening}
    (found,) = engine(both_coaches.words_of(site.lists["fr"]), [each])
    assert found["coachGuesses"][-1] == "poule"
