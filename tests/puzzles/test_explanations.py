"""Each sentence of a proved puzzle's explanation is a claim, which is checked here by brute force.

The claims are read from the words that a learner sees. Nothing is shared with the goals.
"""

import re
from itertools import product

import pytest

import sequence_teach as sq
from sequence_teach.coach.principles import Principle
from sequence_teach.engine.board import CARD_AT, CORNERS, LINES
from sequence_teach.engine.rules import PRESETS
from sequence_teach.exercises.attempt import Attempt
from sequence_teach.exercises.jack_suits import Suits
from sequence_teach.puzzles import bank
from sequence_teach.puzzles.as_exercise import exercise_of

from .. import brute_force

PROVEN = [puzzle for puzzle in bank.by_id().values() if puzzle.goal != "best"]
NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
SUITS = str.maketrans("♠♥♦♣", "SHDC")
BLANKS = {
    "CARD": r"(\w+[♠♥♦♣]|[a-z-]+ jack)",
    "SIDE": r"([Gg]reen|[Rr]ed)",
    "LINE": r"(row|column|diagonal|lines)",
    "MANY": r"(\w+)",
}


def number(word):
    return int(word) if word.isdigit() else NUMBERS.index(word)


def slant(line):
    first, second = LINES[line][:2]
    return "row" if first[1:] == second[1:] else "column" if first[0] == second[0] else "diagonal"


def carries_on(line, five):
    """Whether the two overlap, and run the same way."""
    (a, b, *_), (c, d, *_) = LINES[line], LINES[five]
    same_way = slant(line) == slant(five) and (a[0] < b[0]) == (c[0] < d[0])
    return same_way and bool({*LINES[line]} & {*LINES[five]})


def lacking(view, side):
    """The open spaces of each five that could still be a sequence for that side."""
    chips, old = view.chips, [{*LINES[n]} for n, owner in view.sequences.items() if owner == side]
    return {
        line: [space for space in five if space not in chips and space not in CORNERS]
        for line, five in LINES.items()
        if all(chips.get(space, side) == side for space in five)
        and all(len(other & {*five}) <= 1 for other in old)
    }


def fours(view, side):
    """Each with its gap."""
    return {line: gaps[0] for line, gaps in lacking(view, side).items() if len(gaps) == 1}


