"""The calls that notebooks make. Each loads the widget libraries only when it is used."""

import sys
from contextvars import ContextVar
from functools import cache, partial
from os import PathLike
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, cast

from .bots import Bot
from .engine.arguments import is_whole, wrong_argument
from .engine.errors import SequenceError
from .engine.face_up import status
from .engine.fields import read_seed
from .engine.files import read_text
from .engine.notation import Move
from .engine.position import Position
from .engine.record import GameRecord
from .engine.view import View
from .engine.words import quoted, unknown
from .exercises.chapters import FRIENDS, ROUTE
from .games.table_names import check_table_name
from .language import ENGLISH, speaking
from .puzzles.files import A_FILE, LARGEST_FILE, LessonFile
from .puzzles.one_exercise import one_exercise
from .puzzles.written_lesson import with_ids, written_lesson

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence

    from .app.app import App
    from .bots.written_bots import Written
    from .coding.verdict import Defeat, Verdict
    from .exercises.exercise import ExerciseSet
    from .progress.host import Host
    from .progress.progress import Progress
    from .puzzles.puzzle import Puzzle
    from .ui.page import Page
    from .ui.session import Session
    from .widgets.widget import Kind, Make, PaneWidget

# By the name that `page` takes. Each is imported when it is asked for.
PAGES = {
    "map": "classroom.pages.pupil:ClassMap",
    "menu": "classroom.pages.pupil:MainMenu",
    "my-rules": "course.table_pages:MyRules",
    "seating": "course.table_pages:Seating",
    "presets": "course.table_pages:Presets",
    "test-results": "course.results:RulesTestResults",
    "rules-card": "course.table_pages:RulesCard",
    "tonight/card": "course.table_pages:FoldedCard",
    "tonight/speech": "course.table_pages:Speech",
    "tonight/ready": "course.finish:ReadyForTonight",
    "family-card": "course.family_card:FamilyCard",
    "principles": "course.principles:Principles",
    "reference": "course.reference:Reference",
    "heat-map": "course.heat_map:HeatMap",
    "strengths": "puzzles.strengths:Strengths",
    "my-lesson": "authoring.pages:MyLesson",
    "my-puzzles": "authoring.pages:Sharing",
    "review": "review.summary:ReviewSummary",
    "my-games": "review.my_games:MyGames",
    "lab/advice": "lab.pages:AdviceResults",
    "lab/edges": "lab.pages:EdgeResults",
    "lab/fairness": "lab.pages:FairResults",
    "lab/expert": "lab.pages:ExpertResults",
    "lab/study": "lab.pages:StudyCheck",
    "lab/rerun": "lab.pages:Rerun",
    "chances/guess": "chances.pages:Guess",
    "chances/hand": "chances.pages:OneHand",
    "chances/hands": "chances.pages:ManyHands",
    "chances/outs": "chances.pages:Sums",
    "chances/none": "chances.pages:NoneAtAll",
    "chances/why": "chances.pages:WhySoHigh",
    "chances/your-turn": "chances.pages:YourTurn",
    "my-functions": "classroom.pages.coding:MyFunctions",
    "my-bots": "classroom.pages.coding:MyBots",
    "open-in-jupyterlab": "classroom.pages.coding:InLab",
    "join": "classroom.pages.pupil:Joining",
    "hand-in": "classroom.pages.pupil:HandingIn",
    "teach": "classroom.pages.choices:WaysToTeach",
    "lesson-plans": "classroom.pages.choices:LessonPlans",
    **{f"lesson-plan/{letter}": "classroom.pages.choices:UsingPlan" for letter in "ABCDE"},
    "choose-work": "classroom.pages.choices:ChoosingWork",
    "assign": "classroom.pages.assigning:Assigning",
    "links": "classroom.pages.linking:Linking",
    "report": "classroom.pages.reporting:Reporting",
    "live-class": "classroom.pages.desk:Desk",
    "live-reports": "classroom.pages.live_reports:LiveReports",
}
FINISHES = {f"finish/{chapter.topic}": chapter.topic for chapter in ROUTE}

# While `run_cell` runs: the App in Jupyter's place, and the boards and pages made for it so far.
_OTHER_HOST: "ContextVar[tuple[App, list[Session | Page]]]" = ContextVar("other host")


def lesson(name: "str | PathLike[str]", *, main: bool = False) -> "PaneWidget":
    """A live board with a set of exercises, such as "sequences/lines", or a file of your own.

    With `main`, it has only those on the main route. "sequences/extra" has the rest.
    """
    from .exercises.course_sets import find_set

    if not isinstance(name, str | PathLike):
        raise wrong_argument("name", "a lesson's name, such as 'sequences/lines', or a file", name)
    if not isinstance(main, bool):
        raise wrong_argument("main", "True or False", main)
    if isinstance(name, str) and not Path(name).suffix:
        if "/" in name or not Path(f"{name[:200]}.toml").is_file():
            return _lesson_board(find_set(name, main))
        name += ".toml"
    file = LessonFile(read_text(name, LARGEST_FILE, A_FILE))
    tables = [table for table in with_ids(file.tables) if not (main and table.get("optional"))]
    return _lesson_board(written_lesson(tables, file.title or Path(name).stem).as_set())


