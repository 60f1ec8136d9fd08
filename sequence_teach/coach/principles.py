"""The principles behind the coach's reasons, which the lessons and the family card teach too."""

from enum import StrEnum


class Principle(StrEnum):
    """A rule to take to the table. Its value is its stable name, and its words may change."""

    words: str  # one whole sentence
    lesson: str  # the topic of the chapter that teaches it

    WIN = "win-first", "Look for your own win first.", "blocking"
    SCORE = "score", "Make a sequence while you can.", "family"
    STOP = "stop-a-four", "Stop a four before you build.", "blocking"
    LET_GO = "let-it-go", "If you can't stop it, build your own line.", "blocking"
    SPOIL = "spoil-their-line", "With nothing better to build, spoil their line.", "blocking"
    FORK = "two-ways", "Give yourself more than one way to finish.", "forks"
    TWICE = "count-twice", "Make one chip count twice.", "forks"
    HAND = "count-your-hand", "Count the cards in your hand as chips.", "quiet"
    FULLEST = "fullest-line", "Build the fullest line that you can.", "quiet"
    ROOM = "most-room", "Give a new chip room to grow.", "centre"
    SAVE_JACK = "save-the-jack", "Spend a jack only when it counts.", "timing"
    CLEAR = "clear-your-way", "Take off the chip that matters most.", "quiet"
    COUNT = "count-the-cards", "Count the cards that are left.", "counting"
    SWAP = "useless-card", "Don't sit on a useless card.", "counting"

    def __new__(cls, name: str, words: str = "", lesson: str = "") -> "Principle":
        principle = str.__new__(cls, name)
        principle._value_, principle.words, principle.lesson = name, words, lesson
        return principle
