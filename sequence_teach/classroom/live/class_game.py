"""The class against the computer. The class has the first seat, and votes on each move."""

import secrets
from dataclasses import replace

from ...bots import Bot
from ...engine.notation import PASS, Move
from ...engine.position import Position
from ...engine.rules import Rules
from ...language import ENGLISH, N_, speaking
from .plan import GameSoFar, Question
from .questions import as_played, ask, news_of

CLASS_SEAT = 0
# These are sent in English, and each reader translates them.
_TASK = N_("We are blue. What should we play?")
_ENDINGS = {
    "blue": N_("The class wins!"),
    "green": N_("The computer wins this one."),
    None: N_("It's a draw."),
}


def new_game(opponent: str, sequences: int) -> GameSoFar:
    return GameSoFar(opponent, sequences, secrets.randbelow(10**9))


def position_of(game: GameSoFar) -> Position:
    position = Position.deal(rules=Rules(sequences_to_win=game.sequences), seed=game.seed)
    for move in game.moves:
        position = position.play(move)
    return position


def play_on(game: GameSoFar, chosen: str | None = None) -> tuple[GameSoFar, Question]:
    """Play the class's move, if it has chosen one, and go on until there is another to choose."""
    position, moves, played = position_of(game), [*game.moves], []
    computer = Bot(game.opponent, game.seed + len(moves))
    while move := chosen or _without_a_vote(position, computer):
        before, position, chosen = position, position.play(move), None
        moves.append(str(move))
        played.append(as_played(before, position.last_move or PASS))
    question = ask(position, _ENDINGS[position.winner] if position.is_over else _TASK, CLASS_SEAT)
    with speaking(ENGLISH):
        news = news_of(played, CLASS_SEAT)
    question = replace(question, news=news, played=(*played,), is_open=not position.is_over)
    return replace(game, moves=(*moves,)), question


def _without_a_vote(position: Position, computer: Bot) -> Move | None:
    """The computer's move, or a swap or a pass for the class, which nobody need think about."""
    if position.is_over:
        return None
    if position.turn != CLASS_SEAT:
        return computer.choose(position.view())
    return next((move for move in position.legal_moves() if move.space is None), None)
