"""The bundled meanings, read without the product's reader."""

from generator.locations import BUNDLED


def bundled_meanings(list_id, language):
    text = (BUNDLED / f"wordlists/{list_id}/meanings/{language}.tsv").read_text(encoding="utf-8")
    return dict(line.split("\t")[:2] for line in text.splitlines()[1:])


def bundled_meaning(list_id, language, word):
    return bundled_meanings(list_id, language)[word]
