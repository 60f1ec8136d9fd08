"""The benchmark's part about friends: a whole game between two browsers, by way of ntfy."""

import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, Request, ViewportSize, expect

import sequence_teach as sq
from sequence_teach.bots.match import recorded

from ..harness.browser import PATIENCE, PHONE, Board, chromium, course
from ..harness.clicks import make_move
from ..harness.friends import invite, join
from ..harness.relay import ntfy
from ..harness.site import built_site, serve_site
from .spread import spread

SEED, GAMES = 1, 200
THINKING = 4  # seconds for each move, which is faster than people play

# By the clock that both browsers share: the last tap, and the frame after the board last changed.
_STOPWATCH = """
addEventListener("click", () => (window.tapped = Date.now()), true);
let last = "";
new MutationObserver(() => {
  const now = document.querySelector("[data-last]")?.ariaLabel ?? "";
  if (now === last) return;
  last = now;
  requestAnimationFrame(() => setTimeout(() => (window.moved = Date.now())));
}).observe(document, { subtree: true, childList: true, attributes: true });
"""


def friends() -> None:
    for players in 2, 3, 4:
        print(f"Messages for the moves of {players} `casual` players: {spread(_messages(players))}")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        site = stack.enter_context(serve_site(stack.enter_context(built_site(folder / "site"))))
        server, relay = stack.enter_context(course(folder)), stack.enter_context(ntfy())
        browser = stack.enter_context(chromium())
        size, sizes = ViewportSize(width=PHONE[0], height=PHONE[1]), list[int]()

        def note(request: Request) -> None:
            if request.url.startswith(relay.root) and request.post_data:
                sizes.append(len(request.post_data))

        inviter, guest = (browser.new_page(viewport=size) for _ in range(2))
        for page in inviter, guest:
            page.add_init_script(_STOPWATCH)
            page.on("request", note)
        source = f'import sequence_teach as sq\nsq.play("friends", seed={SEED})'
        server.add_notebook("seeded", source)
        inviter.goto(server.url("seeded"))
        fragment = invite(inviter, "Ana", relay.root).partition("#")[2]
        guest.goto(f"{site.url('friends')}#{fragment}")
        join(guest, "Bo", relay.root)
        Board(inviter).press("deal")
        moves = _play([inviter, guest])
        print(f"{moves} moves took {len(sizes)} messages in all, of up to {max(sizes)} bytes")


def _game(players: int, seed: int) -> sq.GameRecord:
    bots = [sq.bot("casual", seed + seat) for seat in range(players)]
    return recorded(sq.Position.deal(players, seed=seed), bots)


def _messages(players: int) -> list[float]:
    """One for each of the inviter's moves, and two for a guest's."""
    games = (_game(players, seed).positions[:-1] for seed in range(GAMES))
    return [sum(2 if position.turn else 1 for position in game) for game in games]


def _play(pages: list[Page]) -> int:
    record, boards = _game(2, SEED), [Board(page) for page in pages]
    times: dict[int, list[float]] = defaultdict(list)
    for move, before in zip(record.moves, record.positions, strict=False):
        board, other = boards[before.turn], pages[1 - before.turn]
        expect(board.part("task")).to_contain_text("Your turn", timeout=PATIENCE)
        time.sleep(THINKING)
        make_move(board, before.view(), move)
        if move.space:
            tapped = board.page.evaluate("tapped")
            other.wait_for_function("tapped => window.moved > tapped", arg=tapped, polling=100)
            times[before.turn].append(other.evaluate("moved") - tapped)
    print(f"Ms from the inviter's tap in Jupyter to the guest's screen: {spread(times[0])}")
    print(f"Ms from the guest's tap on the site to the inviter's screen: {spread(times[1])}")
    return len(record.moves)
