"""The positions that each function is tried on, simplest first, with the engine's answers."""

from collections.abc import Iterable, Iterator
from itertools import combinations, product
from random import Random
from typing import Any, NamedTuple

from ..analysis.odds import cards_for
from ..analysis.odds import chance_to_hold as exact_chance
from ..drawing.scene import Scene, hand_cards
from ..engine.board import (
    CARD_AT,
    CORNERS,
    LINE_ORDER,
    LINES,
    SPACES,
    SPACES_OF,
    XY,
    Space,
    mask_of,
)
from ..engine.position import Position
from ..engine.table import Side
from ..engine.tally import SIZE, tally_of

Chips = dict[Space, Side]

_BLUE, _GREEN = _SIDES = Side("blue"), Side("green")
_LINES = "c4-g4", "a1-e1", "f10-j10"  # without a corner, starting on one, and ending on one
_ROWS = SPACES[30:40], SPACES[:10]


class Case(NamedTuple):
    arguments: tuple[Any, ...]
    expected: Any
    scene: Scene | None = None


def is_dead() -> Iterator[Case]:
    card = "7H"
    for chips in _ways_to_cover(SPACES_OF[card]):
        state = _position(chips).state
        scene = Scene(chips, hand=hand_cards(state, (card,), aids=False))
        spaces = SPACES_OF[card]
        yield Case((_words(chips, spaces),), state.is_dead(card), scene.pointing_at(spaces))


def count_chips() -> Iterator[Case]:
    for line, chips, side in _lines():
        yield _about_a_line(line, chips, side, _counts(chips, side)[LINE_ORDER[line]])


def find_gap() -> Iterator[Case]:
    for line, chips, side in _lines():
        open_spaces = [space for space in LINES[line] if space not in (*chips, *CORNERS)]
        gaps = [space for space in open_spaces if _has_a_five(chips | {space: side}, side)]
        yield _about_a_line(line, chips, side, LINES[line].index(gaps[0]) if gaps else None)


def has_five() -> Iterator[Case]:
    cases = []
    for row, side in product(_ROWS, _SIDES):
        spaces = [space for space in row if space not in CORNERS]
        for own in (own for size in range(8) for own in combinations(spaces, size)):
            blocks = dict.fromkeys([space for space in spaces if space not in own], _other(side))
            for chips in dict.fromkeys(own, side), dict.fromkeys(own, side) | blocks:
                scene = Scene(chips).pointing_at(row)
                cases.append(Case((_words(chips, row), str(side)), _has_a_five(chips, side), scene))
    return _fewest_chips_first(cases)


def column() -> Iterator[Case]:
    for chips, x in product(({"c2": _BLUE}, _scattered(Random(1), 40)), (2, 1, 0, 5, 9)):
        spaces = [space for space in SPACES if XY[space][0] == x]
        yield Case((_board(chips), x), _words(chips, spaces), Scene(chips).pointing_at(spaces))


def has_sequence() -> Iterator[Case]:
    """Every line, every line less a chip, fives that run off an edge, and crowded boards."""
    boards: list[Chips] = [{}]
    for number, spaces in enumerate(LINES.values()):
        boards += [_blue(spaces), _blue(spaces[: number % 5] + spaces[number % 5 + 1 :])]
    for (x, y), (dx, dy) in product(XY.values(), ((1, 0), (0, 1), (1, 1), (1, -1))):
        if not (0 <= x + 4 * dx < 10 and 0 <= y + 4 * dy < 10):
            wrapped = (SPACES[(y + n * dy) % 10 * 10 + (x + n * dx) % 10] for n in range(5))
            boards.append(_blue((*wrapped,)))
    boards += [_scattered(Random(seed), 60) for seed in range(30)]
    cases = [
        Case((_board(chips), str(side)), _has_a_five(chips, side), Scene(chips))
        for chips, side in product(boards, _SIDES)
    ]
    return _fewest_chips_first(cases)


