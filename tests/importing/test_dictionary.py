"""What a dictionary gives as guesses, and which of them the rules take as answers."""

from itertools import islice, product
from string import ascii_lowercase

import pytest

from generator.problems import RefusalError

AFF = "SET UTF-8\nNOSUGGEST !\nFORBIDDENWORD *\nSFX S Y 1\nSFX S 0 s .\n"
LATIN = "SET ISO8859-1\n"
HUGE = "9" * 5000
DIC = (
    "15\nhouse/S\nbread\nbook/S\nwrote\nParis\nNASAL\nFrank\nfrank\nbitch\nfuck/S\ncrude/!\n"
    "abaft\nnews/S\nnewss/*\nnaïve\n"
)


def test_all_forms_are_guesses_and_only_fair_words_are_answers(run_import):
    found = run_import(dictionary=DIC, aff=AFF, block="bread\n")
    assert found.new.answers == {"house": ["house"], "naive": ["naïve"]}
    assert " ".join(sorted(found.new.guesses)) == (
        "abaft bitch books bread crude frank fucks house naive wrote"
    )
    assert found.new.guesses["naive"] == ["naïve"]
    assert found.new.vulgar == {"bitch", "bread", "fucks"}
    notes = {word: note.text for word, note in found.new.notes.items()}
    assert notes["abaft"] == "It is not among the commonest words."
    assert notes["bitch"] == "It is on a block list."
    assert notes["crude"] == "It is marked in the dictionary as rude or odd."
    assert notes["frank"] == "It is probably a name or an abbreviation."
    assert notes["wrote"] == "It is not a dictionary form."
    assert "        3  is on a block list" in found.said
    assert "WARNING" not in found.said
    assert found.new.settings.any_letters == set()


def test_the_report_has_nothing_that_does_not_apply(run_import):
    said = run_import(dictionary="word,count,class\nhouse,90,noun\nwater,80,noun\n").said
    assert 'Not used: "class".\n' in said
    assert said.endswith("Answers kept: 2.")


@pytest.mark.system
@pytest.mark.parametrize(
    ("language", "words", "answers"),
    [
        ("de", "Wolke Texas Peter Hunde lesen Cloud", {"wolke": ["Wolke"], "lesen": ["lesen"]}),
        ("tr", "kitap bekle evler tunus", {"kitap": ["kitap"]}),
        ("sv", "fågel bitch", {"fågel": ["fågel"]}),
    ],
)
def test_names_commands_and_borrowed_insults_are_no_answers(run_import, language, words, answers):
    found = run_import(language, dictionary=words.replace(" ", "\n"))
    assert found.new.answers == answers
    assert len(found.new.guesses) == len(words.split())


@pytest.mark.parametrize(
    "text",
    [
        "kanin 5\nhúsið 1200000\nfiski 90000\n",
        "word,count\nkanin,5\nhúsið,1200000\nfiski,90000\ntotal,1290005\n",
        "5 kanin\n1200000 húsið\n90000 fiski\n",
        'word,count\nkanin,5\nhúsið,"1,200,000"\nfiski,"90,000"\n',
        "KANIN;5\nHÚSIÐ;1.200.000\nFISKI;90.000\n",
        "kanin\t1,2e-7\nhúsið\t0,02\nfiski\t0,001\n",
        "1\thúsið\n2\tfiski\n3\tkanin\n",
        "word;rank\nkanin;900\nhúsið;4\nfiski;70\n",
    ],
)
def test_a_lists_own_frequencies_rank_its_words(run_import, text):
    found = run_import("fo", dictionary=text)
    assert list(found.new.answers) == ["húsið", "fiski", "kanin"]
    assert "UNFILTERED" not in found.said


def test_rows_that_cannot_be_used_are_named(run_import):
    said = run_import("fo", dictionary="word,count\nfiski,9\nkanin,n/a\nto orð,4\n").said
    assert "not one word of letters: 'to orð' in row 4." in said
    assert "no number: 'kanin' in row 3." in said


def test_without_frequencies_the_answers_are_called_unfiltered(run_import):
    words = "fiski\nhúsið\nkanin\n"
    assert "UNFILTERED" in run_import("fo", dictionary=words).said
    found = run_import("fo", dictionary=words, frequencies="kanin\nfiski\n")
    assert list(found.new.answers) == ["kanin", "fiski"]


def test_with_answers_a_dictionary_gives_the_guesses_of_their_lengths(run_import):
    new = run_import(dictionary=DIC, aff=AFF, answers="mars\nsaturn\nneptunian\n").new
    assert list(new.answers) == ["mars", "saturn", "neptunian"]
    assert sorted(new.guesses) == ["book", "fuck", "houses", "news"]
    assert new.settings.any_letters == {9}


