"""The bundled site, published on a real nginx, and a day on which to play it."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import pytest

from generator.locations import BUNDLED
from tests.system.hosting import nginx


@dataclass(frozen=True)
class Day:
    """A time zone in which midnight is hours away, and the English word there."""

    zone: str
    word: str


@pytest.fixture(scope="session")
def host():
    with nginx() as host:
        result = host.deploy(BUNDLED, first=True)
        assert result.returncode == 0, result.stderr
        assert "this is the first deploy" in result.stdout
        yield host


@pytest.fixture(scope="session")
def day(cli):
    now = datetime.now(UTC)
    hours_to_noon = 12 - now.hour
    date = (now + timedelta(hours=hours_to_noon)).date()
    _, word = cli("word", "--site", BUNDLED, "--list", "en", "--date", date).stdout.split()
    return Day(f"Etc/GMT{-hours_to_noon:+d}", word)
