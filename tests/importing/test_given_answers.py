"""A table of answers gives the same list however it was saved, and bad rows are named."""

from datetime import date

import pytest

from generator.problems import RefusalError
from tests.importing.workbooks import ods, xlsx

DAY = date(2027, 3, 25)
ROWS = [
    ["word", "clue", "meaning", "date"],
    ["Mars", "Red, and cold", "a planet", DAY],
    ["comète", 'It has a "tail"', "", ""],
    ["date", "=A day", "", ""],
]
CSV = (
    'word,clue,meaning,date\nMars,"Red, and cold",a planet,2027-03-25\n'
    'comète,"It has a ""tail""",,\ndate,=A day,,\n'
)
TSV = "".join("\t".join(map(str, row)) + "\n" for row in ROWS)
SAVED = {
    "csv": CSV,
    "tsv": TSV,
    "semicolons": "sep=;\n" + TSV.replace("\t", ";"),
    "excel": CSV.replace("\n", "\r\n").encode("utf-8-sig"),
    "windows": CSV.encode("cp1252"),
    "mac": CSV.replace("\n", "\r").encode("mac-roman"),
    "utf-16": TSV.encode("utf-16"),
    "utf-16 unmarked": TSV.encode("utf-16-le"),
    "decomposed": CSV.replace("è", "e\u0300"),
    "titles": "Space,,,\nClass 5B,,,\n,,,\n" + CSV + ",,,\n",
    "other headings": CSV.replace("word,clue,meaning,date", "Term,Hint:,Definition,Date (any)"),
    "language heading": CSV.replace("word,", "English,"),
    "pasted from a chat": f"```csv\n{CSV}```\n",
    "bars": TSV.replace("\t", "|"),
    "title like a heading": "Vocabulary\n" + CSV,
    "numbered": "".join(f"{n or 'No.'},{x}\n" for n, x in enumerate(CSV.splitlines())),
    "xlsx": xlsx(Words=ROWS),
    "xlsx reordered": xlsx(Words=[[], ["Space"], *([None, *row[::-1]] for row in ROWS)]),
    "ods": ods(ROWS),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_every_way_of_saving_gives_the_same_list(run_import, data):
    found = run_import(answers=data)
    assert found.problems == []
    assert found.new.answers == {"mars": ["mars"], "comete": ["comète"], "date": ["date"]}
    assert found.clues == {
        "mars": "Red, and cold",
        "comete": 'It has a "tail"',
        "date": "=A day",
    }
    assert found.new.meanings == {"mars": "a planet"}
    assert found.new.pins == {DAY: "mars"}
    assert found.new.settings.lengths == range(4, 7)
    assert found.new.settings.any_letters == {4, 6}


@pytest.mark.parametrize(
    "data",
    [
        "date\nanswer\ntrue\n",
        "Words\nDATE\n\n answer \nTrue",
        "# Mine\n1. date\n2. answer\n3. true\n",
        xlsx(Words=[["date"], ["answer"], [True]]),
    ],
)
def test_a_plain_list_may_have_words_that_are_also_headings(run_import, data):
    found = run_import(answers=data)
    assert (list(found.new.answers), found.problems) == (["date", "answer", "true"], [])


def test_words_may_be_side_by_side(run_import):
    found = run_import(answers="mars, venus, black hole, earth")
    assert (list(found.new.answers), len(found.problems)) == (
        ["mars", "venus", "blackhole", "earth"],
        0,
    )


@pytest.mark.parametrize("mark", [",", ": ", " - ", "\t", ";", "|", " | "])
def test_without_a_header_the_text_after_a_word_is_its_clue(run_import, mark):
    found = run_import(answers=f"mars{mark}Red, dry, and cold\nvenus{mark}Hot\nmoon\n")
    assert found.clues == {"mars": "Red, dry, and cold", "venus": "Hot"}
    assert "column B as clue" in found.said


@pytest.mark.parametrize(
    ("language", "encoding", "words"),
    [
        ("pl", "cp1250", "śledź książka"),
        ("tr", "cp1254", "ışık ağaç güneş öğretmen kaşık yağmur"),
        ("sv", "mac-roman", "fågel kärna höst sjön träd"),
        ("fr", "cp1252", "ÉCOLE ANNÉE LIVRE MARCHÉ"),
        ("fr", "cp1252", "ÉTAT MAISON DÉBUT"),
        ("ru", "cp1251", "кошка книга"),
        ("ru", "koi8-r", "кошка книга собака"),
        ("el", "cp1253", "σπίτι ήλιος"),
    ],
)
def test_an_older_encoding_is_guessed_and_named(run_import, language, encoding, words):
    found = run_import(language, answers=words.replace(" ", "\n").encode(encoding))
    assert [first for first, *_ in found.new.answers.values()] == words.lower().split()
    assert "is not UTF-8" in found.said


@pytest.mark.parametrize(
    ("row", "cause", "is_kept"),
    [
        ("the northern lights,,,", "has 14 letters", False),
        ("Io,,,", "has 2 letters", False),
        ("R2D2,,,", "'2', which is not a letter", False),
        ("звезда 5,,,", "'5', which is not a letter.", False),
        ("звезда,,,", "not in the list's alphabet", False),
        (",A clue,,", "There is no word", False),
        ("MARS,,,", "in row 2 too", False),
        (f"venus,{'x' * 201},,", "201 characters", True),
        ("venus,#NAME?,,", "B5 was taken for a formula", True),
        ("venus,,,#N/A", "Cell D5", True),
        ("venus,,,2026-12-31", "before the game's first day", True),
        ("venus,,,2027-02-30", "not a whole date", True),
        ("venus,,,2027-03-25", 'already the date of "mars"', True),
        ("venus,Hot,bright,near,2027-04-01", "more cells than the header", True),
        ("bitch,,,", "may offend", True),
    ],
)
def test_what_cannot_be_used_is_named_with_its_row(run_import, row, cause, is_kept):
    found = run_import(answers=f"{CSV}{row}\n", first_day=date(2027, 1, 1))
    [problem] = found.problems
    assert (problem.line, problem.severity) == (5, "warning")
    assert cause in problem.cause
    assert len(found.new.answers) == 3 + is_kept
    assert (len(found.clues), found.new.pins) == (3, {DAY: "mars"})


@pytest.mark.parametrize(
    "written",
    [
        *("25/03/2027", "3/25/27", "25.3.2027", "2027/03/25", "2027-03-25 00:00:00", "46471"),
        *("25 March 2027", "Thursday, March 25, 2027", "25-Mar-27", "25. mars 2027", "20270325"),
    ],
)
def test_a_date_may_be_written_in_many_ways(run_import, written):
    assert run_import("nb", answers=f"word\tdate\nmars\t{written}").new.pins == {DAY: "mars"}


@pytest.mark.parametrize(
    ("written", "days", "order", "day"),
    [
        ("01/02/2027", "2027-02-01 .* or 2027-01-02", "month-first", date(2027, 1, 2)),
        ("1.2.27", "2027-02-01 .* or 2027-01-02", "day-first", date(2027, 2, 1)),
        ("27-01-20", "2020-01-27 .* or 2027-01-20", "year-first", date(2027, 1, 20)),
    ],
)
def test_an_unclear_date_is_never_guessed(run_import, written, days, order, day):
    text = f"word,date\nmars,{written}\n"
    with pytest.raises(RefusalError, match=f"row 2 can mean {days}.*\nGive --dates"):
        run_import(answers=text)
    assert run_import(answers=text, dates=order).new.pins == {day: "mars"}


def test_another_date_in_the_column_may_settle_the_order(run_import):
    pins = run_import(answers="word,date\nmars,01/02/27\nvenus,13/02/27").new.pins
    assert pins == {date(2027, 2, 1): "mars", date(2027, 2, 13): "venus"}


def test_meanings_may_be_in_another_script_than_the_words(run_import):
    found = run_import(answers="word;meaning\ndog;собака\nhouse;дом\n".encode("cp1251"))
    assert found.new.meanings == {"dog": "собака", "house": "дом"}


def test_an_open_quote_is_named_and_a_cell_may_have_two_lines(run_import):
    found = run_import(answers='word,clue\nfoot,"12 inches\nmars,red\ninch,1"\n')
    assert (found.new, [(x.line, x.kind) for x in found.problems]) == (None, [(2, "open-quote")])
    found = run_import(answers='word,clue\nmars,"Red\nand, at night, cold"\n')
    assert found.clues == {"mars": "Red and, at night, cold"}


def test_flashcards_are_read_as_their_file_declares(run_import):
    found = run_import(
        answers="#separator:Pipe\n#html:true\n#deck column:1\n#tags column:4\n"
        "Space|<b>mars</b>&nbsp;|Red,<br>and <i>cold</i> [sound:m.mp3]|sky\n"
        'Space|venus|"<img src=""v.png"">Hot &amp; near"|sky\n'
    )
    assert found.clues == {"mars": "Red, and cold", "venus": "Hot & near"}


def test_the_sheet_with_a_header_is_read_and_the_others_are_named(run_import):
    found = run_import(answers=xlsx(Notes=[["Read"], ["me"]], Words=ROWS))
    assert len(found.new.answers) == 3
    assert [each.cause for each in found.problems] == [
        'Only the sheet "Words" is read, and not "Notes".'
    ]


def test_a_length_keeps_only_the_words_that_have_it(run_import):
    found = run_import(answers=CSV, length=4)
    assert list(found.new.answers) == ["mars", "date"]
    assert [each.remedy for each in found.problems] == ["--length asks for 4."]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "has no words"),
        (xlsx(Words=ROWS)[:900], "cannot be opened as a spreadsheet"),
        (b"mars\nven\0us\n", "damaged, or is not text"),
        (b"%PDF-1.7\nmars\n", "is not text"),
        (b"{\\rtf1 mars\n", "formatted document"),
        (b"mars\n" * 20_001, "give it as --dictionary"),
        (b"mars,red\n" * 1_200_000, "is over 10 MB"),
        (b"mars," * 300_000, "line of over a million"),
    ],
    ids=["empty", "cut short", "null", "pdf", "rtf", "too long", "too large", "too wide"],
)
def test_a_file_that_is_no_list_is_refused(run_import, data, cause):
    with pytest.raises(RefusalError, match=cause):
        run_import(answers=data)


@pytest.mark.parametrize(
    "data", [CSV.encode().decode("cp1252"), "comète\n".encode() + "étoile\n".encode("cp1252")]
)
def test_garbled_letters_stop_the_import(run_import, data):
    found = run_import(answers=data)
    assert (found.new, found.problems[0].kind) == (None, "garbled-text")


def test_the_owner_may_name_the_encoding(run_import):
    found = run_import("ru", answers="кошка\nкнига".encode("koi8-r"), encoding="koi8-r")
    assert list(found.new.answers) == ["кошка", "книга"]