def test_a_length_with_more_forms_than_a_list_can_accept_takes_any_letters(run_import):
    """The first entries make 160,000 forms of five letters."""
    pairs = list(map("".join, islice(product(ascii_lowercase, repeat=2), 400)))
    aff = AFF + "SFX X Y 400\n" + "".join(f"SFX X 0 {pair} .\n" for pair in pairs)
    dic = "402\n" + "".join(f"q{pair}/X\n" for pair in pairs) + "house\nbook/S\n"
    new = run_import(dictionary=dic, aff=aff).new
    assert new.settings.any_letters == {5}
    assert "house" in new.answers
    assert "books" not in new.guesses


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("declared", ["UTF-8", "ISO8859-1"])
def test_a_pair_saved_again_in_another_encoding_is_the_same(run_import, encoding, declared):
    aff = f"SET {declared}\r\nSFX S Y 1\r\nSFX S 0 ið .\r\n".encode(encoding)
    new = run_import("fo", dictionary="2\r\nhús/S\r\nfiski\r\n".encode(encoding), aff=aff).new
    assert sorted(new.guesses) == ["fiski", "húsið"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"dictionary": DIC}, "half of a Hunspell dictionary"),
        ({"dictionary": DIC, "aff": "SET UTF-8\nFLAG odd\n"}, 'aff:2: "odd" is not a type of flag'),
        ({"dictionary": DIC, "aff": ""}, "is empty"),
        ({"dictionary": DIC, "aff": AFF, "length": 11}, "no word of that length"),
        ({"dictionary": "1\nhouse/ő\n", "aff": LATIN}, 'dic:2: The flag "ő" is not in'),
        *(
            ({"dictionary": DIC, "aff": f"{LATIN}{line}\n"}, 'aff:2: The flag "ő" is not in')
            for line in ("SFX ő Y 1", "SFX S 0 s/ő .", "NOSUGGEST ő", "AF ő")
        ),
        ({"dictionary": DIC, "aff": "SET hex\n"}, 'aff:1: The encoding "hex" is not known'),
        ({"dictionary": DIC, "aff": f"SFX S Y {HUGE}\n"}, "aff:1: A number of 5,000 digits"),
        ({"dictionary": f"1\nhouse/{HUGE}\n", "aff": AFF}, "dic:2: A number of 5,000 digits"),
        ({"dictionary": f"1\nhouse\t{HUGE}\n", "aff": AFF}, "dic:2: A number of 5,000 digits"),
        ({"dictionary": "a\n" * 1_000_001, "aff": AFF}, "over 1,000,000 lines"),
    ],
)
def test_an_unusable_dictionary_is_refused(run_import, options, cause):
    with pytest.raises(RefusalError, match=cause):
        run_import(**options)


@pytest.mark.parametrize(("entries", "rules"), [(1, 70), (50, 20)])
def test_rules_that_make_too_many_forms_are_refused(run_import, entries, rules):
    """Each entry has over `rules` cubed forms: too many for one entry, or for all together."""
    aff = "".join(
        f"{kind} Y {rules}\n" + f"{kind} 0 {added} .\n" * rules
        for kind, added in (("PFX P", "a"), ("SFX A", "b/B"), ("SFX B", "c"))
    )
    with pytest.raises(RefusalError, match='too many forms to list, of words such as "cat"'):
        run_import(dictionary="cat/AP\n" * entries, aff=aff, length=9)


def test_a_script_without_capitals_has_answers(run_import):
    found = run_import("he", dictionary="שולחן\nתמונה\nספרים\nישראל\n")
    assert sorted(found.new.answers.values()) == [["שולחן"], ["תמונה"]]


def test_everyday_words_are_not_taken_for_names_or_insults(run_import):
    words = "paese donna amico pesce Fiore fiore luigi cazzo negro"
    new = run_import("it", dictionary=words.replace(" ", "\n")).new
    assert sorted(new.answers) == ["amico", "donna", "fiore", "paese", "pesce"]
    assert (new.vulgar, new.guesses.keys() & {"negro"}) == ({"cazzo"}, set())


@pytest.mark.parametrize("kind", ["dictionary", "answers"])
def test_a_block_list_in_another_script_counts_as_missing(run_import, kind):
    assert "no block list" in run_import("kab", **{kind: "ⴰⵅⵅⴰⵎ\nⴰⵔⴳⴰⵣ\n"}).said
    assert "no block list" not in run_import("en", **{kind: "house\n"}).said


def test_a_slur_of_any_length_is_no_guess(run_import):
    new = run_import(dictionary="chicken\nwetback\n", length=7).new
    assert list(new.guesses) == ["chicken"]
