import pytest

from generator.publish.from_disk.relink_scripts import relinked


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('import{a}from"../b.js";', 'import{a}from"x/b.js";'),
        ("import './b.js'", 'import "x/y/b.js"'),
        ('/*é*/export * from "./b.js"', '/*é*/export * from "x/y/b.js"'),
        ("import(`./${a}.js`)", 'fromDisk.importer("x/y/z.js")(`./${a}.js`)'),
        ("f(import.meta.url)", 'f(fromDisk.meta("x/y/z.js").url)'),
        ("location.replace(a)", "fromDisk.goTo(a)"),
    ],
)
def test_every_kind_of_address_is_rewritten(source, expected):
    assert relinked(source.encode(), "x/y/z.js").decode() == expected


def test_words_that_only_look_like_addresses_are_left():
    source = b"""export const a = ['import("./b.js")', `location.replace(c)`, d.import];
    // import "./e.js"
    place.location.replace(/f/, "export");"""
    assert relinked(source, "z.js") == source
