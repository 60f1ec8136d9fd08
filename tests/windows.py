"""What a browser does for a board or a page, with no browser and no Jupyter."""

from collections import defaultdict

from sequence_teach.app.app import App
from sequence_teach.app.requests import Click, Pick, Press, Upload, Wake
from sequence_teach.notebook import current_app
from sequence_teach.progress.exchange import Comparison, Inventory, Update, Wanted
from sequence_teach.ui.page import Page


class Window:
    """One pane of an App. A bug in the App is raised, and not only shown."""

    def __init__(self, app, pane):
        self.app, self.pane, self.progress = app, pane, pane.progress

    session = property(lambda self: self.pane.session)
    page = property(lambda self: self.pane.page)
    shown = property(lambda self: self.pane.shown)
    status = property(lambda self: self.shown.status)
    who = property(lambda self: self.shown.status.who)
    screen = property(lambda self: self.shown.screen)

    def send(self, request, seen=None):
        self.app.handle(self.pane, request, seen)

    def press(self, action):
        self.send(Press(action))

    def click(self, space):
        self.send(Click(space))

    def pick(self, place):
        self.send(Pick(place))

    def wake(self):
        self.send(Wake())

    def upload(self, key, names, contents):
        self.send(Upload(key, names, contents))


def on(widget):
    """The window for what one of the notebooks' calls has returned."""
    return Window(current_app(), widget.pane)


class Copy:
    """The browser's copy of progress, as frontend/src/work keeps it."""

    def __init__(self):
        self.lines = defaultdict(dict)  # by learner, and then by key
        self.comparison = None

    def hear(self, reply):
        if isinstance(reply, Update):
            for learner, keys in reply.drop.items():
                for key in keys:
                    self.lines[learner].pop(key, None)
            self.lines[reply.learner] |= reply.keep
        elif isinstance(reply, Comparison):
            self.comparison = reply

    def exchange(self, window):
        """The window's replies have to come to `hear`."""
        keys = {alias: [*self.lines[alias]] for alias in window.who.aliases}
        window.send(Inventory([*self.lines], keys))
        for learner, wanted in self.comparison.wanted.items():
            window.send(Wanted(learner, {key: self.lines[learner][key] for key in wanted}))

    def saved_file(self, window):
        self.exchange(window)
        lines = [line for alias in window.who.aliases for line in self.lines[alias].values()]
        return "".join(f"{line}\n" for line in [window.who.file.first_line, *lines])


class _Blank(Page):
    def html(self):
        return ""


def saved_file(progress):
    """What a new browser would save for that learner."""
    copy, app = Copy(), App(progress.history, progress.host)
    return copy.saved_file(Window(app, app.open(_Blank(progress), copy.hear)))
