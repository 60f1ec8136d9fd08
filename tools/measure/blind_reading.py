"""Show hints and puzzles to a reader who sees only what a learner does, and mark their answers.

python -m tools.measure.blind_reading deal FOLDER SEED    writes the pictures
python -m tools.measure.blind_reading mark FOLDER SEED    reads FOLDER/answers.json

The answers are {"h1": {"move": "9D h5", "rule": "...", "stumble": ""}, ..., "p1": {"rule": ...}}.
The folder holds no key: the seed makes the items again, so mark before changing the coach or bank.
"""

import argparse
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path
from random import Random

import sequence_teach as sq
from sequence_teach.coach.advice import first_hint
from sequence_teach.coach.opinion import opinion
from sequence_teach.drawing.scene import Scene
from sequence_teach.drawing.svg import scene_svg
from sequence_teach.engine.notation import read_move
from sequence_teach.exercises.attempt import Attempt
from sequence_teach.exercises.goals.moves import MoveGoal
from sequence_teach.puzzles import bank
from sequence_teach.puzzles.as_exercise import exercise_of
from sequence_teach.puzzles.puzzle import Puzzle

from ..harness.browser import chromium
from .expert import FIRST_DEAL, game

HINTS, PUZZLES = 60, 40
_STYLE = """<style>
body { display: flex; gap: 30px; margin: 15px; font: 24px/1.3 sans-serif }
section { width: 740px } h1 { font-size: 26px; margin: 0 } p { margin: 8px 0 }
svg { width: 100%; height: auto }
</style>"""

Answers = Mapping[str, Mapping[str, str]]


@dataclass(frozen=True)
class Item:
    name: str
    task: str
    words: str
    scene: Scene
    view: sq.View
    principle: str
    source: str  # for finding it again


def hints(seed: int, number: int = HINTS) -> list[Item]:
    """Two turns from each game between casual and steady, taken at random."""
    dice, turns = Random(f"hints {seed}"), list[tuple[sq.View, str]]()
    while len(turns) < number:
        deal = FIRST_DEAL + 7 * 10**6 + dice.randrange(10**6)
        record = game(deal, "casual", "steady")
        for turn in dice.sample(range(len(record.moves)), 2):
            turns.append((record.positions[turn].view(), f"deal {deal}, position {turn}"))
    dice.shuffle(turns)  # so that a game's two turns aren't side by side
    return [_hint(f"h{n}", *turn) for n, turn in enumerate(turns[:number], 1)]


def _hint(name: str, view: sq.View, source: str) -> Item:
    hint, task = first_hint(view), f"You are {view.side}. What would you play?"
    return Item(name, task, hint.text, hint.scene(), view, hint.principle, source)


def puzzles(seed: int, number: int = PUZZLES) -> list[Item]:
    chosen = Random(f"puzzles {seed}").sample(bank.puzzles(), number)
    return [_solved(f"p{n}", puzzle) for n, puzzle in enumerate(chosen, 1)]


def _solved(name: str, puzzle: Puzzle) -> Item:
    """A forced win is shown after its first move, since that is when it is explained."""
    view, attempt = puzzle.position.view(), Attempt(exercise_of(puzzle))
    task = f"You are {view.side}. {attempt.exercise.steps[0].text}"
    goal = attempt.task.goal
    assert isinstance(goal, MoveGoal)
    attempt.give(str(goal.example))
    return Item(name, task, attempt.note.text, attempt.scene(), view, puzzle.principle, puzzle.id)


def sheet(items: Sequence[Item]) -> str:
    return _STYLE + "".join(
        f"<section><h1>{item.name}</h1><p>{escape(item.task)}</p>{scene_svg(item.scene, '')}"
        f"<p><b>{escape(item.words)}</b></p></section>"
        for item in items
    )


def deal(folder: Path, items: Sequence[Item]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1540, "height": 1000})
        for first in range(0, len(items), 2):
            pair = items[first : first + 2]
            page.set_content(sheet(pair))
            name = "-".join(item.name for item in pair)
            page.screenshot(path=folder / f"{name}.png", full_page=True)


def grade(view: sq.View, written: str) -> str:
    """A move that doesn't say which five to lock is taken to lock the best."""
    try:
        move, judged = read_move(written), opinion(view)
        ways = [way for way in view.legal_moves() if sq.Move(way.card, way.space) == move]
        return str(sq.advise(view, min(ways, key=judged.loss, default=move)).grade)
    except sq.SequenceError as error:
        return f"not a legal move: {error}"


def mark(hinted: Sequence[Item], solved: Sequence[Item], answers: Answers) -> None:
    """A hint with no answer counts as a miss."""
    good = 0
    for item in *hinted, *solved:
        answer = answers.get(item.name, {})
        print(f"{item.name} ({item.source})\n  shown: {item.words}\n  principle: {item.principle}")
        if item in hinted:
            move = answer.get("move", "")
            graded = grade(item.view, move) if move else "no answer"
            good += graded == "good"
            print(f"  move: {move} ({graded}); the coach's is {opinion(item.view).best}")
        print(f"  rule: {answer.get('rule', '')}")
        if stumble := answer.get("stumble"):
            print(f"  stumble: {stumble}")
    print(f"Good moves from a first hint: {good} of {len(hinted)} ({good / len(hinted):.0%})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("job", choices=["deal", "mark"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("seed", type=int)
    asked = parser.parse_args()
    if asked.job == "deal":
        deal(asked.folder, [*hints(asked.seed), *puzzles(asked.seed)])
    else:
        try:
            given = json.loads((asked.folder / "answers.json").read_text("utf-8"))
        except (OSError, ValueError) as problem:
            parser.error(f"answers.json can't be read: {problem}")
        mark(hints(asked.seed), puzzles(asked.seed), given)
