"""A bot step wants its habit, from any honest recipe."""

import pytest

import sequence_teach as sq
from sequence_teach.coding import solutions
from sequence_teach.coding.habits import trials
from sequence_teach.drawing.scene import Mark

WORTHS = {
    "ours": {1: 1000, 2: 100, 3: 12, 4: 3, 5: 1}.get,
    "tens": lambda lacks: 10 ** (5 - lacks),
    "fours": lambda lacks: 4 ** (5 - lacks),
    "squares": lambda lacks: (5 - lacks) ** 2,
    "inverse": lambda lacks: 1 / lacks**3,
}
GENTLE_WORTHS = {
    "chips": lambda lacks: 5 - lacks,
    "chips and one": lambda lacks: 6 - lacks,
    "one over": lambda lacks: 1 / lacks,
    "near only": lambda lacks: {1: 10, 2: 1}.get(lacks, 0),
}


def recipe(worth, total=sum, blocking=0, jack=lambda score: score, pick=max):
    def score(view, move):
        if move.space is None:
            return 10**9
        ours, theirs = (
            total([0, *(worth(len(cards)) for cards in sq.gaps(view, move.space, side))])
            for side in (view.side, "green" if view.side == "blue" else "blue")
        )
        points = ours + blocking * theirs
        return jack(points) if move.card[0] == "J" else points

    def bot(view):
        if pick is max:
            return max((score(view, move), move) for move in view.legal_moves())[1]
        return pick(view.legal_moves(), key=lambda move: -score(view, move))

    return bot


def lapses(name, bot):
    return [trial.lesson for trial in trials(name) if not trial.is_right(bot(trial.view))]


@pytest.mark.parametrize("pick", [max, min])
@pytest.mark.parametrize("total", [sum, max])
def test_honest_recipes_have_their_steps_habit_and_not_the_next(total, pick):
    for name, worth in (WORTHS | GENTLE_WORTHS).items():
        builder = recipe(worth, total, pick=pick)
        assert not lapses("builder", builder), name
        assert lapses("blocker", builder), name
    for name, worth in WORTHS.items():
        for blocking in 0.3, 0.5, 1, 2:
            blocker = recipe(worth, total, blocking, pick=pick)
            assert not lapses("blocker", blocker), (name, blocking)
            assert lapses("thrifty", blocker), (name, blocking)
    # With gentler scores or keener blocking, these discounts do spend a jack on a line of two.
    for name in "ours", "tens", "fours", "inverse":
        worth = WORTHS[name]
        for blocking in 0.3, 0.5, 1:
            for jack in (
                lambda score, worth=worth: score - 0.8 * worth(1),
                lambda score, worth=worth: score - worth(2),
                lambda score, worth=worth: score if score >= worth(1) else -1,
            ):
                thrifty = recipe(worth, total, blocking, jack, pick)
                assert not lapses("thrifty", thrifty), (name, blocking)


@pytest.mark.parametrize(
    "bot", [solutions.thrifty, sq.bot("steady", 0).choose, sq.bot("expert").choose]
)
def test_good_players_have_every_habit(bot):
    assert not lapses("thrifty", bot)


def first_space(view):
    return min(view.legal_moves(), key=lambda move: move.space or "")


def most_lines(view):
    return recipe(lambda lacks: 1)(view)


@pytest.mark.parametrize(
    ("name", "bot", "said"),
    [
        ("finisher", solutions.my_bot, "would finish its line of five"),
        ("builder", solutions.finisher, "would turn its three into four"),
        ("builder", first_space, "would finish its line of five"),
        ("builder", most_lines, "would finish its line of five"),
        ("builder", recipe(lambda lacks: lacks == 1), "would turn its three into four"),
        ("blocker", solutions.builder, "a chip there stops it"),
        ("blocker", recipe(WORTHS["ours"], jack=lambda score: score - 280), "there stops it"),
        ("thrifty", solutions.blocker, "keep the jack"),
        ("thrifty", recipe(WORTHS["ours"], blocking=0.3, jack=lambda _: -1), "would win the game"),
    ],
)
def test_a_bot_without_the_habit_is_shown_a_position_that_it_gets_wrong(name, bot, said):
    verdict = sq.check(name, bot)
    assert (verdict.tone, said in verdict.said) == ("wrong", True)
    assert Mark.WRONG in verdict.scene.marks.values()


def test_what_is_said_of_each_position_is_true():
    for view, _, lesson, space, _ in trials("thrifty"):
        if space is None:
            lines = (sq.gaps(view, chip, side) for chip, side in view.chips.items())
            assert min(len(cards) for through in lines for cards in through) >= 3
            continue
        side = "green" if "Green" in lesson else "blue"
        assert min(map(len, sq.gaps(view, space, side))) == (2 if "three" in lesson else 1)
        move = next(move for move in view.legal_moves() if move.space == space)
        assert view.after(move).is_over == ("win the game" in lesson)
