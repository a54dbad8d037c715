"""The commands, addresses, templates and Python names of the first release are all still there."""

import inspect
import subprocess
import sys
from functools import reduce
from hashlib import sha256
from importlib import import_module

import click

from generator.cli.main import main
from generator.locations import BUNDLED
from tests.released.conftest import ARCHIVE

POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def test_the_samples_have_not_been_edited():
    samples = (ARCHIVE, BUNDLED / "tests/client/format-1.json")
    assert [sha256(path.read_bytes()).hexdigest() for path in samples] == [
        "2d9989864e17d7af90af67a4b6737d70b51e282d20742c98a4890a8b99f0c4fb",
        "c64a986582fe0f3934282896109c09655fe208399e40c78090db72b6e64712ce",
    ]


def test_every_command_takes_the_same_flags_and_needs_no_new_one(interface):
    for words, released in interface["commands"].items():
        command = reduce(lambda group, name: group.get_command(None, name), words.split(), main)
        options = {
            flag: option
            for option in command.params
            if isinstance(option, click.Option)
            for flag in option.opts
        }
        assert set(released["options"]) <= set(options), words
        assert {o.opts[0] for o in options.values() if o.required} <= set(released["required"])
        for flag, choices in released["choices"].items():
            assert set(choices) <= set(options[flag].type.choices), (words, flag)
        arguments = [each for each in command.params if isinstance(each, click.Argument)]
        count = len(released["arguments"])
        assert [each.nargs for each in arguments[:count]] == released["arguments"], words
        assert not any(each.required for each in arguments[count:]), words


def test_every_address_is_still_built(interface, built):
    assert set(interface["addresses"]) <= set(built[1])


def test_every_template_can_still_be_replaced_under_its_name(interface):
    assert [n for n in interface["templates"] if not (BUNDLED / "templates" / n).is_file()] == []


def accepts_released_calls(function, released):
    """Tell whether every call that the released parameters allowed can still be made."""
    signature = inspect.signature(function)
    positional = [name for name, kind, _ in released if kind in POSITIONAL]
    named = [(n, has_default) for n, kind, has_default in released if "VAR" not in kind]
    only_by_place = [name for name, kind, _ in released if kind == "POSITIONAL_ONLY"]
    try:
        for names in ([n for n, _ in named], [n for n, has_default in named if not has_default]):
            signature.bind(*only_by_place, **{n: n for n in names if n not in only_by_place})
    except TypeError:
        return False
    return list(signature.parameters)[: len(positional)] == positional


def test_every_python_name_is_at_its_path_and_takes_the_same_arguments(interface):
    broken = []
    for path, names in interface["modules"].items():
        module = import_module(path)
        for name, parameters in names.items():
            try:
                found = reduce(getattr, name.split("."), module)
            except AttributeError:
                broken.append(f"{path}.{name} is gone")
                continue
            if parameters is not None and not accepts_released_calls(found, parameters):
                broken.append(f"{path}.{name} takes other arguments")
    assert broken == []


def test_each_module_can_be_imported_first_and_in_every_way(interface):
    script = """if True:
        import sys
        for path, name in zip(sys.argv[1::2], sys.argv[2::2]):
            for loaded in [each for each in sys.modules if each.startswith("generator")]:
                del sys.modules[loaded]
            package, _, last = path.rpartition(".")
            space = {}
            exec(f"from {path} import {name} as one", space)
            exec(f"import {path} as module; from {package} import {last} as same", space)
            exec(f"from {path} import *", space)
            assert space["one"] is getattr(space["module"], name) is space[name], path
            assert space["module"] is space["same"], path
    """
    firsts = [(path, next(iter(names))) for path, names in interface["modules"].items() if names]
    command = [sys.executable, "-c", script, *(word for pair in firsts for word in pair)]
    result = subprocess.run(command, capture_output=True, text=True, cwd=BUNDLED)
    assert result.returncode == 0, result.stderr
