"""A teacher's file of puzzles: reading it forgivingly, proving it, and writing one."""

import re
from collections.abc import Iterable, Iterator, Mapping
from math import inf
from os import PathLike
from typing import Any, NamedTuple

import tomli_w

from ..analysis.force import BUDGET, OverBudgetError, Search
from ..analysis.odds import next_seat, threat
from ..analysis.solver import objection
from ..engine.errors import NotationError, SequenceError
from ..engine.fields import FIELDS
from ..engine.files import check_size, read_text
from ..engine.position import Position
from ..engine.toml_text import read_toml
from ..engine.words import counted, listing, nearest, printable, quoted, unknown
from .as_exercise import exercise_of
from .proof import PUZZLE_GOALS
from .puzzle import Puzzle

FORMAT = 2  # format 1 has no `answers`
LARGEST_FILE = 2_000_000
MOST_PUZZLES = 2000
MOST_FIELDS = 30  # in a puzzle. Each unknown one is slow, being compared with every known one.
FILE_BUDGET = 2 * BUDGET  # positions for all of a file's three-turn searches
LONGEST = {"id": 40, "title": 60, "text": 300}

_OWN = ("id", "goal", "turns", "title", "text", "answers")
_NUMBERS = ("turns", "players", "sides", "turn", "swapped", "passes", "turns_played", "seed")
_NO_SOLUTION = {
    "score": "no card in the hand completes a sequence",
    "defend": "whatever is played, the next opponent is sure to hold a card that finishes a five",
    "outs": "no move leaves a five that a held or unseen card could finish",
    "force": "the opponent has a defence to every move",
}


class Fault(NamedTuple):
    puzzle: str
    field: str
    cause: str

    def __str__(self) -> str:
        return printable(f"Puzzle {self.puzzle}, field {self.field}: {self.cause}")


class PuzzleFile:
    def __init__(self, text: str) -> None:
        self.code, self.tables = _contents(text)  # only an assignment's file has a code

    def read(self) -> Iterator[Puzzle | Fault]:
        ids: set[str] = set()
        for number, table in enumerate(self.tables, 1):
            for found in read_puzzle(table, number):
                if isinstance(found, Puzzle) and found.id.casefold() in ids:
                    yield Fault(found.id, "id", "An earlier puzzle has this id. Give each its own.")
                else:
                    yield found
            ids.add(_id_of(table).casefold())

    def proved(self) -> Iterator[Puzzle | Fault]:
        """Each puzzle that is proved sound, and the faults of the others."""
        searched = 0
        for found in self.read():
            if isinstance(found, Fault):
                yield found
            elif found.turns == 3 and searched > FILE_BUDGET:
                cause = f"Not searched: this file has used its limit of {FILE_BUDGET:,} positions."
                yield Fault(found.id, "turns", f"{cause} Split it into smaller files.")
            else:
                fault = fault_in(found)
                if found.turns == 3 and (fault is None or fault.field in ("goal", "turns")):
                    searched += (
                        BUDGET if fault and fault.field == "turns" else found.proof.looked_at
                    )
                yield fault or found


def read_puzzles(path: str | PathLike[str]) -> list[Puzzle]:
    """The puzzles in a TOML file. Reading doesn't solve them: `sequence-teach check` does."""
    found = list(PuzzleFile(read_text(path, LARGEST_FILE, "a puzzle file")).read())
    if faults := [str(fault) for fault in found if isinstance(fault, Fault)]:
        more = [f"…and {len(faults) - 10} more."] if len(faults) > 10 else []
        raise NotationError("\n".join(faults[:10] + more))
    return [puzzle for puzzle in found if isinstance(puzzle, Puzzle)]


