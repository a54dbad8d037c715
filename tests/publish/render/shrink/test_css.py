import pytest

from generator.publish.render.shrink.css import small_css


@pytest.mark.parametrize(
    ("source", "small"),
    [
        ("/* Why. */\na,\nb {\n  color: red; /* Why. */\n  top: 0;\n}\n", "a,b{color:red;top:0}"),
        ("a { --dark: ; --light: ; }", "a{--dark: ;--light: ;}"),
        ("a :is(b) c { top: calc( 1px + var(--a) ) }", "a :is(b) c{top:calc(1px + var(--a))}"),
        ("@media (min-width: 1px) and (hover) {}", "@media (min-width:1px) and (hover){}"),
        ('a { content: " /* ; } \\" " }', 'a{content:" /* ; } \\" "}'),
        ("a { mask: url(a/*b*/c;}) }", "a{mask:url(a/*b*/c;})}"),
        (".a\\: b, .\\31  c, d/* e */f {}", ".a\\: b,.\\31  c,d/**/f{}"),
    ],
)
def test_only_comments_and_needless_spaces_go(source, small):
    assert small_css(source) == small
