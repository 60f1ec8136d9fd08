"""Turning the bytes of a file into text."""

import subprocess
import sys

import pytest

from sequence_teach.engine.files import decoded

# A library that guesses the encoding reads most of these as Central European.
WESTERN = ["Muñoz", "Søren Åberg", "João, você", "Hélène", "Niccolò", "“Œuvre” for €5"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", WESTERN)
def test_a_short_file_with_one_accented_name(name, encoding):
    text = f"Name,Answer\r\n{name},yes\r\n"
    assert decoded(text.encode(encoding)) == text


def test_big_endian_utf_16():
    assert decoded("\ufeff9♦ lukę 🎲".encode("utf-16-be")) == "9♦ lukę 🎲"


def test_a_file_that_declares_the_wrong_encoding():
    text = '<?xml version="1.0" encoding="koi8-r"?>Zoë'
    assert decoded(text.encode()) == decoded(text.encode("cp1252")) == text


def test_text_inside_a_binary_file_survives():
    junk = bytes(range(256))
    assert "Muñoz wrote this" in decoded(junk + "Muñoz wrote this".encode("cp1252") + junk)


@pytest.mark.parametrize("raw", [b"", b"\xef\xbb\xbf"])
def test_an_empty_file_gives_no_text_and_no_warning(raw, caplog):
    assert (decoded(raw), caplog.records) == ("", [])


def test_the_library_loads_only_when_a_file_is_read():
    code = "import sys, sequence_teach; print('bs4' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