def fault_in(puzzle: Puzzle) -> Fault | None:
    """The fault found by solving a puzzle, such as having no solution, or None."""
    if unfair := objection(puzzle.position.view(), puzzle.goal):
        return Fault(puzzle.id, *unfair)
    try:
        proof = puzzle.proof
    except OverBudgetError as error:
        return Fault(puzzle.id, "turns", str(error))
    if not proof.answers:
        return Fault(puzzle.id, "goal", f"There is no solution: {_NO_SOLUTION[puzzle.goal]}.")
    # For a `best` it is only a doubt, or another coach could stop a class's file from opening.
    if puzzle.goal != "best" and has_nothing_to_find(puzzle):
        why, view = ", so there is nothing to find", puzzle.position.view()
        if puzzle.goal == "defend":
            danger = threat(view, next_seat(view))
            why = ": the next opponent has no five that it can finish"
            if danger.outs:
                why = f": none is best against a chip on {listing(danger.spaces, 'or')}"
        return Fault(puzzle.id, "goal", f"Every move is right{why}.")
    if puzzle.goal == "defend":  # the others apply whenever they have a solution
        step = exercise_of(puzzle).steps[0]
        if not step.applies(proof.view):
            return Fault(puzzle.id, "goal", step.objection(proof.view))
    return None


def has_nothing_to_find(puzzle: Puzzle) -> bool:
    return len(puzzle.answers) == len(puzzle.proof.values)


def doubts_about(puzzle: Puzzle) -> Iterator[str]:
    """Notes on anything in a sound puzzle that is allowed, but is probably a slip."""
    position, view = puzzle.position, puzzle.position.view()
    if puzzle.goal != "score" and 2 * len(position.discards) < len(position.chips):
        yield (
            f"discards has {counted(len(position.discards), 'card')} for {len(position.chips)} "
            "chips. Once given, it must list every card that has gone, the chips' own too."
        )
    if view.hand_sizes[:2] == (1, 1):
        yield 'hands gives each seat one card. One hand of two is written ["9D 3S"].'
    if len(view.hand) > view.state.table.hand_size:
        yield f"The hand has more than the {view.state.table.hand_size} cards of a real game."
    if has_nothing_to_find(puzzle):
        yield 'Every move is right. To choose the right ones yourself, add answers = ["9D h5"].'
    if puzzle.goal == "force" and Search(inf).can_win(view, puzzle.turns - 1):
        yield f"It can be won in {counted(puzzle.turns - 1, 'turn')}."


def with_answers(table: Mapping[str, Any], puzzle: Puzzle) -> dict[str, Any]:
    """The puzzle's table with the answers of a `best`, so that no later coach can change a mark."""
    return _tidied(table) | ({"answers": list(puzzle.accepted)} if puzzle.accepted else {})


def write_puzzles(tables: Iterable[Mapping[str, Any]], code: str = "") -> str:
    """The text of a puzzle file. With a `code`, it is an assignment's file."""
    heading = {"format": FORMAT, "code": code} if code else {"format": FORMAT}
    # The class report knows this file by its [[puzzle]] lines. tomli-w leaves them out for short
    # tables with no list in them, and tidying makes `hands` a list.
    puzzles = [_tidied(table) for table in tables]
    return "# Puzzles for sequence-teach.\n" + tomli_w.dumps({**heading, "puzzle": puzzles})


def _contents(text: str) -> tuple[str, list[Any]]:
    check_size(len(text), LARGEST_FILE, "a puzzle file")
    # splitlines() would also cut at characters that may stand inside a title.
    text = re.sub(r"\r\n?", "\n", text)
    # Copying from a web page brings no-break spaces. Those inside quotes may stay.
    text = re.sub(r"(?m)^[^\"'\n]+", lambda start: start[0].replace("\xa0", " "), text)
    # In TOML, [[Puzzle]] would be a list apart from [[puzzle]], and their order would be lost.
    text = re.sub(r"(?im)^[ \t]*\[\[[ \t]*puzzle[ \t]*\]\]", "[[puzzle]]", text)
    text = re.sub(r"(?im)^[ \t]*\[puzzle\.", "[puzzle.", text)
    written = read_toml(text, "a puzzle file", lambda error: _not_toml(text, error))
    data = {key.lower(): value for key, value in written.items()}
    version = data.pop("format", FORMAT)
    if version not in (1, "1", FORMAT, str(FORMAT)):
        raise NotationError(
            f"This file is in format {quoted(version)}, and this sequence-teach reads formats "
            f"1 and {FORMAT}. If it is from a newer one, upgrade to open it."
        )
    code, tables = str(data.pop("code", "")), data.pop("puzzle", [])
    if data or not tables or not isinstance(tables, list):
        stray = f"{quoted(next(iter(data)))} is outside any puzzle" if data else "It has no puzzles"
        raise NotationError(f"{stray}. Start each one with [[puzzle]], in double brackets.")
    if len(tables) > MOST_PUZZLES:
        raise NotationError(f"It has {len(tables):,} puzzles, and the limit is {MOST_PUZZLES:,}.")
    return code, tables


