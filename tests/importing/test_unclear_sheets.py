"""What a sheet does not make clear is asked about or named, and is never played in silence."""

from datetime import date
from io import BytesIO
from zipfile import ZipFile

import pytest
import xlsxwriter

from generator.files.workbooks import read_workbook
from generator.importing.cells import Reading
from generator.importing.given_answers import read_answer_sheet
from generator.importing.questions import QuestionError
from generator.problems import Problems, RefusalError
from tests.importing.workbooks import ods, xlsx

ROWS = [["word", "clue"], ["mars", "Red"], ["Moons", ""], ["titan", "Hazy"], ["venus", "Hot"]]


def lines_and_kinds(found):
    return [(each.line, each.kind) for each in found.problems]


def excel(change):
    file = BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        change(sheet)
        for index, row in enumerate(ROWS):
            sheet.write_row(index, 0, row)
    return file.getvalue()


def rewritten(data, old, new):
    """Return a workbook with a text replaced in its XML."""
    file, original = BytesIO(), ZipFile(BytesIO(data))
    with ZipFile(file, "w") as archive:
        for name in original.namelist():
            archive.writestr(name, original.read(name).replace(old.encode(), new.encode()))
    return file.getvalue()


MOONS = 'office:value-type="string"><text:p>Moons'
ROW, CELL, TABLE = "<table:table-row", "<table:table-cell", '<table:table table:name="Sheet1">'
COLLAPSED = 'table:visibility="collapse"'
HIDDEN_ROW = {
    "xlsx": excel(lambda sheet: sheet.set_row(2, None, None, {"hidden": True})),
    "ods": rewritten(ods(ROWS), f"{ROW}>{CELL} {MOONS}", f"{ROW} {COLLAPSED}>{CELL} {MOONS}"),
}
HIDDEN_COLUMN = {
    "xlsx": excel(lambda sheet: sheet.set_column("B:XFD", None, None, {"hidden": True})),
    "ods": rewritten(
        ods(ROWS), TABLE, f"{TABLE}<table:table-column/><table:table-column {COLLAPSED}/>"
    ),
}
MERGED = {
    "xlsx": excel(lambda sheet: sheet.merge_range("A3:B3", "")),
    "ods": rewritten(ods(ROWS), MOONS, f'table:number-columns-spanned="2" {MOONS}'),
}


@pytest.mark.parametrize("kind", HIDDEN_ROW)
def test_hidden_cells_are_left_out_and_named(run_import, kind):
    found = run_import(answers=HIDDEN_ROW[kind])
    assert list(found.new.answers) == ["mars", "titan", "venus"]
    assert [each.cause for each in found.problems] == ["Hidden rows are left out: 3."]
    found = run_import(answers=HIDDEN_COLUMN[kind])
    assert (len(found.new.answers), found.clues) == (4, {})
    assert [each.cause for each in found.problems] == ["Hidden columns are left out: B."]


def test_a_workbooks_filtered_rows_are_still_there_for_a_review(tmp_path):
    assert (3, ["Moons"]) in read_workbook(HIDDEN_ROW["xlsx"], tmp_path)["Sheet1"]


@pytest.mark.parametrize("kind", MERGED)
def test_a_merged_heading_is_left_out_and_named(run_import, kind):
    found = run_import(answers=MERGED[kind])
    assert list(found.new.answers) == ["mars", "titan", "venus"]
    assert lines_and_kinds(found) == [(3, "import-cell")]


@pytest.mark.parametrize(
    ("last", "is_played"),
    [(["Total", 4], False), (["Sum:"], False), (["total", "All of it"], True), (["four", 4], True)],
)
def test_a_tables_total_is_left_out_and_named(run_import, last, is_played):
    found = run_import(answers=xlsx(Words=[*ROWS, [], last]))
    assert len(found.new.answers) == 4 + is_played
    assert lines_and_kinds(found) == ([] if is_played else [(7, "import-cell")])


def test_a_total_does_not_make_a_countdown_undated(run_import):
    found = run_import(answers="word,date\nmars,2027-12-01\nvenus,2027-12-02\nTotal,\n")
    assert found.new.calendar.first_day == date(2027, 12, 1)


def test_a_carriage_return_in_a_cell_is_a_space(run_import):
    rows = [["word", "clue"], ["mars_x000D_\n", "Red_x000D_\nand cold"]]
    found = run_import(answers=xlsx(Words=rows))
    assert (found.clues, found.problems) == ({"mars": "Red and cold"}, [])


