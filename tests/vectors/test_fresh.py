import json

import pytest

from tests.vectors.__main__ import FOLDER, VECTORS


@pytest.mark.parametrize("name", VECTORS)
def test_the_committed_vectors_are_what_the_reference_gives(name):
    committed = json.loads((FOLDER / f"{name}.json").read_text("utf-8"))
    is_fresh = committed == json.loads(json.dumps(VECTORS[name]()))
    assert is_fresh, "If the change of rules is meant, run `python -m tests.vectors`."
