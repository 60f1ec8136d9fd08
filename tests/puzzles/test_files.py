"""Teachers' files, and `sequence-teach check`."""

import tomllib
from pathlib import Path

import pytest
import tomli_w
from click.testing import CliRunner

import sequence_teach as sq
from sequence_teach.cli import main
from sequence_teach.puzzles import files, proving

SAMPLE = Path(__file__).parents[1] / "samples" / "puzzles-1.toml"
TEXT = SAMPLE.read_text("utf-8")
GAP = {"id": "x", "goal": "defend", "green": "h3 h4 h6 h7", "hands": ["9D 3S"]}


@pytest.fixture
def check(tmp_path):
    def check(content):
        path = tmp_path / "mine.toml"
        if isinstance(content, list):
            content = tomli_w.dumps(
                {"puzzle": [{k: v for k, v in t.items() if v} for t in content]}
            )
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        result = CliRunner().invoke(main, ["check", str(path)], catch_exceptions=False)
        return result.exit_code, result.output

    return check


def test_format_1_keeps_opening(check):
    gap, fork = sq.read_puzzles(SAMPLE)
    assert (gap.id, gap.goal, gap.turns, gap.title) == ("gap", "defend", 1, "Zoë's gap")
    assert (gap.themes, [*map(str, fork.answers)]) == (("block",), ["KH g6"])
    code, output = check(TEXT)
    assert (code, output.splitlines()[-1]) == (0, "Two puzzles proved, no faults.")
    assert output.startswith("Puzzle gap: defend by 9D h5\nPuzzle fork: force by KH g6\n")


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        b"\xfe\xff" + TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode("cp1252"),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("9D 3S KC", "9♦, 3♠️,k♣").replace("h3 h4", "H3, H4;").encode(),
        TEXT.replace("[[puzzle]]", "[[Puzzle]]", 1).replace("goal", "Goal").encode(),
        TEXT.replace("force", "FORCE").replace("red-wild", "Red-Wild").encode(),
        TEXT.replace('["9D 3S KC"]', '"9D 3S KC"').replace("turns = 2", 'turns = "2"').encode(),
        TEXT.replace("format = 1", "").replace("turns = 2", "").rstrip().encode(),
        TEXT.replace("= 1", '= "1"').replace(" = ", "\xa0=\xa0").encode(),
    ],
    ids=range(11),
)
@pytest.mark.filterwarnings("ignore::UnicodeWarning")
def test_files_as_people_save_them(tmp_path, saved):
    (tmp_path / "saved.txt").write_bytes(saved)
    assert sq.read_puzzles(tmp_path / "saved.txt") == sq.read_puzzles(SAMPLE)


@pytest.mark.parametrize(
    ("change", "field", "cause"),
    [
        ({"goal": "score"}, "goal", "no solution"),
        ({"green": "h3 h4"}, "goal", "Every move is right"),
        ({"hands": ["2S 3S"]}, "goal", "against a chip on h5"),
        ({"hands": ["9D", "2S", "3S"]}, "hands", "one pair of quotes"),
        ({"turn": 2}, "turn", "mean 'turns'"),
        ({"hands": ["1H"]}, "hands", "'1H' is not a card"),
        ({"hands": ["9? 3?"]}, "hands", "Saving as ANSI"),
        ({"hands": None}, "hands", "missing"),
        ({"hands": None, "hand": "9D"}, "hand", "Did you mean 'hands'"),
        ({"turn": 1}, "hands", "missing for seat 1"),
        ({"goal": None, "gaol": "score"}, "gaol", "Did you mean 'goal'"),
        ({"goal": "win"}, "goal", "no goal called 'win'"),
        ({"goal": ["score"]}, "goal", "no goal called"),
        ({"blue": "k1"}, "blue", "not a space"),
        ({"blue": "h3"}, "green", "two chips"),
        ({"red": "c3"}, "red", "third side"),
        ({"discards": "9D 9D"}, "discards", "3 times"),
        ({"sequences": "c1-g1"}, "sequences", "not a sequence"),
        ({"players": 7}, "players", "sharing a seat"),
        ({"sides": 3}, "sides", "not 3"),
        ({"rules": "oficial"}, "rules", "Did you mean 'official'"),
        ({"turns": 2}, "turns", "Only a force"),
        ({"goal": "force", "turns": 4}, "turns", "2 or 3"),
        ({"goal": "force", "players": 4}, "players", "two players"),
        ({"blue": "d6 i5", "hands": ["9D 7H"]}, "hands", "7♥ is dead"),
        ({"title": 5}, "title", "should be text"),
        ({"text": "x" * 1001}, "text", "limit is 1,000"),
    ],
)
def test_a_fault_names_its_puzzle_field_and_cause(check, change, field, cause):
    code, output = check([GAP | change, GAP | {"id": "sound"}])
    fault, sound, total = output.splitlines()
    assert code == 1
    assert fault.startswith(f"Puzzle x, field {field}: ")
    assert cause in fault
    assert (sound, total) == ("Puzzle sound: defend by 9D h5", "One puzzle proved, one fault.")


