"""Turning the bytes of a file into text."""

import subprocess
import sys

import pytest

from sequence_teach.engine.files import decoded

WESTERN = ["Muñoz", "Søren Åberg", "João, você", "Hélène", "Niccolò", "“Œuvre” for €5"]


def form(name):
    return f"Name,Answer\r\n{name},yes\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", [*WESTERN, "Łukasz", "Иван", "山田"])
def test_unicode_is_read_with_no_note(name, encoding):
    file = decoded(form(name).encode(encoding))
    assert (file.text, file.note("form.csv")) == (form(name), "")


@pytest.mark.parametrize(
    ("name", "code_page"),
    [
        *((name, "Windows-1252") for name in WESTERN),
        ("Łukasz Wałęsa", "Windows-1250"),
        ("Jiří Dvořák", "Windows-1250"),
        ("Иван Петров", "Windows-1251"),
    ],
)
def test_a_code_page_is_read_and_named(name, code_page):
    file = decoded(form(name).encode(code_page))
    assert file.text == form(name)
    assert file.note("form.csv").startswith(
        f"form.csv isn't saved as UTF-8, so it was read as {code_page}. If any letters look wrong"
    )


def test_plain_letters_need_no_code_page():
    assert decoded(b"Name,Answer") == ("Name,Answer", "")


def test_a_long_file_whose_first_accent_comes_late():
    text = form("Tom") * 50_000 + form("Zoë")
    assert decoded(text.encode()) == (text, "")


def test_big_endian_utf_16():
    assert decoded("\ufeff9♦ lukę 🎲".encode("utf-16-be")).text == "9♦ lukę 🎲"


def test_utf_8_that_declares_another_encoding():
    text = '<?xml version="1.0" encoding="koi8-r"?>Zoë'
    assert decoded(text.encode()).text == text


def test_text_inside_a_binary_file_survives():
    junk = bytes(range(256))
    assert "Ana wrote this" in decoded(junk + b"Ana wrote this" + junk).text


@pytest.mark.parametrize("raw", [b"", b"\xef\xbb\xbf"])
def test_an_empty_file(raw):
    assert decoded(raw) == ("", "")


def test_the_library_loads_only_when_a_file_is_read():
    code = "import sys, sequence_teach; print('chardet' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