class Case:
    """A right move, with what was drawn for it."""

    def __init__(self, view, move, said, right):
        self.view, self.move, self.said, self.right = view, move, said, right
        self.after, self.me, self.rival = view.after(move), view.side, view.side_of(1)
        self.made = [line for line in self.after.sequences if line not in view.sequences]
        self.wrong = [view.after(other) for other in view.legal_moves() if other not in right]
        self.drawn = [name for name in said.named if name in LINES]
        self.marked = [name for name in said.named if name not in LINES]
        self.theirs, self.left = fours(view, self.rival), fours(self.after, self.rival)
        self.mine = fours(self.after, self.me)
        self.wild = view.rules.wild_jacks.split()
        self.jacks = [card for card in view.unseen if card[0] == "J"]
        self.removers = [jack for jack in self.jacks if jack not in self.wild]
        self.removes = move.space in view.chips
        self.gap = None  # "that gap", once a sentence has named its card

    def cards(self, name):
        """The cards that go by this name."""
        if "jack" not in name:
            return [name.translate(SUITS)]
        is_wild = name in ("two-eyed jack", "wild jack")
        return [jack for jack in ("JS", "JH", "JD", "JC") if (jack in self.wild) == is_wild]

    def plays(self, name):
        return self.move.card in self.cards(name)

    def fits(self, card, space):
        return card == CARD_AT[space] or card in self.wild

    def keeps(self, name, space):
        return any(card in self.after.hand and self.fits(card, space) for card in self.cards(name))

    def outs(self, view, side):
        return len(brute_force.finishers(view, side, view.unseen))

    def needs(self, view, side):
        return (2 if view.sides == 2 else 1) - [*view.sequences.values()].count(side)

    def wins_on(self, view, side, space):
        full = [{*LINES[line]} for line, gap in fours(view, side).items() if gap == space]
        two = any(len(one & other) == 1 for one, other in product(full, full))
        return (2 if two else len(full[:1])) >= self.needs(view, side)

    def can_win(self, view, side):
        gaps = (gap for gap in fours(view, side).values() if self.wins_on(view, side, gap))
        return any(self.fits(card, gap) for gap, card in product(gaps, view.unseen))

    def held(self, after=None):
        """The gaps that the kept cards fit."""
        after = after or self.after
        gaps = fours(after, self.me).values()
        return {gap for gap, card in product(gaps, after.hand) if self.fits(card, gap)}

    def winning(self):
        return {gap for gap in self.held() if self.wins_on(self.after, self.me, gap)}

    def forced(self, turns=1):
        """Against every reply. Two more turns would take minutes: test_solver.py has those."""
        return self.move in self.right if turns > 1 else brute_force.wins(self.after, 1)

    def in_red(self, lines):
        """Each is drawn, or else one that runs along it is."""
        red = [{*LINES[line]} for line in self.said.threats if line in LINES]
        return bool(lines) and all(
            any(len({*LINES[one]} & five) > 1 for five in red) for one in lines
        )

    def is_one(self, lines, where):
        """Whether "the row", say, can mean only these lines."""
        return bool(lines) and (where == "lines" or {*map(slant, lines)} == {where})

    def finishes(self, card, where):
        return self.plays(card) and self.drawn == self.made and self.is_one(self.made, where)

    def by_a_corner(self):
        return any(space in CORNERS for space in LINES[self.made[0]])

    def built(self, after, where):
        new = fours(after, self.me).keys() - fours(self.view, self.me).keys()
        return self.is_one(self.drawn, where) and {*self.drawn} <= new

    def starts_another(self, after):
        """Whether the marked chips are unlocked, and in a five that carries on from the new one."""
        (five,) = (line for line in after.sequences if line not in self.view.sequences)
        onward = [line for line in lacking(after, self.me) if carries_on(line, five)]
        spare = all(after.chips.get(s) == self.me and s not in LINES[five] for s in self.marked)
        return self.marked and spare and any({*self.marked} <= {*LINES[one]} for one in onward)

    def other_ways(self):
        return [self.view.after(m) for m in self.view.legal_moves() if m.space == self.move.space]

    def has_room(self, after):
        (five,) = (line for line in after.sequences if line not in self.view.sequences)
        return any(carries_on(line, five) for line in lacking(after, self.me))

    def seen(self, name, played, held):
        (card,) = self.cards(name)
        shown = [*self.marked, *self.said.threats, *self.said.ghosts]
        self.gap = next((space for space in shown if CARD_AT.get(space) == card), None)
        counts = {(v.discards.count(card), v.hand.count(card)) for v in (self.view, self.after)}
        return self.gap and (played, held) in counts

    def only_jacks_fill(self, some):
        is_open = self.gap in self.left.values() and CARD_AT[self.gap] not in self.view.unseen
        return is_open and (self.jacks != self.removers) == some

    def blocks(self, name):
        return [CARD_AT[self.move.space]] == self.cards(name) and self.stops_some()

    def stops_some(self):
        return bool(self.theirs.keys() - self.left.keys())

    def cuts(self, now, was):
        counts = [self.outs(view, self.rival) for view in (self.after, self.view)]
        cannot = all(fours(after, self.rival) for after in (self.after, *self.wrong))
        return cannot and counts == [number(now), number(was)]

    def only_shared_chips_work(self):
        takes = [m for m in self.view.legal_moves() if m.space in self.view.chips]
        shared = [m for m in takes if all(m.space in LINES[line] for line in self.theirs)]
        return self.move in shared and all(
            fours(self.view.after(m), self.rival) for m in takes if m not in shared
        )

    def has_no(self, name):
        (card,) = self.cards(name)
        return {CARD_AT[gap] for gap in self.theirs.values()} == {card} - {*self.view.hand}

    def ways(self, after):
        return len({*fours(after, self.me).values()})

    def in_reach(self, line):
        chips, hand = self.after.chips, self.after.hand
        gaps = [space for space in LINES[line] if space in CARD_AT and chips.get(space) != self.me]
        if any(gap in chips for gap in gaps):  # one turn to take the chip off, and one to fill it
            has_jack = any(card in hand for card in self.cards("one-eyed jack"))
            return has_jack and len(gaps) == 1 and any(self.fits(card, gaps[0]) for card in hand)
        chosen = product(range(len(hand)), repeat=len(gaps))
        return len(gaps) <= 2 and any(
            len({*places}) == len(gaps)
            and all(self.fits(hand[place], gap) for place, gap in zip(places, gaps, strict=True))
            for places in chosen
        )

    def reaches_each(self):
        return bool(self.drawn) and all(map(self.in_reach, self.drawn))

    def ways_to_win(self, card, many):
        gaps = {self.mine[line] for line in self.drawn}
        is_played = card is None or self.plays(card)
        return is_played and gaps == self.winning() and len(gaps) == number(many)


