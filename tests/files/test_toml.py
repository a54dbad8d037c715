"""Spaces that look ordinary in a TOML file are read as ordinary ones, except within quotes."""

import pytest

from generator.files.toml import read_toml
from generator.problems import Problems

SOURCE = '''\
# Don't "quote
title =_"a_\\"_b"_# it's
_literal_= 'c_\\'_
long = """d_"e"_
'f"""_
[_part_]
list = [_1,_2]
'''


@pytest.mark.parametrize("space", ["\xa0", "\u202f", "\u3000", "\u200b", "\u200f"])
def test_an_odd_space(tmp_path, space):
    path, problems = tmp_path / "site.toml", Problems()
    path.write_text(SOURCE.replace("_", space), encoding="utf-8")
    table = read_toml(path, problems)
    assert list(problems) == []
    assert table.values == {
        "title": f'a{space}"{space}b',
        "literal": f"c{space}\\",
        "long": f'd{space}"e"{space}\n\'f',
        "part": {"list": [1, 2]},
    }
    assert table.line("literal") == 3


def test_a_command_can_edit_such_a_file(cli, site):
    path = site / "content/site.toml"
    path.write_bytes(path.read_bytes().replace(b"title = ", "title =\xa0".encode()))
    assert cli("translations", "add", "de", "--site", site).exit_code == 0
    assert 'de = { list = "en" }' in path.read_text(encoding="utf-8")
