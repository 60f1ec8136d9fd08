"""Games that fill the board, where swapping a dead card takes the whole turn."""

import tomllib
from pathlib import Path

import pytest

import sequence_teach as sq
from sequence_teach.bots import STRATEGIES
from sequence_teach.bots.match import play_out
from sequence_teach.games.saved import saved_games
from sequence_teach.progress.events import Played
from sequence_teach.progress.progress import Progress
from sequence_teach.review.choice import choose_record
from tools.harness.saved_progress import progress_in

from ..boards import game_from, review_of, table
from ..tables import TABLES

SAMPLES = Path(__file__).parents[1] / "samples"
CORNERS = {"a1", "j1", "a10", "j10"}


def crowded(*hands, open_spaces=(), **fields):
    """Three sides in slanting stripes, so that no five spaces in a line are nearly one side's."""
    chips = {"blue": [], "green": [], "red": []}
    for row in range(10):
        for column in range(10):
            if (space := f"{'abcdefghij'[column]}{row + 1}") not in {*CORNERS, *open_spaces}:
                chips[list(chips)[(column // 2 + row) % 3]].append(space)
    table = {"players": 3, "rules": "black-wild", "discards": "", "draw_pile": "KS KH KD KC"}
    return sq.Position.setup(hands=hands, **table | chips | fields)


def after(position, *moves):
    for move in moves:
        position = position.play(move)
    return position


def test_a_round_of_swaps_on_a_full_board_is_a_draw():
    last = after(crowded("2S", "3S", "4S"), "swap 2S", "swap 3S")
    assert not last.is_over
    for end in last.play("swap 4S"), last.view().after("swap 4S"):
        assert (end.is_over, end.winner) == (True, None)
    assert sq.Position.setup(**last.to_dict()).play("swap 4S").is_over


def test_taking_a_chip_off_keeps_the_game_going():
    start = crowded("2S", "3S", "JH")
    assert not after(start, "swap 2S", "swap 3S", "JH e5", "swap KS", "swap KH", "swap KD").is_over


def test_swaps_end_nothing_while_a_space_is_open():
    start = crowded("2S", "3S", "4S", open_spaces=["e5"])
    assert not after(start, "swap 2S", "swap 3S", "swap 4S").is_over


@pytest.mark.parametrize(
    ("start", "why"),
    [
        (
            crowded("2S", "3S", "4S"),
            "the board is full, and nobody took a chip off for a whole round",
        ),
        (crowded("2S", "3S", "4S", turns_played=498), "nobody won in two turns"),
        (sq.Position.setup(hands=["JS", "JH"]), "everyone had to pass"),
        (sq.Position.setup(hands=["JS", "7H"], turns_played=499), "nobody won in one turn"),
    ],
)
def test_the_board_says_why_it_is_a_draw(start, why):
    board = game_from(start, ["steady"] * start.players)
    for _ in range(3):
        board.tick()
    assert board.screen().task == f"It's a draw: {why}."


@pytest.mark.parametrize("name", STRATEGIES)
@pytest.mark.parametrize(("jack", "open_spaces"), [("JH", []), ("JS", ["e5"]), ("JD", ["e5"])])
def test_every_bot_plays_a_jack_rather_than_swap(name, jack, open_spaces):
    view = crowded(f"2S 3S 4S 5S 6S {jack}", open_spaces=open_spaces).view()
    assert {sq.bot(name, seed).choose(view).card for seed in range(20)} == {jack}


def test_steady_still_keeps_its_jack_while_the_board_has_room():
    start = sq.Position.setup(rules="black-wild", blue="b1", green="g9", hands=["2S JS JH"])
    assert str(sq.bot("steady").choose(start.view())) == "swap 2S"


@pytest.mark.parametrize(("players", "sides"), [table for table in TABLES if table[1] == 3])
def test_no_game_drags_on(players, sides):
    for seed in range(15):
        start = sq.Position.deal(players, sides, "black-wild", seed)
        assert play_out(start, [sq.bot("steady", seed)] * 3).to_dict()["turns_played"] < 250


def last_words_of_review(progress):
    board = review_of(progress)
    board.press(board.screen().graph.steps[-1].button.action)
    return board.screen().task


def test_a_released_record_of_500_turns_opens_whole():
    text = (SAMPLES / "record-1-full-board.txt").read_text("utf-8")
    record = sq.GameRecord.from_text(text)
    assert [*map(str, record.moves)] == tomllib.loads(text)["moves"]
    assert [position.is_over for position in record.positions] == [False] * 500 + [True]
    assert sq.GameRecord.from_text(record.to_text()) == record
    with pytest.raises(sq.IllegalMoveError, match="Move 501: The game is over"):
        sq.GameRecord(record.positions[0], [*record.moves, "pass"])
    progress = Progress()
    choose_record(progress, record)
    assert last_words_of_review(progress) == "A draw."


def test_a_released_saved_game_that_was_won_after_rounds_of_swaps(home):
    home.mkdir()
    (home / "progress.jsonl").write_bytes((SAMPLES / "progress-1-full-board.jsonl").read_bytes())
    progress = progress_in(home)
    board = table("play", progress)
    board.press("saved=657d19a113d21ea6")
    screen = board.screen()
    assert screen.task == "Green wins with one sequence!"
    assert len(sq.GameRecord.from_text(screen.tabs[-1].download.text).moves) == 113
    assert last_words_of_review(progress) == "Green has won."


def test_a_move_after_a_round_of_real_passes_is_still_refused():
    with pytest.raises(sq.IllegalMoveError, match="Move 4: The game is over"):
        sq.GameRecord(crowded("JS", "JC", "JS"), ["pass"] * 4)


def test_a_swap_and_a_pass_on_a_full_board_still_count_as_a_pass():
    start = crowded("2S", "3S", "4S", rules="official")
    assert after(start, "swap 2S", "pass", "swap 3S", "pass", "swap 4S", "pass").is_over


def test_a_released_game_that_was_drawn_too_soon_opens_whole_and_keeps_its_result():
    text = (SAMPLES / "record-1-early-draw.txt").read_text("utf-8")
    record, moves = sq.GameRecord.from_text(text), tomllib.loads(text)["moves"]
    assert ([*map(str, record.moves)], record.positions[-1].is_over) == (moves, False)
    progress = Progress()
    deal, seats = {"players": 2, "sides": 2, "rules": "official", "seed": 22}, ["random", "human"]
    progress.save(Played("g", "play", deal, seats, True, "fast", ",".join(moves), [], "A draw."))
    assert last_words_of_review(progress) == "The record stops here."
    board = table("play", progress)
    board.press("saved=g")
    assert (len(board.play.game.moves), board.play.game.choosing) == (len(moves), True)
    board.pick(0)
    board.press("move swap AH")
    assert [game.outcome for game in saved_games(progress.me)] == ["drawn", None]
