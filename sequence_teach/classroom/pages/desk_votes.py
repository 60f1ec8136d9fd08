"""The desk's tab for playing together: a vote on one position, or a whole game by votes."""

import random
from dataclasses import replace
from functools import partial
from textwrap import shorten

from markupsafe import Markup

from ...bots import STRATEGIES
from ...drawing.svg import reusing_svg
from ...engine.notation import read_move
from ...exercises.exercise import Exercise
from ...exercises.hand_notes import cards_seen
from ...games.opponents import opponent_name
from ...language import N_, Labels, _
from ...puzzles import bank
from ...ui.controls import Button, Control, Menu, menu
from ...ui.page import render
from ...wording.moves import in_full
from ..live import class_game, questions
from ..live.plan import GameSoFar, Question
from ..live.teaching import Teaching
from .desk_tabs import Tab

_HARDEST_PUZZLE = 3
_MOST_LISTED = 4
_LENGTHS = Labels({1: N_("One sequence"), 2: N_("Two sequences")})


def _gist(exercise: Exercise) -> str:
    """The start of its task, since several exercises share a title."""
    return shorten(exercise.steps[0].text, 60, placeholder="…")


class VoteTab(Tab):
    name, has_a_board = "Vote", True

    def __init__(self, teaching: Teaching) -> None:
        super().__init__(teaching)
        self._opponent, self._sequences = "beginner", 1

    def controls(self) -> list[Control]:
        if question := self.teaching.plan.notice.question:
            back = Button("back to work", on_press=partial(self.teaching.tell, question=None))
            return [*self._steps(question), back]
        return [
            self._exercise_menu(),
            Button("puzzle", on_press=self._ask_a_puzzle),
            *self._game_menus(),
            Button("new game", on_press=self._begin_game),
            Button("resume", on_press=self._play, enabled=self._has_a_game),
        ]

    def html(self) -> str:
        question = self.teaching.plan.notice.question
        if not question:
            return render(
                "desk-ask",
                exercises=self._exercise_menu(),
                menus=self._game_menus(),
                has_a_game=self._has_a_game,
            )
        scene, state = questions.scene_for(question), question.view.state
        listed = [*question.votes.items()][:_MOST_LISTED]
        return render(
            "desk-vote",
            question=questions.worded(question, self.teaching.assignment),
            board=Markup(reusing_svg(scene, _("The position to vote on"))),
            cards=scene.hand,
            hand_label=questions.hand_label(question),
            seen=cards_seen(question.view) if question.cards_seen else None,
            voted=len(self.teaching.votes()),
            pupils=len(self.teaching.report.pupils()),
            listed=[
                (in_full(state, read_move(one)), n, one in question.right) for one, n in listed
            ],
            total=sum(question.votes.values()),
            right=sum(question.votes.get(move, 0) for move in question.right),
            steps=self._steps(question),
        )

    def ask_about(self, name: str) -> None:
        self._ask(questions.ask_about(self._exercise(name)), voting_on=name)

    def _steps(self, question: Question) -> list[Button]:
        """Each action has the question's id, so that a press in a stale tab does nothing."""
        teaching, name = self.teaching, self.teaching.plan.voting_on

        def step(action: str, label: str, next_question: Question) -> Button:
            tell = partial(teaching.tell, question=next_question)
            return Button(f"{action} {question.id}", label, tell, primary=True)

        if question.is_open:
            return [
                step("count", _("Show the votes"), questions.counted(question, teaching.votes()))
            ]
        if name and question.right:
            return [Button("puzzle", _("Another puzzle"), self._ask_a_puzzle)]
        if name:
            answered = questions.revealed(question, self._exercise(name))
            return [step("reveal", _("Reveal the answer"), answered)]
        if question.view.is_over:
            return [Button("new game", _("Play again"), self._begin_game)]
        again = step("again", _("Vote again"), questions.asked_again(question))
        return [*self._winning_moves(question), replace(again, primary=not question.votes)]

    def _winning_moves(self, question: Question) -> list[Button]:
        """The teacher settles a tie."""
        state, most = question.view.state, max(question.votes.values(), default=0)
        return [
            Button(
                f"play {move} {question.id}",
                # Translators: {move} is such as "7♥ on d6".
                _("Play {move}", move=in_full(state, read_move(move))),
                partial(self._play, move),
                primary=True,
            )
            for move, count in [*question.votes.items()][:_MOST_LISTED]
            if count == most
        ]

    def _exercise(self, name: str) -> Exercise:
        exercise = questions.exercise_called(name, self.teaching.assignment)
        assert exercise
        return exercise

    def _exercise_menu(self) -> Menu:
        assignment = self.teaching.assignment
        titles = {
            name: _("{label}: {value}", label=assignment.titles[name], value=_gist(item.exercise))
            for name, item in assignment.items.items()
            if questions.can_vote_on(item.exercise)
        }
        return menu(
            "ask", _("From the assignment"), titles, None, self.ask_about, prompt=_("Choose")
        )

    def _ask_a_puzzle(self) -> None:
        matters_of_judgement = [one for one in bank.puzzles() if one.goal == "best"]
        fair = [one for one in matters_of_judgement if one.difficulty <= _HARDEST_PUZZLE]
        self.ask_about(random.choice(fair).id)

    def _game_menus(self) -> list[Menu]:
        opponents = {name: opponent_name(name) for name in STRATEGIES}
        return [
            # Translators: the label of a menu of computer opponents.
            menu("opponent", _("Against"), opponents, self._opponent, self._set_opponent),
            # Translators: a menu's label. Its choices are "One sequence" and "Two sequences".
            menu("length", _("First to"), _LENGTHS, self._sequences, self._set_length),
        ]

    def _set_opponent(self, name: str) -> None:
        self._opponent = name

    def _set_length(self, sequences: int) -> None:
        self._sequences = sequences

    @property
    def _has_a_game(self) -> bool:
        game = self.teaching.plan.game
        return game is not None and not class_game.position_of(game).is_over

    def _begin_game(self) -> None:
        self._play(game=class_game.new_game(self._opponent, self._sequences))

    def _play(self, move: str | None = None, game: GameSoFar | None = None) -> None:
        if game := game or self.teaching.plan.game:
            game, question = class_game.play_on(game, move)
            self._ask(question, voting_on="", game=game)

    def _ask(self, question: Question, **changes: object) -> None:
        notice = replace(self.teaching.plan.notice, question=question, paused=False)
        self.teaching.change(notice=notice, **changes)
