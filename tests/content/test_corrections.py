"""After an upgrade, what a site has copied follows the package, and what it has edited stays."""

import re
import shlex
import shutil

import pytest

from generator.content.copies import checksum
from generator.content.editing import record_of_originals
from generator.files.text import write_texts
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.site import read_site
from tests.publish.sites import tree

ABCES = "poche de pus due à une infection"


def edit(path, pattern, new):
    text, count = re.subn(pattern, new, path.read_text("utf-8"), count=1, flags=re.MULTILINE)
    assert count
    path.write_text(text, "utf-8")


def read(root):
    problems = Problems()
    site = read_site(root, problems)
    assert list(problems) == []
    return site


def days(cli, root):
    return cli("word", "--site", root, "--date", "2027-03-01", "--days", 2000).stdout


@pytest.fixture(scope="module")
def original(cli, tmp_path_factory):
    """A French site as an earlier package made it, with faults that today's has corrected."""
    root = tmp_path_factory.mktemp("older")
    cli("init", root, "--language", "fr-CA", "--pages-in", "fr", "--first-day", "2026-01-01")
    pages, words = root / "content/fr", root / "wordlists/fr-CA"
    edit(pages / "messages.po", r'^msgstr "Nº', 'msgstr "Ancien')
    for name in ("history", "words"):
        edit(pages / f"{name}.md", r"\Z", "\nAncien texte.\n")
    edit(words / "meanings/fr.tsv", ABCES, "ancien sens")
    edit(words / "meanings/fr.tsv", r"^abord\t.*\t", "abord\tancien sens\t")
    for word in ("bicot", "abaya"):
        edit(words / "curation.tsv", rf"^{word}\t.*\n", "")
    edit(words / "guesses.txt", "^abaya$", "bicot")
    for folder in (pages, words):
        write_texts(record_of_originals(folder, tree(folder), folder))
    return root


@pytest.fixture
def older(original, tmp_path):
    return shutil.copytree(original, tmp_path / "older")


def test_unedited_texts_are_corrected_and_edited_ones_stay(cli, older):
    edit(older / "content/fr/messages.po", r'^(msgid "Practice word"\nmsgstr) .*', r'\1 "Essai"')
    edit(older / "content/fr/words.md", "Ancien texte", "Mon texte")
    edit(older / "wordlists/fr-CA/meanings/fr.tsv", "^abord\tancien", "abord\tmon")
    meanings = read(older).meanings["fr-CA"]["fr"].texts
    assert (meanings["abces"], meanings["abord"]) == (ABCES, "mon sens")
    for _ in ("before the catalog is updated", "after"):
        assert cli("build", "--strict", "--site", older, "--out", older / "build").exit_code == 0
        shown = b"".join(tree(older / "build/fr").values()).decode()
        assert "Ancien" not in shown
        assert "Mon texte" in shown
        assert '"Essai"' in shown or ">Essai<" in shown
        cli("translations", "update", "--site", older)
    assert "Ancien" not in (older / "content/fr/messages.po").read_text("utf-8")
    page = "content/fr/history.md"
    assert (older / page).read_bytes() == (BUNDLED / page).read_bytes()
    assert checksum("history.md", (older / page).read_bytes()) in (
        older / "content/fr/copied.sums"
    ).read_text("utf-8")


def test_guesses_are_corrected_unless_the_owner_decides(cli, older):
    accepted = read(older).lists["fr-CA"].accepted
    assert ("abaya" in accepted, "bicot" in accepted) == (True, False)
    assert "A model banned it." in cli("words", "why", "bicot", "--site", older).stdout
    assert cli("words", "ban", "abaya", "--site", older).exit_code == 0
    assert "abaya" not in read(older).lists["fr-CA"].accepted
    assert cli("words", "undo", "--site", older).exit_code == 0
    assert read(older).lists["fr-CA"].accepted == accepted


def test_an_answer_that_the_package_now_blocks_is_reported_and_no_day_moves(
    cli, older, tmp_path, monkeypatch
):
    before = days(cli, older)
    newer = shutil.copytree(BUNDLED / "wordlists/fr", tmp_path / "package/wordlists/fr")
    edit(newer / "curation.tsv", r"\Z", "pomme\tban\tslur\tmodel\n")
    monkeypatch.setattr("generator.words.folder.corrections.BUNDLED", tmp_path / "package")
    assert 'now blocks "pomme" (slur)' in cli("check", "--site", older).stdout
    built = cli("build", "--site", older, "--out", tmp_path / "out")
    assert (built.exit_code, 'now blocks "pomme" (slur)' in built.stderr) == (0, True)
    keep = re.search("keep it with `ordspill (.*?)`", built.stderr)[1]
    assert cli(*shlex.split(keep)).exit_code == 0
    assert "now blocks" not in cli("check", "--site", older).stdout
    assert days(cli, older) == before


def test_a_list_made_by_hand_with_a_ready_id_keeps_its_own_guesses(site):
    (site / "wordlists/fr/curation.tsv").unlink()
    edit(site / "wordlists/fr/guesses.txt", "^abaya\n", "")
    assert "abaya" in (BUNDLED / "wordlists/fr/curation.tsv").read_text("utf-8")
    assert "abaya" not in read_site(site, Problems()).lists["fr"].accepted
