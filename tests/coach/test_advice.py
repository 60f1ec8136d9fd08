"""`sq.advise`: its grades, its reasons and its drawings."""

import re
from pathlib import Path

import pytest

import sequence_teach as sq
from sequence_teach.coach.advice import first_hint
from sequence_teach.coach.principles import Principle
from sequence_teach.coach.reasoning import reason_for
from sequence_teach.coach.words.voice import Telling
from tools.measure.expert import game


def view_of(hand, **fields):
    return sq.Position.setup(hands=[hand], **fields).view()


def praise(view, move, against=None):
    moves = [sq.Move(*one.split()) if one else None for one in (move, against)]
    return reason_for(view, moves[0], against=moves[1]).told(Telling.MOVE)


def fault(view, move, better):
    played, best = (sq.Move(*one.split()) for one in (move, better))
    return reason_for(view, best, against=played).told(Telling.MISSED)


def blues_turn(seed, number):
    """In a game between steady and casual."""
    position, turns = sq.Position.deal(seed=seed), 0
    bots = [sq.bot(name, seed=seed - 100) for name in ("steady", "casual")]
    while position.turn or turns < number:
        turns += position.turn == 0
        position = position.play(bots[position.turn].choose(position.view()))
    return position.view()


DANGER = view_of(
    "9D 3S 3C 2C 7S 9S 5D", blue="c2 d2 e2 f2 g2 c4 d4 e4", green="h3 h4 h6 h7 b8 c8 d8 e8 f8"
)
GREENS_FOUR = {"blue": "c4 d4", "green": "h3 h4 h6 h7 b9"}


def test_the_principles_keep_their_names():
    assert " ".join(Principle) == (
        "win-first score stop-a-four let-it-go spoil-their-line two-ways count-twice "
        "count-your-hand fullest-line most-room save-the-jack clear-your-way count-the-cards "
        "useless-card"
    )


def test_a_hint_begins_with_what_is_at_stake():
    advice = sq.advise(view_of("9D 3S", green="h3 h4 h6 h7 b8 c8 d8 e8 f8"))
    assert (str(advice.move), advice.grade, advice.principle) == ("9D h5", None, "stop-a-four")
    assert advice.text == (
        "Green wins with one more chip in the red column. "
        "Stop a four before you build: your 9♦ here covers the gap."
    )
    assert advice.spaces == ("h3", "h4", "h5", "h6", "h7")


def test_a_blunder_is_explained_with_figures_that_agree():
    advice = sq.advise(DANGER, "3S c1")
    assert (str(advice.move), advice.grade, advice.principle) == ("9D h5", "blunder", "stop-a-four")
    assert advice.text.startswith("Green wins with one more chip in the red column.")
    assert {"c1", "h3", "h4", "h5", "h6", "h7"} <= {*advice.spaces}
    before, after = map(int, re.findall(r"(\d+)%", advice.text))
    assert before - after >= 10
    assert (sq.advise(DANGER).chance, advice.chance) == (before / 100, after / 100)


def test_a_win_is_certain_and_a_big_table_has_no_chance():
    assert sq.advise(view_of("JD 2S", blue="c2 d2 e2 f2 g2 c5 d5 e5 f5")).chance == 1
    assert sq.advise(sq.Position.deal(6, seed=1).view()).chance is None


def test_it_shows_as_a_picture_with_its_words():
    html = sq.advise(DANGER, sq.Move("3S", "c1"))._repr_html_()
    assert "<svg" in html
    assert "Grade: blunder" in html
    assert "The coach's move is 9♦ on h5." in html


def test_letting_a_win_go_is_a_blunder_however_safe():
    advice = sq.advise(view_of("JD JC 2S", blue="c2 d2 e2 f2 g2 c5 d5 e5 f5"), "2S b1")
    assert (advice.grade, advice.principle) == ("blunder", "win-first")
    assert advice.text.startswith("You can win right now!")


