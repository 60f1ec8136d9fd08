"""The coach has words for any legal move at any table, and they fit the kind of move."""

import re
from itertools import product
from random import Random

import pytest

import sequence_teach as sq
from sequence_teach.coach.advice import first_hint
from sequence_teach.coach.effect import Effect
from sequence_teach.coach.faults import fault_in
from sequence_teach.coach.opinion import opinion
from sequence_teach.coach.praise import idea_for, praise_for

from ..tables import PRESETS, TABLES
from .odd_positions import odd_view

RULES = [*PRESETS, {"breakable": True, "sequences_to_win": 3}]
# Words that can be true of only one kind of move.
WORDS_FOR = {
    "placement": r"[Pp]lay(ed)? (your|where)|space is where|works? on your|'s way|\b[Bb]lock"
    r"|That (makes|starts)|builds|built|spoil it|(can|It) makes? a sequence|two ways|more room",
    "removal": r"[Tt]ak(es?|ing) (it )?off|took off|[Cc]lear|breaks|broke|and break|better target",
    "swap": r"[Ss]wap|[Bb]oth (its )?spaces|takes your turn",
    "pass": r"Pass\.|nothing to play|None of your cards",
}


def kind_of(view, move):
    """From the chips on the board, so that it owes nothing to the coach."""
    if move.space is None:
        return "swap" if move.card else "pass"
    return {1: "placement", -1: "removal"}[len(view.after(move).chips) - len(view.chips)]


def kinds_in(text):
    return {kind for kind, words in WORDS_FOR.items() if re.search(words, text)}


def check_sentences(view, text):
    assert re.fullmatch(r"[A-Z][^{}]*[.!]", text), text
    assert not re.search(r"None\b(?! of)|  | no in |\b[a-j]\d+\b", text), text
    assert view.rules.wild_jacks == "JD JC" or "eye" not in text, text
    assert view.rules.dead_cards != "lose-turn" or not re.search("first is free|still get", text)


def check_praise(view, move, *texts):
    kind = kind_of(view, move)
    for text in texts:
        check_sentences(view, text)
        assert kinds_in(text) <= {kind}, (str(move), text)
        assert kind == "placement" or kind in kinds_in(text), (str(move), text)


def check_fault(view, move, better, text):
    check_sentences(view, text)
    allowed = {kind_of(view, better)} | ({kind_of(view, move)} & {"swap"})
    assert kinds_in(text.replace("And swap your dead", "")) <= allowed, (move, better, text)
    assert ("can win right now" in text) <= bool(view.after(better).winner), text


def check_position(view, random, moves_of_a_kind):
    """Returns the kinds of move that were tried."""
    judged, by_kind = opinion(view), {}
    check_praise(view, judged.best, first_hint(view).text, sq.advise(view).text)
    for move in random.sample(view.legal_moves(), len(view.legal_moves())):
        by_kind.setdefault(kind_of(view, move), []).append(move)
    moves = [move for found in by_kind.values() for move in found[:moves_of_a_kind]]
    for move in moves:
        advice, effect = sq.advise(view, move), Effect(view, move)
        if advice.grade == "good":
            check_praise(view, move, advice.text)
        else:
            check_fault(view, move, judged.better_than(move), advice.text)
        # A puzzle's stored answer can be any move, and so can the move that it is set against.
        other = Effect(view, random.choice([*moves, judged.best]))
        check_praise(view, move, idea_for(effect).text, praise_for(effect, other).text)
        if other.move != move:
            check_fault(view, move, other.move, fault_in(effect, other).text)
    return {*by_kind}


@pytest.mark.parametrize(
    "seeds", [range(3), pytest.param(range(3, 25), marks=pytest.mark.slow)], ids=["sample", "rest"]
)
def test_hints_and_comments_fit_the_move_at_every_table(seeds):
    tried = set()
    for number, (_, table, rules) in enumerate(product(seeds, TABLES, RULES), 1000 * seeds.start):
        tried |= check_position(odd_view(number, *table, rules), Random(number), 2)
    assert tried == {*WORDS_FOR}