SCORE = {
    "That wins at once: the CARD finishes your LINE": lambda c, card, where: (
        c.after.winner and c.finishes(card, where)
    ),
    "That wins at once: the CARD and the free corner finish your LINE": lambda c, card, where: (
        c.after.winner and c.finishes(card, where) and c.by_a_corner()
    ),
    "That wins at once: the CARD makes MANY sequences with one chip": lambda c, card, many: (
        c.after.winner and c.finishes(card, "lines") and len(c.made) == number(many)
    ),
    "One alone wouldn't win": lambda c: c.needs(c.view, c.me) > 1,
    "There's no need to block SIDE's LINE": lambda c, side, where: (
        c.in_red(fours(c.view, side)) and c.is_one(c.said.threats, where)
    ),
    "The marked chip is already locked, but it can count again": lambda c: all(
        sum(space in LINES[line] for line in c.after.sequences) > 1 for space in c.marked
    ),
    "There's nothing better to save a jack for": lambda c: c.after.winner and c.move.card in c.wild,
    "The CARD makes a sequence in your LINE": Case.finishes,
    "With the free corner, the CARD makes a sequence in your LINE": lambda c, card, where: (
        c.finishes(card, where) and c.by_a_corner()
    ),
    "Lock these five, and the marked spare chips? starts? your next sequence": lambda c: (
        c.starts_another(c.after)
    ),
    "You could lock another five, and keep the marked chip to start your next": lambda c: any(
        map(c.starts_another, c.other_ways())
    ),
    "Lock any five of those, since there's no room there for a second": lambda c: (
        len(c.other_ways()) > 1 and not any(map(c.has_room, c.other_ways()))
    ),
    "SIDE is one chip short too, but that chip wouldn't win the game": lambda c, side: (
        c.in_red(c.left) and not c.can_win(c.after, side)
    ),
    "SIDE is one chip short too, but no card is left to finish with": lambda c, side: (
        c.in_red(c.left) and not c.outs(c.after, side)
    ),
    "Watch out, though: SIDE wins with one more chip": lambda c, side: c.can_win(c.after, side),
    "The same chip blocks SIDE's LINE": lambda c, _, where: (
        c.in_red(c.theirs) and c.is_one(c.theirs, where) and not c.left
    ),
    "That's worth a jack": lambda c: all(move.card in c.wild for move in c.right),
    "If you wait, SIDE could take that space": lambda c, _: any(
        c.fits(card, c.move.space) for card in c.view.unseen
    ),
}
JACKS = {
    "There's no need to spend your jack": lambda c: (
        c.move.card[0] != "J" and any(move.card[0] == "J" for move in c.right)
    ),
    "That works, but so does the CARD on the (marked|same) space": lambda c, card, which: any(
        [move.card] == c.cards(card) and [move.space] == (c.marked or [c.move.space])
        for move in c.right
        if c.move.card[0] == "J" and (which == "marked") == bool(c.marked)
    ),
}
DEFEND = {
    "SIDE was one chip from winning": lambda c, side: (
        c.can_win(c.view, side) and c.in_red(c.theirs)
    ),
    "SIDE was one chip from a sequence": lambda c, side: (
        c.outs(c.view, side) and not c.can_win(c.view, side) and c.in_red(c.theirs)
    ),
    "The CARD fills the gap in SIDE's LINE": lambda c, card, _, where: (
        c.plays(card) and {*c.theirs.values()} == {c.move.space} and c.is_one(c.theirs, where)
    ),
    "You have no CARD for the gap, so block it with the CARD": lambda c, lacked, card: (
        c.has_no(lacked) and c.plays(card) and not c.left
    ),
    "It makes your own sequence too": lambda c: c.made and c.made == c.drawn,
    "It makes four in your LINE too": lambda c, where: c.built(c.after, where),
    "Your own sequence wouldn't win, so it can wait": lambda c: any(
        c.drawn[0] in after.sequences and not after.winner for after in c.wrong
    ),
    "Making four in your LINE would leave that gap open": lambda c, where: any(
        c.built(after, where) and fours(after, c.rival) for after in c.wrong
    ),
    "The jack takes a chip that (both ways|every way) to finish needs?": (
        lambda c, which: c.only_shared_chips_work() and (len(c.theirs) == 2) == ("both" in which)
    ),
    "A block would close only one gap, but the jack breaks the four": lambda c: (
        len({*c.theirs.values()}) > 1 and c.removes and not c.left
    ),
    "You have no CARD for the gap, so the jack breaks the four": lambda c, lacked: (
        c.has_no(lacked) and c.removes and not c.left
    ),
    "No CARD is left to put that chip back": lambda c, card: (
        c.cards(card) == [CARD_AT[c.move.space]] and CARD_AT[c.move.space] not in c.view.unseen
    ),
    "Any of its unlocked chips would do": lambda c: all(
        move in c.right
        for move in c.view.legal_moves()
        if move.space in c.view.chips and any(move.space in LINES[line] for line in c.theirs)
    ),
    "No move stops every four, but taking that chip leaves SIDE MANY cards? to finish with, "
    "not MANY": lambda c, _, now, was: c.removes and c.cuts(now, was),
    "You can't close every gap, but the CARD leaves SIDE MANY cards? to finish with, not MANY": (
        lambda c, card, _, now, was: c.plays(card) and c.cuts(now, was)
    ),
    "Leave the purple gap, and SIDE has MANY cards? to finish with, not MANY": (
        lambda c, side, now, was: (
            c.outs(c.after, side) == number(now) < number(was)
            and any(
                c.gap not in fours(after, side).values() and c.outs(after, side) == number(was)
                for after in c.wrong
            )
        )
    ),
    "(Only a jack fills|Nothing can fill) the purple gap, so break another four": lambda c, what: (
        c.only_jacks_fill("jack" in what) and c.removes and c.stops_some()
    ),
    "(Only a jack fills|Nothing can fill) the purple gap, so block the CARD": (
        lambda c, what, card: c.only_jacks_fill("jack" in what) and c.blocks(card)
    ),
}
COUNTING = {
    "Both CARD cards have gone": lambda c, card: c.seen(card, 2, 0),
    "One CARD has gone": lambda c, card: c.seen(card, 1, 0),
    "One CARD has gone, and you hold the other": lambda c, card: c.seen(card, 1, 1),
    "You hold both CARD cards": lambda c, card: c.seen(card, 0, 2),
}
OUTS = {
    r"You win next turn unless \w+ stops it": Case.winning,
    r"You make a sequence next turn unless \w+ stops it": lambda c: c.held() and not c.winning(),
    "The CARD makes four in your LINE, and you keep the CARD for the gap": (
        lambda c, card, where, kept: (
            c.plays(card) and c.built(c.after, where) and c.keeps(kept, c.mine[c.drawn[0]])
        )
    ),
    "That chip was blocking your LINE, and you hold the CARD for its space": lambda c, way, kept: (
        c.removes and c.built(c.after, way) and c.keeps(kept, c.move.space)
    ),
    "You're one card from (winning|a sequence)": lambda c, what: (
        c.outs(c.after, c.me)
        and not c.held()
        and {*c.mine.values()} <= {*c.marked}
        and ("winning" in what) == (c.needs(c.after, c.me) == 1)
    ),
    "The CARD makes four in your LINE, which then needs CARD(?: or a CARD)?": (
        lambda c, card, where, *needed: (
            c.plays(card)
            and c.built(c.after, where)
            and {*brute_force.finishers(c.after, c.me, c.after.unseen)}
            == {one for name in needed if name for one in c.cards(name) if one in c.after.unseen}
        )
    ),
    "The CARD makes four in your LINE, which then needs a CARD": lambda c, card, where, needed: (
        c.plays(card)
        and c.built(c.after, where)
        and {*brute_force.finishers(c.after, c.me, c.after.unseen)} <= {*c.cards(needed)}
    ),
    "That chip was in your way, and now you have MANY cards? to hope for": lambda c, outs: (
        c.removes and c.built(c.after, "lines") and c.outs(c.after, c.me) == number(outs)
    ),
    "No other line gets that close": lambda c: not any(map(c.ways, c.wrong)),
    "The CARD makes another four, so you have MANY ways to finish": lambda c, card, ways: (
        c.plays(card)
        and c.built(c.after, "lines")
        and 0 < c.ways(c.view) < c.ways(c.after) == number(ways)
    ),
    "The CARD gives you MANY ways to finish, on the marked spaces": lambda c, card, ways: (
        c.plays(card) and {*c.marked} == {*c.mine.values()} and len(c.marked) == number(ways)
    ),
    "The next best move leaves only MANY": lambda c, ways: (
        max(map(c.ways, c.wrong)) == number(ways) < c.ways(c.after)
    ),
    "The CARD leaves MANY ways to finish, and MANY cards? to hope for": lambda c, card, ways, n: (
        c.plays(card) and (c.ways(c.after), c.outs(c.after, c.me)) == (number(ways), number(n))
    ),
    "The next best move leaves MANY": lambda c, outs: (
        max(c.outs(after, c.me) for after in c.wrong) == number(outs)
    ),
    "Don't build the line that needs one: the CARD leaves MANY cards? to hope for, not MANY": (
        lambda c, card, outs, not_: (
            c.plays(card)
            and c.outs(c.after, c.me) == number(outs) > number(not_)
            and any(
                c.outs(after, c.me) == number(not_) and fours(after, c.me).get(line) == c.gap
                for after, line in product(c.wrong, c.drawn)
            )
        )
    ),
}
FORCE = {
    "The CARD gives you MANY ways to win next turn, with cards that you hold": (
        lambda c, card, many: (
            c.ways_to_win(card, many) and all(CARD_AT[gap] in c.after.hand for gap in c.winning())
        )
    ),
    "That locks one sequence, and your CARD has MANY ways to win next turn": lambda c, kept, many: (
        len(c.made) == 1
        and c.ways_to_win(None, many)
        and all(c.keeps(kept, gap) for gap in c.winning())
    ),
    "That gives your CARD MANY ways to win next turn": lambda c, kept, many: (
        c.ways_to_win(None, many) and all(c.keeps(kept, gap) for gap in c.winning())
    ),
    "With that chip gone, your CARD wins there next turn": lambda c, kept: (
        c.removes and c.winning() == {c.move.space} and c.keeps(kept, c.move.space)
    ),
    "That locks one sequence, and your CARD wins next turn": lambda c, kept: (
        len(c.made) == 1 and c.ways_to_win(None, "one") and c.keeps(kept, *c.winning())
    ),
    "The CARD locks one sequence, and gives you MANY ways to win next turn": lambda c, card, many: (
        len(c.made) == 1 and c.ways_to_win(card, many)
    ),
    "SIDE can block only one, and can't have a CARD": lambda c, *_: not c.removers and c.forced(),
    "No block or CARD can stop (both|them all)": lambda c, _, which: (
        c.removers and c.forced() and (len(c.winning()) == 2) == (which == "both")
    ),
    "The CARD makes four, and your CARD wins next turn": lambda c, card, kept: (
        c.ways_to_win(card, "one") and c.built(c.after, "lines") and c.keeps(kept, *c.winning())
    ),
    "Your CARD wins next turn, in the marked LINE": lambda c, kept, where: (
        c.is_one(c.drawn, where) and c.keeps(kept, *c.winning())
    ),
    "SIDE can't have a jack to stop you": lambda c, _: not c.jacks and c.forced(),
    "Not even a CARD can stop you": lambda c, _: c.removers and c.forced(),
    "You win within two more turns": lambda c: c.forced(2),
    "The CARD threatens to win, and your cards can finish each marked line": lambda c, card: (
        c.plays(card) and c.winning() and c.reaches_each()
    ),
    "The CARD makes a sequence, and your cards can finish each marked line": lambda c, card: (
        c.plays(card) and c.made and c.reaches_each()
    ),
    "After the CARD, your cards can finish each marked line": lambda c, card: (
        c.plays(card) and c.reaches_each()
    ),
    "With that chip gone, your cards can finish each marked line": lambda c: (
        c.removes and c.reaches_each()
    ),
    "SIDE can't stop everything": lambda c, _: c.forced(2),
}
CLAIMS = {
    re.compile(re.sub("|".join(BLANKS), lambda blank: BLANKS[blank[0]], words)): holds
    for words, holds in (SCORE | JACKS | DEFEND | COUNTING | OUTS | FORCE).items()
}


