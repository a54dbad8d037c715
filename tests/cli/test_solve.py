import codecs
import unicodedata

import pytest

ANSWERS = "batch\ncatch\nlatch\nmatch\n"


@pytest.fixture
def solve(cli, tmp_path):
    def run(answers, guesses, *options):
        for name, text in (("answers", answers), ("guesses", guesses)):
            (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        files = ("--answers", tmp_path / "answers", "--guesses", tmp_path / "guesses")
        return cli("solve", *files, *options)

    return run


def test_it_chooses_the_opener_that_tells_the_answers_apart(solve):
    result = solve(ANSWERS, "blmxx\n")
    assert result.exit_code == 0
    assert result.stdout == "opener blmxx\nin 2: 4\ntotal 8 average 2.0000 worst 2\n"


def test_hard_mode_forbids_the_probe(solve):
    arguments = (ANSWERS + "patch", "clmxx", "--opener", "BATCH")
    normal, hard = solve(*arguments), solve(*arguments, "--hard")
    assert normal.stdout.endswith("total 13 average 2.6000 worst 3\n")
    assert hard.stdout.endswith("total 15 average 3.0000 worst 5\n")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.upper().encode("utf-16"),
        lambda text: unicodedata.normalize("NFD", f"\n# Words\n  {text}чайка # again"),
    ],
)
def test_any_alphabet_as_people_save_it(solve, saved):
    words = "чайка\nмайка\nгайка\nblåst blåst\n"
    clean = solve(words, words).stdout
    assert clean.endswith("total 8 average 2.0000 worst 3\n")
    assert solve(saved(words), saved(words)).stdout == clean


def test_every_malformed_line_is_reported(solve, tmp_path):
    result = solve("batch\nfour\nb4tch\n", "# nothing\n")
    places = [line.partition(": error")[0] for line in result.stderr.splitlines()]
    assert places == [f"{tmp_path.as_posix()}/{p}" for p in ("answers:2", "answers:3", "guesses:1")]
    assert (result.exit_code, result.stdout) == (1, "")


def test_an_unknown_opener_is_refused(solve):
    result = solve(ANSWERS, ANSWERS, "--opener", "slate")
    assert result.exit_code == 1
    assert '"slate" is in neither list' in result.stderr


def test_lists_too_large_for_memory_are_refused(solve):
    words = "\n".join(f"abcd{chr(0x4E00 + number)}" for number in range(15_000))
    result = solve(words, words)
    assert result.exit_code == 1
    assert "limit of 200,000,000 pairs" in result.stderr


def test_a_missing_file_is_named(cli, tmp_path):
    result = cli("solve", "--site", tmp_path, "--answers", "a.txt", "--guesses", "g.txt")
    assert result.exit_code == 1
    assert "a.txt:1: error: This file is missing." in result.stderr
