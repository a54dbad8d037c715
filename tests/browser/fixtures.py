"""A real Chromium, the built site, and players whose clock and time zone a test controls."""

import pytest
from playwright.sync_api import expect, sync_playwright

from generator.locations import BUNDLED
from tests.browser.harness import (
    NOON,
    NOTHING_LOADS_AHEAD,
    PATIENCE_SECONDS,
    PHONE,
    Player,
    build,
    hosting,
)
from tests.chromium import launch_chromium

expect.set_options(timeout=PATIENCE_SECONDS * 1000)

# A test clicks faster than a person, and the game would take some of its clicks for double taps.
# So the mouse's clicks seem to come a second apart. Touches keep their true times.
_UNHURRIED_CLICKS = """{
  let extra = 0;
  Object.defineProperty(PointerEvent.prototype, "timeStamp", {
    get() {
      if (this.pointerType === "mouse") extra += 1000;
      return Reflect.get(Event.prototype, "timeStamp", this) + extra;
    },
  });
}"""

# A toast goes after a few seconds, and on a busy machine a test may need longer to look at it. So
# such waits last a hundred times as long. This is set up late, to lie over Playwright's clock.
_LINGERING_TOASTS = """addEventListener("DOMContentLoaded", () => {
  const { setTimeout } = window;
  window.setTimeout = (action, wait, ...values) =>
    setTimeout(action, wait >= 2000 && wait <= 5000 ? wait * 100 : wait, ...values);
})"""


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return launch_chromium(playwright, quick=True)


@pytest.fixture(scope="session")
def built():
    """The bundled site with the pseudo-locale, as read and as rendered."""
    return build(BUNDLED, pseudo=True)


@pytest.fixture
def host(built):
    with hosting(*built) as host:
        yield host


@pytest.fixture
def new_player(browser, host):
    """Makes players, each on a device of their own. Keywords go to Playwright's context.

    The test fails if a player's console is not clean, or a request leaves the site.
    """
    players = []

    def make(now=NOON, *, loads_ahead=False, **options):
        defaults = {
            "viewport": PHONE,
            "timezone_id": "UTC",
            "reduced_motion": "reduce",
            "service_workers": "block",
            "permissions": ["clipboard-read", "clipboard-write"],
        }
        context = browser.new_context(**defaults | options)
        context.add_init_script(_UNHURRIED_CLICKS)
        context.add_init_script(_LINGERING_TOASTS)
        if not loads_ahead:
            context.add_init_script(NOTHING_LOADS_AHEAD)
        if now:
            context.clock.set_fixed_time(now)
        players.append(Player(context, host, []))
        return players[-1]

    yield make
    errors = [error for player in players for error in player.errors]
    for player in players:
        player.context.close()
    assert errors == []


@pytest.fixture
def player(new_player):
    """A player on a phone at noon UTC on `TODAY`, who has opened nothing yet."""
    return new_player()
