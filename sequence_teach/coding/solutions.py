"""What `sq.solution` shows, less its annotations. It is written as a beginner would write it."""

import random

from ..bots import written_bots as sq  # so that `sq.gaps` reads as it does in a notebook
from ..engine.notation import Move
from ..engine.view import View


def is_dead(spaces: list[str]) -> bool:
    return spaces[0] != "open" and spaces[1] != "open"


def count_chips(line: list[str], side: str) -> int:
    count = 0
    for space in line:
        if space == side or space == "free":
            count = count + 1
    return count


def find_gap(line: list[str], side: str) -> int | None:
    if count_chips(line, side) == 4 and "open" in line:
        return line.index("open")
    return None


def has_five(row: list[str], side: str) -> bool:
    for start in range(len(row) - 4):
        if count_chips(row[start : start + 5], side) == 5:
            return True
    return False


def column(board: list[list[str]], x: int) -> list[str]:
    spaces = []
    for row in board:
        spaces.append(row[x])
    return spaces


def has_sequence(board: list[list[str]], side: str) -> bool:
    for n in range(10):
        if has_five(board[n], side) or has_five(column(board, n), side):
            return True
    for y in range(6):  # each square of five by five has two diagonals
        for x in range(6):
            down = []
            up = []
            for step in range(5):
                down.append(board[y + step][x + step])
                up.append(board[y + 4 - step][x + step])
            if has_five(down, side) or has_five(up, side):
                return True
    return False


def copies_left(card: str, hand: list[str], played: list[str]) -> int:
    return 2 - hand.count(card) - played.count(card)


def count_outs(gaps: list[str], hand: list[str], played: list[str]) -> int:
    if gaps == []:
        return 0
    outs = copies_left("JD", hand, played) + copies_left("JC", hand, played)
    for card in set(gaps):  # two gaps can show the same card
        outs = outs + copies_left(card, hand, played)
    return outs


def chance_to_hold(outs: int, unseen: int, hand_size: int) -> float:
    none = 1.0
    for dealt in range(hand_size):
        none = none * (unseen - outs - dealt) / (unseen - dealt)
    return 1 - none


def simulate(outs: int, unseen: int, deals: int) -> list[int]:
    cards = ["out"] * outs + ["miss"] * (unseen - outs)
    results = []
    for _ in range(deals):
        results.append(random.sample(cards, 7).count("out"))
    return results


def my_bot(view: View) -> Move:
    moves = view.legal_moves()
    return moves[0]


def finisher(view: View) -> Move:
    moves = view.legal_moves()
    for move in moves:
        if move.space is None:  # swapping a dead card is free
            return move
        for cards in sq.gaps(view, move.space, view.side):
            if len(cards) == 1:  # the line lacks only this space
                return move
    return moves[0]


def building(view: View, space: str, side: str) -> int:
    worth = {1: 1000, 2: 100, 3: 12, 4: 3, 5: 1}  # a line, by how many cards it lacks
    total = 0
    for cards in sq.gaps(view, space, side):
        total = total + worth[len(cards)]
    return total


def builder(view: View) -> Move:
    scores = []
    for move in view.legal_moves():
        if move.space is None:  # swapping a dead card is free
            return move
        scores.append(building(view, move.space, view.side))
    return view.legal_moves()[scores.index(max(scores))]


def both_ways(view: View, space: str) -> float:
    rival = "green" if view.side == "blue" else "blue"
    return building(view, space, view.side) + 0.3 * building(view, space, rival)


def blocker(view: View) -> Move:
    scores = []
    for move in view.legal_moves():
        if move.space is None:
            return move
        scores.append(both_ways(view, move.space))
    return view.legal_moves()[scores.index(max(scores))]


def thrifty(view: View) -> Move:
    scores = []
    for move in view.legal_moves():
        if move.space is None:
            return move
        price = 280 if move.card in ["JS", "JH", "JD", "JC"] else 0
        scores.append(both_ways(view, move.space) - price)
    return view.legal_moves()[scores.index(max(scores))]