def _not_toml(text: str, error: Exception) -> str:
    where = re.search(r"at line (\d+)", str(error))
    line = text.split("\n")[int(where[1]) - 1 if where else -1].strip()
    curly = _curly_quote(line)
    if not (where or curly):
        return printable(f"This is not a puzzle file, or it is cut short: {str(error)[:200]}.")
    advice = 'Each line should look like goal = "score", with text in straight quotes.'
    if "Cannot overwrite" in str(error):
        advice = "That field is given twice. Is a line that says [[puzzle]] missing above it?"
    elif curly:
        advice = f'Word processors type curly quotes, like the {curly} here. Use straight ones: ".'
    elif line.count('"') > 2 and "[" not in line:
        advice = 'For a quote mark inside quotes, write \\".'
    return printable(f"Can't read {quoted(line)}: {str(error)[:200]}. {advice}")


def _curly_quote(line: str) -> str | None:
    """A curly quote that stands where a straight one should, if the line has one."""
    # Inside straight quotes, a single curly one is an apostrophe.
    curly = "[“”„]" if '"' in line else "[“”„\u2018\u2019]"
    unpaired = line.count('"') % 2
    found = re.search(curly, line if unpaired else re.sub('"[^"]*"', "", line))
    return found[0] if found else None


def read_puzzle(table: object, number: int) -> Iterator[Puzzle | Fault]:
    """The puzzle in one table of a file, or else a fault for each field that is wrong."""
    name = _id_of(table)[: LONGEST["id"]] or f"number {number}"
    if not isinstance(table, dict):
        yield Fault(name, "puzzle", "Start each one with a line that says [[puzzle]].")
        return
    if len(table) > MOST_FIELDS:
        yield Fault(
            name, "puzzle", f"It has {len(table):,} fields, far more than any puzzle needs."
        )
        return
    fields, faults, misspelt = _tidied(table), {}, set()
    for key in table:
        if key.lower() not in (*_OWN, *FIELDS):
            faults[key[:40]] = unknown(key, "field", (*_OWN, *FIELDS))
            misspelt.add(nearest(key, (*_OWN, *FIELDS)))
            fields.pop(key.lower(), None)
        elif key != key.lower() and key.lower() in table:
            faults[key] = f"It is given twice, as {key} and {key.lower()}."
    own: dict[str, Any] = {key: fields.pop(key, None) for key in _OWN} | {
        "id": _id_of(table) or None
    }
    misspelt -= {key.lower() for key in table}
    for key, cause in (*_own_faults(own), *_position_faults(fields, own["goal"])):
        if key not in misspelt:  # that it is missing would be the same fault again
            faults.setdefault(key, cause)
    yield from (Fault(name, key, cause) for key, cause in faults.items())
    if faults:
        return
    turns = (own["turns"] or 2) if own["goal"] == "force" else 1
    puzzle = Puzzle(name, own["goal"], turns, fields, own["title"] or "", own["text"] or "")
    try:
        if own["answers"] is not None:
            puzzle.stored_answers = _read_answers(puzzle, own["answers"])
    except SequenceError as error:
        yield Fault(name, "answers", str(error))
    else:
        yield puzzle


