"""What a blind reader is shown, and how their moves are marked."""

from dataclasses import replace

import sequence_teach as sq
from tools.measure.blind_reading import grade, hints, mark, puzzles, sheet

# The 5♠ on e1 wins, with a choice of fives.
CARD = "5S"
VIEW = sq.Position.setup(
    blue="b1 c1 d1 f1 g1", hands=[f"{CARD} 9D", ""], rules=sq.Rules(sequences_to_win=1)
).view()


def test_the_seed_makes_the_same_items_again():
    assert hints(1, 3) == hints(1, 3) != hints(2, 3)
    assert puzzles(1, 2) == puzzles(1, 2) != puzzles(2, 2)


def test_a_sheet_has_the_words_and_nothing_that_gives_the_answer_away():
    for item in *hints(1, 2), *puzzles(1, 2):
        item = replace(item, words="Look <here>.", principle="the-principle")
        html = sheet([item])
        assert "Look &lt;here&gt;." in html
        assert "the-principle" not in html
        assert item.source not in html


def test_a_move_need_not_say_which_five_it_locks():
    assert grade(VIEW, f"{CARD} e1") == "good"
    assert grade(VIEW, f"{CARD} a5").startswith("not a legal move")


def test_a_hint_with_no_answer_is_a_miss(capsys):
    items = [replace(item, view=VIEW) for item in hints(1, 2)]
    mark(items, [], {"h1": {"move": f"{CARD} e1", "rule": "Win when you can."}})
    printed = capsys.readouterr().out
    assert "rule: Win when you can." in printed
    assert "1 of 2 (50%)" in printed
