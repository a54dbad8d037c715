"""A workbook's cell gives what it shows, or it is named."""

from datetime import date, time
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
import xlsxwriter
from openpyxl import Workbook

from generator.files.workbooks import read_workbook
from generator.problems import RefusalError
from tests.importing.workbooks import ods


def with_cell(name, value, pattern="General"):
    book, file = Workbook(), BytesIO()
    for row in (["word", "clue", "date"], ["luna", "moon"], ["sol", "sun"]):
        book.active.append(row)
    book.active[name] = value
    book.active[name].number_format = pattern
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("value", "pattern", "shown"),
    [
        (0.5, "0%", "50%"),
        (7, "000", "007"),
        (1250, '"$"#,##0.00', "$1,250.00"),
        (1969, "General", "1969"),
        (time(9, 5), "h:mm", "9:05"),
    ],
)
def test_a_number_is_what_its_cell_shows(run_import, value, pattern, shown):
    found = run_import("es", answers=with_cell("B3", value, pattern))
    assert (found.clues["sol"], found.problems) == (shown, [])


@pytest.mark.parametrize(
    ("name", "value", "pattern", "cause"),
    [
        ("B3", 0.25, "# ?/?", "the number 0.25"),
        ("B3", date(2026, 12, 25), "d-mmm", "as a date"),
        ("A3", False, "General", "true or false"),
        ("B3", "#N/A", "General", "the error #N/A"),
        ("A3", '=LOWER("SOL")', "General", "formula with no value"),
        ("C3", "=C2+1", "General", "formula with no value"),
    ],
)
def test_a_cell_that_cannot_be_known_is_named(run_import, name, value, pattern, cause):
    found = run_import("es", answers=with_cell(name, value, pattern))
    [problem] = found.problems
    assert problem.cause.startswith(f"Cell {name} ")
    assert cause in problem.cause
    assert set(found.new.answers) <= {"luna", "sol"}
    assert set(found.clues.values()) <= {"moon", "sun"}


def test_a_formula_gives_its_saved_value(run_import):
    file = BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.add_worksheet().write_formula("A1", '=LOWER("MARS")', None, "mars")
    assert list(run_import(answers=file.getvalue()).new.answers) == ["mars"]


@pytest.mark.parametrize("name", ["Z100000", "XFD2"])
def test_a_stray_space_changes_nothing(run_import, name):
    found = run_import("es", answers=with_cell(name, " "))
    assert (found.clues, found.problems) == ({"luna": "moon", "sol": "sun"}, [])


def test_text_far_to_the_right_is_named(run_import):
    with pytest.raises(RefusalError, match="in cell XFD2"):
        run_import(answers=with_cell("XFD2", "oops"))


def test_a_workbook_is_measured_before_it_is_unpacked(run_import):
    file = BytesIO(ods([["mars"]]))
    with ZipFile(file, "a", ZIP_DEFLATED) as archive:
        archive.writestr("styles.xml", " " * 20_000_001)
    with pytest.raises(RefusalError, match="over 20 MB"):
        run_import(answers=file.getvalue())


def test_reading_stops_at_too_many_rows():
    with pytest.raises(RefusalError, match="too many rows"):
        read_workbook(ods([["mars"]] * 4), Path("planets.ods"), most_rows=3)


def test_excels_old_format_is_read(run_import):
    found = run_import(answers=Path(__file__).with_name("old-excel.xls").read_bytes())
    assert found.clues == {"half": "50%", "comete": "Has a tail"}
    assert found.new.pins == {date(2027, 3, 25): "half"}
