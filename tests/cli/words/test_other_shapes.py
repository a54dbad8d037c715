"""The commands on a list with mixed lengths, and with tiles of several characters."""

import json

import pytest

from tests.words.small_list import (
    FIRST_DAY,
    change,
    make_list,
    read,
    relock,
    snapshot,
    text_of,
    write,
)

TILES = [*"aeghiklmorstz", "sz", "cs"]


@pytest.fixture
def folder(tmp_path):
    folder = make_list(
        tmp_path, answers="asztal\nalma\ncsiga\nház\nrozsa rózsa\n", guesses="szia\n", vulgar=""
    )
    tiles = json.dumps(TILES)
    settings = f'language = "hu"\nlength = [3, 6]\nalphabet = {tiles}\nkeyboard = [{tiles}]\n'
    write(folder / "list.toml", settings + '[folding]\n"á" = "a"\n"ó" = "o"\n')
    relock(folder)
    return folder


def test_words_are_written_as_people_write_them(words, folder, tmp_path):
    words("analyse")
    before, sheet = snapshot(folder), tmp_path / "sheet.csv"
    said = words("pin ASZTAL --date 2026-01-06") + words("why asztal")
    assert "2026-01-06 (pinned)" in said
    said += words("add asztal", status=1) + words("remove asztal") + words("add szia")
    said += words(f"review --export '{sheet}'")
    change(sheet, "csiga,", "csiga,keep")
    change(sheet, "ház,", "ház,ban")
    said += words(f"review --import '{sheet}'")
    assert read(folder).answers == ("alma", "cs|i|g|a", "rozsa", "sz|i|a")
    for _ in range(4):
        written = text_of(folder / "answers.txt")
        said += words("undo") + written
    assert "|" not in said + text_of(sheet)
    assert snapshot(folder) == before


def test_word_can_give_proper_spellings(cli, folder):
    def printed(*options):
        where = ("--list", "xx", "--site", folder.parents[1], "--date", FIRST_DAY, "--days", 5)
        return sorted(cli("word", *where, *options).stdout.split()[1::2])

    assert printed() == ["alma", "asztal", "csiga", "haz", "rozsa"]
    assert printed("--spelled") == ["alma", "asztal", "csiga", "ház", "rózsa"]


def test_a_word_is_not_pinned_at_a_length_that_no_answer_has(words):
    words("accept kormos")
    assert "no answer of 6 letters" in words("pin kormos --date 2026-02-01", status=1)
