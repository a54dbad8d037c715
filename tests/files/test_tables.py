"""A table gives the same rows however a spreadsheet or an editor has saved it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.files.tables import Columns, read_table, table_line
from generator.problems import Problems

COLUMNS = Columns(("word", "meaning"), ("by",))
ROWS = [["pêche", "fruit, ou l’art ; un sport", "model"], ["cœur", 'le "moteur"', ""]]
TABS = 'word\tmeaning\tby\npêche\tfruit, ou l’art ; un sport\tmodel\ncœur\tle "moteur"\n'
COMMAS = 'word,meaning,by\npêche,"fruit, ou l’art ; un sport",model\ncœur,"le ""moteur""",\n'
SEMICOLONS = 'word;meaning;by\npêche;"fruit, ou l’art ; un sport";model\ncœur;"le ""moteur""";\n'

SAVED = {
    "tabs": TABS.encode(),
    "commas": COMMAS.encode(),
    "semicolons": SEMICOLONS.encode(),
    "Excel's hint": f"sep=;\n{SEMICOLONS}".encode(),
    "spaces after commas": COMMAS.replace(',"', ', "').encode(),
    "byte order mark": COMMAS.encode("utf-8-sig"),
    "UTF-16": TABS.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, unmarked": TABS.encode("utf-16-le"),
    "Windows-1252": SEMICOLONS.replace("\n", "\r\n").encode("cp1252"),
    "no header": TABS.partition("\n")[2].encode(),
    "no header, semicolons": SEMICOLONS.partition("\n")[2].encode(),
    "no header, commas": COMMAS.partition("\n")[2].encode(),
    "titles": f"Words, by Kari;;\n;;\nword;;\n{SEMICOLONS};;\n\n".encode(),
    "comment": f"{TABS}# To do: the rest\n".encode(),
    "header again": f"{TABS}word\tmeaning\tby\n".encode(),
    "line break in a cell": COMMAS.replace("ou l", "ou\nl").encode(),
    "other columns": (
        "\tBY\tSeen\t Meaning \tWord\n"
        "\tmodel\tyes\tfruit, ou l’art ; un sport\tpêche\n"
        '\t\t\tle "moteur"\tcœur\t\t\n'
    ).encode(),
}


def read(folder, data):
    (folder / "table.tsv").write_bytes(data)
    problems = Problems()
    return read_table(folder / "table.tsv", COLUMNS, problems), list(problems)


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_every_form_gives_the_same_rows(tmp_path, data):
    sheet, problems = read(tmp_path, data)
    assert ([cells[:3] for _, cells in sheet.rows], problems) == (ROWS, [])


def test_a_stray_quote_is_text_and_a_row_keeps_its_line(tmp_path):
    text = 'word\tmeaning\na\t"open\nb\tshut"\nc\t"so" to say\nd\t"two\nlines"\ne\tlast\n'
    assert [(line, cells[1]) for line, cells in read(tmp_path, text.encode())[0].rows] == [
        (2, '"open'),
        (3, 'shut"'),
        (4, '"so" to say'),
        (5, "two lines"),
        (7, "last"),
    ]


@pytest.mark.parametrize(
    ("data", "line", "said"),
    [
        (b"\nword,definition,by\na,b,c\n", 2, 'No column is named "meaning"'),
        (b"word,meaning,Meaning\na,b,c\n", 1, 'Two columns are named "meaning"'),
        (b"word,meaning,by\na,a bird, a machine,model\n", 2, "double quotes"),
        (b"word\tmeaning\tby\na\t\ta bird\tmodel\n", 2, "one tab"),
        ("word\tmeaning\na\tété\0\n".encode(), 2, "damaged"),
        ("word\tmeaning\na\tété".encode()[:-1], 2, "damaged"),
        (b"word\tmeaning\n<<<<<<< HEAD\n", 2, "merge conflict"),
        ("word\tmeaning\na\tété\n".encode() + "b\tété\n".encode("cp1252"), 3, "UTF-8"),
    ],
)
def test_what_would_be_misread_is_reported(tmp_path, data, line, said):
    sheet, (problem,) = read(tmp_path, data)
    assert not (sheet and sheet.rows)
    assert problem.line == line
    assert said in f"{problem.cause} {problem.remedy}"


@pytest.mark.parametrize("meaning", ["a café", "it’s", "20° – 5 €", "Öl", "où", "año", "À bas…"])
@pytest.mark.parametrize("rows_above", [0, 3000])
def test_windows_1252_is_read_rightly_from_one_letter(tmp_path, meaning, rows_above):
    text = "word\tmeaning\n" + "crane\ta bird\n" * rows_above + f"other\t{meaning}\n"
    assert read(tmp_path, text.encode("cp1252"))[0].rows[-1][1][1] == meaning


@pytest.mark.parametrize(
    ("meaning", "encoding"),
    [("jeřáb", "cp1250"), ("un lieu protégé", "mac-roman"), ("большая птица", "cp1251")],
)
def test_a_table_in_another_older_encoding_is_refused(tmp_path, meaning, encoding):
    sheet, (problem,) = read(tmp_path, f"word\tmeaning\ncrane\t{meaning}\n".encode(encoding))
    assert (sheet, problem.line, problem.kind) == (None, 2, "encoding")


@given(st.lists(st.text('a",; ', min_size=1).map(str.strip).filter(bool), min_size=3, max_size=3))
def test_a_written_row_is_read_back(tmp_path_factory, cells):
    text = table_line(COLUMNS.names) + table_line(cells)
    assert read(tmp_path_factory.getbasetemp(), text.encode())[0].rows == [(2, cells)]
