"""Stepping through a review: the line, both sides' moves, repeats, threats, and the drill."""

import re
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

import sequence_teach as sq
from sequence_teach.coach.opinion import opinion
from sequence_teach.coach.principles import Principle
from sequence_teach.drawing.scene import Mark
from sequence_teach.engine.board import LINES
from sequence_teach.exercises.attempt import Attempt
from sequence_teach.exercises.exercise import Exercise, Step
from sequence_teach.games.game import HUMAN
from sequence_teach.progress import clock
from sequence_teach.progress.events import Played
from sequence_teach.progress.progress import Progress
from sequence_teach.puzzles.repeats import repeats
from sequence_teach.review.choice import choose_record, chosen
from sequence_teach.review.comments import on_the_better_move
from sequence_teach.review.judging import Review, Turn
from sequence_teach.review.slips import slip_in
from sequence_teach.review.story import story_of
from sequence_teach.review.summary import ReviewSummary
from tools.measure.expert import game

from ..boards import review_of
from ..coach.odd_positions import odd_view
from ..learner import make_move
from ..tables import PRESETS

WARNING = r"(?<!To )(Blue|Green|Red)\b[^.]* win"
JACKS_WASTED = ["JD j4", "2H e6", "JC a7", "3H f6"]


def board_for(record):
    progress = Progress()
    choose_record(progress, record)
    return review_of(progress)


def screen_at(board, number):
    board.press(f"go {number}")
    return board.screen()


def wasted_jacks():
    start = sq.Position.setup(hands=["JD JC 2S 3S 4S 5S 6S", "2H 3H 4H 5H 6H 7H 8H"])
    return sq.GameRecord(start, JACKS_WASTED)


def test_next_goes_through_both_sides_moves_each_with_its_own_hand():
    record = wasted_jacks()
    board = board_for(record)
    for number, (name, position) in enumerate(
        zip(["Blue", "Green"] * 2, record.positions, strict=False), 1
    ):
        screen = board.screen()
        assert screen.task.startswith(f"Move {number}: {name} played")
        assert tuple(held.card for held in screen.scene.hand) == position.view().hand
        assert screen.note.text.startswith("To Green: ") == (name == "Green")
        assert screen.graph.current == number - 1
        board.press("later")
    assert board.screen().task == "The record stops here."


def test_the_better_move_is_kept_back_until_it_is_asked_for():
    record = wasted_jacks()
    board, best = board_for(record), sq.advise(record.positions[0].view()).move
    played = board.screen()
    assert Mark.ANSWER not in played.scene.marks.values()
    board.press("better")
    shown = board.screen()
    assert shown.scene.marks[best.space] is Mark.ANSWER
    assert [shown.scene.hand[place].card for place in shown.hand.picked] == [best.card]
    board.press("better")
    assert board.screen() == played
    for action in "better", "later", "earlier":
        board.press(action)
    assert board.screen() == played


def test_a_repeated_fault_refers_back():
    board = board_for(wasted_jacks())
    assert "move 1" not in screen_at(board, 1).note.text
    said = screen_at(board, 3).note.text
    assert said == f"This misses the same idea as move 1. {Principle.SAVE_JACK.words}"


def test_the_line_owes_nothing_to_the_other_sides_hidden_cards():
    def line(greens_others):
        hands = ["JD JC 2S 3S 4S 5S 6S", f"2H 3H {greens_others}"]
        start = sq.Position.setup(hands=hands, draw_pile="9C 8C 7C 6C")
        steps = board_for(sq.GameRecord(start, JACKS_WASTED)).screen().graph.steps
        return [step.chance for step in steps]

    assert line("JD JC JS JS JH") == line("KD QC 9S 2D AC")


@pytest.mark.parametrize("players", [2, 3])
def test_the_line_has_the_coachs_chances_and_ends_at_the_result(players):
    record = game(4, "beginner", "steady", "steady", players=players)
    steps = {step.button.action: step for step in board_for(record).screen().graph.steps}
    for number, (position, move) in enumerate(
        zip(record.positions, record.moves[:-1], strict=False), 1
    ):
        if step := steps.get(f"go {number}"):
            advice = sq.advise(position.view(), move)
            is_mistake = advice.grade in ("mistake", "blunder")
            assert step.dot.endswith("mistake") == is_mistake
            if position.turn == 0:
                fall = "" if advice.grade == "good" else f"{sq.advise(advice.view).chance:.0%} → "
                assert (step.chance, step.standing) == (advice.chance, f"{fall}{advice.chance:.0%}")
            else:
                assert bool(step.standing) == (position.turn == players - 1)
    assert [*steps.values()][-1].chance == (record.positions[-1].winner == "blue")


