"""Seeded positions of the kinds that a well-played game seldom reaches."""

from collections import Counter
from random import Random

import sequence_teach as sq
from sequence_teach.engine.board import CARD_AT, CORNER_MASK, LINES, mask_of
from sequence_teach.engine.cards import DECK, JACKS
from sequence_teach.engine.fives import ways_to_lock


def odd_view(seed, players, sides, rules):
    """Long lines on a board of any fullness, and a hand of jacks, twins and dead cards."""
    random = Random(seed)
    position = _scribbled(random, sq.Position.deal(players, sides, rules, seed))
    gaps = [CARD_AT[space] for space in CARD_AT if space not in position.chips]
    dead = [card for card in DECK if position.state.is_dead(card)]
    kinds = random.sample([JACKS, JACKS[:2], JACKS[2:], gaps, gaps, dead, DECK], k=2)
    wanted = [random.choice(random.choice(kinds) or DECK) for _ in range(random.randint(1, 7))]
    hand = Counter(wanted * random.randint(1, 2)) & Counter(DECK)
    hand = [*hand.elements()][: position.state.table.hand_size]
    # With its last cards gone, a four is no danger, though it still stands.
    gone = Counter(random.choice([[], 2 * [*JACKS], 2 * [*JACKS, *random.sample(DECK, 20)]]))
    fields = position.to_dict() | {
        "hands": [hand],
        "discards": [*(gone & (Counter(DECK) - Counter(hand))).elements()],
        "draw_pile": None,
        "turn": 0,
        "swapped": random.choice([0, 0, 0, 1]),
    }
    return sq.Position.setup(**fields).view()


def _scribbled(random, position):
    """Runs of chips are put down until the board is full enough, but nobody is let win."""
    fields, names = position.to_dict(), ["blue", "green", "red"][: position.sides]
    state, chips, locked = position.state, {}, {name: [] for name in names}
    for _ in range(random.choice([2, 4, 8, 16, 40, 400])):
        side = random.randrange(position.sides)
        for space in random.sample(LINES[random.choice([*LINES])], random.randint(2, 5)):
            if space not in CARD_AT or space in chips:
                continue
            own = [one for one in chips if chips[one] == side]
            made = ways_to_lock(mask_of(own) | CORNER_MASK, tuple(locked[names[side]]), space)[0]
            if len(locked[names[side]]) + len(made) < state.table.to_win[side]:
                chips[space] = side
                locked[names[side]] += made
    for side, name in enumerate(names):
        fields[name] = [space for space in chips if chips[space] == side]
    fields["sequences"] = [line for lines in locked.values() for line in lines]
    return sq.Position.setup(**fields)
