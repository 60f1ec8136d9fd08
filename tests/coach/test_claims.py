"""Every claim of a hint or a comment is checked by brute force, on seeded positions."""

import re
from collections import Counter
from itertools import cycle, product
from random import Random

import pytest

import sequence_teach as sq
from sequence_teach.coach.advice import first_hint
from sequence_teach.coach.reasoning import reason_for
from sequence_teach.coach.words.voice import Telling
from sequence_teach.drawing.scene import Scene
from sequence_teach.engine.board import CARD_AT
from sequence_teach.engine.notation import read_move

from ..sampling import sample_and_rest
from ..tables import PRESETS, TABLES
from .by_hand import FIVES, Board, way_of
from .claims import check
from .odd_positions import odd_view

RULES = [*PRESETS, {"breakable": True, "sequences_to_win": 3}]
NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4}
SUITS = dict(zip("♠♥♦♣", "SHDC", strict=True))
WAY = "(row|column|diagonal)"


def turns_of(seed, **table):
    position, turns = sq.Position.deal(seed=seed, **table), []
    bots = [sq.bot(name, seed=seed) for name in ("steady", "casual")]
    while not position.is_over and len(turns) < 90:
        turns.append((position.view(), bots[position.turn % 2].choose(position.view())))
        position = position.play(turns[-1][1])
    return turns


def check_drawing(board, text, scene, move):
    """What the words name is what is drawn, and their counts are those of the drawn lines."""
    red = [line for line, mark in scene.lines.items() if mark == "threat"]
    purple = [line for line in scene.lines if line not in red]
    assert all(
        any(board.is_live(r, line) or line in board.made(r) for r in board.rivals) for line in red
    )
    assert bool(red) == bool(re.search("the red|one more chip|one chip short", text))
    assert "the red lines" not in text or len(red) > 1
    assert all([way] == [*map(way_of, red)] for way in re.findall(f"the red {WAY}", text))
    named = Counter(way for _, way in {*re.findall(f"(?:[Tt]his|he purple) (other )?{WAY}", text)})
    assert named <= Counter(map(way_of, purple))
    if "both purple lines" in text:
        assert len(purple) == 2
    elif not re.search("gaps to finish|sequences at once|your next", text):
        assert named.total() == len(purple)
    for card in re.findall(r"he purple (\w+[♠♥♦♣])", text):
        assert card[:-1] + SUITS[card[-1]] in map(CARD_AT.get, scene.marks)
    assert all(CARD_AT[space] in board.hand for space in scene.ghosts)
    assert all(any(space in FIVES[line] for line in purple) for space in scene.ghosts)
    for cards in re.findall(r"(?:[Yy]our|hold the) ((?:\w+[♠♥♦♣](?:, | and )?)+)", text):
        held = [rank + SUITS[suit] for rank, suit in re.findall(r"(\w+)([♠♥♦♣])", cards)]
        assert Counter(held) <= Counter(board.hand)
    chips = {line: 5 - len(board.after(move).gaps(line)) for line in purple}
    for number, way in re.findall(rf"(?:makes|and) (\w+) in (?:this|the purple) {WAY}", text):
        assert NUMBERS[number] in [chips[line] for line in purple if way_of(line) == way]
    for number in re.findall(r"(\w+) in both purple lines", text):
        assert NUMBERS[number] == min(chips.values())


def check_words(board, text):
    assert re.fullmatch(r"[A-Z][^{}]*[.!]", text)
    assert not re.search(r"None\b(?! of)|  | no in |makes five|\b[a-j]\d+\b", text)
    assert len(re.sub(r"Your chance falls .*", "", text).split()) <= 35
    assert board.wild == ["JD", "JC"] or "eye" not in text
    assert board.view.players <= 4 or "%" not in text


def check_advice(board, advice):
    graded = {}

    def good(move):
        if move not in graded:
            graded[move] = sq.advise(board.view, move).grade == "good"
        return graded[move]

    check_reason(board, advice.reason, advice.text, advice.scene(), good)


