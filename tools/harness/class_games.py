"""Pupils in browsers who play each other. Their moves are chosen from the teacher's log."""

from playwright.sync_api import Page, expect

from sequence_teach.bots import Bot
from sequence_teach.classroom.live.dealing import Dealing
from sequence_teach.classroom.live.teaching import Teaching
from sequence_teach.together.dealer import Dealer

from .browser import PATIENCE, Board, Course
from .clicks import make_move
from .saved_progress import progress_in


def join_class(page: Page, link: str, name: str) -> None:
    page.goto(link)
    page.get_by_role("textbox", name="Your name").fill(name, timeout=PATIENCE)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Join the class").click(timeout=PATIENCE)
    expect(page.get_by_text("You are in the class.")).to_be_visible(timeout=PATIENCE)


def first_game(school: Course) -> Dealer:
    """Of the latest round."""
    return Dealing(Teaching(progress_in(school.progress_file.parent))).matches[0].dealer


def take_turn(school: Course, boards: dict[str, Board], bot: str = "steady") -> None:
    """Whoever's turn it is in that game plays, and the other pupil's board shows it."""
    dealer = first_game(school)
    turn, view = dealer.position.turn, dealer.position.view()
    mover, other = (boards[dealer.seats[seat].name] for seat in (turn, 1 - turn))
    expect(mover.part("task")).to_contain_text("Your turn", timeout=PATIENCE)
    with other.reply():
        make_move(mover, view, Bot(bot, 1).choose(view))
