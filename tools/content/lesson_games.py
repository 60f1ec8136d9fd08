"""Measure the deals of the lessons' games, or find new ones for the topics that are named.

python -m tools.content.lesson_games [TOPIC ...]
"""

import json
import sys
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any, NamedTuple

from sequence_teach import Position, SequenceError
from sequence_teach.analysis.lines import fours, possible_fives
from sequence_teach.bots import Bot
from sequence_teach.bots.match import play_game, play_out
from sequence_teach.engine.board import CARD_AT, CORNERS, LINES, LINES_THROUGH, SPACES_OF
from sequence_teach.engine.cards import DECK, JACKS, Card, deck_without, shuffled
from sequence_teach.engine.rules import PRESETS
from sequence_teach.engine.state import MOST_TURNS
from sequence_teach.games.lesson_games import DEALS, LESSON_GAMES, deals_of, set_out
from sequence_teach.games.tips import BLUE, GREEN, Tip, tip_now
from sequence_teach.wording.moves import gaps_in

Deal = dict[str, Any]

DEALS_EACH = 4
BEFORE_JACKS = "start", "turn", "sequences"
# Without a wild jack, hardly any deal with a dead card in it is gentle enough.
JACKS_HELD = {"jacks": ["JS"], "dead-cards": ["JD"]}
ALL_JACKS = [card for card in DECK if card in JACKS]


class Figures(NamedTuple):
    won: float
    turns: float
    cornered: float  # the share of games that end on a line through a corner
    shared: float  # the share of blue's wins in which two sequences share a chip


def measure(start: Position, learner: str, games: range) -> Figures:
    ends = [play_out(start, [Bot(learner, 2 * n), Bot("beginner", 2 * n + 1)]) for n in games]
    wins = [end.state for end in ends if end.winner == "blue"]
    return Figures(
        len(wins) / len(ends),
        mean(end.state.turns_played - start.state.turns_played for end in ends),
        mean(any({*LINES[line]} & {*CORNERS} for line in end.sequences) for end in ends),
        mean([state.locked(BLUE).bit_count() == 9 for state in wins] or [0]),
    )


def part_played(topic: str, seed: int) -> Position | None:
    """Blue to move in a game without jacks, with a line under way but none nearly made."""
    cards = shuffled((card for card in DECK if card not in JACKS), seed)
    start = Position.setup(hands=[cards[:7], cards[7:14]], draw_pile=cards[14:])
    made = LESSON_GAMES[topic].sequences_to_win - 1
    for position in islice(
        play_game(start, [Bot("beginner", seed)] * 2), 18, 44 if made else 26, 2
    ):
        state = position.state
        if (
            [len(lines) for lines in state.sequences] == [made, made]
            and not fours(state, BLUE)
            and len(fours(state, GREEN)) == (topic in ("sequences", "jacks"))
        ):
            return position
    return None


def first_draws(topic: str, position: Position) -> list[Card]:
    """The cards that would bring up the lesson's rule, if blue drew one."""
    state = position.state
    if topic == "turn":
        boxed = (s for s in CARD_AT if not possible_fives(state, BLUE, LINES_THROUGH[s]))
        return [CARD_AT[space] for space in boxed if state.is_open(space)]
    if topic == "sequences":
        return [CARD_AT[gap] for gap in gaps_in(state, fours(state, GREEN)[0])]
    if topic == "dead-cards":
        return [card for card in SPACES_OF if position.discards.count(card) == 1]
    return ["JD"] if topic == "jacks" else list(position.draw_pile[:1])


