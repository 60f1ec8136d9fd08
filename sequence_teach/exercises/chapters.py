"""The notebooks of the course, in order."""

from pathlib import Path
from typing import NamedTuple

from ..language import N_, _


class Chapter(NamedTuple):
    topic: str  # its file in content/, and the name of its game table if it has one
    notebook: str
    title_message: str
    blurb_message: str

    @property
    def title(self) -> str:
        return _(self.title_message)

    @property
    def blurb(self) -> str:
        return _(self.blurb_message)

    @property
    def link(self) -> str:
        return f"{self.notebook}.ipynb"


START = Chapter("start", "00-start-here", N_("Start here"), N_("A first win"))
TONIGHT = Chapter(
    "tonight", "playing-tonight", N_("Playing tonight?"), N_("Just what you need, in 15 minutes")
)
LESSONS = (
    Chapter("board", "01-the-board", N_("1. The board"), N_("Find your card, and place a chip")),
    Chapter("turn", "02-taking-a-turn", N_("2. Taking a turn"), N_("Play, place, draw")),
    Chapter(
        "sequences", "03-sequences", N_("3. Sequences"), N_("Five in a line, and free corners")
    ),
    Chapter("jacks", "04-jacks", N_("4. Jacks"), N_("Put a chip down, or take one off?")),
    Chapter(
        "dead-cards", "05-dead-cards", N_("5. Dead cards"), N_("When a card has nowhere to go")
    ),
    Chapter("winning", "06-winning", N_("6. Winning"), N_("Shared chips and long lines")),
    Chapter(
        "setting-up", "07-setting-up", N_("7. Setting up"), N_("The box, teams and table manners")
    ),
    Chapter("first-game", "08-first-game", N_("8. A whole game"), N_("With a guide beside you")),
    Chapter("house-rules", "09-house-rules", N_("9. House rules"), N_("How other tables play")),
    Chapter(
        "test", "10-rules-test", N_("10. The rules test"), N_("Are you ready to be the referee?")
    ),
)
STRATEGY = (
    Chapter(
        "centre",
        "11-centre-and-corners",
        N_("11. Centre and corners"),
        N_("Where a chip does most"),
    ),
    Chapter("blocking", "12-blocking", N_("12. Blocking"), N_("And when to win instead")),
    Chapter(
        "forks", "13-double-threats", N_("13. Double threats"), N_("One chip, two ways to finish")
    ),
    Chapter("timing", "14-jack-timing", N_("14. Jack timing"), N_("Spend it, or save it?")),
    Chapter(
        "counting", "15-counting-cards", N_("15. Counting cards"), N_("What is left, and the odds")
    ),
    Chapter(
        "teams", "16-teams", N_("16. Teams and three sides"), N_("Whom to block, whom to help")
    ),
    Chapter(
        "quiet", "17-quiet-moves", N_("17. Quiet moves"), N_("What the expert does differently")
    ),
    Chapter(
        "family", "18-beat-your-family", N_("18. Beat your family"), N_("Six rules for the table")
    ),
)
ROUTE = (START, *LESSONS, *STRATEGY)
REVIEW = Chapter("review", "review", N_("Review my games"), N_("Was it luck, or was it play?"))
FRIENDS = Chapter("friends", "friends", N_("Play with friends"), N_("Each on your own device"))
CHANCES = Chapter("chances", "chances", N_("What are the chances?"), N_("A lesson in probability"))
PROGRAM = Chapter(
    "program", "program-the-rules", N_("Program the rules"), N_("Ten functions to write")
)
BOT = Chapter("bot", "write-a-bot", N_("Write a bot"), N_("For those who know some Python"))
WRITING = Chapter("writing", "write-a-puzzle", N_("Write a lesson"), N_("Or just one puzzle"))
EXTRAS = (
    Chapter("puzzles", "puzzles", N_("Puzzles"), N_("What would you play? Or race the clock")),
    Chapter("play", "play", N_("Play a game"), N_("Against the computer, or on one device")),
    FRIENDS,
    REVIEW,
    Chapter("lab", "strategy-lab", N_("Strategy lab"), N_("Which advice really wins games?")),
    WRITING,
    Chapter("reference", "rules-reference", N_("Rules reference"), N_("Settle any argument")),
    CHANCES,
    PROGRAM,
    BOT,
)
ASSIGNMENT = Chapter("assignment", "assignment", N_("My assignment"), N_("Do it, and hand it in"))
TEACHER = Chapter(
    "teacher", "teacher", N_("For teachers"), N_("Assignments, links and the class report")
)
LIVE = Chapter("live", "live-class", N_("A live class"), N_("See the room, and play together"))
CHAPTERS = {
    chapter.topic: chapter
    for chapter in (START, TONIGHT, *LESSONS, *STRATEGY, *EXTRAS, ASSIGNMENT, TEACHER, LIVE)
}


def shipped() -> Path:
    """The notebooks inside the installed package or, in a checkout, beside it."""
    package = Path(__file__).parents[1]
    return (
        package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"
    )
