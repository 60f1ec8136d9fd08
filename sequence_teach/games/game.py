"""A whole game at one screen, between any mix of people and computer seats."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from ..bots import Bot
from ..drawing.scene import Mark, scene_of
from ..engine.board import Space
from ..engine.cards import Card
from ..engine.errors import IllegalMoveError
from ..engine.notation import PASS, Move
from ..engine.position import Position
from ..engine.record import GameRecord
from ..engine.table import SIDES
from ..engine.view import View
from ..engine.words import counted
from ..ui.picker import Picker
from ..ui.screen import Badge, Button, Note, Screen
from ..wording.moves import cheer, report
from .tabs import tabs

HUMAN = "human"


def seat_names(position: Position) -> list[str]:
    """ "Blue" and "Green"; in teams, "Blue 1", "Green 1", "Blue 2" and so on."""
    sides = [position.side_of(seat) for seat in range(position.players)]
    if position.players == position.sides:
        return [side.title() for side in sides]
    return [f"{side.title()} {sides[: seat + 1].count(side)}" for seat, side in enumerate(sides)]


class Game:
    """It takes the same clicks as a Session, from the table that hosts it."""

    aids = True
    tutor = False
    forgot: Sequence[int] = ()  # the moves after which a person forgot to draw

    def __init__(
        self, start: Position, seats: Sequence[str], pace: float, seed: int | None = None
    ) -> None:
        """`seats` holds HUMAN or a bot's name for each seat; `pace` is seconds for a bot's move."""
        self.positions = [start]
        self.seats = list(seats)
        self.pace = pace
        self.paused = False
        self.refused: Space | None = None  # the space of an illegal click
        self.humans = [seat for seat, who in enumerate(seats) if who == HUMAN]
        self.bots = {
            seat: Bot(who, None if seed is None else seed + seat)
            for seat, who in enumerate(seats)
            if who != HUMAN
        }
        self.names = seat_names(start)
        if len(self.humans) == 1:
            self.names[self.humans[0]] = "You"
        self.log: list[Badge] = []
        # Whose cards are on the screen. With several people, nobody's until they ask.
        self.looking = self.humans[0] if len(self.humans) == 1 else None
        self._begin_turn()

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def choosing(self) -> bool:
        """It is a person's move, and they can see their cards."""
        return not self.position.is_over and self.looking == self.position.turn

    @property
    def bot_to_move(self) -> bool:
        return not self.position.is_over and self.position.turn in self.bots

    def record(self) -> GameRecord:
        return GameRecord(self.positions[0], [p.last_move or PASS for p in self.positions[1:]])

    def hand(self, seat: int) -> tuple[Card, ...]:
        return self.position.hands[seat]

    def replay(self, moves: Iterable[Move], forgot: Iterable[int] = ()) -> None:
        """Go on from a saved game. `forgot` is for a RealTable."""
        for move in moves:
            self.play(move)

    def click(self, space: Space) -> None:
        self._attempt(lambda: self.picker.click(space), space)

    def pick(self, place: int) -> None:
        if self._may_act():
            self.picker.pick(place)
            self.note, self.refused = Note(self.picker.prompt()), None

    def press(self, action: str) -> None:
        if action == "undo":
            self._undo()
        elif action == "pause":
            self.paused = not self.paused
        elif action == "look":
            if self.position.turn in self.humans:
                self.looking = self.position.turn
                self._begin_turn()
        else:
            self._attempt(lambda: self.picker.press(action), None)

    def tick(self) -> None:
        if self.bot_to_move and not self.paused:
            self.play(self.bots[self.position.turn].choose(self.position.view()))

    def make(self, move: Move) -> None:
        """A move that a person has chosen."""
        self.play(move)

    def play(self, move: Move) -> None:
        before, after = self.position, self.position.play(move)
        said = report(self.names[before.turn], before.state, after.state, move)
        if move.card and not after.discards:
            said += " The draw pile ran out, so the discards were shuffled into a new one."
        self.positions.append(after)
        self.log.append(Badge(before.side_of(before.turn), said))
        if len(self.humans) > 1 and after.turn != before.turn:
            self.looking = None
        self._begin_turn()

    def _view(self) -> View:
        return self.position.view()

    def _begin_turn(self) -> None:
        self.picker = Picker(self._view(), self.aids, swap_any=not self.aids)
        self.refused = None
        self.note = Note(self.log[-1].text if self.log else "The cards are dealt.")

    def _attempt(self, choose: Callable[[], Move | None], space: Space | None) -> None:
        if not self._may_act():
            return
        try:
            move = choose()
        except IllegalMoveError as error:
            self.note, self.refused = Note(str(error), "wrong"), space
            return
        if move:
            self.make(move)
        else:
            self.note, self.refused = Note(self.picker.prompt()), None

    def _may_act(self) -> bool:
        if self.position.is_over:
            self.note = Note("This game is over. Press New game to play another.")
        elif self.bot_to_move:
            self.note = Note(f"Wait a moment: it is {self.names[self.position.turn]}'s turn.")
        elif not self.choosing:
            self.note = Note("Press “Show my cards” first.")
        return self.choosing

    def _last_decision(self) -> int | None:
        """Where undo goes: the latest position in which a person moved, or anyone if none plays."""
        earlier = reversed(range(len(self.positions) - 1))
        mine = (i for i in earlier if self.positions[i].turn in self.humans or not self.humans)
        return next(mine, None)

    def _rewind(self, index: int) -> None:
        del self.positions[index + 1 :], self.log[index:]

    def _undo(self) -> None:
        index = self._last_decision()
        if index is None:
            return
        self._rewind(index)
        if len(self.humans) > 1 and self.looking != self.position.turn:
            self.looking = None
        self.paused = not self.humans
        self._begin_turn()
        self.note = Note("The move is taken back.")

    def screen(self) -> Screen:
        position, state = self.position, self.position.state
        if self.choosing:
            scene = self.picker.scene()
        else:
            scene = scene_of(
                position, () if self.looking is None else self.hand(self.looking), self.aids
            )
        if self.refused:
            scene = replace(scene, marks={**scene.marks, self.refused: Mark.WRONG})

        curtain, choices = "", self.picker.choices() if self.choosing else ()
        if position.turn in self.humans and not self.choosing and not position.is_over:
            curtain = f"Pass the device to {self.names[position.turn]}. Everyone else, look away!"
            choices = (Button("look", "Show my cards", primary=True),)
        elif self.looking is None and not position.is_over:
            curtain = "The cards stay hidden while the computer plays."

        buttons = [Button("undo", "Undo", enabled=self._last_decision() is not None)]
        if not self.humans and not position.is_over:
            buttons.append(Button("pause", "Go on" if self.paused else "Pause"))
        return Screen(
            kind="game",
            scene=scene,
            title="",
            task=self.headline(),
            note=self.note,
            buttons=tuple(buttons),
            choices=choices,
            picked=(self.picker.place,) if self.choosing and self.picker.place is not None else (),
            hand_label=f"Your hand (you are {position.side_of(self.looking)})"
            if self.looking is not None
            else "",
            badges=_scores(position),
            tabs=tabs(self.positions[0], position, self.names, self.log),
            cheer=cheer(self.positions[-2].state, state, f"{self._winner()}!") if self.log else "",
            curtain=curtain,
            download=("Save game", "sequence-game.txt", self.record().to_text())
            if position.is_over
            else None,
            pause=self.pace if self.bot_to_move and not self.paused else None,
        )

    def _winner(self) -> str:
        winner = self.position.winner
        if [self.position.side_of(seat) for seat in self.humans] == [winner]:
            return "You win"
        return f"{str(winner).title()} wins"

    def headline(self) -> str:
        position, state = self.position, self.position.state
        if position.winner:
            made = counted(len(state.sequences[state.winner or 0]), "sequence")
            return f"{self._winner()} with {made}!"
        if position.is_over:
            why = "everyone had to pass" if state.passes else f"{state.turns_played} turns are up"
            return f"A draw: {why}."
        name = self.names[position.turn]
        if not self.choosing:
            return (
                f"{name} is thinking…"
                if self.bot_to_move and not self.paused
                else f"{name} is next."
            )
        whose = "Your turn" if name == "You" else f"{name}, your turn"
        if not self.aids:
            return f"{whose}. Pick a card, then find its space."
        moves = position.legal_moves()
        if moves == (PASS,):
            return f"{whose}. You have no play and no swap, so you must pass."
        if not any(move.space for move in moves):
            return f"{whose}. You have no play, so pick a dead card and swap it."
        return f"{whose}. Pick a card, or click a space."


def _scores(position: Position) -> tuple[Badge, ...]:
    state = position.state
    active = state.winner if position.is_over else state.side
    return tuple(
        Badge(SIDES[side], f"{SIDES[side].title()}: {len(lines)} of {target}", side == active)
        for side, (lines, target) in enumerate(
            zip(state.sequences, state.table.to_win, strict=True)
        )
    )