def test_every_fault_is_listed(check, tmp_path):
    _, output = check([GAP | {"id": None, "blue": "z9", "hands": ["XX"], "colour": 1}, GAP, GAP])
    assert [line.partition(":")[0] for line in output.splitlines()[:-1]] == [
        *(f"Puzzle 1, field {field}" for field in ("colour", "blue", "hands")),
        "Puzzle x",
        "Puzzle x, field id",
    ]
    with pytest.raises(sq.NotationError, match="field colour"):
        sq.read_puzzles(tmp_path / "mine.toml")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no exercises"),
        ('[[puzzles]]\nid = "x"', "Did you mean 'puzzle'"),
        ('[puzzle]\nid = "x"', r"[[puzzle]]"),
        ("[[puzzle]]\ngoal = score", "line 2"),
        ("[[puzzle]]\ngoal = “score”", "curly quotes"),
        ("format = 4\n" + TEXT.partition("format = 1")[2], "upgrade"),
        (b"PK\x03\x04\x00\x81\xff", "Can't read"),
        (TEXT.replace('\n[[puzzle]]\nid = "fork"', 'id = "fork"'), "[[puzzle]] missing"),
        ('[[puzzle]]\ntitle = "Ana\u2019s "gap""', "inside quotes"),
        ("a = " + "[" * 5000, "not a lesson or puzzle file"),
        ('[[puzzle]]\ntext = "Stop green”\nid = "x"', "curly quotes, like the ” here"),
        ('[[puzzle]]\ntext = “Stop green"\nid = "x"', "curly quotes, like the “ here"),
        ('[[puzzle]]\nhands = ["9D”, "3S"]\nid = "x"', "curly quotes, like the ” here"),
        ('[[puzzle]]\ntext = "On the last line”', "curly quotes, like the ” here"),
        ('[[puzzle]]\ntext = "A “gap”" here\nid = "x"', "Each line should look like"),
        ('[[puzzle]]\ntext = "Ana\u2019s gap\nid = "x"', "Each line should look like"),
        ('{\\rtf1\\ansi\\deff0 [[puzzle]]\\par\r\nid = "x"\\par\r\n}', "rich text (RTF)"),
        (
            "[[puzzle]]\n" + "".join(f"a{n}=1\n" for n in range(1000)),
            "fields, far more than any step needs",
        ),
        ("#" * 2_000_001, "limit is 2 MB"),
        ("[[puzzle]]\n" * 2001, "limit is 2,000"),
    ],
    ids=range(20),
)
def test_a_file_that_cannot_be_read(check, content, cause):
    code, output = check(content)
    assert code == 1
    assert cause in output


@pytest.mark.parametrize(
    ("change", "note"),
    [
        ({"discards": "JD"}, "one card for 4 chips"),
        ({"hands": ["9D", "3S"]}, "each seat one card"),
        ({"hands": ["9D 2S 3S 4S 5S 6S 7S 8S"]}, "more than the 7"),
        ({"goal": "force", "blue": "a2 a3 a4 a5 b1 c1 d1", "hands": ["5S 2H"]}, "in one turn"),
    ],
)
def test_a_likely_slip_gets_a_note(check, change, note):
    code, output = check([GAP | change])
    assert (code, note in output.partition("Note: ")[2]) == (0, True)


def test_a_written_file_is_known_for_one_however_short():
    text = files.write_lesson([GAP | {"hands": "9D 3S"}], code="ABC-DEF-GHJ")
    assert tomllib.loads(text) == {"format": 3, "code": "ABC-DEF-GHJ", "exercise": [GAP]}
    assert files.looks_like_lesson(text)
    assert files.looks_like_lesson(files.write_lesson([{"borrow": "jacks-locked"}]))


def test_a_written_file_keeps_each_puzzles_own_rules():
    tables = [GAP | {"rules": {"hand_sizes": {"2": 5}}, "seed": 3}, GAP | {"id": "y"}]
    assert tomllib.loads(files.write_lesson(tables)) == {"format": 3, "exercise": tables}


def test_a_missing_file(tmp_path):
    (tmp_path / "nothing.toml.txt").touch()
    result = CliRunner().invoke(main, ["check", str(tmp_path / "nothing.toml")])
    assert (result.exit_code, "nothing.toml.txt?" in result.output) == (1, True)


@pytest.mark.slow
def test_searches_past_the_budgets_are_refused(check, monkeypatch):
    monkeypatch.setattr(proving, "FILE_BUDGET", 1)
    huge = {"goal": "force", "turns": 3, "rules": {"sequences_to_win": 1}}
    huge |= {"blue": "c3 d3 e3 c7 d7 e7", "green": "a2 b2 h8 h9 i5 j6 g2"}
    huge |= {"hands": ["JD JD JC JC JS JS JH JH"]}
    code, output = check([{"id": "a"} | huge, {"id": "b"} | huge])
    assert code == 1
    assert "Puzzle a, field turns: The search stopped at its limit of 60,000" in output
    assert "Puzzle b, field turns: Not searched" in output


def test_a_teachers_words_stay_as_typed_and_never_reach_the_terminal_as_commands(check, tmp_path):
    words = '<b>"Zoë"</b> \\ {{7*7}} 🎲\u2028\x7f'
    code, output = check([GAP | {"id": "\x1b[2Jx", "title": words, "text": words}])
    assert (code, "\x1b" in output) == (0, False)
    (puzzle,) = sq.read_puzzles(tmp_path / "mine.toml")
    assert puzzle.title == puzzle.text == words
