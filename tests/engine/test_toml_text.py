"""TOML that would take minutes or gigabytes to parse is refused unread, in any kind of file."""

import pytest

import sequence_teach as sq

DOTS, BRACKETS = "over 10 parts joined by dots", "brackets go over 10 deep"
LONG = "a." * 20_000 + "a"
REFUSED = {
    "key": (f"{LONG}=1", DOTS),
    "spaced key": ("a .\t" * 20_000 + "a = 1", DOTS),
    "quoted key": ("\"#\".'='." * 10_000 + "a = 1", DOTS),
    "header": (f"[{LONG}]", DOTS),
    "list header": (f"[[{LONG}]]", DOTS),
    "inline key": (f"a = {{{LONG} = 1}}", DOTS),
    "after a comment": (f'# """\n{LONG} = 1', DOTS),
    "after strings": (f'a = ["""x"""", \'\'\'"\'\'\', "\\\\", {{{LONG} = 1}}]', DOTS),
    "lists": ("a = " + "[\n" * 20_000, BRACKETS),
    "lists of strings": ("a = " + '["]",' * 10_000, BRACKETS),
    "tables": ("a = " + "{a=" * 10_000, BRACKETS),
    "rich text": ("{\\rtf1\\ansi format = 1}", "rich text"),
}


@pytest.mark.parametrize("read", [sq.read_puzzles, sq.GameRecord.read])
@pytest.mark.parametrize(("text", "cause"), REFUSED.values(), ids=REFUSED)
def test_the_refusal_names_its_cause(tmp_path, read, text, cause):
    (tmp_path / "file.txt").write_text(text)
    with pytest.raises(sq.NotationError, match=cause):
        read(tmp_path / "file.txt")


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_dots_and_brackets_in_words_are_only_words(tmp_path, quote):
    words = "a." * 20 + "[{" * 20
    (tmp_path / "file.txt").write_text(
        f"[[puzzle]]  # {words}\n"
        f'id = "x"\ngoal = "score"\nhands = ["9D"]\nrules.hand_sizes.2 = 5\n'
        f"text = {quote}{words}{quote}\n"
    )
    (puzzle,) = sq.read_puzzles(tmp_path / "file.txt")
    assert (puzzle.text, puzzle.position.rules.hand_sizes[2]) == (words, 5)
