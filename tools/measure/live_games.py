"""Fifteen games at once in a live class: how soon a move shows on the other pupil's screen.

python -m tools.measure.live_games          the two pupils in Chromium are on the static site
python -m tools.measure.live_games jupyter  each of them has a server and a kernel
"""

import secrets
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Thread
from urllib.parse import parse_qs, urlsplit

import psutil
from playwright.sync_api import Page, expect

from sequence_teach.bots import Bot
from sequence_teach.together.distant_game import DistantGame
from sequence_teach.together.messages import Intent, Sight, from_text, to_text

from ..harness.browser import LAPTOP, PATIENCE, PHONE, Board, chromium, course
from ..harness.class_games import first_game, join_class, take_turn
from ..harness.site import built_site, serve_site
from .live_load import CODE, Courier
from .live_watch import start_class, watch_memory
from .spread import spread

GAMES, MOVES = 15, 60  # the moves are those of the game in Chromium
THINKING = 2.0, 4.0  # seconds for each move: a very quick class
BOT = "random"  # whose games last

# When this pupil tapped the board, and the frames in which it became their turn.
_WATCH_THE_BOARD = """() => {
  window.taps = [];
  window.turns = [];
  let isMine = false;
  addEventListener("pointerup", () => taps.push(Date.now() / 1000), true);
  new MutationObserver(() => {
    const was = isMine;
    isMine = document.querySelector(".sq-task").textContent.startsWith("Your turn");
    if (isMine && !was) requestAnimationFrame(() => turns.push(Date.now() / 1000));
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


class StandIn(Courier):
    """A pupil's page with no screen. A move is timed until the other one is sent it."""

    def __init__(self, address: str, name: str, sent: dict[str, float], waits: list[float]) -> None:
        self._key, self._random = secrets.token_hex(16), Random(name)
        self._sent, self._waits, self._answered = sent, waits, ""
        mail = {"address": address, "key": self._key, "learner": name, "name": name}
        super().__init__(mail | {"worked": 1, "vote": "", "lines": {}})

    def hear(self, notice: dict[str, dict[str, str]]) -> None:
        now, sight = time.time(), from_text(notice.get("sights", {}).get("1", ""), Sight)
        if not sight:
            return
        game = DistantGame.latest(sight)
        if game.choosing and (turn := f"{sight.public.game} {len(game.log)}") != self._answered:
            self._answered = turn
            if turn in self._sent:
                self._waits.append(now - self._sent[turn])
            Thread(target=self._move, args=[game], daemon=True).start()

    def _move(self, game: DistantGame) -> None:
        move, number = Bot(BOT).choose(game.view()), len(game.log)
        time.sleep(self._random.uniform(*THINKING))
        self._sent[f"{game.public.game} {number + 1}"] = time.time()
        intent = Intent(number + 1, game.public.game, number, str(move))
        with suppress(OSError):  # the server has stopped
            self.post({"key": self._key, "move": to_text(intent)})


def waits_between(mover: Page, other: Page) -> list[float]:
    """A turn also begins again after its own swap of a dead card, which doesn't count."""
    taps, waits = mover.evaluate("taps"), dict[float, float]()
    for shown in other.evaluate("turns"):
        if earlier := [tap for tap in taps if tap < shown]:
            waits.setdefault(earlier[-1], shown - earlier[-1])
    return [*waits.values()]


def report(what: str, waits: list[float]) -> None:
    most = sorted(waits)[len(waits) * 19 // 20]
    print(f"Seconds {what}, of {len(waits)} moves: {spread(waits, 2)}; 95% within {most:.2f}")


def main(in_jupyter: bool) -> None:
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory()))
        names = "Ana", "Ben"
        for name in "teacher", *names:
            (home / name).mkdir()
        if in_jupyter:
            servers = [stack.enter_context(course(home / name, "--port", "0")) for name in names]
            addresses = [f"{server.url('assignment')}&" for server in servers]
        else:
            site = stack.enter_context(serve_site(stack.enter_context(built_site(home / "site"))))
            addresses = [f"{site.url('assignment')}?"] * 2
        school = stack.enter_context(course(home / "teacher", "--port", "0"))
        browser = stack.enter_context(chromium())
        teacher, ana, ben = (
            browser.new_page(viewport={"width": x, "height": y}, service_workers="block")
            for x, y in (LAPTOP, PHONE, PHONE)
        )
        query = urlsplit(start_class(teacher, school.url("live-class"), CODE)).query
        sizes = watch_memory(psutil.Process(school.process.pid))
        for page, address, name in zip((ana, ben), addresses, names, strict=True):
            join_class(page, address + query, name)

        # The others come late, so that these two play each other.
        expect(teacher.locator(".sq-desk-bar")).to_contain_text("2 pupils")
        teacher.get_by_role("button", name="Games", exact=True).click()
        teacher.get_by_label("Length").select_option("2")
        teacher.get_by_role("button", name="Play each other").click()
        expect(teacher.locator(".sq-matches > li")).to_have_count(1)
        sent: dict[str, float] = {}
        waits: list[float] = []
        for number in range(2 * GAMES - 2):
            StandIn(parse_qs(query)["class"][0], f"pupil{number}", sent, waits)
        expect(teacher.locator(".sq-desk-bar")).to_contain_text(f"{2 * GAMES} pupils")
        teacher.get_by_role("button", name="Give them a game").click()
        expect(teacher.locator(".sq-matches > li")).to_have_count(GAMES, timeout=PATIENCE)

        boards, random = {"Ana": Board(ana), "Ben": Board(ben)}, Random(0)
        for page in ana, ben:
            page.evaluate(_WATCH_THE_BOARD)
        for _ in range(MOVES):
            if first_game(school).is_playing:
                time.sleep(random.uniform(*THINKING) - 1)  # the clicks take the rest
                take_turn(school, boards, BOT)
        report("to the other screen", waits_between(ana, ben) + waits_between(ben, ana))
        report("to the other stand-in", waits)
        print(teacher.locator(".sq-round > p").first.inner_text())
        print(f"Peak MB of the teacher's server and kernel: {max(sizes) / 1e6:.0f}")


if __name__ == "__main__":
    main("jupyter" in sys.argv)
