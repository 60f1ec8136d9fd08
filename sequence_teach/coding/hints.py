"""What `sq.hint` says."""

HINTS = {
    "is_dead": 'A card is alive if either of its spaces is "open". Whose chips they are makes no '
    "difference.",
    "count_chips": "Start a count at 0, and go through the line with for. Add 1 when the space is "
    'your side, or is "free". Return the count after the loop.',
    "find_gap": 'Use count_chips. If it gives 4, the fifth space is either "open" or blocked. '
    'line.index("open") gives the position of the first open space.',
    "has_five": "row[start : start + 5] is five spaces side by side. Try each start from 0 to 5, "
    "and return False only when you have tried them all.",
    "column": "Start with an empty list. For each row of the board, append row[x].",
    "has_sequence": "Use has_five on each row and each column first. A diagonal from x, y is "
    "board[y + step][x + step] for five steps. The other kind is board[y + 4 - step][x + step].",
    "copies_left": "hand.count(card) is how many of them you hold. There were two to begin with.",
    "count_outs": 'Add up copies_left for "JD", for "JC" and for each different card in gaps. '
    "set(gaps) leaves out repeats. With no gap, even a jack is no use.",
    "chance_to_hold": "Start with none = 1. For each card dealt, multiply it by the misses that "
    "are left over the cards that are left. Both go down by one each time. Return 1 - none.",
    "simulate": '["out"] * outs + ["miss"] * (unseen - outs) is the pile. random.sample(pile, 7) '
    'deals a hand, and its .count("out") is the number to append.',
    "finisher": "Go through the moves with for, and return the move at once if move.space is None. "
    "Inside that loop, go through sq.gaps(view, move.space, view.side), and return the move if "
    "len(cards) is 1. After both loops, return moves[0].",
    "builder": "For each move, go through sq.gaps(view, move.space, view.side) and add points for "
    "each line: many if len(cards) is 1, and few if it is 5. Return the move with the most. If "
    "move.space is None, the move swaps a dead card for free, so just return it.",
    "blocker": "Score each space a second time, for the other side, and add a part of that score. "
    "Try about a third: finishing your own line matters more than spoiling theirs.",
    "thrifty": 'If move.card[0] == "J", take a price off the score. Choose it so that only '
    "finishing a line, or stopping a four, is worth that much.",
    "league": "A line is nearer than it looks if view.hand has cards for its other gaps, and "
    "hopeless if view.unseen has none. Test each idea with sq.match before you keep it.",
}
