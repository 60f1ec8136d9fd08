"""Where each goal applies, and what it may be told."""

import re
from contextlib import suppress
from random import Random

import pytest

import sequence_teach as sq
from sequence_teach.engine.board import CARD_AT, LINES, SPIRAL
from sequence_teach.engine.cards import CARDS
from sequence_teach.engine.notation import Move
from sequence_teach.engine.rules import PRESETS
from sequence_teach.exercises.attempt import Attempt
from sequence_teach.exercises.course_sets import read_exercise
from sequence_teach.exercises.exercise import Step
from sequence_teach.exercises.goals import GOALS, read_about
from sequence_teach.exercises.goals.moves import MoveGoal
from sequence_teach.exercises.jack_suits import Suits
from sequence_teach.puzzles.as_exercise import exercise_of
from sequence_teach.puzzles.proving import fault_in

from ..exercise_sets import all_sets

EXERCISES = [exercise for found in all_sets() for exercise in found.exercises]
ABOUT_COORDINATES = "named", "card-on", "best"
TABLES = [
    (2, "official"),
    (2, {"breakable": True, "dead_cards": "lose-turn"}),
    (3, "official"),
    (4, "red-wild"),
    (5, "black-wild"),
    (2, {"breakable": True, "sequences_to_win": 4}),
]


def played_views(seed):
    """A sample of one game's positions, from its first to its last."""
    players, rules = TABLES[seed % len(TABLES)]
    game = [sq.Position.deal(players, rules=rules, seed=seed)]
    bot = sq.bot("casual", seed=seed)
    while not game[-1].is_over:
        game.append(game[-1].play(bot.choose(game[-1].view())))
    sample = [game[0], *Random(seed).choices(game, k=14), *game[-3:]]
    return [position.view() for position in sample]


@pytest.fixture(scope="module")
def views():
    """Random games, and the lessons' positions, which have the shapes that games seldom do."""
    games = [view for seed in range(12) for view in played_views(seed)]
    no_cards = sq.Position.setup(hands=[""], green="c5 d5 e5 f5")
    only_a_pass = sq.Position.setup(hands=["JS"], blue="c5 d5 e5 f5")
    lessons = [exercise.position.view() for exercise in EXERCISES]
    return [*games, *lessons, no_cards.view(), only_a_pass.view()]


def some_about(name, view, random):
    """Something that an author might write, whether or not it suits the position."""
    space, line = random.choice(SPIRAL[:-1]), random.choice([*view.sequences, *LINES][:8])
    any_move = Move(random.choice(view.hand or CARDS), space)
    move = random.choice([any_move, Move(any_move.card), *view.legal_moves()[:3]])
    lines = " ".join(random.sample([*LINES], 2))
    texts = [
        *("", "thrifty", "wild", "removing", "noticed", "too late", "blue", "green", "red"),
        *("1", "2", "7", random.choice(CARDS), space, " ".join(LINES[line]), lines, str(move)),
        move.space or "",
    ]
    for text in random.sample(texts, len(texts)):
        with suppress(sq.SequenceError):
            return read_about(name, text)
    return read_about(name, str(any_move))


@pytest.mark.parametrize("name", GOALS)
def test_a_goal_either_does_not_apply_or_has_words_for_everything(name, views):
    random = Random(name)
    steps = [(Step(name, "Go.", some_about(name, view, random)), view) for view in views]
    steps += [(one.steps[0], one.position.view()) for one in EXERCISES if one.steps[0].goal == name]
    if name == "chosen":
        steps = [(Step(name, "Go.", answers=view.legal_moves()[-2:]), view) for view in views]
    applying = [(step, view) for step, view in steps if step.applies(view)]
    assert applying
    for step, view in applying:
        goal = step.asked_of(view)
        said = [*goal.hints(), goal.solution()]
        candidates = list(goal.candidates())
        for answer in goal.right_answers[0], *random.sample(candidates, min(4, len(candidates))):
            verdict = goal.judge(answer)
            said.append(verdict.why)
            assert goal.read(str(answer)) == answer
            refutable = isinstance(goal, MoveGoal) and not verdict.right
            if refutable and (found := goal.refutation(answer)):
                view.after(answer).after(found[0])  # which refuses an illegal reply
        for one in said:
            words = one.text
            if name not in ABOUT_COORDINATES:
                assert not re.search(r"\b[a-j]\d", words), (words, str(view))
            if re.search(r"(this|these) (line|row|sequence)|marked", words):
                assert one.named or goal.noted, (words, str(view))
            assert words.endswith((".", "!", "?")), (words, str(view))
            assert not re.search(r"None(?! of)| [ .:]", words), (words, str(view))  # an empty blank


