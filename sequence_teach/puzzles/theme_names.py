"""What each theme is called. Its English name is also its token, in the bank and in codes."""

from ..language import pgettext


def theme_names() -> dict[str, str]:
    """As they stand in the middle of a heading."""
    return {
        # Translators: block their line, or race to finish your own.
        "block or race": pgettext("a theme of puzzles", "block or race"),
        # Translators: of a jack.
        "spend or keep": pgettext("a theme of puzzles", "spend or keep"),
        "which chip": pgettext("a theme of puzzles", "which chip"),
        "clear the way": pgettext("a theme of puzzles", "clear the way"),
        "now or later": pgettext("a theme of puzzles", "now or later"),
        "real danger": pgettext("a theme of puzzles", "real danger"),
        "which line": pgettext("a theme of puzzles", "which line"),
        # Translators: finish a sequence.
        "complete": pgettext("a theme of puzzles", "complete"),
        # Translators: win before the other side can.
        "win first": pgettext("a theme of puzzles", "win first"),
        "block": pgettext("a theme of puzzles", "block"),
        # Translators: take a chip off with a jack.
        "remove": pgettext("a theme of puzzles", "remove"),
        "wild jack": pgettext("a theme of puzzles", "wild jack"),
        "save the jack": pgettext("a theme of puzzles", "save the jack"),
        # Translators: prepare a sequence for the next turn.
        "set up": pgettext("a theme of puzzles", "set up"),
        # Translators: the best chance of drawing the card that you need.
        "best draw": pgettext("a theme of puzzles", "best draw"),
        # Translators: two threats made with one chip.
        "fork": pgettext("a theme of puzzles", "fork"),
        # Translators: counting the cards that have gone.
        "counting": pgettext("a theme of puzzles", "counting"),
        "forced win": pgettext("a theme of puzzles", "forced win"),
        "corner": pgettext("a theme of puzzles", "corner"),
        "diagonal": pgettext("a theme of puzzles", "diagonal"),
        "shared chip": pgettext("a theme of puzzles", "shared chip"),
        # Translators: which five chips of a longer line to lock.
        "which five": pgettext("a theme of puzzles", "which five"),
        "teams": pgettext("a theme of puzzles", "teams"),
        "three sides": pgettext("a theme of puzzles", "three sides"),
        "quiet move": pgettext("a theme of puzzles", "quiet move"),
        "more than one way": pgettext("a theme of puzzles", "more than one way"),
    }
