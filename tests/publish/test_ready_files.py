"""The files of docs/deploy/ that no test can run on their hosts."""

import re
from fnmatch import fnmatchcase

from generator.locations import BUNDLED

DEPLOY = BUNDLED / "docs/deploy"

# The first major version of each action that has left Node 20, which GitHub has retired.
FIRST_ON_NODE_24 = {
    "actions/checkout": 5,
    "actions/setup-python": 6,
    "actions/configure-pages": 6,
    "actions/upload-pages-artifact": 5,
    "actions/deploy-pages": 5,
    "actions/upload-artifact": 6,
}


def test_no_workflow_uses_an_action_on_node_20():
    text = "".join(path.read_text("utf-8") for path in DEPLOY.glob("*.yml"))
    used = re.findall(r"uses: (\S+)@v(\d+)", text)
    assert len(used) == text.count("uses:") > 0
    assert [name for name, major in used if int(major) < FIRST_ON_NODE_24[name]] == []


def test_no_file_gets_two_cache_rules_and_only_hashed_ones_are_kept(built):
    """Cloudflare would join two rules' values, and a page that is kept would never be updated."""
    text = (DEPLOY / "_headers").read_text("utf-8")
    rules = re.findall(r"^(/\S*)\n(?:  .*\n)*?  Cache-Control: (.*)", text, re.MULTILINE)
    for name in built[1]:
        values = [value for pattern, value in rules if fnmatchcase(f"/{name}", pattern)]
        assert len(values) <= 1, name
        assert ("immutable" in str(values)) == bool(re.search("[0-9a-f]{8}", name)), name
