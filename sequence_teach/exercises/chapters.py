"""The notebooks of the course, in order."""

from pathlib import Path
from typing import NamedTuple


class Chapter(NamedTuple):
    topic: str  # its file in content/, and the name of its game table if it has one
    notebook: str
    title: str
    blurb: str

    @property
    def link(self) -> str:
        return f"{self.notebook}.ipynb"


START = Chapter("start", "00-start-here", "Start here", "A first win")
TONIGHT = Chapter(
    "tonight", "playing-tonight", "Playing tonight?", "Just what you need, in 15 minutes"
)
LESSONS = (
    Chapter("board", "01-the-board", "1. The board", "Find your card, and place a chip"),
    Chapter("turn", "02-taking-a-turn", "2. Taking a turn", "Play, place, draw"),
    Chapter("sequences", "03-sequences", "3. Sequences", "Five in a line, and free corners"),
    Chapter("jacks", "04-jacks", "4. Jacks", "Put a chip down, or take one off?"),
    Chapter("dead-cards", "05-dead-cards", "5. Dead cards", "When a card has nowhere to go"),
    Chapter("winning", "06-winning", "6. Winning", "Shared chips and long lines"),
    Chapter("setting-up", "07-setting-up", "7. Setting up", "The box, teams and table manners"),
    Chapter("first-game", "08-first-game", "8. A whole game", "With a guide beside you"),
    Chapter("house-rules", "09-house-rules", "9. House rules", "How other tables play"),
    Chapter("test", "10-rules-test", "10. The rules test", "Are you ready to be the referee?"),
)
STRATEGY = (
    Chapter("centre", "11-centre-and-corners", "11. Centre and corners", "Where a chip does most"),
    Chapter("blocking", "12-blocking", "12. Blocking", "And when to win instead"),
    Chapter("forks", "13-double-threats", "13. Double threats", "One chip, two ways to finish"),
    Chapter("timing", "14-jack-timing", "14. Jack timing", "Spend it, or save it?"),
    Chapter("counting", "15-counting-cards", "15. Counting cards", "What is left, and the odds"),
    Chapter("teams", "16-teams", "16. Teams and three sides", "Whom to block, whom to help"),
    Chapter("quiet", "17-quiet-moves", "17. Quiet moves", "What the expert does differently"),
    Chapter("family", "18-beat-your-family", "18. Beat your family", "Six rules for the table"),
)
ROUTE = (START, *LESSONS, *STRATEGY)
REVIEW = Chapter("review", "review", "Review my games", "Was it luck, or was it play?")
FRIENDS = Chapter("friends", "friends", "Play with friends", "Each on your own device")
CHANCES = Chapter("chances", "chances", "What are the chances?", "A lesson in probability")
PROGRAM = Chapter("program", "program-the-rules", "Program the rules", "Ten functions to write")
BOT = Chapter("bot", "write-a-bot", "Write a bot", "For those who know some Python")
WRITING = Chapter("writing", "write-a-puzzle", "Write a lesson", "Or just one puzzle")
EXTRAS = (
    Chapter("puzzles", "puzzles", "Puzzles", "What would you play? Or race the clock"),
    Chapter("play", "play", "Play a game", "Against the computer, or on one device"),
    FRIENDS,
    REVIEW,
    Chapter("lab", "strategy-lab", "Strategy lab", "Which advice really wins games?"),
    WRITING,
    Chapter("reference", "rules-reference", "Rules reference", "Settle any argument"),
    CHANCES,
    PROGRAM,
    BOT,
)
ASSIGNMENT = Chapter("assignment", "assignment", "My assignment", "Do it, and hand it in")
TEACHER = Chapter("teacher", "teacher", "For teachers", "Assignments, links and the class report")
LIVE = Chapter("live", "live-class", "A live class", "See the room, and play together")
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