def test_held_cards_are_ghosts_on_the_gaps_of_the_line():
    said = praise(view_of("8C KS 4C 9S", blue="c4 d4", green="h8"), "KS b4")
    assert "your K♠ here makes three in this row, and you hold two more of its cards" in said.text
    assert ("a4-e4" in said.named, {*said.ghosts}) == (True, {"a4", "b4", "e4"})


@pytest.mark.parametrize(
    ("hand", "more", "why", "principle"),
    [
        ("4C 2S", {}, "and you have no 9♦.", Principle.LET_GO),
        (
            "JD 4C",
            {"last_move": "7S b9"},
            "but seemed to lack the card last turn.",
            Principle.SAVE_JACK,
        ),
        ("JD 4C", {"last_move": "QD h7"}, "but that wouldn't win yet.", Principle.SAVE_JACK),
        ("9D 9D 4C", {}, "but only a two-eyed jack can do it.", Principle.COUNT),
    ],
)
def test_why_a_four_is_left_alone(hand, more, why, principle):
    said = praise(view_of(hand, **GREENS_FOUR, **more), "4C e4")
    assert said.text.startswith(f"Green is one chip short in the red column, {why}")
    assert principle.words[:-1] in said.text
    assert said.threats == ("h3-h7", "h5")


def test_an_old_four_that_cannot_be_stopped_is_news_only_if_it_would_win():
    assert "Green" not in praise(view_of("4C 2S", **GREENS_FOUR, last_move="7S b9"), "4C e4").text
    winning = {"blue": "c4 d4", "green": "h3 h4 h6 h7 b9 b8 c8 d8 e8 f8", "last_move": "7S b9"}
    said = praise(view_of("4C 2S", **winning), "4C e4").text
    assert said.startswith("Green can still win with one more chip in the red column. Build")


def test_it_explains_keeping_a_jack():
    view = view_of("JD 4C 2S", blue="c4 d4")
    assert "your 4♣ can go where the jack would" in fault(view, "JD e4", "4C e4").text
    assert "keep your two-eyed jack to finish a sequence" in fault(view, "JD b4", "4C e4").text


def test_it_explains_clearing_your_own_line():
    said = praise(view_of("JS 4C 2S", blue="c4 d4 f4 g4", green="e4"), "JS e4")
    assert "your J♠ here opens this row, and you hold the 4♣ for it." in said.text
    assert ("c4-g4" in said.named, {*said.ghosts}) == (True, {"e4"})


@pytest.mark.parametrize(
    ("fields", "move", "why"),
    [
        (
            {"green": "h3 h4 h6 h7 d3 e3 g3"},
            "JS h3",
            "takes a chip that leaves no four standing.",
        ),
        ({"green": "h3 h4 h6 h7", "blue": "f4 g4"}, "JS h4", "and opens this row for you."),
        ({"green": "h3 h4 h6 h7 f6 g6"}, "JS h6", "is also in green's three in the purple row."),
        (
            {"green": "h3 h4 h6 h7", "discards": "7D 8D 8D 10D QD"},
            "JS h4",
            "they can't have the 8♦ to mend it.",
        ),
    ],
)
def test_a_jack_says_why_that_chip(fields, move, why):
    assert praise(view_of("JS", **fields), move).text.endswith(why)


def test_it_explains_breaking_a_sequence_where_the_rules_allow_it():
    said = praise(view_of("JS 2S", green="c4 d4 e4 f4 g4", rules={"breakable": True}), "JS e4")
    assert "your J♠ here breaks green's sequence in the red row." in said.text
    assert said.threats == ("c4-g4",)


def test_a_five_that_slides_along_a_six_is_not_broken():
    six = {"green": "c4 d4 e4 f4 g4 h4", "sequences": "c4-g4", "rules": {"breakable": True}}
    assert "sequence" not in praise(view_of("JS 2S", **six), "JS c4").text


