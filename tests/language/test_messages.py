"""Choosing a language, and how its messages, lists and numbers come out."""

import json
from datetime import datetime

import pytest
from click.testing import CliRunner

import sequence_teach as sq
from sequence_teach.cli import main
from sequence_teach.exercises.chapters import shipped
from sequence_teach.language import (
    _,
    catalogs,
    dated,
    language,
    listing,
    markup,
    ngettext,
    number,
    percent,
    po_files,
    speaking,
)
from sequence_teach.language.choice import first_offered
from sequence_teach.language.notebooks import translated_notebook
from sequence_teach.launch.folder import refresh_translations


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", "a, b or c; 12,345.50; 35%; 2 January 2027"),
        ("es", "a, b o c; 12.345,50; 35\xa0%; 2 de enero de 2027"),
        ("fr", "a, b ou c; 12\u202f345,50; 35\xa0%; 2 janvier 2027"),
        ("de", "a, b oder c; 12.345,50; 35\xa0%; 2. Januar 2027"),
    ],
)
def test_lists_numbers_and_dates_are_the_languages_own(code, written):
    with speaking(code):
        day = dated(datetime(2027, 1, 2), "yMMMMd")
        assert "; ".join([listing("abc", "or"), number(12345.5, 2), percent(0.35), day]) == written


@pytest.mark.parametrize(
    ("wishes", "code"),
    [
        (["es-MX"], "es"),
        (["de_AT.UTF-8"], "de"),
        (["", "ja", " FR;q=0.8", "es"], "fr"),
        (["en-US", "es"], "en"),
        (["../es", "*"], "en"),
    ],
)
def test_the_first_wish_that_is_offered_is_met(wishes, code):
    assert first_offered(wishes) == code


@pytest.fixture
def own_catalog(tmp_path, monkeypatch):
    """A teacher's own file, which is ours with some text replaced."""

    def forget():
        for cached in catalogs.offered, catalogs.catalog, catalogs.translations:
            cached.cache_clear()

    def write(code, old="", new="", encoding="utf-8"):
        text = (po_files.FOLDER / "fr.po").read_text("utf-8")
        assert old in text
        (tmp_path / f"{code}.po").write_text(
            text.replace(old, new, 1), encoding, "replace", newline="\r\n"
        )
        monkeypatch.setenv("SEQUENCE_TEACH_CATALOGS", str(tmp_path))
        forget()

    yield write
    forget()


HINT = 'msgid "Hint"\nmsgstr "Indice"'


def test_a_teacher_mends_a_word_with_no_code(own_catalog):
    own_catalog("fr", HINT, 'msgid "Hint"\nmsgstr ""\n"Coup de "\n"pouce"')
    with speaking("fr"):
        assert ("fr" in catalogs.offered(), _("Hint")) == (True, "Coup de pouce")


@pytest.mark.parametrize("unfinished", ['msgid "Hint"\nmsgstr ""', f"#, fuzzy\n{HINT}", ""])
def test_a_language_is_offered_only_once_it_is_complete(own_catalog, unfinished):
    own_catalog("it")
    assert "it" in catalogs.offered()
    own_catalog("it", HINT, unfinished)
    assert "it" not in catalogs.offered()
    result = CliRunner().invoke(main, ["--language", "it"])
    assert (result.exit_code, "it.po isn't offered yet" in result.output) == (2, True)


def test_a_file_of_a_few_words_is_laid_over_ours(own_catalog, tmp_path):
    own_catalog("fr")
    few = 'msgid "Hint"\nmsgstr "Astuce"\n\nmsgid "Menu for {name}"\nmsgstr "Pour {nom}"\n'
    (tmp_path / "fr.po").write_text(few, "utf-8-sig")
    with speaking("fr"):
        assert (_("Hint"), _("Next")) == ("Astuce", "Suivant")
        assert "Ana" in _("Menu for {name}", name="Ana")
    assert "fr" in catalogs.offered()
    [remark] = catalogs.remarks()
    assert "wrong blanks for 'Menu for {name}'" in remark
    assert remark.endswith("It needs: {name}")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("fr.po", 'msgid "Hint"\nmsgstr "Idée\n', 'each end of its words: msgstr "Idée'),
        ("fr.po", 'msgid "Hint"\nmsgstr “Idée”\n', "straight quote"),
        ("fr.po", 'msgid "Hint"\nmsgstr ""\n"Idée\n', "straight quote"),
        ("fr.po", 'msgid "Hint"\nmsgstr[a] "Idée"\n', "msgstr[a]"),
        ("fr.po", 'msgid "hint"\nmsgstr "Idée"\n', "'hint', but the course has no such"),
        ("fr.po.txt", 'msgid "Hint"\nmsgstr "Idée"\n', "no file with a name such as fr.po"),
    ],
)
def test_a_slip_in_a_typed_file_is_named_and_leaves_our_word(
    own_catalog, tmp_path, name, text, cause
):
    own_catalog("fr")
    (tmp_path / "fr.po").rename(tmp_path / name).write_text(text, "utf-8")
    [remark] = catalogs.remarks()
    with speaking("fr"):
        assert (cause in remark, _("Hint")) == (True, "Indice")


