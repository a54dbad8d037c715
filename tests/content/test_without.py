"""What `without` does to pages and messages."""

import re


def leave_out(small, names):
    small.write("site.toml", f"without = {names}\n{small.text('site.toml')}")


def test_a_condition_or_a_label_takes_its_paragraph_away(small):
    leave_out(small, ["coach"])
    texts = ("{{ if with coach }} A", "{{ unless with coach }} B", "{{ if with archive }} C")
    small.write("en/history.md", "\n\n".join(("# Title", *texts, "D {{ label hint }}")))
    assert re.findall(r"<p>\s*(\w)", small.article("en", "history")) == ["B", "C"]


def test_an_unknown_feature_is_an_error(small):
    leave_out(small, ["history"])
    small.write("en/history.md", "# Title\n\n{{ if with couch }} A\n\n{{ if with }} B")
    assert sorted(small.found()) == [
        "en/history.md:3 error unknown-feature",
        "en/history.md:5 error unknown-feature",
        "site.toml:1 error unknown-feature",
    ]


def test_its_messages_are_not_to_be_translated_and_none_is_lost(small, cli):
    small.replace("fr/messages.po", 'msgstr "Your coach"', 'msgstr ""')
    small.replace("fr/messages.po", 'msgstr "Luck"', 'msgstr "Chance"')
    before = small.text("site.toml")
    assert len(small.problems()) == 1
    leave_out(small, ["coach"])
    assert small.problems() == []
    assert "Stage 3" not in cli("status", "fr", "--site", small.root).output
    cli("translations", "update", "--site", small.root)
    assert not re.search('(?m)^msgid "(Your coach|Luck)"', small.text("fr/messages.po"))

    small.write("site.toml", before)
    cli("translations", "update", "--site", small.root)
    assert small.read().catalogs["fr"].text("coach-luck") == "Chance"
