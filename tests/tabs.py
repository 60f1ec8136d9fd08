"""Browser tabs without a browser. Each has a kernel of its own, on a server that is a folder."""

import re

from sequence_teach.exercises.session import ExerciseSession
from sequence_teach.games.session import GameSession
from sequence_teach.notebook import page_class
from sequence_teach.progress.history import History
from sequence_teach.progress.keeping import saved_work
from sequence_teach.progress.log_file import LogFile
from sequence_teach.progress.progress import Progress
from sequence_teach.widgets.board import Board
from sequence_teach.widgets.page import PageView


class Tab:
    def __init__(self, server, learner=None):
        """`learner` is whose tab the browser says that it is."""
        self.server, self.history, self.widgets = server, History(LogFile(server)), []
        self._learner = learner

    @property
    def learner(self):
        return self.widgets[0].screen["me"] if self.widgets else self._learner

    @property
    def me(self):
        return self.widgets[0].progress.me

    def reloaded(self):
        return Tab(self.server, self.learner)

    def page(self, name):
        return self._open(PageView(page_class(name)(Progress(self.history))))

    def board(self, make):
        """`make` is given the progress, and returns a session or a source of exercises."""
        made = make(Progress(self.history))
        return self._open(Board(made if hasattr(made, "screen") else ExerciseSession(made)))

    def table(self, name="tonight", seed=1):
        return self.board(lambda progress: GameSession(name, progress, seed))

    def saved_file(self):
        return saved_work(self.me)[1]

    def close(self):
        for widget in self.widgets:
            widget.close()

    def _open(self, widget):
        widget.handle("learner", self.learner)
        self.widgets.append(widget)
        return widget


def named(server, name):
    """A new tab, in which that person has been added on the course map."""
    tab = Tab(server)
    press(tab.page("map"), f"add={name}")
    return tab


def press(widget, *actions):
    for action in actions:
        widget.handle("press", action)


def restore(page, text):
    page.handle("files", (["restore", ["saved.txt"]], [text.encode()]))


def names_on(page):
    menu = re.search(r'(?s)data-key="who">(.*?)</select>', page.screen["html"])
    return re.findall(r">([^<]+)</option>", menu[1]) if menu else []


def take_turn(board):
    """Make the first legal move, as it looks on that board, or let the computer move."""
    play = board.session.play
    if play.stop:
        press(board, "go on")
    elif play.game.bot_to_move:
        board.handle("tick", board.screen["tick"])
    elif play.picker.ways:
        board.handle("click", next(s for s, on in board.screen["spaces"].items() if on["mark"]))
    else:
        view, seen = play.game.view(), board.screen["number"]
        move = view.legal_moves()[0]
        if move.card:
            board.handle("pick", view.hand.index(move.card), seen)
        if move.space:
            board.handle("click", move.space, seen)
        else:
            board.handle("press", f"move {move}")


def play_out(board):
    while not board.session.play.game.position.is_over or board.session.play.stop:
        take_turn(board)


def moves_on(board):
    return [*map(str, board.session.play.game.moves)]
