"""Random games over every configuration, checked against the rules written out plainly."""

import json
from collections import Counter
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sequence_teach as sq
from sequence_teach.engine.board import CARD_AT, CORNERS, LINES, SPACES
from sequence_teach.engine.cards import DECK, JACKS

from ..sampling import sampled
from ..tables import PRESETS, TABLES

SWITCHES = st.fixed_dictionaries(
    {
        "wild_jacks": st.sampled_from([" ".join(pair) for pair in combinations(JACKS, 2)]),
        "dead_cards": st.sampled_from(["swap-one", "swap-all", "lose-turn"]),
        "hand_sizes": st.dictionaries(st.sampled_from([n for n, _ in TABLES]), st.integers(1, 8)),
        "breakable": st.booleans(),
    },
    optional={"sequences_to_win": st.integers(1, 4)},
)


def apart(lines):
    return all(len({*LINES[a]} & {*LINES[b]}) <= 1 for a, b in combinations(lines, 2))


def plain_legal_moves(position):
    fields, chips, rules = position.to_dict(), position.chips, position.rules
    side = position.side_of(position.turn)
    mine = [line for line, owner in position.sequences.items() if owner == side]
    locked = {space for line in position.sequences for space in LINES[line]}
    own = {space for space in chips if chips[space] == side} | {*CORNERS}
    limit = rules.hand_sizes[position.players] if rules.dead_cards == "swap-all" else 1
    moves = set()
    for card in position.hands[position.turn]:
        if card in JACKS and card not in rules.wild_jacks:
            moves |= {
                f"{card} {s}" for s in chips.keys() - own if rules.breakable or s not in locked
            }
            continue
        spaces = [s for s in CARD_AT.keys() - chips if card in JACKS or CARD_AT[s] == card]
        if not spaces and card not in JACKS and fields["swapped"] < limit:
            moves.add(f"swap {card}")
        for space in spaces:
            fives = [
                name for name, line in LINES.items() if space in line and {*line} <= own | {space}
            ]
            ways = [w for n in range(9) for w in combinations(fives, n) if apart([*w, *mine])]
            ways = [way for way in ways if len(way) == len(ways[-1])]
            choices = ways if len(ways) > 1 else [()]
            moves |= {" ".join((card, space, *way)) for way in choices}
    return moves or {"pass"}


def with_hidden_cards_moved(position, random):
    fields, seat = position.to_dict(), position.turn
    hidden = [*position.draw_pile]
    hidden += [card for other, hand in enumerate(position.hands) if other != seat for card in hand]
    random.shuffle(hidden)
    for other, hand in enumerate(position.hands):
        if other != seat:
            fields["hands"][other] = " ".join(hidden.pop() for _ in hand)
    return sq.Position.setup(**fields | {"draw_pile": " ".join(hidden), "seed": 1})


def check(position, random):
    held = [card for hand in position.hands for card in hand]
    assert Counter([*held, *position.discards, *position.draw_pile]) == Counter(DECK)

    loaded = sq.Position.setup(**json.loads(json.dumps(position.to_dict())))
    assert (loaded, hash(loaded)) == (position, hash(position))

    view, twin = position.view(), with_hidden_cards_moved(position, random).view()
    assert (view, hash(view), str(view)) == (twin, hash(twin), str(twin))
    assert Counter(view.unseen + view.hand + view.discards) == Counter(DECK)
    if position.is_over:
        return

    moves = position.legal_moves()
    assert view.legal_moves() == moves
    assert sorted(map(str, moves)) == sorted(plain_legal_moves(position))
    move = random.choice(moves)
    after, foreseen = position.play(str(move)), view.after(move)
    assert after.last_move == move
    assert (after.chips, after.sequences, after.winner, after.turn) == (
        foreseen.chips, foreseen.sequences, foreseen.winner, foreseen.turn,
    )  # fmt: skip

    stray = random.choice(view.hand), random.choice([*SPACES, None])
    if stray not in [(move.card, move.space) for move in moves]:
        with pytest.raises(sq.IllegalMoveError):
            position.play(sq.Move(*stray))


def play_through(players, sides, rules, seed):
    random = Random(seed)
    start = position = sq.Position.deal(players, sides, rules, seed)
    moves = []
    while not position.is_over:
        choices = [move for move in position.legal_moves() if move.lines]
        if choices or random.random() < 0.15:
            check(position, random)
        moves.append(random.choice(choices or position.legal_moves()))
        position = position.play(moves[-1])
    check(position, random)
    record = sq.GameRecord.from_text(sq.GameRecord(start, moves).to_text())
    assert (record.positions[-1], record.moves) == (position, tuple(moves))


@pytest.mark.parametrize(("table", "rules"), sampled(product(TABLES, PRESETS), one_in=3), ids=str)
@settings(max_examples=3, derandomize=True, deadline=None)
@given(seed=st.integers(0, 10**9))
def test_every_table_under_every_preset(table, rules, seed):
    play_through(*table, rules, seed)


@pytest.mark.parametrize(("players", "sides"), sampled(TABLES, one_in=3))
@settings(max_examples=8, derandomize=True, deadline=None)
@given(rules=SWITCHES, seed=st.integers(0, 10**9))
def test_every_table_under_any_switches(players, sides, rules, seed):
    play_through(players, sides, rules, seed)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.dictionaries(
        st.sampled_from(list(sq.Position.setup().to_dict())),
        st.recursive(
            st.none() | st.booleans() | st.integers(-1, 13) | st.text("7Hd6-a1 J♥", max_size=6),
            lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
            max_leaves=3,
        ),
        max_size=2,
    )
)
def test_any_fields_give_a_position_or_a_sequence_error(fields):
    try:
        position = sq.Position.setup(**fields)
    except sq.SequenceError:
        return
    assert sq.Position.setup(**position.to_dict()) == position