def copies_left() -> Iterator[Case]:
    for hand, played in _sightings("9D", "9H"):
        view = Position.setup(hands=[hand], discards=played).view()
        scene = Scene(hand=hand_cards(view.state, view.hand)).pointing_at(SPACES_OF["9D"])
        yield Case(("9D", hand, played), view.unseen.count("9D"), scene)


def count_outs() -> Iterator[Case]:
    one, twin = SPACES_OF["9D"]
    for gaps, (hand, played) in product(
        ([one], [], [one, "d4"], [one, twin]), _sightings("9D", "JD", "JC", "JS", CARD_AT["d4"])
    ):
        view = Position.setup(hands=[hand], discards=played).view()
        scene = Scene(hand=hand_cards(view.state, view.hand)).pointing_at(gaps)
        outs = cards_for(view.state, gaps, view.unseen)
        yield Case(([CARD_AT[gap] for gap in gaps], hand, played), len(outs), scene)


def chance_to_hold() -> Iterator[Case]:
    small = (1, 2, 1), (0, 4, 2), (1, 4, 1), (1, 4, 2), (2, 4, 2), (3, 4, 2), (2, 10, 3)
    for numbers in (*small, (5, 93, 1), (5, 93, 7), (8, 60, 6)):
        yield Case(numbers, float(exact_chance(*numbers)))


def _about_a_line(line: str, chips: Chips, side: Side, expected: object) -> Case:
    return Case((_words(chips, LINES[line]), str(side)), expected, Scene(chips).pointing_at([line]))


def _lines() -> list[tuple[str, Chips, Side]]:
    lines = [
        (line, chips, side)
        for line in _LINES
        for chips, side in product(_ways_to_cover(LINES[line]), _SIDES)
    ]
    return sorted(lines, key=lambda one: len(one[1]))


def _ways_to_cover(spaces: tuple[Space, ...]) -> list[Chips]:
    spaces = tuple(space for space in spaces if space not in CORNERS)
    ways = (zip(spaces, way, strict=True) for way in product((None, *_SIDES), repeat=len(spaces)))
    return sorted(({space: side for space, side in way if side} for way in ways), key=len)


def _sightings(*cards: str) -> list[tuple[list[str], list[str]]]:
    """Hands and played cards, with up to two of those cards among them."""
    pairs = [(), *((card,) for card in cards), *product(cards, repeat=2)]
    return [(["2S", *pair[:n]], [*pair[n:]]) for pair in pairs for n in range(len(pair) + 1)]


def _fewest_chips_first(cases: list[Case]) -> Iterator[Case]:
    return iter(sorted(cases, key=lambda case: len(case.scene.chips) if case.scene else 0))


def _counts(chips: Chips, side: Side) -> bytes:
    """The engine's count of the side's chips in each line, a corner included."""
    tally = tally_of(mask_of(space for space in chips if chips[space] == side))
    return tally.to_bytes(SIZE, "little")[: len(LINES)]


def _has_a_five(chips: Chips, side: Side) -> bool:
    return 5 in _counts(chips, side)


def _position(chips: Chips) -> Position:
    fields = {str(side): [space for space in chips if chips[space] == side] for side in _SIDES}
    return Position.setup(**fields)


def _blue(spaces: tuple[Space, ...]) -> Chips:
    return {space: _BLUE for space in spaces if space not in CORNERS}


def _scattered(random: Random, chips: int) -> Chips:
    return {space: random.choice(_SIDES) for space in random.sample([*CARD_AT], chips)}


def _other(side: Side) -> Side:
    return _GREEN if side == _BLUE else _BLUE


def _words(chips: Chips, spaces: Iterable[Space]) -> list[str]:
    return ["free" if space in CORNERS else str(chips.get(space, "open")) for space in spaces]


def _board(chips: Chips) -> list[list[str]]:
    return [_words(chips, SPACES[start : start + 10]) for start in range(0, 100, 10)]
