"""The home page: where to carry on, what is waiting, and the path of lessons."""

from typing import NamedTuple

from markupsafe import Markup

from ..drawing.scene import scene_of
from ..drawing.svg import lesson_parts_svg, lesson_svg, thumbnail_svg
from ..engine.errors import SequenceError
from ..engine.position import Position
from ..exercises.chapters import CHAPTERS, EXTRAS, LESSONS, START, STRATEGY, TONIGHT, Chapter
from ..games.opponents import opponent_name
from ..games.saved import SavedGame
from ..games.tables import TABLES
from ..language import N_, _
from ..progress.learner import Learner
from ..ui.page import render
from .standing import Standing, standing

_PATHS = {N_("The rules"): LESSONS, N_("Strategy"): STRATEGY}
_LESSONS = (*LESSONS, *STRATEGY)
_IN_THE_NAV = "play", "puzzles", "reference"
_MOST_GAMES = 2  # more would push today's puzzle off a phone's screen


class GameUnderWay(NamedTuple):
    chapter: Chapter
    saved: SavedGame
    position: Position


class DailyTile(NamedTuple):
    picture: Markup
    solved: bool


def has_started(learner: Learner) -> bool:
    """Whether they have done more than look at the first win."""
    elsewhere = learner.left_off.keys() - {START.topic}
    has_moved = any(game.moves for game in learner.games.values())
    return bool(learner.stars or elsewhere or has_moved or learner.assignments or learner.taught)


def games_under_way(learner: Learner) -> list[GameUnderWay]:
    """Those that their notebooks would open on, the latest first."""
    latest = {event.table: SavedGame(name, event) for name, event in learner.games.items()}
    games = []
    for topic, table in reversed(learner.left_off.items()):
        saved = latest.get(table)
        # A puzzle that is being played out is kept only until they do something else.
        is_kept = topic in CHAPTERS and (table in TABLES or table == learner.last)
        if is_kept and saved and saved.event.moves and not saved.is_over:
            try:
                games.append(GameUnderWay(CHAPTERS[topic], saved, saved.record().positions[-1]))
            except SequenceError:  # damaged, so its board will deal a new game
                continue
    return games


def carry_on(learner: Learner, games: list[GameUnderWay]) -> Chapter | None:
    """The lesson where they left off or, if that is finished, the next one that isn't."""
    visited = [CHAPTERS.get(topic) for topic in reversed(learner.left_off)]
    last = next((chapter for chapter in visited if chapter in (START, TONIGHT, *_LESSONS)), START)
    if any(game.chapter == last for game in games):
        return last
    later = _LESSONS[_LESSONS.index(last) + 1 :] if last in _LESSONS else ()
    order = (*([] if last is START else [last]), *later, *_LESSONS)
    return _first_unfinished(order, learner)


def _first_unfinished(chapters: tuple[Chapter, ...], learner: Learner) -> Chapter | None:
    standings = (standing(chapter, learner) for chapter in chapters)
    return next((lesson.chapter for lesson in standings if lesson.done < lesson.total), None)


def course_map(learner: Learner, assignment: Standing | None, in_browser: bool) -> str:
    started, games = has_started(learner), games_under_way(learner)
    onward = carry_on(learner, games)
    # The static site fetches the bank, which would hold up the answer to a first win.
    has_bank = "puzzles" in learner.left_off or not in_browser
    return render(
        "map",
        me=learner,
        started=started,
        start=START,
        onward=onward and standing(onward, learner),
        marked=onward if onward in _LESSONS else _first_unfinished(_LESSONS, learner),
        is_begun=onward and onward.topic in learner.left_off,
        assignment=assignment,
        games=[(game, _thumbnail(game.position)) for game in games[:_MOST_GAMES]],
        daily=_daily_tile(learner) if started and has_bank else None,
        puzzles=CHAPTERS["puzzles"],
        tonight=TONIGHT,
        paths={
            _(name): [standing(lesson, learner) for lesson in path] for name, path in _PATHS.items()
        },
        opponent_name=opponent_name,
        extras=EXTRAS,
        in_the_nav=_IN_THE_NAV,
        parts=Markup(lesson_parts_svg()),
        picture=lambda chapter: Markup(lesson_svg(chapter.topic)),
    )


def _daily_tile(learner: Learner) -> DailyTile:
    from ..puzzles.today import todays_puzzle  # a newcomer's first page doesn't wait for the bank

    today = todays_puzzle(learner)
    return DailyTile(_thumbnail(today.puzzle.position), today.solved)


def _thumbnail(position: Position) -> Markup:
    return Markup(thumbnail_svg(scene_of(position)))
