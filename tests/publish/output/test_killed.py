"""A build is killed before each of its steps on the disk in turn."""

import os
import signal
import sys
from itertools import count

import pytest

from generator.publish import output
from generator.publish.output import STAGING, write_site
from tests.publish.sites import NEW, OLD, THEIRS, cannot_exchange, plant, tree

# The child runs only the writer, which shares no lock with the test runner's other threads.
pytestmark = [
    pytest.mark.system,
    pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning"),
]

STEPS = {
    "open",
    "os.chmod",
    "os.chown",
    "os.link",
    "os.mkdir",
    "os.remove",
    "os.rename",
    "os.rmdir",
}


def killed_before(step, out):
    """Write the new site in a process that dies at that step. Return False if it got through."""
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, -signal.SIGKILL)
        return status != 0
    steps, status = count(), 1

    def die_on_cue(event, _arguments):
        if event in STEPS and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    try:
        sys.addaudithook(die_on_cue)
        write_site(NEW, out)
        status = 0
    finally:
        os._exit(status)


def wrecks(tmp_path, *, earlier):
    """Yield what each kill leaves, and see that the next build then repairs it."""
    theirs = THEIRS if earlier else {}
    for step in count():
        out = tmp_path / str(step) / "site"
        out.mkdir(parents=True)
        if earlier:
            write_site(OLD, out)
            plant(THEIRS, out)
        if not killed_before(step, out):
            return
        yield tree(out)
        write_site(OLD, out)
        assert tree(out) == OLD | theirs
        assert list(out.parent.iterdir()) == [out]


@pytest.mark.parametrize(
    ("earlier", "old", "new"), [(True, OLD | THEIRS, NEW | THEIRS), (False, {}, NEW)]
)
def test_the_old_site_or_the_new_one_is_left_whole(tmp_path, earlier, old, new):
    found = list(wrecks(tmp_path, earlier=earlier))
    assert found == [old] * found.count(old) + [new] * found.count(new)
    assert (found[0], found[-1]) == (old, new)


@pytest.mark.parametrize("earlier", [True, False])
def test_without_an_exchange_every_page_still_has_its_assets(tmp_path, monkeypatch, earlier):
    monkeypatch.setattr(output, "exchange", cannot_exchange)
    found = list(wrecks(tmp_path, earlier=earlier))
    for files in found:
        pages = [n for n in files if n.endswith((".html", "sw.js")) and not n.startswith(STAGING)]
        assert all(files[page].decode() in files for page in pages)
        assert not earlier or (THEIRS.items() <= files.items() and "index.html" in files)
    assert NEW.items() <= found[-1].items()
