from collections import Counter

from sequence_teach.engine.board import CARD_AT, CORNERS, LINES, LINES_THROUGH, SPACES
from sequence_teach.engine.cards import DECK, JACKS, shuffled

PRINTED = """
**  2S  3S  4S  5S  6S  7S  8S  9S  **
6C  5C  4C  3C  2C  AH  KH  QH 10H 10S
7C  AS  2D  3D  4D  5D  6D  7D  9H  QS
8C  KS  6C  5C  4C  3C  2C  8D  8H  KS
9C  QS  7C  6H  5H  4H  AH  9D  7H  AS
10C 10S 8C  7H  2H  3H  KH 10D  6H  2D
QC  9S  9C  8H  9H 10H  QH  QD  5H  3D
KC  8S 10C  QC  KC  AC  AD  KD  4H  4D
AC  7S  6S  5S  4S  3S  2S  2H  3H  5D
**  AD  KD  QD 10D  9D  8D  7D  6D  **
"""


def test_the_spiral_gives_the_printed_board():
    assert [CARD_AT.get(space, "**") for space in SPACES] == PRINTED.split()


def test_every_card_but_the_jacks_is_there_twice():
    assert Counter(CARD_AT.values()) == Counter(card for card in DECK if card not in JACKS)
    assert len(DECK) == 104


def test_lines():
    assert len(LINES) == 192
    assert sum(len(LINES_THROUGH[corner]) for corner in CORNERS) == 12
    assert len(LINES_THROUGH["e5"]) == 20
    assert len(LINES_THROUGH["b1"]) == 4


def test_a_seed_always_gives_the_same_shuffle():
    assert shuffled("abcdefgh", 7) == tuple("gdbafhec")