def dealt(topic: str, position: Position, random: Random) -> Deal | None:
    """The same board, with the other cards shuffled and the one for the lesson on top."""
    if not (wanted := first_draws(topic, position)):
        return None
    top, fields = random.choice(wanted), position.to_dict()
    discards, held = list(position.discards), JACKS_HELD.get(topic, [])
    if topic == "dead-cards":  # only a wild jack's chip can leave a card dead
        fields["green"] += " " + next(filter(position.state.is_open, SPACES_OF[top]))
        discards.append("JC")
    rest = shuffled(deck_without([*discards, *held, top]), random.getrandbits(32))
    plain = [card for card in rest if card not in JACKS]
    blue, green = shuffled([*held, *plain[len(held) : 7]], len(plain)), plain[7:14]
    pile = list(shuffled(deck_without([*discards, *blue, *green, top]), random.getrandbits(32)))
    deal: Deal = {name: fields[name] for name in ("blue", "green", "sequences")}
    if topic in BEFORE_JACKS:
        # The jacks go last, and the turns run out before one is drawn. So no card dies, either.
        pile.sort(key=lambda card: card in JACKS)
        deal["turns_played"] = MOST_TURNS - (1 + len(pile) - len(ALL_JACKS))
    hands = [" ".join(blue), " ".join(green)]
    piles = {"discards": " ".join(discards), "draw_pile": " ".join([top, *pile])}
    return deal | {"hands": hands} | piles if discards.count(top) < 2 else None


def teaches(topic: str, start: Position) -> bool:
    """Whether each of the lesson's tips is given by blue's second turn, however the first goes."""
    tipsters = LESSON_GAMES[topic].tipsters[:2]

    def second_tips() -> Iterator[Tip | None]:
        for ours in map(start.play, start.legal_moves()):
            for theirs in map(ours.play, ours.legal_moves()):
                yield tip_now(tipsters, [start, ours, theirs])

    first = tip_now(tipsters, [start])
    if topic == "dead-cards":
        return not first and all(second_tips())
    return bool(first) and (topic == "winning" or all(second_tips()))


def is_gentle(topic: str, start: Position) -> bool:
    """A few games weed out most deals, before more are spent on the rest."""
    for games, slack in (range(3), 0.5), (range(3, 18), 0.15), (range(60), 0.05), (range(300), 0):
        found = measure(start, "beginner", games)
        if abs(found.won - 0.825) > 0.045 + slack or abs(found.turns - 11) > 2 + 8 * slack:
            return False
        # Corners are taught in the lesson on sequences, and matter only from then on.
        if topic in ("start", "turn") and found.cornered > 0.05 + slack:
            return False
        if topic == "sequences" and found.cornered < 0.6 - slack:
            return False
        if topic == "winning" and found.shared < 0.85 - slack:
            return False
    careless, careful = (measure(start, who, range(60)).won for who in ("random", "steady"))
    return careless < 0.65 and careful > 0.9


def suits(topic: str, starts: list[Position]) -> bool:
    """A swap that costs the turn makes a game harder, so the house rules get a lower bar."""
    official, *others = starts
    return (
        is_gentle(topic, official)
        and all(teaches(topic, one) for one in starts)
        and all(measure(one, "beginner", range(300)).won > 0.7 for one in others)
    )


def found_deals(topic: str) -> Iterator[Deal]:
    """At most one for each board."""
    for seed in count(10_000 * list(LESSON_GAMES).index(topic)):
        position, random = part_played(topic, seed), Random(seed)
        if not position or 3 not in possible_fives(position.state, BLUE).values():
            continue
        for _ in range(12):
            try:
                deal = dealt(topic, position, random)
                starts = [set_out(topic, deal, preset) for preset in PRESETS] if deal else []
            except SequenceError:  # a third copy of a card, or a five that the extra chip made
                continue
            if deal and suits(topic, starts):
                yield deal
                break


def report() -> None:
    """On other games than those that chose the deals."""
    print("topic       deal  beginner wins, by preset  turns  random wins  steady wins")
    for topic in LESSON_GAMES:
        for number, deal in enumerate(deals_of(topic), 1):
            starts = [set_out(topic, deal, preset) for preset in PRESETS]
            figures = [measure(start, "beginner", range(1000, 1400)) for start in starts]
            wins = " ".join(f"{one.won:4.0%}" for one in figures)
            others = (measure(starts[0], who, range(1000, 1100)) for who in ("random", "steady"))
            row = f"{topic:12}{number:<6}{wins:26}{figures[0].turns:5.1f}"
            print(row, *(f"{one.won:12.0%}" for one in others))


if __name__ == "__main__":
    file = Path(str(DEALS))
    for name in sys.argv[1:]:
        deals = list(islice(found_deals(name), DEALS_EACH))
        file.write_text(json.dumps(json.loads(file.read_text()) | {name: deals}, indent=1) + "\n")
    if not sys.argv[1:]:
        report()