def check(exercise, moves):
    view, right = exercise.position.view(), Attempt(exercise).task.goal.right_answers
    for move in moves(right):
        attempt = Attempt(exercise)
        attempt.give(str(move))
        said = attempt.task.note.said
        assert len(said.text.split()) <= 35, said.text
        (principle,) = (one for one in Principle if said.text.endswith(one.words))
        case = Case(view, move, said, right)
        for sentence in re.findall(r"([^.]+)\. ", said.text.removesuffix(principle.words)):
            found = [
                (m, holds) for words, holds in CLAIMS.items() if (m := words.fullmatch(sentence))
            ]
            assert found, (exercise.id, sentence)
            match, holds = found[0]
            blanks = [word.lower() if word in ("Green", "Red") else word for word in match.groups()]
            assert holds(case, *blanks), (exercise.id, str(move), sentence)


def test_the_claims_of_a_sample_are_true():
    for puzzle in PROVEN[::12]:
        check(exercise_of(puzzle), lambda right: {right[0], right[-1]})


@pytest.mark.thorough
@pytest.mark.slow
@pytest.mark.parametrize("preset", ["official", "black-wild"])
def test_the_claims_for_every_answer_in_the_bank_are_true(preset):
    for puzzle in PROVEN:
        check(Suits(exercise_of(puzzle), PRESETS[preset]).exercise, lambda right: right)


