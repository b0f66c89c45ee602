from wainscot.serving.shrinking import shrink


def test_a_script_loses_its_comments_and_keeps_its_strings(tmp_path):
    script = tmp_path / "a.js"
    script.write_text('// Why.\nconst a = `${b} // é`;\nimport "./c.js";\n', "utf-8")

    shrink(script)

    assert script.read_text("utf-8") == 'const a=`${b} // é`;import"./c.js";'


def test_a_stylesheet_takes_in_its_neighbours_in_order(tmp_path):
    (tmp_path / "b.css").write_text("b {}")
    (tmp_path / "a.1f.css").write_text("a {}")
    (tmp_path / "main.css").write_text('@import url("b.css");\n@import url("a.1f.css");\n')

    shrink(tmp_path / "main.css")

    assert (tmp_path / "main.css").read_text() == "b {}\na {}\n"
