"""`sq.advise`: its grades, its reasons and its drawings."""

import re
from pathlib import Path

import pytest

import sequence_teach as sq
from sequence_teach.coach.advice import first_hint
from sequence_teach.coach.effect import Effect
from sequence_teach.coach.faults import fault_in
from sequence_teach.coach.praise import praise_for
from sequence_teach.engine.board import CARD_AT, CORNERS, LINES
from tools.measure.expert import game

from ..tables import TABLES


def view_of(hand, **fields):
    return sq.Position.setup(hands=[hand], **fields).view()


def praise(view, move):
    return praise_for(Effect(view, sq.Move(*move.split())))


def fault(view, move, better):
    return fault_in(*(Effect(view, sq.Move(*one.split())) for one in (move, better)))


DANGER = view_of(
    "9D 3S 3C 2C 7S 9S 5D", blue="c2 d2 e2 f2 g2 c4 d4 e4", green="h3 h4 h6 h7 b8 c8 d8 e8 f8"
)
GREENS_FOUR = {"blue": "c4 d4", "green": "h3 h4 h6 h7 b9"}


def test_a_hint_names_the_move_and_draws_the_four():
    advice = sq.advise(DANGER)
    assert (str(advice.move), advice.grade) == ("9D h5", None)
    assert (
        advice.text == "Play your 9♦ on the ringed space. It blocks green's four in the red column."
    )
    assert advice.spaces == ("h3", "h4", "h5", "h6", "h7")


def test_a_blunder_is_explained_with_figures_that_agree():
    advice = sq.advise(DANGER, "3S c1")
    assert (str(advice.move), advice.grade) == ("9D h5", "blunder")
    assert advice.text.startswith("Green is one chip short in the red column, and you can stop it.")
    assert advice.spaces == ("c1", "h3", "h4", "h5", "h6", "h7")
    fall, before, after = map(int, re.findall(r"\d+", advice.text))
    assert fall == before - after >= 10


def test_it_shows_as_a_picture_with_its_words():
    html = sq.advise(DANGER, sq.Move("3S", "c1"))._repr_html_()
    assert "<svg" in html
    assert "Grade: blunder" in html
    assert "The coach's move is 9♦ on h5." in html


def test_letting_a_win_go_is_a_blunder_however_safe():
    advice = sq.advise(view_of("JD JC 2S", blue="c2 d2 e2 f2 g2 c5 d5 e5 f5"), "2S b1")
    assert advice.grade == "blunder"
    assert advice.text.startswith("You can win right now! Look at this row.")


def test_held_cards_are_ghosts_on_the_gaps_of_the_line():
    said = praise(view_of("8C KS 4C 9S", blue="c4 d4", green="h8"), "KS b4")
    assert said.text == "That makes three in this row, and you still hold the 8♣ and 4♣ for it."
    assert (said.named, {*said.ghosts}) == (("a4-e4",), {"a4", "e4"})


@pytest.mark.parametrize(
    ("hand", "more", "why"),
    [
        ("4C 2S", {}, "you have no card to stop that."),
        (
            "JD 4C",
            {"last_move": "7S b9"},
            "passed it up last turn, so probably lacks the card. Keep your jack.",
        ),
        ("JD 4C", {"last_move": "QD h7"}, "that wouldn't win the game yet. Keep your jack."),
        ("9D 9D 4C", {}, "can finish only with a two-eyed jack."),
    ],
)
def test_why_a_four_is_left_alone(hand, more, why):
    said = praise(view_of(hand, **GREENS_FOUR, **more), "4C e4")
    assert said.text.endswith(f"Green is one chip short in the red column, but {why}")
    assert said.threats == ("h3-h7", "h5")


def test_it_explains_keeping_a_jack():
    view = view_of("JD 4C 2S", blue="c4 d4")
    assert fault(view, "JD e4", "4C e4").text == "Your 4♣ can go on that space, so keep your jack."
    assert "spends your two-eyed jack too cheaply" in fault(view, "JD b4", "4C e4").text


def test_it_explains_clearing_your_own_line():
    said = praise(view_of("JS 4C 2S", blue="c4 d4 f4 g4", green="e4"), "JS e4")
    assert said.text == "It clears this row for you, and you hold the 4♣ for it."
    assert (said.named, {*said.ghosts}) == (("c4-g4",), {"e4"})


def test_it_explains_breaking_a_sequence_where_the_rules_allow_it():
    said = praise(view_of("JS 2S", green="c4 d4 e4 f4 g4", rules={"breakable": True}), "JS e4")
    assert (said.text, said.threats) == ("It breaks green's sequence in the red row.", ("c4-g4",))


