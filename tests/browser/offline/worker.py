"""Watching a player's service worker and its caches."""

import re
import time

from tests.browser.harness import PATIENCE_SECONDS

CACHES = """async () => {
  const contents = {};
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    contents[name] = (await cache.keys()).map(({ url }) => url).sort();
  }
  return contents;
}"""

_WORK = """async () => {
  const { active, installing, waiting } = await navigator.serviceWorker.getRegistration() ?? {};
  const { held } = await navigator.locks.query();
  return { active: active?.state, next: Boolean(installing ?? waiting), tasks: held.length };
}"""
_IDLE = {"active": "activated", "next": False, "tasks": 0}
_LOOK = "navigator.serviceWorker.ready.then((found) => found.update()).then(() => {})"


def until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "The condition never came true."
        time.sleep(0.05)


def build_of(files):
    return re.search(r'data-build="(\w+)"', files["index.html"].decode())[1]


def cache_name(host, files=None):
    return f"ordspill {host.url} {build_of(files or host.files)}"


def caches(player):
    """Return the addresses in every cache of the origin, by its name."""
    return player.page.evaluate(CACHES)


def cache_names(player):
    return set(player.page.evaluate("caches.keys()"))


def shown_build(player):
    return player.page.get_attribute("html", "data-build")


def kept(player):
    """Wait until the open page, as the host has it now, is there for use with no network."""
    is_kept = """async name => await caches.has(name) && (await (await caches.open(name)).keys())
      .some(({ url }) => new URL(url).pathname.toLowerCase() === location.pathname.toLowerCase())"""
    until(lambda: player.page.evaluate(is_kept, cache_name(player.host)))
    return _idle(player)


def settled(player):
    """Wait until the host's worker has been tried, whether it is taken up or refused."""
    player.page.evaluate(_LOOK)
    return _idle(player)


def _idle(player):
    until(lambda: player.page.evaluate(_WORK) == _IDLE)
    return player


def wake(player):
    """Bring the tab back into view."""
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
