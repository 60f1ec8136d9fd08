import tomllib
from pathlib import Path

import pytest

import sequence_teach as sq

SAMPLE = Path(__file__).parents[1] / "samples" / "record-1.txt"
TEXT = SAMPLE.read_text("utf-8")


def test_format_1_replays_exactly_through_a_reshuffle():
    record = sq.GameRecord.read(SAMPLE)
    end = record.positions[-1]
    assert any(not position.discards for position in record.positions[1:])
    assert (len(record.moves), end.winner, end.hands[0]) == (
        108,
        "blue",
        ("AD", "KD", "9H", "4S", "2C", "2D"),
    )


def test_a_record_is_written_in_format_1_with_its_moves_numbered():
    written = sq.GameRecord.read(SAMPLE).to_text()
    assert tomllib.loads(written) == tomllib.loads(TEXT)
    assert written.partition("[start]")[0] == TEXT.partition("[start]")[0]


def test_a_record_with_no_moves():
    record = sq.GameRecord(sq.Position.deal(seed=1))
    assert sq.GameRecord.from_text(record.to_text()) == record


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.filterwarnings("ignore::UnicodeWarning")
def test_as_people_save_it(tmp_path, encoding, newline):
    path = tmp_path / "game.txt"
    path.write_bytes(f"# Café game\n{TEXT}".replace("\n", newline).encode(encoding))
    assert sq.GameRecord.read(path) == sq.GameRecord.read(SAMPLE)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "not a game record"),
        ("Dear diary", "line 1"),
        (TEXT.replace("format = 1", "format = 2"), "newer sequence-teach"),
        (TEXT.replace("moves = [", 'moves = ["pass",'), "Move 1: You may pass only"),
        (TEXT[: TEXT.index("draw_pile")], "cut short"),
        (TEXT + " " * 10**6, "limit is 1 MB"),
        ("x = " + "[" * 10**4, "damaged"),
    ],
    ids=range(7),
)
def test_a_bad_record_is_told_why(text, reason):
    with pytest.raises(sq.SequenceError, match=reason):
        sq.GameRecord.from_text(text)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(sq.SequenceError, match=r"Can't open .*nothing\.txt"):
        sq.GameRecord.read(tmp_path / "nothing.txt")
