"""Goals that are met by counting: unseen cards, outs, and the spaces that a card has left."""

from collections.abc import Iterable
from fractions import Fraction

from ...analysis.odds import Threat, cards_for, jacks_left, next_seat, ready_spaces, threat
from ...drawing.scene import Mark
from ...engine.board import BIT, CARD_AT, SPACES_OF, Space
from ...engine.cards import DECK, JACKS, Card, pretty
from ...engine.notation import Move, read_cards, read_move
from ...engine.state import State
from ...engine.table import SIDES
from ...engine.words import counted, listing, spelled
from ...wording.moves import any_of, card_name, percent, report
from .cards import CardGoal
from .moves import MoveGoal
from .proved import all_seen, outs_of
from .questions import Question, numbers_around


def _open_for(state: State, card: Card) -> list[Space]:
    return [space for space in SPACES_OF[card] if BIT[space] & state.open_spaces]


class Unseen(Question):
    """How many are unseen of the card in `about`, or of the "wild" or "removing" jacks?"""

    asks_for_jacks = True

    def options(self) -> Iterable[str]:
        return "01234" if self.about in ("wild", "removing") else "012"

    def truth(self) -> tuple[str, str]:
        view, wild = self.view, self.state.table.wild_jacks
        if self.about in ("wild", "removing"):
            cards = [jack for jack in JACKS if (jack in wild) == (self.about == "wild")]
            left = jacks_left(view)[self.about == "removing"]
            name = card_name(self.state, cards[0]).removeprefix("a ") + "s"
        else:
            cards = list(read_cards(self.about))
            left = view.unseen.count(cards[0])
            name = f"copies of {pretty(cards[0])}"
        played, held = (sum(card in cards for card in pile) for pile in (view.discards, view.hand))
        return str(left), (
            f"The two decks have {spelled(2 * len(cards))} {name}. "
            f"Take away {played} played and {held} in your hand, and that leaves {left}."
        )

    def hints(self) -> tuple[str, str]:
        return "Look at the table of cards that you have seen.", "Your own hand counts as seen."


class OutCount(Question):
    """How many unseen cards would give the next opponent a sequence?"""

    @property
    def threat(self) -> Threat:
        return threat(self.view, next_seat(self.view))

    def options(self) -> Iterable[str]:
        return numbers_around(len(self.threat.outs))

    def truth(self) -> tuple[str, str]:
        outs = self.threat.outs
        plain = [card for card in outs if card not in JACKS]
        parts = [f"{plain.count(card)} for {pretty(card)}" for card in dict.fromkeys(plain)]
        parts.append(f"{len(outs) - len(plain)} for the two-eyed jacks")
        return str(len(outs)), f"Count {listing(parts)}: {len(outs)} in all.{all_seen(self.threat)}"

    def marks(self, answer: str, right: bool) -> dict[Space, Mark]:
        return dict.fromkeys(self.threat.spaces, Mark.NOTED)

    def hints(self) -> tuple[str, str]:
        return (
            f"Find where {SIDES[self.threat.side]} would finish, and which card is there.",
            "Count the copies that you haven't seen, and add the two-eyed jacks.",
        )


class Chance(OutCount):
    """How likely is the next opponent to hold one of those cards?"""

    def options(self) -> Iterable[str]:
        chance = self.threat.chance
        one_draw = Fraction(len(self.threat.outs), len(self.view.unseen))
        return dict.fromkeys(map(percent, sorted([one_draw, chance / 2, chance, (2 + chance) / 3])))

    def truth(self) -> tuple[str, str]:
        found, held = self.threat, self.view.hand_sizes[next_seat(self.view)]
        return percent(found.chance), (
            f"{outs_of(self.view, found).capitalize()} would do it. {SIDES[found.side].title()} "
            f"holds {counted(held, 'card')}, and any may be one: {percent(found.chance)} in all."
        )

    def hints(self) -> tuple[str, str]:
        return (
            "First count the unseen cards that would finish the line, jacks included.",
            "Multiply by the cards they hold, and divide by the unseen cards. It is somewhat less.",
        )


class LastSpace(CardGoal):
    """The cards in the hand that one more chip could kill."""

    def is_right(self, answer: str) -> bool:
        return len(_open_for(self.state, answer)) == 1

    def explain(self, answer: str, right: bool) -> str:
        spaces = _open_for(self.state, answer)
        if answer in JACKS:
            return "A jack has no spaces of its own, so it never dies."
        if right:
            return f"{pretty(answer)} has only {spaces[0]} left."
        if spaces:
            return f"{pretty(answer)} still has both {listing(spaces)}."
        return f"{pretty(answer)} has no space left: it is dead already."

    def marks(self, answer: str, right: bool) -> dict[Space, Mark]:
        return dict.fromkeys(SPACES_OF[answer], Mark.NOTED)

    def hints(self) -> tuple[str, str]:
        return (
            "Take one card at a time, and see how many of its spaces are open.",
            f"Look at {listing(SPACES_OF[self.answers[0]])}.",
        )


class UseUp(MoveGoal):
    """Play a card that is down to its last space."""

    def merit(self, move: Move, after: State) -> int:
        return move.card is not None and len(_open_for(self.state, move.card)) == 1

    def explain(self, answer: str, right: bool) -> str:
        move = read_move(answer)
        after = self.view.after(move).state
        used = "That was its last space, and you used it in time."
        did = report("You", self.state, after, move)
        return f"{did} {used if right else self.missed(move, after)}"

    def missed(self, move: Move, after: State) -> str:
        card = pretty(self.example.card or "")
        return f"But {card} has only {self.key_space} left, and one chip there would kill it."

    def overlooked(self) -> Iterable[Space]:
        return SPACES_OF[self.example.card or ""]

    def idea(self) -> str:
        return "One of your cards already has a chip on one of its two spaces."


class Secure(MoveGoal):
    """Keep the card that finishes a five, for the gap that the fewest unseen cards could take."""

    def merit(self, move: Move, after: State) -> int:
        found = self._gap(move)
        return len(DECK) - len(found[1]) if found else 0

    def explain(self, answer: str, right: bool) -> str:
        move = read_move(answer)
        after, found = self.view.after(move).state, self._gap(move)
        if not found:
            return f"{report('You', self.state, after, move)} {self.missed(move, after)}"
        space, takers = found
        kept = f"You keep {pretty(CARD_AT[space])} for {space}."
        risk = "No unseen card can take that space."
        if takers:
            risk = f"It could be taken by {any_of(after, takers)}: {counted(len(takers), 'card')}."
        return f"{kept} {risk} {'That is the safest order.' if right else 'Try the other order.'}"

    def missed(self, move: Move, after: State) -> str:
        return "That doesn't leave you one chip short with the last card in your hand."

    def marks(self, answer: str, right: bool) -> dict[Space, Mark]:
        found = self._gap(read_move(answer))
        return ({found[0]: Mark.NOTED} if found else {}) | super().marks(answer, right)

    def refutation(self, move: Move) -> tuple[Move, str] | None:
        found = self._gap(move)
        return (Move(CARD_AT[found[0]], found[0]), "") if found else None

    def idea(self) -> str:
        return "You hold both cards that the line needs. Whose twin is still out there?"

    def _gap(self, move: Move) -> tuple[Space, tuple[Card, ...]] | None:
        after = self.view.after(move)
        takers = {s: cards_for(after.state, [s], after.unseen) for s in ready_spaces(after)}
        return min(takers.items(), key=lambda item: len(item[1]), default=None)
