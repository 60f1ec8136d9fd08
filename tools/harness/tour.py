"""A visit to every kind of screen on either host, as one learner and then their teacher."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from playwright.sync_api import Page, expect

import sequence_teach as sq
from sequence_teach.progress.events import Played
from sequence_teach.review.choice import SAMPLE_DEAL, sample_game

from .browser import PATIENCE, Board, Course, until_alive
from .clicks import make_move
from .saved_progress import progress_in, restore_on_site
from .site import ServedSite

_PLAN_A = "BQ5-1C1-4FA-13E-809-230-VQV-SSZ"


class Stop(NamedTuple):
    name: str
    may_scroll: bool = False  # it is a list or a page to read


class Tour:
    """Each part leaves the page on a screen, and yields that screen's name."""

    def __init__(
        self, page: Page, server: Course | ServedSite, say: Callable[[str], str] = str
    ) -> None:
        """`say` puts a label into the page's language."""
        self.page, self.server, self.say = page, server, say

    def stops(self) -> Iterator[Stop]:
        for part in (
            self._first_visit,
            self._lessons,
            self._tonight_and_chances,
            self._games,
            self._game_end_and_review,
            self._puzzles,
            self._editors,
            self._extras,
            self._teacher,
            self._pupil,
        ):
            yield from part()

    def _open(self, notebook: str, rest: str = "") -> None:
        self.page.goto("about:blank")
        address = self.server.url(notebook)
        self.page.goto(address + (rest.replace("?", "&") if "?" in address else rest))
        until_alive(self.page)

    def _reload(self) -> None:
        self.page.reload()
        until_alive(self.page)

    def _turn_to(self, address: str) -> None:
        self.page.evaluate("address => (location.hash = address)", address)
        expect(self.page.locator(f'.course-screen[data-address="{address}"]')).to_be_visible()

    def _board(self) -> Board:
        tables = self.page.locator(".sq-table").all()
        return Board(self.page, next(n for n, table in enumerate(tables) if table.is_visible()))

    def _press(self, name: str) -> None:
        self.page.get_by_role("button", name=self.say(name), exact=True).first.click()

    def _each(self, *addresses: str, may_scroll: bool = False) -> Iterator[Stop]:
        for address in addresses:
            self._turn_to(address)
            yield Stop(f"{self.page.title().partition(' ·')[0]} {address}", may_scroll)

    def _first_visit(self) -> Iterator[Stop]:
        self._open("00-start-here")
        yield Stop("the first win")
        self._board().click("f5")
        yield Stop("a right answer")
        yield from self._each("#step-2", "#step-3")
        self._open("00-start-here")
        yield Stop("home", may_scroll=True)
        self._press("Menu")
        expect(self.page.locator(".course-menu [data-live]")).to_be_visible(timeout=PATIENCE)
        yield Stop("the menu", may_scroll=True)

    def _lessons(self) -> Iterator[Stop]:
        self._open("07-setting-up")
        yield from self._each("#step-1", "#step-2", "#step-3", "#step-4")
        self._open("08-first-game", "#step-2")
        yield Stop("the guide")
        self._open("09-house-rules")
        yield from self._each("#step-4", "#step-6", "#step-10")
        self._open("10-rules-test", "#step-2")
        self._board().press("hint")
        yield Stop("a hint")
        yield from self._each("#step-4")
        self._open("15-counting-cards")
        yield Stop("counting")
        self._board().press("answer 0")
        yield Stop("a wrong answer")
        self._board().reveal("tab")
        yield Stop("the cards seen")

    def _tonight_and_chances(self) -> Iterator[Stop]:
        for notebook in "playing-tonight", "chances":
            self._open(notebook)
            steps = range(1, self.page.locator(".course-screen").count() + 1)
            yield from self._each(*(f"#step-{step}" for step in steps))
        yield from self._a_tree_and_practice()

    def _a_tree_and_practice(self) -> Iterator[Stop]:
        step = self.page.locator(".course-screen:visible")

        def answer(*numbers: int) -> None:
            for number in numbers:
                reply = step.locator(".sq-page").get_attribute("data-reply") or ""
                step.locator(".sq-number input").fill(str(number))
                step.locator(".sq-number input").press("Enter")
                expect(step.locator(".sq-page")).not_to_have_attribute("data-reply", reply)

        self._turn_to("#step-5")
        answer(2, 3, 93, 88, 95, 87, 89, 184)
        yield Stop("a growing tree")
        self._turn_to("#step-7")
        self._press("Deal my game")
        expect(step.locator(".sq-situation")).to_be_visible()
        yield Stop("a practice position")

    def _games(self) -> Iterator[Stop]:
        self._open("play")
        yield Stop("the lobby")
        board = self._board()
        board.choose("players", "3")
        yield Stop("the lobby's choices")
        board.press("deal")
        board.press("hint")
        yield Stop("a game of three")
        board.reveal("tutor")
        yield Stop("a game's options")
        self._open("friends")
        yield Stop("the door of a friends' table")

    def _game_end_and_review(self) -> Iterator[Stop]:
        record = sample_game()
        *earlier, last = record.moves
        deal = {"players": 2, "sides": 2, "rules": "official", "seed": SAMPLE_DEAL}
        saved = Played(
            game="nearly over",
            table="play",
            seats=["human", "human"],
            aids=True,
            pace="fast",
            deal=deal,
            moves=",".join(map(str, earlier)),
            forgot=[],
            result="",
        )
        if isinstance(self.server, Course):
            progress_in(self.server.progress_file.parent).save(saved)
        else:
            restore_on_site(self.page, saved)
        self._open("play")
        yield Stop("handing over")
        board, view = self._board(), record.positions[-2].view()
        board.press("look")
        board.choose("tutor", "yes")
        self.page.keyboard.press("Escape")
        slip = next(move for move in view.legal_moves() if move.space not in (None, last.space))
        make_move(board, view, slip)
        yield Stop("the tutor")
        board.press("think again")
        make_move(board, view, last)
        yield Stop("a game's end")
        self._open("review")
        yield from self._each("#Story", "#Move-by-move")
        self._board().press("better")
        yield Stop("the better move")
        self._board().press("again")
        yield Stop("a retry")
        self._reload()
        yield Stop("a review after a reload")
        yield from self._each("#My-games", "#How-to-read-a-review", may_scroll=True)

    def _puzzles(self) -> Iterator[Stop]:
        self._open("puzzles")
        board = self._board()
        for action in "mode daily", "mode theme", "mode misses", "mode rush", "start", "stop":
            board.press(action)
            yield Stop(f"puzzles: {action}")
        board.press("mode p2")
        yield Stop("puzzles: find")
        puzzle = next(one for one in sq.puzzles() if one.goal == "defend")
        board.table.get_by_label(self.say("Puzzle number")).fill(f"No. {puzzle.id[1:]}")
        self.page.keyboard.press("Enter")
        expect(board.part("board")).to_be_visible()
        make_move(board, puzzle.position.view(), puzzle.proof.move)
        yield Stop("a solved puzzle")
        board.press("play out")
        thinking = self.say("{name} is thinking…").replace("{name}", "").strip()
        expect(board.part("task")).not_to_contain_text(thinking)
        yield Stop("playing it out")
        self._reload()
        yield Stop("a game after a reload")
        yield from self._each("#Your-progress", "#How-puzzles-work", may_scroll=True)

    def _editors(self) -> Iterator[Stop]:
        self._open("rules-reference")
        yield Stop("the reference", may_scroll=True)
        self._turn_to("#Settle-a-dispute")
        for space in "b5", "c5", "d5", "e5", "g5", "f5":
            self._board().click(space)
        yield Stop("a dispute")
        board = self._board()
        board.press("lock c5-g5")
        for card in "9D", "3S", "KC", "JS", "2H", "QH", "7C":
            board.choose("card", card)
        board.press("ask")
        yield Stop("the coach on any position")
        board.click("c1")
        yield Stop("the coach on a move of one's own")
        self._open("write-a-puzzle")
        yield Stop("a lesson with no steps")
        self._turn_to("#Make")
        board = self._board()
        board.press("brush green")
        for space in "h3", "h4", "h6", "h7":
            board.click(space)
        for menu, value in ("card", "9D"), ("card", "3S"), ("goal", "defend 1"):
            board.choose(menu, value)
        yield Stop("making a puzzle")
        self._reload()
        yield Stop("an editor after a reload")
        board.press("save")
        yield Stop("naming a puzzle")
        board.press("keep")
        yield from self._each("#Steps", "#Try", "#Share")

    def _extras(self) -> Iterator[Stop]:
        self._open("strategy-lab")
        yield from self._each("#Advice", "#Try-it", may_scroll=True)
        self._open("write-a-bot")
        yield Stop("a coding notebook", may_scroll=True)

    def _teacher(self) -> Iterator[Stop]:
        self._open("teacher")
        yield Stop("the teacher's choices")
        yield from self._each(
            "#Set-work",
            "#Your-own-mix",
            "#Give-it-out",
            "#Read-a-report",
            "#A.-Five-in-a-line",
            may_scroll=True,
        )
        self._open("live-class")
        yield Stop("before a live class")
        if isinstance(self.server, Course):
            self._press("Start a class")
            expect(self.page.get_by_label(self.say("The link"), exact=True)).to_be_visible()
            yield Stop("a live class", may_scroll=True)

    def _pupil(self) -> Iterator[Stop]:
        self._open("assignment", f"?code={_PLAN_A}")
        yield Stop("joining")
        self.page.get_by_label(self.say("Your name")).fill("Ana")
        self.page.keyboard.press("Enter")
        expect(self.page.locator(".sq-reading")).to_be_visible()
        if isinstance(self.server, ServedSite):  # with no class, the teacher may have been a pupil
            self.page.get_by_role("button", name="No, that").click()
            expect(self.page.get_by_role("alertdialog")).to_have_count(0)
        yield Stop("an assignment's words")
        self.page.locator(".sq-foot .sq-primary:visible").click()
        expect(self._board().part("board")).to_be_visible()
        yield Stop("an assignment's board")
        yield from self._each("#Hand-it-in", may_scroll=True)
