"""How often `expert` and `steady` each do something, when both are shown the same positions."""

from collections.abc import Callable
from dataclasses import dataclass

from sequence_teach import Move, Position, View
from sequence_teach.analysis.lines import finishing_spaces, passed_over, possible_fives
from sequence_teach.analysis.odds import own_threat, ready_spaces
from sequence_teach.bots import Bot
from sequence_teach.bots.expert import expert_move
from sequence_teach.bots.match import play_out
from sequence_teach.engine.board import BIT, CARD_AT, CARD_MASK, LINE_MASK, LINES_THROUGH
from sequence_teach.engine.cards import JACKS

GAMES, FIRST_DEAL = 1000, 20_000_000

Test = Callable[[Move], bool]
Situation = Callable[[View], Test | None]  # what to watch for, if the position is of its kind


def _gaps(view: View, ours: bool) -> list[str]:
    return list(finishing_spaces(view.state, view.state.side if ours else 1 - view.state.side))


def _plain(view: View) -> list[Move]:
    return [move for move in view.legal_moves() if move.space and move.card not in JACKS]


def _calm(view: View) -> bool:
    return not _gaps(view, True) and not _gaps(view, False)


def builds_with_its_hand(view: View) -> Test | None:
    """It can play into a five so as to cover or hold four of its spaces, holding one or more."""

    def does(move: Move) -> bool:
        if not move.space or move.card in JACKS:
            return False
        after = view.after(move)
        held = sum(CARD_MASK[card] for card in set(after.hand)) & after.state.open_spaces
        fives = possible_fives(after.state, view.state.side, LINES_THROUGH[move.space])
        counts = ((chips, (LINE_MASK[line] & held).bit_count()) for line, chips in fives.items())
        return any(cards and chips + cards >= 4 for chips, cards in counts)

    return does if _calm(view) and any(map(does, _plain(view))) else None


def makes_a_bare_four(view: View) -> Test | None:
    """It can make a four, but none that it holds a card to finish."""
    if not _calm(view):
        return None
    fours = [move for move in _plain(view) if own_threat(view.after(move)).spaces]
    ready = any(ready_spaces(view.after(move)) for move in fours)
    return fours.__contains__ if fours and not ready else None


def _only_a_wild_blocks(view: View) -> bool:
    gaps, wild = _gaps(view, False), view.state.table.wild_jacks
    jacks = {card for card in view.hand if card in JACKS}
    plain = any(CARD_AT[gap] in view.hand for gap in gaps)
    return bool(gaps and jacks and jacks <= wild and not plain and not ready_spaces(view))


def _stale(view: View) -> bool:
    return all(BIT[gap] & passed_over(view.state) for gap in _gaps(view, False))


def _blocks(view: View) -> Test:
    return lambda move: move.space in _gaps(view, False)


def blocks_a_first_four_with_a_wild(view: View) -> Test | None:
    first = view.state.needs(1 - view.state.side) > 1
    return _blocks(view) if _only_a_wild_blocks(view) and first and not _stale(view) else None


def blocks_a_winning_four_with_a_wild(view: View) -> Test | None:
    last = view.state.needs(1 - view.state.side) == 1
    return _blocks(view) if _only_a_wild_blocks(view) and last and not _stale(view) else None


def blocks_a_stale_winning_four_with_a_wild(view: View) -> Test | None:
    last = view.state.needs(1 - view.state.side) == 1
    return _blocks(view) if _only_a_wild_blocks(view) and last and _stale(view) else None


def clears_its_own_line(view: View) -> Test | None:
    """With no four on the board, a one-eyed jack can reopen a four of its own."""
    if not _calm(view):
        return None
    removals = [move for move in view.legal_moves() if view.state.is_removal(move)]
    opening = [move for move in removals if ready_spaces(view.after(move))]
    return opening.__contains__ if opening else None


SITUATIONS: dict[str, Situation] = {
    "hand": builds_with_its_hand,
    "bare four": makes_a_bare_four,
    "first four": blocks_a_first_four_with_a_wild,
    "winning four": blocks_a_winning_four_with_a_wild,
    "stale four": blocks_a_stale_winning_four_with_a_wild,
    "clearing": clears_its_own_line,
}


Counts = dict[str, dict[str, int]]  # by situation: its positions, and how often each player does it


@dataclass
class _CountingPlayer:
    """Plays as `name`, and first counts what both players would do."""

    name: str
    steady: Bot
    counts: Counts

    def choose(self, view: View) -> Move:
        moves = {"steady": self.steady.choose(view), "expert": expert_move(view)}
        if moves["steady"].space:
            for name, situation in SITUATIONS.items():
                if does := situation(view):
                    self.counts[name]["positions"] += 1
                    for player, move in moves.items():
                        self.counts[name][player] += does(move)
        return moves[self.name]


def tendencies(games: int = GAMES) -> Counts:
    """The counts over games between the two players, who take turns to start."""
    counts = {name: {"positions": 0, "steady": 0, "expert": 0} for name in SITUATIONS}
    for seed in range(FIRST_DEAL, FIRST_DEAL + games):
        names = ("steady", "expert") if seed % 2 else ("expert", "steady")
        steady = Bot("steady", seed)
        play_out(
            Position.deal(seed=seed), [_CountingPlayer(name, steady, counts) for name in names]
        )
    return counts
