"""Browser tabs without a browser. Each has a kernel of its own, on a server that is a folder."""

import re

from sequence_teach.app.app import App
from sequence_teach.app.requests import Become, Click, Pick, Tick
from sequence_teach.exercises.session import ExerciseSession
from sequence_teach.games.session import GameSession
from sequence_teach.notebook import page_class
from sequence_teach.progress.history import History
from sequence_teach.progress.host import Host
from sequence_teach.progress.log_file import LogFile

from .windows import Copy, Window


class Tab:
    def __init__(self, server, learner=None, copy=None):
        """`learner` is whose tab the browser says that it is."""
        self.server, self.history, self.windows = server, History(LogFile(server)), []
        self.copy = copy or Copy()
        self._app, self._learner = App(self.history, Host()), learner

    @property
    def learner(self):
        return self.windows[0].who.id if self.windows else self._learner

    @property
    def me(self):
        return self.windows[0].progress.me

    def reloaded(self):
        return Tab(self.server, self.learner, self.copy)

    def page(self, name):
        return self._open(page_class(name)(self._app.progress()))

    def board(self, make):
        """`make` is given the progress, and returns a session or a source of exercises."""
        made = make(self._app.progress())
        return self._open(made if hasattr(made, "screen") else ExerciseSession(made))

    def table(self, name="tonight", seed=1):
        return self.board(lambda progress: GameSession(name, progress, seed))

    def exchange(self):
        self.copy.exchange(self.windows[0])

    def saved_file(self):
        return self.copy.saved_file(self.windows[0])

    def _open(self, content):
        window = Window(self._app, self._app.open(content, self.copy.hear))
        window.send(Become(self.learner))
        self.windows.append(window)
        return window


def named(server, name):
    """A new tab, in which that person has been added in the menu."""
    tab = Tab(server)
    press(tab.page("map"), f"add={name}")
    return tab


def press(window, *actions):
    for action in actions:
        window.press(action)


def restore(page, text):
    page.upload("restore", ["saved.txt"], [text.encode()])


def names_on(page):
    menu = re.search(r'(?s)data-key="who">(.*?)</select>', page.shown.html)
    return re.findall(r">([^<]+)</option>", menu[1]) if menu else []


def take_turn(board):
    """Make the first legal move, as it looks on that board, or let the computer move."""
    play = board.session.play
    if play.stop:
        press(board, "go on")
    elif play.game.bot_to_move:
        board.send(Tick(board.shown.tick))
    elif play.picker.ways:
        board.click(next(s for s, on in board.shown.tabletop.spaces.items() if on.mark))
    else:
        view, seen = play.game.view(), board.status.number
        move = view.legal_moves()[0]
        if move.card:
            board.send(Pick(view.hand.index(move.card)), seen)
        if move.space:
            board.send(Click(move.space), seen)
        else:
            board.press(f"move {move}")


def play_out(board):
    while not board.session.play.game.position.is_over or board.session.play.stop:
        take_turn(board)


def moves_on(board):
    return [*map(str, board.session.play.game.moves)]