def mine(**fields):
    return read_exercise({"id": "mine", "text": "Go.", "hands": ["7H 2S"]} | fields)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"goal": "forgot", "about": "notced"}, "Did you mean 'noticed'"),
        ({"goal": "forgot"}, "needs an 'about'"),
        ({"goal": "talk", "about": "blue"}, "takes no 'about', but has 'blue'"),
        ({"goal": "score", "about": "thrify"}, "Did you mean 'thrifty'"),
        ({"goal": "count", "about": "gren"}, "Did you mean 'green'"),
        ({"goal": "force", "about": "9"}, "from 1 to 3"),
        ({"goal": "seat", "about": "two"}, "whole number"),
        ({"goal": "copies", "about": "7H 8H"}, "should be one card"),
        ({"goal": "unseen", "about": "wilde"}, "one card, 'wild' or 'removing'"),
        ({"goal": "card-on", "about": "a1"}, "one space that shows a card"),
        ({"goal": "fault", "about": "pass"}, "a move with a card"),
        (
            {"goal": "place", "then": [{"goal": "named", "text": "Go.", "about": "z9"}]},
            "not a space",
        ),
        ({"goal": "place", "then": [{"goal": "place", "txt": "Go."}]}, "Did you mean 'text'"),
        ({"goal": "block"}, "'block' doesn't apply.*opponent who is one chip short"),
        ({"goal": "defend"}, "'defend' doesn't apply.*may hold a card"),
        ({"goal": "defend", "green": "c3 d3 e3 f3"}, "a move that lowers"),
        ({"goal": "score"}, "at least one right answer"),
        ({"goal": "count", "about": "red"}, "a game in which red plays"),
        ({"goal": "force", "players": 3}, "for two players, not 3"),
        ({"goal": "best", "answers": ["7H a2"]}, "'7H a2' can't be an answer"),
    ],
)
def test_a_faulty_goal_is_refused_when_its_file_loads(fields, reason):
    with pytest.raises(sq.SequenceError, match=reason):
        mine(**fields)


def test_a_later_step_that_does_not_apply_is_named():
    attempt = Attempt(mine(goal="place", then=[{"goal": "block", "text": "Block."}]))
    attempt.give("2S b1")
    with pytest.raises(sq.SequenceError, match=r"Task 2 can't be set\. The goal 'block' doesn't"):
        attempt.tick()


def test_a_move_that_ends_the_game_gets_no_reply():
    blue = "c2 d2 e2 f2 c5 d5 e5 f5"
    hand = [CARD_AT["g2"], CARD_AT["g5"]]
    position = sq.Position.setup(blue=blue, hands=[" ".join(hand)], rules={"sequences_to_win": 1})
    assert Step("secure", "Go.").asked_of(position.view()).refutation(Move(hand[0], "g2")) is None


def puzzle_from(tmp_path, fields):
    file = tmp_path / "mine.toml"
    file.write_text(f'[[puzzle]]\nid = "mine"\n{fields}', "utf-8")
    return sq.read_puzzles(file)[0]


def test_a_defend_puzzle_needs_a_threat_even_if_some_move_would_create_one(tmp_path):
    # Taking red's chip on g5 would open green's line, so not every move is right.
    position = 'players = 3\ngreen = "c5 d5 e5 f5"\nred = "g5"\nblue = "b5"\nhands = ["JS 2S"]'
    fault = fault_in(puzzle_from(tmp_path, f'goal = "defend"\n{position}'))
    assert "'defend' doesn't apply" in fault[1]


def test_the_jacks_in_an_exercises_words_change_with_its_cards():
    exercise = mine(goal="place", hands=["JC"], text="Play {JC} {now}.", moral="{JC} is wild.")
    assert (exercise.steps[0].text, exercise.moral) == ("Play J♣ {now}.", "J♣ is wild.")
    red = Suits(exercise, PRESETS["red-wild"]).exercise
    assert red.position.hands[0] == ("JD",)
    assert (red.steps[0].text, red.moral) == ("Play J♦ {now}.", "J♦ is wild.")


def test_a_teachers_text_keeps_its_braces_and_names_the_jack_in_the_hand(tmp_path):
    text = "Is J♣ {or {0} JC} any use?"
    fields = f'goal = "score"\ntext = "{text}"\nblue = "c5 d5 e5 f5"\nhands = ["JC 2S"]'
    exercise = exercise_of(puzzle_from(tmp_path, fields))
    assert exercise.steps[0].text.startswith(text)
    red = Suits(exercise, PRESETS["red-wild"]).exercise
    assert red.position.hands[0] == ("JD", "2S")
    assert red.steps[0].text.startswith("Is J♦ {or {0} J♦} any use? Make a sequence")