def winning_spaces(position):
    """Where the player to move would win with any card, found by trying a wild jack everywhere."""
    hands = [""] * position.players
    hands[position.turn] = min(position.rules.wild_jacks.split())
    blank = {"hands": hands, "discards": "", "draw_pile": None}
    armed = sq.Position.setup(**position.to_dict() | blank)
    return {move.space for move in armed.legal_moves() if armed.play(move).winner}


@pytest.mark.parametrize(("players", "rules"), [(2, "official"), (3, "red-wild"), (4, "official")])
def test_no_move_that_leaves_a_threat_to_win_goes_without_a_word(players, rules):
    grades = set()
    for seed in range(3):
        record = game(seed, "beginner", "casual", "casual", players=players, rules=rules)
        board = board_for(record)
        story = story_of(board.source.choice)
        for turn in board.source.turns:
            after = record.positions[turn.number]
            if after.is_over or not (spaces := winning_spaces(after)):
                continue
            grades.add(turn.grade)
            assert not story.best_move or story.best_move.number != turn.number
            screen = screen_at(board, turn.number)
            assert "good" not in screen.task + screen.graph.steps[screen.graph.current].button.label
            if turn.grade == "good":
                assert re.search(WARNING, screen.note.text), screen.note.text
                red = (line for line, mark in screen.scene.lines.items() if mark is Mark.THREAT)
                assert any(spaces & {*LINES[line]} for line in red), screen.note.text
    assert "good" in grades


def test_the_story_and_a_repeat_both_mention_a_threat_to_win():
    hands = ["2S 3S 4S 5S 6S 7S 8S", "9D 2H 3H"]
    rules = {"sequences_to_win": 1}
    start = sq.Position.setup(green="h3 h4 h6 h7", blue="h2 h8", hands=hands, rules=rules)
    best = sq.advise(start.view()).move
    board = board_for(sq.GameRecord(start, [best, "9D h5"]))
    assert "Move 1 left green one chip from winning" in ReviewSummary(board.progress).html()
    assert story_of(board.source.choice).best_move is None

    hands[0], pile = "JD JC JD 3S", "4S 5S 6S 7S 8S"
    start = sq.Position.setup(**start.to_dict() | {"hands": hands, "draw_pile": pile})
    board = board_for(sq.GameRecord(start, JACKS_WASTED))
    screen = screen_at(board, 3)
    assert screen.note.text.startswith("Green wins with one more chip. This misses the same idea")
    assert screen.scene.marks["h5"] is Mark.THREAT


def test_words_about_a_slip_fit_the_kind_of_move():
    told = set()
    for number in range(120):
        rules = [*PRESETS, {"breakable": True, "sequences_to_win": 3}][number % 4]
        view = odd_view(number, 2, 2, rules)
        moves = view.legal_moves()
        for move in Random(number).choice(moves), *(move for move in moves if not move.space):
            turn = Turn(1, None, move, opinion(view))
            if not turn.is_slip or view.state.is_free_swap(move):
                continue
            said, better = slip_in(turn).in_words("You", view.rules), view.after(turn.better)
            true_of = {
                "win go": better.winner,
                "turn on a swap": move.card and not move.space,
                "put off a sequence": len(better.sequences) > len(view.sequences),
                "break a sequence": len(better.sequences) < len(view.sequences),
                "spent a jack": move.card and move.card[0] == "J",
                "take off|took off": len(better.chips) < len(view.chips),
                "kept a dead card": not turn.better.space,
                "stronger move": len(better.chips) > len(view.chips),
                "four open": turn.better.space,
            }
            (words,) = (words for words in true_of if re.search(words, said))
            assert true_of[words], (number, move, said)
            assert view.rules.wild_jacks == "JD JC" or "eye" not in said
            told.add(words)
    assert told >= {"break a sequence", "take off|took off", "spent a jack"}