@pytest.mark.parametrize(
    ("name", "encoding", "cause"),
    [("fr (2)", "utf-8", "language's code"), ("it", "cp1252", "UTF-8")],
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(own_catalog, name, encoding, cause):
    own_catalog(name, encoding=encoding)
    [remark] = catalogs.remarks()
    assert (catalogs.offered(), cause in remark) == (("en", "de", "es", "fr"), True)


def test_a_line_that_makes_no_sense_is_named_but_not_to_a_learner(own_catalog, capsys):
    own_catalog("fr", HINT, 'msgid "Hint"\nmsgtsr "Astuce"')
    with speaking("fr"):
        assert (_("Hint"), capsys.readouterr().out) == ("Indice", "")
    assert "msgtsr" in catalogs.remarks()[0]


def test_an_unknown_language_is_refused_with_those_that_there_are():
    result = CliRunner().invoke(main, ["--language", "klingon"])
    assert "isn't offered in 'klingon'. Choose en, de, es or fr." in result.output


def test_none_is_never_called_one(own_catalog):
    added = 'msgid "one cat"\nmsgid_plural "{n} cats"\nmsgstr[0] "un chat"\nmsgstr[1] "{n} chats"'
    own_catalog("fr", HINT, f"{HINT}\n\n{added}")
    with speaking("fr"):
        said = [ngettext("one cat", "{n} cats", count) for count in range(3)]
    assert said == ["0 chats", "un chat", "2 chats"]


def test_a_translation_and_its_blanks_stay_text_in_html(own_catalog):
    added = 'msgid "<b>{name}</b> won"\nmsgstr "<b>{name}</b> <img src=x> \\"{name.x}\\""'
    own_catalog("fr", HINT, f"{HINT}\n\n{added}")
    with speaking("fr"):
        html = markup.GLOBALS["_"]("<b>{name}</b> won", name="<i>{name}")
    assert html == "<b>&lt;i&gt;{name}</b> &lt;img src=x&gt; &#34;{name.x}&#34;"


def test_pythons_calls_follow_the_default(monkeypatch):
    view = sq.Position.setup(blue="c5 d5 e5 g5", green="b5 e3 f7 h8", hands=["JD 9S"]).view()
    assert "sequence" in str(sq.advise(view))
    monkeypatch.setenv("SEQUENCE_TEACH_LANGUAGE", "es")
    assert (language(), "secuencia" in str(sq.advise(view))) == ("es", True)


def test_a_notebook_keeps_its_code_its_addresses_and_what_was_edited():
    notebook = json.loads((shipped() / "04-jacks.ipynb").read_bytes())
    notebook["cells"][0]["source"] += ["\n\nMy own note."]
    with speaking("de"):
        first, code, *_rest = translated_notebook(notebook, "04-jacks")["cells"]
    assert first["source"].startswith('# 4. Buben<a name="4.-Jacks"></a>\n\n')
    assert first["source"].endswith(".\n\nMy own note.")
    assert code == notebook["cells"][1]


def test_jupyterlab_gets_copies_in_the_language_and_an_edited_one_is_kept(tmp_path):
    with speaking("es"):
        assert refresh_translations(tmp_path) == []
        jacks = tmp_path / "es" / "04-jacks.ipynb"
        assert json.loads(jacks.read_bytes())["cells"][0]["source"].startswith("# 4. ")
        jacks.write_text(edited := jacks.read_text().replace("jota", "sota"))
        refresh_translations(tmp_path)
    assert (jacks.read_text(), "sota" in edited) == (edited, True)