def exercise(
    position: Position,
    text: str,
    goal: str | None = None,
    *,
    answers: "str | Move | Sequence[str | Move] | None" = None,
    about: str | int | None = None,
    hint: str = "",
    moral: str = "",
) -> "PaneWidget":
    """A live board with one exercise. Its right moves are worked out from `goal`, or are `answers`.

    `about` is for a goal that needs to be told something. `moral` is said once it is solved.
    """
    words = {"text": text, "hint": hint, "moral": moral}
    return _lesson_board(one_exercise(position, words, goal, answers, about))


def _lesson_board(exercises: "ExerciseSet") -> "PaneWidget":
    def make(app: "App") -> "Session":
        from .exercises.rules_test import lesson_source
        from .exercises.session import ExerciseSession

        return ExerciseSession(lesson_source(exercises, app.progress()))

    return _widget("board", make)


def play(
    table: str | Position = "play",
    *,
    opponent: "str | Bot | Written | None" = None,
    seed: int | None = None,
) -> "PaneWidget":
    """A live board for whole games: "play", "first-game", "tonight" or "house-rules".

    "friends" is for people on their own devices.
    A lesson's short game goes by its topic: "start", "turn", "sequences", "jacks", "dead-cards" or
    "winning". Given a Position, it plays on from there. `opponent` is one of ours, by its name, or
    a bot that you have written. With a `seed`, the deals are the same every time.
    """
    if isinstance(table, str):
        check_table_name(table)
    elif callable(table):
        raise SequenceError(f"To play against {quoted(table)}, write opponent= in front of it.")
    elif not isinstance(table, Position):
        raise wrong_argument("table", "a Position, or a table's name such as 'tonight'", table)
    seed = None if seed is None else read_seed(seed)
    if isinstance(table, Position) or opponent is not None:
        return _board(_own_game(table, "steady" if opponent is None else opponent, seed))

    def make(app: "App") -> "Session":
        if table == FRIENDS.topic:
            from .friends.session import FriendsSession

            return FriendsSession(app.progress(), seed)
        from .games.session import GameSession

        return GameSession(table, app.progress(), seed)

    return _widget("board", make)


def _own_game(
    table: str | Position, opponent: "str | Bot | Written", seed: int | None
) -> "Session":
    from .coding.bot_game import BotGame
    from .games.own_game import OwnGame, check_playable

    start, progress = table if isinstance(table, Position) else None, current_app().progress()
    if start:
        check_playable(start)
    elif table != "play":
        raise SequenceError(f"The table {quoted(table)} has its own opponents. Leave its name out.")
    if isinstance(opponent, str | Bot):
        ours = Bot(opponent) if isinstance(opponent, str) else opponent
        return OwnGame(progress, start, ours.name, seed)
    if not callable(opponent):
        wanted = "a function, without brackets after its name, or a name such as 'expert'"
        raise wrong_argument("opponent", wanted, opponent)
    return BotGame(progress, start, opponent, seed)


def practice(
    which: "str | int | Puzzle | Iterable[Puzzle]" = "rated", *, rating_link: str = ""
) -> "PaneWidget":
    """A live board of puzzles: "rated", "daily", "theme", "misses", "rush", or "all" as tabs.

    It also takes "mine", for the lesson in the editor, an id, or a list of puzzles. A tap on the
    rating leads to `rating_link`, a heading of the same notebook such as "#Your-progress".
    """
    from .puzzles.practice import Practice

    if not isinstance(rating_link, str) or rating_link[:1] not in ("", "#"):
        raise wrong_argument("rating_link", "a heading's address, such as '#Notes'", rating_link)
    if isinstance(which, str) and which == "mine":
        from .authoring.trial import Trial

        return _board(Trial(current_app().progress()))
    which = int(which) if is_whole(which) else which
    return _board(Practice(which, current_app().progress(), rating_link))


def review(game: "GameRecord | str | PathLike[str] | None" = None) -> "PaneWidget":
    """A live board that goes through a game with the coach: a record, its file, or the latest."""
    from .bots.records import MatchRecord, Records
    from .bots.written_bots import MatchResult
    from .exercises.session import ExerciseSession
    from .review.choice import choose_record, from_a_match
    from .review.walkthrough import Walkthrough

    progress = current_app().progress()
    if isinstance(game, MatchResult | Records):
        raise SequenceError("Choose one game of the match, such as result.records[0].")
    if isinstance(game, MatchRecord):
        return _board(ExerciseSession(Walkthrough(progress, only=from_a_match(game))))
    if isinstance(game, str | PathLike):
        game = GameRecord.read(game)
    if isinstance(game, GameRecord):
        choose_record(progress, game)
    elif game is not None:
        raise SequenceError(f"{quoted(game)} is neither a GameRecord nor the name of a file.")
    return _board(ExerciseSession(Walkthrough(progress)))