def test_a_turn_wasted_on_a_swap_is_called_that():
    chips = {"blue": "c5 d5 e5", "green": "b1 g9"}
    start = sq.Position.setup(**chips, hands=["2S 4H AH"], rules="black-wild")
    (moment,) = story_of(board_for(sq.GameRecord(start, ["swap 2S"])).source.choice).to_work_on
    assert moment.words == "Blue spent a turn on a swap."


def own_game():
    """A saved game with several mistakes, and a learner who has just played it."""
    progress, record = Progress(), game(1, "random", "casual")
    deal = {name: record.positions[0].to_dict()[name] for name in ("players", "sides", "seed")}
    fields = {"table": "play", "aids": True, "pace": "fast", "forgot": []}
    progress.save(
        Played(
            game="g",
            deal=deal | {"rules": "official"},
            seats=[HUMAN, "casual"],
            moves=",".join(map(str, record.moves)),
            result=f"{record.positions[-1].winner.title()} has won.",
            **fields,
        )
    )
    mistakes = chosen(progress.me).review.mistakes
    assert len(mistakes) > 1
    return progress, mistakes


@pytest.mark.parametrize("start", ["story", "last step"])
def test_one_button_drills_the_mistakes_and_repeats_agrees(start):
    progress, mistakes = own_game()
    board, page = review_of(progress), ReviewSummary(progress)
    assert sum(when <= clock.now() for when in repeats(progress.me).values()) == len(mistakes)
    board.press(board.screen().graph.steps[-1].button.action)
    assert f">{board.screen().buttons[-1].label}</button>" in page.html()
    (page if start == "story" else board).press("drill")
    for count, turn in enumerate(mistakes, 1):
        board.refresh()
        assert board.screen().heading.title.startswith(f"Mistake {count} of {len(mistakes)}")
        assert review_of(progress).screen().heading == board.screen().heading  # after a reload
        make_move(board, turn.position.view(), turn.opinion.best)
        board.refresh()
        board.press(board.screen().buttons[-1].action)
    board.refresh()
    assert board.screen().task.endswith("has won.")
    assert "Repeats" in board.screen().note.text
    due = repeats(progress.me).values()
    assert (len(due), min(due) > clock.now()) == (len(mistakes), True)
    page.press("drill")
    board.refresh()
    assert board.screen().heading.title.startswith("Mistake 1 of")


def test_a_drill_can_be_skipped_through_or_left_for_a_move_of_the_story():
    progress, mistakes = own_game()
    board, page = review_of(progress), ReviewSummary(progress)
    for leave in "skip", "story":
        page.press("drill")
        board.refresh()
        if leave == "story":
            page.press("go 2")
        else:
            for _ in mistakes:
                board.press(board.screen().buttons[-1].action)
        board.refresh()
        assert board.screen().kind == review_of(progress).screen().kind == "review"
    assert board.screen().task.startswith("Move 2: Green")


def test_a_game_with_no_mistake_has_no_drill():
    board = board_for(game(1, "expert", "beginner"))
    assert 'data-key="drill"' not in ReviewSummary(board.progress).html()
    board.press(board.screen().graph.steps[-1].button.action)
    assert [button.label for button in board.screen().buttons] == ["Back"]


def test_swapping_a_dead_card_does_not_put_a_mistake_right():
    position = sq.Position.setup(
        blue="b1 g9", green="h3 h4 h6 h7", hands=["2S 9D 3C", "4S"], draw_pile="KH KD"
    )
    attempt = Attempt(Exercise("retry", position, (Step("best", "What would you play?"),)))
    attempt.give("swap 2S")
    assert not attempt.solved
    attempt.give("9D h5")
    assert attempt.solved


def test_the_better_move_is_explained_though_a_swap_comes_before_it():
    record = sq.GameRecord.read(Path(__file__).parents[1] / "samples" / "record-1-dead-card.txt")
    review = Review(record, seat=0)
    (turn,) = (turn for turn in review.turns if turn.number == 51)
    said = on_the_better_move(SimpleNamespace(review=review), turn).note.text
    assert (str(turn.opinion.best), str(turn.better)) == ("swap 3H", "6S c9")
    assert "6♠ here" in said
    assert "falls" not in said