def check_reason(board, reason, text, scene, good):
    for fact in reason.stake, reason.deed, reason.contrast:
        check(fact, board, reason.move, good)
    check_words(board, text)
    check_drawing(board, text, scene, reason.move)
    after = board.after(reason.move)
    assert bool(re.search("wins the game|win right now", text)) == bool(after.view.winner)
    if "Build the fullest line" in text:
        own = reason.deed.own
        lines = [
            (board.after(m), line) for m in board.plain_moves for line in board.lines_added_to(m)
        ]
        most_chips = all(5 - len(then.gaps(line)) <= own.chips for then, line in lines)
        assert most_chips or all(then.full(line) <= after.full(own.line) for then, line in lines)
    if "in your hand as chips" in text:
        assert board.held(reason.deed.own.line) >= 2
    # What is at stake comes first, however good the move is.
    if not after.view.winner and any(map(board.winning_gaps, board.rivals)):
        stake = "(wins? with one more chip|one chip from winning|one chip short)"
        assert re.match(rf"(Good move\. |That's fine\. )?[A-Z][a-z ]+ {stake}", text)


def check_turn(view, *moves):
    board = Board(view)
    try:
        for asked in first_hint, sq.advise:
            check_advice(board, advice := asked(view))
            assert len(re.findall(r"[.!](?: |$)", advice.text)) <= 2
        for move in moves:
            check_advice(board, advice := sq.advise(view, move))
    except AssertionError as error:
        error.add_note(f"{view}\n{moves}\n{advice!r}\n{advice.reason.deed}")
        raise


@pytest.mark.parametrize("seeds", sample_and_rest(range(100, 140), 5))
def test_in_games_for_two(seeds):
    for seed in seeds:
        for view, move in turns_of(seed):
            check_turn(view, move)


OTHER_TABLES = [*enumerate(zip(TABLES, cycle(RULES)))]


@pytest.mark.parametrize("tables", sample_and_rest(OTHER_TABLES, 4))
def test_in_games_at_other_tables(tables):
    for seed, ((players, sides), rules) in tables:
        for view, move in turns_of(seed, players=players, sides=sides, rules=rules):
            check_turn(view, move)


@pytest.mark.parametrize(
    "cases", sample_and_rest([*enumerate(product(range(15), TABLES, RULES))], 5)
)
def test_in_positions_that_games_seldom_reach(cases):
    for seed, (_, table, rules) in cases:
        view = odd_view(seed, *table, rules)
        check_turn(view, *Random(seed).choices(view.legal_moves(), k=3))


def check_against(view, move, other, answers):
    """As a puzzle tells it, whose stored answer and tempting move can be any two."""
    board, reason = Board(view), reason_for(view, move, answers, other, told=())
    for telling in Telling:
        said = reason.told(telling)
        try:
            check_reason(
                board, reason, said.text, Scene(view.chips).showing(said), answers.__contains__
            )
        except AssertionError as error:
            error.add_note(f"{view}\n{move} against {other}\n{said}\n{reason.deed}")
            raise


@pytest.mark.parametrize("seeds", sample_and_rest(range(1000, 1600), 4))
def test_of_any_move_against_any_other(seeds):
    for seed in seeds:
        view = odd_view(seed, *TABLES[seed % len(TABLES)], RULES[seed // 7 % len(RULES)])
        if len(view.legal_moves()) > 1:
            move, other = Random(seed).sample(view.legal_moves(), 2)
            check_against(view, move, other, {move})


@pytest.mark.parametrize("part", [0, pytest.param(1, marks=pytest.mark.slow)])
def test_in_the_puzzles_that_are_judged(part):
    judged = [puzzle for puzzle in sq.puzzles() if puzzle.goal == "best"]
    for number, puzzle in enumerate(judged):
        if bool(number % 6) == part:
            tempting = read_move(puzzle.tempting) if puzzle.tempting else None
            check_against(puzzle.position.view(), puzzle.answers[0], tempting, {*puzzle.answers})


def test_no_principle_is_the_reason_for_more_than_a_quarter_of_hints():
    views = [view for seed in range(200, 220) for view, _ in turns_of(seed)]
    uses = Counter(sq.advise(view).principle for view in views)
    assert len(uses) >= 12
    assert max(uses.values()) <= len(views) / 4
