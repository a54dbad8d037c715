import pytest

from generator.problems import Problems
from generator.words.folder.curation import Curation, Decision, read_curation
from tests.words.small_list import locations, read, write

TEXT = (
    "word\tdecision\treason\tby\tnote\n"
    'maria\tguess\tname\tmodel\tA "given" name\n'
    "pêche péché\tanswer\tmissing\tmaintainer\n"
)
DECISIONS = {
    "peche": Decision("pêche péché", "answer", "missing", "maintainer"),
    "maria": Decision("maria", "guess", "name", "model", 'A "given" name'),
}


def read_rows(folder, text):
    write(folder / "curation.tsv", text)
    problems = Problems()
    curation = read_curation(folder / "curation.tsv", read(folder).settings.alphabet, problems)
    return curation, problems


def test_decisions_are_written_in_order():
    assert Curation(DECISIONS).text() == TEXT


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.replace("\n", "\t\t\r\n\t\t\t\t\r\n"),
        TEXT.replace("maria\tguess", "MARIA \t Guess"),
        TEXT.partition("\n")[2],
        TEXT.replace("\t", ";").replace('A "given" name', '"A ""given"" name"'),
        'Note,By,Word,Reason,Decision\nA "given" name,model,maria,name,guess\n'
        ',maintainer,"pêche péché",missing,answer\n',
    ],
)
def test_decisions_are_read_as_a_spreadsheet_saves_them(folder, text):
    curation, problems = read_rows(folder, text)
    assert (curation.decisions, list(problems)) == (DECISIONS, [])


@pytest.mark.parametrize(
    ("row", "kind", "said"),
    [
        ("peter guess name model", "curation-row", "tab"),
        ("peter\tgues\tname\tmodel", "curation-row", 'Did you mean "guess"?'),
        ("peter\tguess\tnames\tmodel", "curation-row", 'Did you mean "name"?'),
        ("peter\tguess\tname\tme", "curation-row", "maintainer"),
        ("peter james\tguess\tname\tmodel", "curation-row", "more than one word"),
        ("pete\tguess\tname\tmodel", "word-length", "4 letters"),
        ("peche\tban\tother\tmodel", "curation-conflict", "peche"),
    ],
)
def test_a_bad_row_is_reported_at_its_line(folder, row, kind, said):
    curation, (problem,) = read_rows(folder, TEXT + row)
    assert locations([problem]) == [("curation.tsv", 4, kind)]
    assert said in f"{problem.cause} {problem.remedy}"
    assert curation.decisions == DECISIONS


def test_writing_keeps_titles_notes_and_added_columns(folder):
    text = 'Our words;;\nSeen;word;decision;reason;by;note\nMay;maria;guess;name;model;"Ave"; so\n'
    curation, _ = read_rows(folder, text)
    assert curation.text() == (
        "Our words\nSeen\tword\tdecision\treason\tby\tnote\n"
        "May\tmaria\tguess\tname\tmodel\tAve; so\n"
    )


def test_check_warns_of_a_mistake_that_does_not_stop_a_build(cli, site, tmp_path):
    write(site / "wordlists/en/curation.tsv", "word,decision,reason,by\nmaria,gues,name,model\n")
    result = cli("check", "--site", site)
    assert result.exit_code == 0
    assert 'curation.tsv:2: warning: The column "decision" cannot hold "gues"' in result.stdout
    assert cli("build", "--strict", "--site", site, "--out", tmp_path / "out").exit_code == 0