def test_a_five_that_slides_along_a_six_is_not_broken():
    six = {"green": "c4 d4 e4 f4 g4 h4", "sequences": "c4-g4", "rules": {"breakable": True}}
    assert "sequence" not in praise(view_of("JS 2S", **six), "JS c4").text


def test_a_sequence_cannot_wait_for_a_card_that_has_been_spent():
    assert "wait" not in praise(view_of("4C 2S", blue="c4 d4 f4 g4"), "4C c2").text


def test_it_explains_waiting():
    view = view_of("4C 2S", blue="c4 d4 f4 g4 c2", green="h8")
    assert "this row can wait: nobody else can have the 4♣." in praise(view, "2S b1").text
    view = view_of("JD 2S", blue="c4 d4 f4 g4", green="h8")
    assert "this row can wait: you may draw the 4♣, and save a jack." in praise(view, "2S b1").text


def test_a_sequence_is_mentioned_when_it_is_criticised():
    view = view_of("JD 4C 2S", blue="c4 d4 f4 g4", green="h8")
    said = fault(view, "JD e4", "4C e4")
    assert said.text.startswith("That does make a sequence. Your 4♣ can go on that space")
    assert "c4-g4" in said.named


def test_a_dead_card_does_not_hide_the_real_reason():
    record = sq.GameRecord.read(Path(__file__).parents[1] / "samples" / "record-1-dead-card.txt")
    advice = sq.advise(record.positions[50].view(), record.moves[50])
    assert (advice.grade, str(advice.move)) == ("blunder", "swap 3H")
    # In playouts, 6S on c9 wins 17 more games in 100 than on f1, and the swap adds next to nothing.
    assert advice.text.startswith("You need that 6♠ for this diagonal. Green is one chip short")
    assert {"c9", "c4", "f4", "g2"} <= {*advice.spaces}


def fours_by_hand(view):
    """Each line in which another side, with no sequence yet, lacks a single chip."""
    for spaces in LINES.values():
        gaps = [space for space in spaces if space not in view.chips and space not in CORNERS]
        owners = {view.chips[space] for space in spaces if space in view.chips}
        if len(gaps) == len(owners) == 1 and not owners & {view.side, *view.sequences.values()}:
            yield spaces


@pytest.mark.parametrize(("players", "sides"), TABLES)
@pytest.mark.slow
def test_it_has_words_and_a_drawing_for_every_move_at_every_table(players, sides):
    rules = ["official", "black-wild", {"breakable": True}][players % 3]
    record = game(players, *["casual"] * 3, players=players, sides=sides, rules=rules)
    for position, played in [*zip(record.positions, record.moves, strict=False)][:70]:
        view = position.view()
        assert sq.advise(view, sq.bot("expert").choose(view)).grade == "good"
        judged = [sq.advise(view, move) for move in (played, view.legal_moves()[-1])]
        for advice in first_hint(view), sq.advise(view), *judged:
            assert advice.text[0].isupper()
            assert advice.text[-1] in ".!"
            assert not re.search(r"\b[a-j]\d+\b", advice.text)  # it points instead
            assert players <= 4 or "%" not in advice.text
            assert advice.spaces or advice.move.card is None
            assert all({*four} <= {*advice.spaces} for four in fours_by_hand(view))
            assert all(CARD_AT[space] in view.hand for space in advice.scene().ghosts)
        if view.after(played).sequences.keys() - view.sequences.keys() and view.state.is_placement(
            played
        ):
            assert re.search("sequence|wins", judged[0].text)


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


CROSSING = {"green": "h3 h4 h6 h7 d3 e3 g3"}  # two fours, which share h3
APART = {"green": "h3 h4 h6 h7 c2 d2 f2 g2", "blue": "b2 h2 h8"}


@pytest.mark.parametrize(
    ("view", "move", "better", "left", "ending", "edge"),
    [
        (
            view_of("JS", **CROSSING),
            *("JS h7", "JS h3", "d3-h3"),
            "row. One move stops it all.",
            "Green has no four left.",
        ),
        (
            # The other 9♦ is in the hand, so only the four two-eyed jacks can fill h5.
            view_of("9D 9D 2C", **APART),
            *("9D h5", "2C e2", "c2-g2"),
            "row, with any of five unseen cards. You can cut that to four.",
            "That leaves green four cards to finish with.",
        ),
    ],
)
def test_the_weaker_of_two_defences_is_shown_what_it_leaves(view, move, better, left, ending, edge):
    said = fault(view, move, better)
    assert said.text == f"That helps, but green can still finish the red {ending}"
    assert [one for one in said.threats if one in LINES] == [left]
    assert edge in praise_for(*(Effect(view, sq.Move(*one.split())) for one in (better, move))).text
