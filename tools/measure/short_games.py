"""Count the turns of a game to one sequence between weak players, as docs/teaching.md reports.

python -m tools.measure.short_games
"""

from statistics import median, quantiles

from sequence_teach import Position
from sequence_teach.bots import Bot
from sequence_teach.bots.match import play_out

GAMES = 1000


def turns_taken(player: str, seed: int) -> int:
    start = Position.deal(rules={"sequences_to_win": 1}, seed=seed)
    return play_out(start, [Bot(player, 2 * seed), Bot(player, 2 * seed + 1)]).state.turns_played


def main() -> None:
    for player in "beginner", "casual", "random":
        turns = [turns_taken(player, seed) for seed in range(GAMES)]
        most = quantiles(turns, n=10)[-1]
        print(f"{player}: median {median(turns):.0f}, nine in ten by {most:.0f}, most {max(turns)}")


if __name__ == "__main__":
    main()
