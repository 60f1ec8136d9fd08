"""A theme fits every accepted answer, and the bank's stored labels are today's."""

import pytest

import sequence_teach as sq
from sequence_teach.engine.board import CORNERS, LINES
from sequence_teach.engine.notation import read_move
from sequence_teach.puzzles.editions import edition
from sequence_teach.puzzles.themes import BLURBS
from tools.content.mining.label import labels

from ..sampling import sample_and_rest
from .test_bank import ENTRIES
from .test_explanations import fours, slant


class Played:
    def __init__(self, puzzle, move):
        view = puzzle.position.view()
        after, rival = view.after(move), view.side_of(1)
        self.is_jack, self.removes = move.card[0] == "J", move.space in view.chips
        self.made = after.sequences.keys() - view.sequences.keys()
        self.stopped = fours(view, rival).keys() - fours(after, rival).keys()
        old, new = fours(view, view.side), fours(after, view.side)
        self.new_gaps = {*new.values()} - {*old.values()}
        self.lines = (
            self.stopped if puzzle.goal == "defend" else self.made | new.keys() - old.keys()
        )
        self.wins, self.has_a_choice = bool(after.winner), bool(move.lines)
        self.keeps_a_jack = any(card[0] == "J" for card in after.hand)


# Given one answer, and the tempting move if there is one.
FITS = {
    "save the jack": lambda one, _: one.keeps_a_jack and not one.is_jack,
    "wild jack": lambda one, _: one.is_jack and not one.removes,
    "block": lambda one, _: one.stopped and not one.removes,
    "remove": lambda one, _: one.removes,
    "complete": lambda one, _: one.made,
    "win first": lambda one, _: one.wins,
    "which five": lambda one, _: one.has_a_choice,
    "fork": lambda one, _: len(one.new_gaps) > 1,
    "diagonal": lambda one, _: "diagonal" in map(slant, one.lines),
    "corner": lambda one, _: any({*LINES[line]} & {*CORNERS} for line in one.lines),
    "spend or keep": lambda one, tempting: one.is_jack != tempting.is_jack,
    "now or later": lambda one, tempting: bool(one.made) != bool(tempting.made),
    "which chip": lambda one, tempting: one.removes and tempting.removes,
    "clear the way": lambda one, _: one.removes,
    "real danger": lambda one, _: one.stopped,
    "which line": lambda one, _: not one.removes,
}


@pytest.mark.parametrize("puzzles", sample_and_rest(sq.puzzles(), one_in=8))
def test_a_theme_fits_every_answer(puzzles):
    for puzzle in puzzles:
        tempting = puzzle.tempting and Played(puzzle, read_move(puzzle.tempting))
        for move in map(read_move, puzzle.stored_answers or map(str, puzzle.answers)):
            answer = Played(puzzle, move)
            for theme in FITS.keys() & {*puzzle.themes}:
                assert FITS[theme](answer, tempting), (puzzle, theme, move)


def test_the_stored_labels_are_up_to_date():
    """If this fails, run `python -m tools.content.mining.label`."""
    for entry in ENTRIES[::20]:
        assert entry == entry | labels(entry)


def test_new_codes_pick_by_todays_themes():
    frozen, bank = edition(), {puzzle.id: puzzle for puzzle in sq.puzzles()}
    assert frozen["themes"] == [*BLURBS]
    for name, _, themes in frozen["puzzles"]:
        assert tuple(frozen["themes"][number] for number in themes) == bank[name].themes