@pytest.mark.parametrize(
    ("language", "pairs"),
    [
        ("ru", "house,дом moon,луна water,вода"),
        ("sv", "Vogel,fågel Schule,skola Brücke,bro Zucker,socker"),
        ("es", "dog,perro house,casa water,agua"),
        ("en", "cuchara,spoon ventana,window queso,cheese"),
        ("cy", "house,cartref school,ysgol bread,bara"),
    ],
)
def test_it_asks_if_the_second_column_is_likelier_in_the_language(run_import, language, pairs):
    rows = [pair.split(",") for pair in pairs.split()]
    text = "".join(f"{first},{second}\n" for first, second in rows)
    with pytest.raises(QuestionError, match=r"(?s)Column B looks more like.*--word-column"):
        run_import(language, answers=text)
    answered = run_import(language, answers=text, word_column="B", clue_column="A")
    turned = run_import(language, answers="".join(f"{b},{a}\n" for a, b in rows))
    assert answered.clues == turned.clues
    assert list(turned.clues.values()) == [first for first, _ in rows]


def test_nothing_is_joined_across_a_comma_or_an_abbreviation(run_import):
    entries = ["brevis, e", "saepe Adv.", "apud m. Akk.", "rex, regis", "nox: noctis", "vale."]
    found = run_import("la", answers="word\tclue\n" + "".join(f"{x}\tA clue\n" for x in entries))
    assert list(found.new.answers) == ["brevis", "rex", "nox", "vale"]
    assert lines_and_kinds(found) == [(2, "import-comma"), (3, "full-stop"), (4, "full-stop")]
    assert '"brevis" in row 2, "rex" in row 5, "nox" in row 6' in found.problems[0].cause


def test_an_entry_that_a_list_already_has_is_played_as_before(tmp_path):
    path, problems = tmp_path / "term.txt", Problems()
    path.write_text("word\tclue\nno, gracias\tno thanks\nrojo, roja\tred\n")
    reading = Reading("es", problems, lambda _: None, sheet=path)
    sheet = read_answer_sheet(path, reading, played_before={"no, gracias": "no gracias"})
    assert sheet.words == ["nogracias", "rojo"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("luna\tmoon;sol\tsun;mar\tsea", 'one line, with ";" between its rows'),
        ("luna,moon;sol,sun", 'one line, with ";" between its rows'),
        ("luna\tthe moon/////sol\tthe sun", 'one line, with "/////" between its rows'),
        ("luna/////moon\nsol/////sun, day\n", 'has "/////" as a separator'),
        ("#separator:tab\nLa {{c1::luna}} brilla\t\n", "Cloze notes.*type Basic"),
        ("#separator:tab\nluna\tmoon\nmoon\tluna\n", 'Row 3 is row 2.*"Notes in Plain Text"'),
        (
            rewritten(
                xlsx(Words=ROWS),
                "schemas.openxmlformats.org/officeDocument/2006",
                "purl.oclc.org/ooxml/officeDocument",
            ),
            'Strict Open XML.*"Excel Workbook"',
        ),
    ],
    ids=["rows", "two rows", "slashes", "slashes in rows", "cloze", "reversed", "strict"],
)
def test_an_export_of_the_wrong_kind_is_told_which_to_make(run_import, data, cause):
    with pytest.raises(RefusalError, match=cause):
        run_import("es", answers=data)


def test_unused_dates_are_asked_about(run_import):
    text = "day,word,clue\n2027-12-01,mars,Red\n"
    with pytest.raises(QuestionError, match=r"(?s)column A has the days.*--date-column"):
        run_import(answers=text)
    assert run_import(answers=text, date_column="day").new.pins == {date(2027, 12, 1): "mars"}
    assert run_import(answers=text, date_column="none").new.pins == {}
    assert run_import(answers="day,word,clue\n1,mars,Red\n").problems == []


def test_a_countdown_with_a_blank_date_does_not_begin_today(run_import):
    found = run_import(answers="word,date\nmars,2027-12-01\nvenus,\nearth,2027-12-03\n")
    assert found.new is None
    assert {each.line for each in found.problems} == {3}
    assert any("--first-day" in each.remedy for each in found.problems)


def test_one_word_cannot_have_a_clue_for_each_of_its_dates(run_import):
    text = "word,clue,date\nstar,In the sky,2027-12-01\nStar,{},2027-12-24\n"
    found = run_import(answers=text.format("On the tree"))
    assert found.new is None
    assert any("in row 2 and another in row 3" in each.cause for each in found.problems)
    assert len(run_import(answers=text.format("In the sky")).new.pins) == 2
