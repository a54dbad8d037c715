from generator.content.status import word_diff


def test_a_word_diff_leaves_out_what_is_far_from_a_change():
    words = [str(number) for number in range(30)]
    assert word_diff(words, [*words[:15], "x", *words[16:]]) == [
        ("same", "… 7 8 9 10 11 12 13 14"),
        ("removed", "15"),
        ("added", "x"),
        ("same", "16 17 18 19 20 21 22 23 …"),
    ]