def test_it_explains_waiting():
    assert "wait" not in praise(view_of("4C 2S", blue="c4 d4 f4 g4"), "4C c2").text
    view = view_of("4C 2S", blue="c4 d4 f4 g4 c2", green="h8")
    assert "the purple 4♣ can wait, since the other 4♣ has gone." in praise(view, "2S b1").text
    view = view_of("JD 2S", blue="c4 d4 f4 g4", green="h8")
    assert "your sequence can wait, since you may still draw the 4♣." in praise(view, "2S b1").text


def test_a_dead_card_does_not_hide_the_real_reason():
    record = sq.GameRecord.read(Path(__file__).parents[1] / "samples" / "record-1-dead-card.txt")
    advice = sq.advise(record.positions[50].view(), record.moves[50])
    assert (advice.grade, str(advice.move)) == ("blunder", "swap 3H")
    # In playouts, 6S on c9 wins 17 more games in 100 than on f1, and the swap adds next to nothing.
    assert advice.principle != "useless-card"
    assert "c9" in advice.scene().ghosts


def test_the_weaker_of_two_defences_is_told_what_it_leaves():
    said = fault(view_of("JS", green="h3 h4 h6 h7 d3 e3 g3"), "JS h7", "JS h3")
    assert "That move leaves a gap open." in said.text
    # The other 9♦ is in the hand, so only the four two-eyed jacks can fill h5.
    view = view_of("9D 9D 2C", green="h3 h4 h6 h7 c2 d2 f2 g2", blue="b2 h2 h8")
    assert "the likelier gap, leaving four unseen cards" in fault(view, "9D h5", "2C e2").text


@pytest.mark.parametrize(("seed", "turn"), [(129, 15), (109, 12)])
def test_a_line_that_needs_the_gap_of_a_four_is_not_worth_blocking(seed, turn):
    assert "blocks" not in sq.advise(blues_turn(seed, turn)).text


def test_a_line_with_none_of_your_chips_or_cards_is_not_yours():
    advice = sq.advise(blues_turn(126, 11))
    assert advice.principle == "spoil-their-line"
    assert "your 6♠ here blocks green's two in the red row. It's close" in advice.text
    assert [*advice.scene().lines.values()] == ["threat"]


@pytest.mark.parametrize(("seed", "turn"), [(125, 9), (106, 6)])
def test_a_close_call_about_a_jack_says_so(seed, turn):
    assert sq.advise(blues_turn(seed, turn)).text.startswith("It's a close call")


def test_crossing_lines_are_counted():
    assert first_hint(blues_turn(128, 9)).text == (
        "Make one chip count twice: one move makes three in both purple lines."
    )


@pytest.mark.parametrize(
    ("ask", "error", "said"),
    [
        (lambda: sq.advise(sq.Position.deal(seed=1)), sq.SequenceError, r"position\.view\(\)"),
        (lambda: sq.advise(sq.Position.deal(seed=1).view(1)), sq.IllegalMoveError, "seat 0 moves"),
        (
            lambda: sq.advise(game(1, "steady", "steady").positions[-1].view()),
            sq.IllegalMoveError,
            "over",
        ),
        (lambda: sq.advise(DANGER, "KH g6"), sq.IllegalMoveError, "K♥"),
        (lambda: sq.advise(DANGER, "hello"), sq.NotationError, "hello"),
        (lambda: sq.advise(DANGER, 7), sq.SequenceError, "7"),
    ],
)
def test_a_question_that_it_cannot_answer(ask, error, said):
    with pytest.raises(error, match=said):
        ask()


def test_a_good_move_that_passes_up_a_sequence_is_told_so():
    lost = "h3 h4 h6 h7 b8 c8 d8 e8 f8 b6 c6 d6 e6 j3 j4 j5 j6"
    view = view_of("4C 2S 3S 4S 5S 6S 7S", blue="c4 d4 f4 g4", green=lost)
    advice = sq.advise(view, "2S b1")
    assert (advice.grade, str(advice.move)) == ("good", "4C e4")
    assert advice.text.startswith("That's fine. Green wins with one more chip")
    assert advice.text.endswith("The purple space would make a sequence.")
    assert "e4" in advice.spaces
