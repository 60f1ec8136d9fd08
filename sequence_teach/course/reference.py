"""Short answers to the questions that start arguments, for any preset."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from ..drawing.scene import HandCard, Mark, hand_cards, scene_of
from ..drawing.svg import detail_svg, seating_svg
from ..engine.cards import JACKS
from ..engine.notation import read_cards, read_move
from ..engine.position import Position
from ..engine.rules import PRESETS
from ..engine.table import read_table
from ..language import _, listing, pgettext
from ..ui.page import render
from ..wording.house_rules import DEAD_CARDS, TALK, jack_names
from ..wording.ruling import ruling
from .table_pages import TablePage


class Answer(NamedTuple):
    question: str
    verdict: str
    reason: str
    picture: Markup | None = None
    cards: tuple[HandCard, ...] = ()
    hand_sizes: tuple[tuple[str, int], ...] = ()  # so many players get so many cards
    also: str = ""  # more words that a search finds it by


class Reference(TablePage):
    def html(self) -> str:
        return render("reference", **self.facts(), answers=answers(self.progress.me.preset))

    def download(self, key: str = "") -> tuple[str, str]:
        preset = self.progress.me.preset
        page = render("offline", **self.facts(), answers=answers(preset), script=False)
        return f"sequence-rules-{preset}.html", page


def answers(preset: str) -> Iterator[Answer]:
    rules = PRESETS[preset]
    wild = rules.wild_jacks.split()[0]
    removing = next(jack for jack in JACKS if jack not in rules.wild_jacks)

    def board(area: str, **fields: object) -> Markup:
        return tried("", area, **fields)[1]

    def tried(move: str, area: str, **fields: object) -> tuple[str, Markup]:
        """The engine's yes or no, and a picture of the move with a tick or a cross."""
        view = Position.setup(rules=rules, hands=[move[:2]], **fields).view()
        first, last = area.split(" to ")
        scene, allowed = scene_of(view), True
        # Translators: {first} and {last} are spaces, such as c5 and g5.
        caption = _("Part of the board, {first} to {last}", first=first, last=last)
        if move:
            allowed, why = ruling(view, read_move(move))
            caption = why.text
            scene = scene_of(view.after(move)) if allowed else scene
            scene = replace(scene, marks={} if allowed else {move[3:]: Mark.WRONG})
        return _("Yes.") if allowed else _("No."), Markup(detail_svg(scene, first, last, caption))

    def cards(text: str, **fields: object) -> tuple[HandCard, ...]:
        return hand_cards(Position.setup(rules=rules, **fields).state, read_cards(text))

    def seats(players: int, sides: int | None = None) -> Markup:
        return Markup(seating_svg(read_table(players, sides, rules)))

    yield Answer(
        _("Which jack is which?"),
        # Translators: each blank is two jacks, such as "J♥ and J♦".
        _(
            "{wild} are wild. {removing} remove a chip.",
            wild=jack_names(rules, True),
            removing=jack_names(rules, False),
        ),
        _("In a standard deck, count the eyes: two place a chip, and one takes a chip away.")
        if preset == "official"
        else _(
            "Your table goes by colour, so ignore the eyes. Only the official rules count them."
        ),
        cards=cards(f"{wild} {removing}"),
    )
    verdict, picture = tried(f"{removing} e5", "c5 to g5", green="c5 d5 e5 f5 g5")
    yield Answer(
        _("Can a jack break a sequence?"),
        verdict,
        _("The five chips of a finished sequence are locked for the rest of the game."),
        picture,
        # Translators: give the words that your people would search for, with spaces between.
        also=pgettext("search words", "remove"),
    )
    yield Answer(
        _("Can I remove and place in one turn?"),
        _("No."),
        _("Removing a chip is your whole turn. Anyone may take the empty space afterwards."),
        tried(f"{removing} e5", "c5 to g5", green="c5 d5 e5 f5")[1],
        # Translators: give the words that your people would search for, with spaces between.
        also=pgettext("search words", "jack"),
    )
    yield Answer(
        _("Do I draw after a jack?"),
        _("Yes."),
        _("You draw after every card that you play, jacks of both kinds included."),
        cards=cards(f"{removing} 8D"),
        # Translators: give the words that your people would search for, with spaces between.
        also=pgettext("search words", "wild remove"),
    )
    verdict, picture = tried(f"{wild} e5", "c5 to g5", blue="c5 d5 f5 g5", green="e5")
    yield Answer(
        _("Can a wild jack take a covered space?"),
        verdict,
        _("It goes on any open space, but it never moves or replaces a chip."),
        picture,
    )
    verdict, picture = tried(f"{removing} e5", "c5 to g5", blue="d5 e5", green="g5")
    yield Answer(
        _("Can I remove my own or my partner's chip?"),
        verdict,
        _("A removing jack takes only a chip of another side."),
        picture,
    )
    yield Answer(
        _("Does a dead card cost my turn?"),
        _("Yes.") if rules.dead_cards == "lose-turn" else _("No."),
        _("A card is dead when both of its spaces are covered.")
        + " "
        + DEAD_CARDS[rules.dead_cards],
        cards=cards("7H", blue="d6", green="i5"),
    )
    yield Answer(
        _("Must I claim a corner?"),
        _("No."),
        _("A corner never takes a chip. It counts for every side, so its lines need only four."),
        board("a1 to e2", blue="b1 c1 d1 e1"),
    )
    yield Answer(
        _("Can sequences share chips?"),
        _("Yes, one."),
        _("Your two sequences may have one space in common, but no more. It may be a corner."),
        board("c3 to g7", blue="c5 d5 e5 f5 g5 e3 e4 e6 e7"),
    )
    yield Answer(
        _("Must they cross at right angles?"),
        _("No."),
        _("They may meet at any angle, run end to end, or not touch at all."),
        board("c3 to g7", blue="c3 d3 e3 f3 g3 d4 e5 f6 g7"),
    )
    yield Answer(
        _("What about six, nine or ten in a row?"),
        _("Six to eight is one sequence. Nine or ten can be two."),
        _(
            "You choose which five lock, and they never slide. The second five may share one chip. "
            "(Our ruling: the leaflet doesn't say.)"
        ),
        board("b5 to g5", blue="b5 c5 d5 e5 f5 g5", sequences="b5-f5"),
    )
    two, three = (read_table(players, rules=rules).to_win[0] for players in (2, 3))
    yield Answer(
        _("How many sequences win?"),
        # Translators: each blank is a number of sequences, in figures.
        _(
            "With two sides, {for_two}. With three sides, {for_three}.",
            for_two=two,
            for_three=three,
        ),
        _("Count sides, not players: four people in two teams are two sides."),
        seats(4),
    )
    sizes = {players: size for players, size in rules.hand_sizes.items() if players != 5}
    groups = {size: [n for n in sizes if sizes[n] == size] for size in sizes.values()}
    yield Answer(
        _("How many cards each?"),
        _("The more players, the fewer cards."),
        _("Everyone gets the same number."),
        hand_sizes=tuple((listing(players, "or"), size) for size, players in groups.items()),
        # Translators: give the words that your people would search for, with spaces between.
        also=pgettext("search words", "deal dealt hand size"),
    )
    yield Answer(
        _("Who starts?"),
        _("The player on the dealer's left."),
        _("Everyone cuts the cards, and the lowest deals (aces are high). Play goes clockwise."),
        seats(3),
    )
    yield Answer(
        _("Can five or seven play?"),
        _("Not by the leaflet, which needs equal sides."),
        _(
            "With seven or eleven, two people share a hand. A house rule for five: three greens "
            "need one sequence, and two blues need two."
        ),
        seats(5),
    )
    yield Answer(
        _("May partners talk?"),
        _("No.") if preset == "official" else _("A little."),
        TALK[preset],
        seats(6, 3),
    )
    yield Answer(
        _("What if I forget to draw?"),
        _("Be quick, or stay a card short."),
        _("You may still draw until the next player has moved and drawn."),
        cards=cards("5C KD"),
    )
    yield Answer(
        _("What if the cards run out?"),
        _("Shuffle the discards."),
        _("They become the new draw pile. Hands and chips stay as they are."),
        cards=cards("AS 4H 10D"),
        # Translators: give the words that your people would search for, with spaces between.
        also=pgettext("search words", "empty"),
    )