def assignment(*, preview: bool = False) -> "PaneWidget":
    """A live board for the learner's assignment, or a preview of it for a live class's teacher."""
    from .classroom.class_board import ClassBoard
    from .classroom.preview import Preview

    if not isinstance(preview, bool):
        raise wrong_argument("preview", "True or False", preview)
    return _board((Preview if preview else ClassBoard)(current_app().progress()))


def editor(position: Position | None = None, *, puzzle: bool = False) -> "PaneWidget":
    """A live board on which to put down any position and ask about it, or make an exercise."""
    from .course.any_position import AnyPosition

    if not isinstance(position, Position | None):
        raise wrong_argument("position", "a Position", position)
    if not (isinstance(puzzle, bool) or is_whole(puzzle)):
        raise wrong_argument("puzzle", "True or False", puzzle)
    if not puzzle:
        return _board(AnyPosition(current_app().progress(), position))
    from .authoring.step_editor import StepEditor  # the site fetches its code only now

    maker = StepEditor(current_app().progress())
    if position:
        maker.open(position)
    return _board(maker)


def page(name: str) -> "PaneWidget":
    """A live part of the course that is not a board, such as "map" or "reference"."""
    _check_page_name(name)
    return _widget("page", partial(_make_page, name))


def check(name: str, function: "Callable[..., object]") -> "Verdict":
    """Test a function of "program-the-rules" or a bot of "write-a-bot". A pass counts as true."""
    from .coding import checks

    with current_app().learner_here() as progress, speaking(ENGLISH):
        verdict = checks.check(name, function, progress)
    if verdict.cell:
        from .widgets.outputs import replace_cell

        replace_cell(verdict.cell)
    return verdict


def hint(name: str) -> "Verdict":
    """A nudge towards the function or bot that `check` knows by that name."""
    from .coding import checks

    with current_app().learner_here() as progress, speaking(ENGLISH):
        return checks.hint(name, progress)


def solution(name: str) -> "Verdict":
    """One way to write the function or bot that `check` knows by that name."""
    from .coding import checks

    with current_app().learner_here() as progress, speaking(ENGLISH):
        return checks.solution(name, progress)


def _check_page_name(name: str) -> None:
    if not isinstance(name, str):
        raise wrong_argument("name", "a page's name, such as 'map'", name)
    if name not in PAGES and name not in FINISHES:
        raise SequenceError(unknown(name, "page", [*PAGES, *FINISHES]))


def page_class(name: str) -> "Callable[[Progress], Page]":
    if name in FINISHES:
        from .course.finish import Finish

        return partial(Finish, topic=FINISHES[name])
    kind = cast("Callable[..., Page]", resolve_name(f"{__package__}.{PAGES[name]}"))
    return partial(kind, letter=name[-1]) if name.startswith("lesson-plan/") else kind


def run_cell(source: str, app: "App") -> "list[Session | Page]":
    """The boards and pages of one of the course's own cells, for a host that has no widgets."""
    made: list[Session | Page] = []
    token = _OTHER_HOST.set((app, made))
    try:
        exec(source, {})
    finally:
        _OTHER_HOST.reset(token)
    return made


def current_app() -> "App":
    if other := _OTHER_HOST.get(None):
        return other[0]
    from .launch.environment import progress_folder, this_host

    return _app(progress_folder(), this_host())


@cache
def _app(folder: "Path", host: "Host") -> "App":
    """The log is read once for all the boards of a notebook."""
    from .app.app import App
    from .progress.history import History
    from .progress.log_file import LogFile

    return App(History(LogFile(folder)), host)


def _make_page(name: str, app: "App") -> "Page":
    return page_class(name)(app.progress())


def _board(session: "Session") -> "PaneWidget":
    """For a session that is made at once, since making it checks the call's arguments."""
    return _widget("board", lambda _: session)


def _widget(kind: "Kind", make: "Make") -> "PaneWidget":
    if other := _OTHER_HOST.get(None):
        app, made = other
        made.append(make(app))
        return cast("PaneWidget", None)
    from .widgets.widget import PaneWidget

    return PaneWidget(kind, make, partial(_make_page, "menu"), current_app)


def picture(seen: Position | View) -> str:
    from .drawing.scene import scene_of
    from .drawing.svg import scene_svg

    view = seen.view() if isinstance(seen, Position) else seen
    return scene_svg(scene_of(view, view.hand), f"A Sequence board. {status(view)}")


def _show_defeat(defeat: "Defeat") -> None:
    from .widgets.outputs import show_above_board

    show_above_board(defeat._repr_html_(), repr(defeat), review(defeat.record))


def register_displays() -> None:
    """A notebook shows a position as a picture, and a bot's failed check with its lost game."""
    if (ipython := sys.modules.get("IPython")) and (shell := ipython.get_ipython()):
        for kind in Position, View:
            shell.display_formatter.formatters["image/svg+xml"].for_type(kind, picture)
        shell.display_formatter.ipython_display_formatter.for_type_by_name(
            f"{__package__}.coding.verdict", "Defeat", _show_defeat
        )