@pytest.mark.parametrize(
    ("name", "principle", "point"),
    [
        ("p25", "score", "Lock these five, and the marked spare chip starts your next sequence."),
        ("p11", "stop-a-four", "It makes your own sequence too."),
        ("p1141", "stop-a-four", "There's no need to spend your jack."),
        ("p160", "count-twice", "makes two sequences with one chip"),
        ("p357", "stop-a-four", "a chip that both ways to finish need"),
        ("p42", "count-the-cards", "One 9♦ has gone, and you hold the other."),
        ("p10", "count-your-hand", "You win next turn unless green stops it."),
        ("p28", "two-ways", "two ways to win next turn"),
    ],
)
def test_a_puzzle_makes_its_own_point(name, principle, point):
    puzzle = bank.by_id()[name]
    assert puzzle.principle == principle
    assert point in puzzle.explanation


def test_the_board_says_the_explanation():
    for puzzle in PROVEN[::40]:
        attempt = Attempt(exercise_of(puzzle))
        attempt.give(str(attempt.task.goal.example))
        assert attempt.task.note.text == puzzle.explanation


def test_a_forced_win_ends_on_its_principle_with_its_line_drawn():
    attempt = Attempt(exercise_of(bank.by_id()["p28"]))
    while not attempt.solved:
        attempt.give(str(attempt.task.goal.example))
        assert attempt.scene().lines
        attempt.tick()
    assert attempt.note.text.endswith(Principle.FORK.words)


