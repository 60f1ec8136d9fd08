"""Mine `best` puzzles in which the tempting move is wrong, each with a twin if it has one.

python -m tools.content.mining.judgement FILE FIRST_GAME [DECISION]

It runs until it is stopped, and adds to FILE as it goes. A rare DECISION, such as "real danger",
needs a run of its own.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from sequence_teach import Move, Position, SequenceError, View
from sequence_teach.analysis.lines import fours, opponents
from sequence_teach.analysis.odds import stoppers
from sequence_teach.analysis.solver import objection
from sequence_teach.bots.expert import shortlist, weighed
from sequence_teach.coach.effect import Effect, Topic, main_fault, main_topic
from sequence_teach.engine.board import CARD_AT, SPACES_OF
from sequence_teach.engine.cards import JACKS
from sequence_teach.puzzles.decisions import decision
from sequence_teach.puzzles.rules_of_thumb import fullest_line, steady

from .contest import MOST_NEAR, NEAR, Contest
from .games import as_blue, positions

CHIPS = range(8, 57)
CHANCES = 0.2, 0.95  # of winning after the answer: the game is still open
MOST_FOURS = 4  # of the other side's, since the coach draws them all
CLEAR_POINT = 0.15  # in log-odds, on the one topic that the coach would speak of
# Of the finds, for one kind of decision. Those with a jack as the answer are the easiest to find.
LARGEST_SHARE, LARGEST_WITH_A_JACK = 0.2, 0.05
TWINS_TRIED = 3

Fields = dict[str, Any]


class Choice(NamedTuple):
    """A position in which the evaluator thinks that the tempting move is wrong."""

    view: View
    answer: Move
    tempting: Move
    gap: float  # to the best of the moves that it thinks wrong

    @property
    def kind(self) -> tuple[str, bool, bool]:
        name = decision(Effect(self.view, self.answer), Effect(self.view, self.tempting))
        return name, self.answer.card in JACKS, self.answer in steady(self.view)

    @property
    def largest_share(self) -> float:
        return LARGEST_WITH_A_JACK if self.answer.card in JACKS else LARGEST_SHARE


def choice_in(view: View, tempting: Move | None = None) -> Choice | None:
    """Unless it is given, the tempting move is steady's, or else one on the fullest line."""
    if objection(view, "best") or len(fours(view.state, opponents(view.state)[0])) > MOST_FOURS:
        return None
    chances = weighed(view)
    answer = max(chances, key=chances.__getitem__)
    far = {move: chance for move, chance in chances.items() if chances[answer] - chance >= NEAR}
    if not CHANCES[0] < chances[answer] < CHANCES[1] or len(chances) - len(far) > MOST_NEAR:
        return None
    lures = [tempting] if tempting else [*steady(view), *fullest_line(view)]
    if not tempting and answer in lures:  # then stopping the wrong four is what might tempt
        lures = [*_other_defences(view, answer), *lures]
    wrong = next((move for move in lures if move in far), None)
    if wrong is None or not has_a_point(Effect(view, answer), Effect(view, wrong)):
        return None
    if not has_a_reason(Effect(view, answer), Effect(view, max(far, key=far.__getitem__))):
        return None
    return Choice(view, answer, wrong, chances[answer] - max(far.values()))


def _other_defences(view: View, answer: Move) -> list[Move]:
    stops = stoppers(view, opponents(view.state)[0])
    alike = (move for move in stops if (move.card in JACKS) == (answer.card in JACKS))
    ours = Effect(view, answer)
    return [move for move in alike if decision(ours, Effect(view, move)) == "real danger"]


def has_a_point(answer: Effect, tempting: Effect) -> bool:
    """Whether the coach can say in a sentence why one is better. "More room" won't do."""
    topic = main_fault(tempting, answer)
    vague = {topic, main_topic(answer)} & {Topic.ROOM, None}
    return not vague and answer.worth(topic) - tempting.worth(topic) >= CLEAR_POINT


def has_a_reason(answer: Effect, runner_up: Effect) -> bool:
    """Whether anything that the coach counts tells the two apart."""
    topic = main_fault(runner_up, answer)
    return answer.worth(topic) > runner_up.worth(topic)


def changed(fields: Fields, view: View) -> Iterator[Fields]:
    """The position with one card of the hand changed, or one chip on its card's other space."""
    hand = fields["hands"][0].split()
    for place in range(len(hand)):
        for card in sorted({*view.unseen} - {hand[place]}):
            yield fields | {"hands": [" ".join([*hand[:place], card, *hand[place + 1 :]])]}
    for space, side in view.chips.items():
        (other,) = {*SPACES_OF[CARD_AT[space]]} - {space}
        just_played = view.last_move and view.last_move.space in (space, other)
        if view.state.is_open(other) and not view.state.is_locked(space) and not just_played:
            chips = [other if one == space else one for one in fields[side].split()]
            yield fields | {str(side): " ".join(chips)}


def twins(fields: Fields, choice: Choice, answers: list[str]) -> list[tuple[Fields, Choice]]:
    """Changes after which the old answer is wrong, and an old wrong move right. Clearest first."""
    wrong, found = [move for move in shortlist(choice.view) if str(move) not in answers], []
    for other in changed(fields, choice.view):
        try:
            twin = choice_in(Position.setup(**other).view(), choice.answer)
        except SequenceError:  # the chip has made a five
            continue
        if twin and twin.answer in wrong:
            found.append((other, twin))
    return sorted(found, key=lambda pair: -pair[1].gap)


def entry_for(fields: Fields, choice: Choice) -> Fields | None:
    verdict = Contest(choice.view).verdict(choice.tempting)
    if verdict is None:
        return None
    return {
        "goal": "best",
        "turns": 1,
        "answers": [str(move) for move in verdict.answers],
        "tempting": str(choice.tempting),
        "margin": round(verdict.lead.size, 3),
        "error": round(verdict.lead.error, 3),
        "position": fields,
    }


def finds(first_game: int, only: str = "") -> Iterator[list[Fields]]:
    """A puzzle and its twin, or a puzzle alone. No game gives more than that."""
    found: Counter[object] = Counter()
    for seed in count(first_game):
        for number, position in enumerate(positions(seed)):
            view = position.view()
            if view.players != 2 or len(view.chips) >= CHIPS.stop:
                break
            rough = choice_in(view) if len(view.chips) in CHIPS else None
            if not rough:
                continue
            is_scarce = found[rough.kind] <= rough.largest_share * found.total()
            if not (rough.kind[0] == only if only else is_scarce):
                continue
            fields = as_blue(position)
            choice = choice_in(Position.setup(**fields).view())
            if choice and (entry := entry_for(fields, choice)):
                found[rough.kind] += 1
                turned = twins(fields, choice, entry["answers"])[:TWINS_TRIED]
                tried = (entry_for(*twin) for twin in turned)
                pair = filter(None, (entry, next(filter(None, tried), None)))
                yield [{"game": (seed, number), **one} for one in pair]
                break


if __name__ == "__main__":
    with Path(sys.argv[1]).open("a") as file:
        for entries in finds(int(sys.argv[2]), *sys.argv[3:]):
            print(json.dumps(entries, separators=(",", ":")), file=file, flush=True)