def _read_answers(puzzle: Puzzle, written: object) -> tuple[str, ...]:
    if puzzle.goal != "best":
        raise NotationError("Only the goal best takes answers. The others work theirs out.")
    if not (isinstance(written, list) and written and all(isinstance(m, str) for m in written)):
        raise NotationError('It should be a list of moves, such as ["9D h5", "3S c1"].')
    view, answers = puzzle.position.view(), []
    for move in dict.fromkeys(written):
        try:
            answers.append(str(view.after(move).last_move))  # as legal_moves() spells it
        except SequenceError as error:
            raise NotationError(f"{quoted(move)} can't be an answer. {error}") from None
    return tuple(dict.fromkeys(answers))


def _id_of(table: object) -> str:
    name = _tidied(table).get("id") if isinstance(table, dict) else None
    return printable(str(name)).strip() if isinstance(name, str | int) else ""


def _tidied(table: Mapping[str, Any]) -> dict[str, Any]:
    """The table with its forgivable slips put right, such as capitals or a quoted number."""
    fields = {key.lower(): value for key, value in table.items()}
    for key, value in fields.items():
        if isinstance(value, dict):  # the switches of `rules`
            lowered = {k.lower(): v.lower() if isinstance(v, str) else v for k, v in value.items()}
            fields[key] = lowered
        elif not isinstance(value, str):
            continue
        elif key in _NUMBERS and re.fullmatch(r"\s*[0-9]{1,18}\s*", value):
            fields[key] = int(value)
        elif key == "goal":
            fields[key] = value.strip().lower()
        elif key in ("hands", "answers"):
            fields[key] = [value]
    return fields


def _own_faults(own: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for key, longest in LONGEST.items():
        if own[key] is not None and not isinstance(own[key], str):
            yield key, f"{quoted(own[key])} should be text, in quotes."
        elif len(own[key] or "") > longest:
            yield key, f"It has {len(own[key]):,} characters, and the limit is {longest}."
    if own["id"] is None:
        yield "id", 'It is missing. Give each puzzle a short name, such as id = "week1-a".'
    goal, turns = own["goal"], own["turns"]
    if goal is None:
        yield "goal", f"It is missing. Choose from {listing(PUZZLE_GOALS, 'or')}."
    elif goal not in PUZZLE_GOALS:
        yield "goal", unknown(goal, "goal", PUZZLE_GOALS)
    elif turns is None:
        return
    elif goal == "force" and (not isinstance(turns, int) or turns not in (2, 3)):
        yield "turns", f"It must be 2 or 3, not {quoted(turns)}: three turns is the search's limit."
    elif goal != "force" and turns != 1:
        yield "turns", f"Only a force puzzle takes more than one turn, and this one is {goal}."


def _position_faults(fields: dict[str, Any], goal: object) -> Iterator[tuple[str, str]]:
    left = dict(fields)
    while True:
        try:
            position = Position.setup(**left)
            break
        except SequenceError as error:
            unreadable = isinstance(error, NotationError)
            # With a field dropped, a contradiction may be of our own making.
            if unreadable or left == fields:
                yield error.field, f"{error}{_advice(error, left.get(error.field))}"
            if not unreadable or left.pop(error.field, None) is None:
                return
    if left != fields:
        return
    if len(fields.get("hands", ())) <= position.turn or not position.view().hand:
        yield (
            "hands",
            f'It is missing for seat {position.turn}, who moves. Write hands = ["4H 2S"].',
        )
    elif goal == "force" and position.players != 2:
        yield "players", f"A force puzzle is for two players, not {position.players}."


def _advice(error: SequenceError, value: object) -> str:
    if "?" in str(value):
        return " Saving as ANSI turns a suit into ?."
    hands = value if error.field == "hands" and isinstance(value, list) else []
    if len(hands) > 2 and all(len(str(hand).split()) == 1 for hand in hands):
        return ' Put the cards of one hand inside one pair of quotes: ["9D 3S KC"].'
    if error.field == "turn":
        return " It is the seat to move. Did you mean 'turns'?"
    return ""
