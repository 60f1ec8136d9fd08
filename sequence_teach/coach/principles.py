"""The principles behind the coach's reasons, which the lessons and the family card teach too."""

from enum import StrEnum

from ..language import N_, _


class Principle(StrEnum):
    """A rule to take to the table. Its value is its stable name, and its words may change."""

    _words: str
    lesson: str  # the topic of the chapter that teaches it

    WIN = "win-first", N_("Look for your own win first."), "blocking"
    SCORE = "score", N_("Make a sequence while you can."), "family"
    STOP = "stop-a-four", N_("Stop a four before you build."), "blocking"
    LET_GO = "let-it-go", N_("If you can't stop it, build your own line."), "blocking"
    SPOIL = "spoil-their-line", N_("With nothing better to build, spoil their line."), "blocking"
    FORK = "two-ways", N_("Give yourself more than one way to finish."), "forks"
    TWICE = "count-twice", N_("Make one chip count twice."), "forks"
    HAND = "count-your-hand", N_("Count the cards in your hand as chips."), "quiet"
    FULLEST = "fullest-line", N_("Build the fullest line that you can."), "quiet"
    ROOM = "most-room", N_("Give a new chip room to grow."), "centre"
    SAVE_JACK = "save-the-jack", N_("Spend a jack only when it counts."), "timing"
    CLEAR = "clear-your-way", N_("Take off the chip that matters most."), "quiet"
    COUNT = "count-the-cards", N_("Count the cards that are left."), "counting"
    SWAP = "useless-card", N_("Don't sit on a useless card."), "counting"

    def __new__(cls, name: str, words: str = "", lesson: str = "") -> "Principle":
        principle = str.__new__(cls, name)
        principle._value_, principle._words, principle.lesson = name, words, lesson
        return principle

    @property
    def words(self) -> str:
        """One whole sentence. `words/leads.py` has it too, as the start of a longer one."""
        return _(self._words)
