"""Learners in words, for the list of people and for "Is this you?"."""

from ..language import N_, _, listing, ngettext
from .learner import Learner
from .progress import Progress

NO_NAME = N_("Someone with no name")


def work_of(learner: Learner) -> str:
    games = sum(bool(game.moves) for game in learner.games.values())
    solved, steps = len(learner.stars), len(learner.puzzles)
    parts = [
        # Translators: an item in a list of someone's work.
        solved and ngettext("one exercise solved", "{spelled} exercises solved", solved),
        # Translators: an item in a list of someone's work.
        games and ngettext("one game played", "{spelled} games played", games),
        # Translators: an item in a list of someone's work.
        steps and ngettext("one lesson step written", "{spelled} lesson steps written", steps),
    ]
    # Translators: it stands in place of a list of someone's work.
    return listing(filter(None, parts)) or _("nothing solved yet")


def label_of(learner: Learner, people: list[Learner]) -> str:
    """The name, and their work too if the name doesn't tell them apart."""
    alike = sum(one.name.casefold() == learner.name.casefold() for one in people)
    if learner.name and alike < 2:
        return learner.name
    return f"{learner.name or _(NO_NAME)} ({work_of(learner)})"


def is_this_you(progress: Progress) -> str:
    """The question, or nothing if there is nobody to ask about."""
    other = progress.maybe_me
    if other is None:
        return ""
    name, work = other.name, work_of(other)
    if not name:
        # Translators: {work} is such as "two exercises solved and one game played".
        who = _("Someone with no name has been here, with {work}.", work=work)
    elif name.casefold() == progress.me.name.casefold():
        # Translators: another person of the same name. {work} is such as "two exercises solved".
        who = _("Another {name} has been here, with {work}.", name=name, work=work)
    else:
        # Translators: {work} is such as "two exercises solved and one game played".
        who = _("{name} has been here, with {work}.", name=name, work=work)
    return " ".join([who, _("Is this you? If you say yes, their work joins yours for good.")])
