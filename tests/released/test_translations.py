"""A catalog that its owner translated loses no translation.

Each of its translations ends in a mark of its own, such as `DE017`.
"""

import re

import pytest
from babel.messages.pofile import read_po

from tests.released.archives import ARCHIVES, read_json


def marks_in(text):
    return set(re.findall(r"DE\d{3}", text))


def entries_by_key(site):
    with (site / "content/de/messages.po").open("rb") as file:
        entries = read_po(file)
    return {place.partition(".")[2]: entry for entry in entries for place, _ in entry.locations}


def form_of(entry):
    """Return what a translation has to fit: the plural, and the placeholders."""
    return entry.pluralizable, set(re.findall(r"{(\w+)}", str(entry.id)))


@pytest.fixture(scope="module", params=ARCHIVES)
def number(request):
    return request.param


@pytest.fixture(scope="module")
def updated(cli, upgraded, number):
    """The site after `translations update`, whose catalog has every message of today."""
    site = upgraded(number, "german")
    assert cli("translations", "update", "--site", site).exit_code == 0
    return site


@pytest.fixture(scope="module")
def fitting(releases, updated, number):
    """The marks of the release's translations whose messages still exist, in the same form."""
    stored, today = entries_by_key(releases[number] / "german"), entries_by_key(updated)
    keys = [
        key for key in stored.keys() & today.keys() if form_of(stored[key]) == form_of(today[key])
    ]
    assert len(keys) > len(stored) * 0.8
    return marks_in(str([stored[key].string for key in keys]))


def test_it_passes_the_strict_check_untouched(cli, upgraded, number):
    result = cli("check", "--strict", "--site", upgraded(number, "german"))
    assert result.exit_code == 0, result.stdout


def test_what_the_release_published_is_still_published(releases, todays_build, fitting, number):
    shown = set(read_json(releases[number] / "translations-shown.json"))
    published = b"".join(todays_build(number, "german").values()).decode(errors="replace")
    assert (shown & fitting) - marks_in(published) == set()


def test_an_update_keeps_every_translation_that_fits(updated, fitting):
    kept = marks_in(str([entry.string for entry in entries_by_key(updated).values()]))
    assert fitting - kept == set()
