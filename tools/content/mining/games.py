"""The seeded games that puzzles come from."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from sequence_teach import Position, bot
from sequence_teach.bots.match import play_game
from sequence_teach.engine.table import SIDES

# By seed, in turn. Forced wins are rare and only for two, so most games are for two.
TABLES = (*[(2, 2)] * 16, (3, 3), (4, 2), (6, 3), (6, 2))


def positions(seed: int) -> Iterator[Position]:
    """Each position of one game, up to a reshuffle: after that the discards tell nothing."""
    players, sides = TABLES[seed % len(TABLES)]
    # `beginner` spends jacks freely and never blocks, which leaves other kinds of position.
    names = ["beginner" if seed // len(TABLES) % 5 == side else "steady" for side in range(sides)]
    bots = [bot(name, 3 * seed + side) for side, name in enumerate(names)]
    game = play_game(Position.deal(players, sides, seed=seed), bots)
    return takewhile(lambda position: not position.is_over and position.draw_pile, game)


def as_blue(position: Position) -> dict[str, Any]:
    """What the seat to move can see, with the colours turned so that it is blue and first."""
    fields, mover, sides = position.to_dict(), position.state.side, position.sides
    turned = {str(SIDES[side]): fields[SIDES[(side + mover) % sides]] for side in range(sides)}
    kept = {name: fields[name] for name in ("sequences", "discards", "last_move") if fields[name]}
    hand = fields["hands"][position.turn]
    return {"players": position.players, "sides": sides, **turned, "hands": [hand], **kept}