def written(tmp_path, fields):
    file = tmp_path / "mine.toml"
    file.write_text(f'[[puzzle]]\nid = "mine"\n{fields}', "utf-8")
    return sq.read_puzzles(file)[0]


@pytest.mark.parametrize(
    ("goal", "blue", "green", "hand", "principle"),
    [
        ("outs", "c5 d5 e5 f5", "b5 g5", "JS AH 2S", "clear-your-way"),
        ("outs", "c5 d5 e5 f5", "b5 g5", "JS 2S", "clear-your-way"),
        ("outs", "c5 d5 e5", "b5", "4H JD 2S", "save-the-jack"),
        ("score", "c5 d5 e5 f5", "g3 g4 g6 g7", "AH 2S", "count-twice"),
    ],
)
def test_a_teachers_puzzle_is_explained_too(tmp_path, goal, blue, green, hand, principle):
    position = f'blue = "{blue}"\ngreen = "{green}"\nhands = ["{hand}"]'
    puzzle = written(tmp_path, f'goal = "{goal}"\n{position}')
    assert puzzle.principle == principle
    assert puzzle.explanation.endswith(puzzle.principle.words)
    check(exercise_of(puzzle), lambda right: right)


def test_a_puzzle_with_no_answer_says_so(tmp_path):
    puzzle = written(tmp_path, 'goal = "defend"\nhands = ["2S"]')
    with pytest.raises(sq.SequenceError, match="Puzzle mine has no answer to explain"):
        _ = puzzle.explanation


def test_after_the_reply_a_forced_win_says_only_what_still_holds():
    attempt = Attempt(exercise_of(bank.by_id()["p309"]))
    attempt.give("4H f5")
    assert "threatens to win" in attempt.note.text
    attempt.tick()
    assert attempt.note.text == "Green took off a blue chip with the J♥. You have two turns left."
    assert not attempt.scene().lines
