from generator.importing.write_list import dictionary_notice

NOTICE = """Format: Debian's

Files: dictionaries/sr/*
Copyright: A Serb
License: GPL-2+

Files: dictionaries/sv_SE/*
Copyright: A Swede
License: LGPL-3 or MPL

License: GPL-2+
 The first text.

License: LGPL-3
 The second text.
"""


def test_a_notice_for_many_dictionaries_is_cut_down_to_the_one_imported(tmp_path):
    (tmp_path / "COPYING").write_text(NOTICE)
    header, _, swedish, _, licence = NOTICE.split("\n\n")
    assert dictionary_notice(tmp_path / "sv_SE.dic") == "\n\n".join((header, swedish, licence))
    assert dictionary_notice(tmp_path / "nl.dic") == NOTICE
