"""Friends on their own devices, by way of a real ntfy server on loopback."""

from contextlib import ExitStack
from itertools import pairwise
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import sequence_teach as sq
from tools.harness.browser import PATIENCE, Board, run_all
from tools.harness.clicks import make_move
from tools.harness.friends import invite, join
from tools.harness.line import line_to
from tools.harness.relay import ntfy

from .conftest import ON_A_PHONE, if_installed
from .eavesdropping import readable, stored_visit
from .fit import faults
from .on_site import go_to, open_tab
from .problems import note_problems
from .waiting import until

pytestmark = pytest.mark.slow
SEED = 25  # three `steady` players finish its game in 17 moves
HIDE = """isHidden => {
  Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def relay(request):
    with if_installed(ntfy(*getattr(request, "param", ()))) as running:
        yield running


@pytest.fixture
def devices(browser):
    """Each has a browser's storage of its own. Any request beyond loopback fails the test."""
    problems = []
    with ExitStack() as stack:

        def device():
            context = stack.enter_context(browser.new_context(**ON_A_PHONE))
            note_problems(context, "http://127.0.0.1:", problems)
            return context

        yield device
        assert problems == []


def says(board, words):
    expect(board.table).to_contain_text(words, timeout=PATIENCE)


def requests_to(root, *contexts):
    made = []
    for context in contexts:
        context.on("request", lambda one: one.url.startswith(root) and made.append(one))
    return made


def hand_on(board):
    return [card.get_attribute("aria-label") for card in board.part("card").all()]


def short_game():
    positions, bot = [sq.Position.deal(3, seed=SEED)], sq.bot("steady", 0)
    while not positions[-1].is_over:
        positions.append(positions[-1].play(bot.choose(positions[-1].view())))
    return positions


@pytest.mark.longest
def test_three_browsers_play_a_whole_game_through_a_reload_and_a_cut(
    devices, relay, site, new_server
):
    server, positions, phones = new_server(), short_game(), [devices() for _ in range(3)]
    server.add_notebook("seeded", f'import sequence_teach as sq\nsq.play("friends", seed={SEED})')
    with line_to(relay.root) as line:
        made, refused = requests_to(line.root, *phones), []
        for phone in phones:
            phone.on("response", lambda reply: reply.status == 429 and refused.append(reply))
        pages = [open_tab(phones[0], server.url("seeded"))]
        invite(pages[0], "Ana", line.root)
        Board(pages[0]).reveal("site").fill(site.address)
        pages[0].keyboard.press("Enter")
        box = Board(pages[0]).reveal("table link")
        until(pages[0], lambda: box.input_value().startswith(site.address))
        for phone, name in zip(phones[1:], ["Bo <b>", "Cy"], strict=True):
            before = len(made)
            pages.append(open_tab(phone, box.input_value()))
            says(Board(pages[-1]), "You're invited")
            assert len(made) == before
            says(join(pages[-1], name, line.root), "You have a seat")
        boards = [Board(page) for page in pages]
        boards[0].press("deal")

        for number, (before, after) in enumerate(pairwise(positions)):
            board = boards[before.turn]
            says(board, "Your turn")
            if number in (3, 4):  # the dealer's turn, and then a guest's
                hand = hand_on(board)
                board.page.reload()
                says(board, "Your turn")
                board = boards[before.turn] = Board(board.page)
                assert hand_on(board) == hand
            if number == 7:
                with line.cut():
                    make_move(board, before.view(), after.last_move)
                    for each in boards:
                        says(each, "We can't reach 127.0.0.1")
            else:
                make_move(board, before.view(), after.last_move)

        record = sq.GameRecord(positions[0], [one.last_move for one in positions[1:]])
        for board in boards:
            says(board, "with one sequence!")
            assert faults(board.page) == []
            board.reveal("Options").click()
            assert faults(board.page) == []
            with board.page.expect_download() as saving:
                board.table.get_by_role("link", name="Save game").click()
            assert sq.GameRecord.read(saving.value.path()) == record
        assert refused == []
        messages = relay.messages(urlsplit(made[0].url).path.split("/")[1])

    assert len(messages) < 2 * len(positions) + 15
    assert not any(word in "".join(messages) for word in ("Bo <b>", '"moves"'))
    for seat in 1, 2:
        check_what_can_be_read(seat, stored_visit(pages[seat]), messages, positions)
    boards[2].part("handle").click()
    boards[2].table.get_by_role("link", name="Review").click()
    expect(pages[2].locator("main")).to_contain_text("3 players", timeout=PATIENCE)
    go_to(pages[2], "Play")
    says(Board(pages[2]), "with one sequence!")


def check_what_can_be_read(seat, visit, messages, positions):
    opened = [found for message in messages if (found := readable(visit, message))]
    assert len(opened) >= len(positions)
    for (shared, box), *other_boxes in opened:
        public = shared.pop("public")
        moves = public.pop("moves").split(",") if "moves" in public else []
        so_far = positions[: len(moves) + 1]
        assert moves == [str(one.last_move) for one in so_far[1:]]
        assert public.pop("seed", None) == (str(SEED) if so_far[-1].is_over else None)
        drawn = [before.draw_pile[0] for before in so_far[:-1] if before.turn == seat]
        own = " ".join([*positions[0].hands[seat], *drawn]) if public.pop("game", "") else ""
        assert (box, other_boxes, shared) == ({"seats": [[seat, own]]}, [], {"inviters": [0]})
        assert public.keys() == {"version", "seats", "sides", "rules"}
        assert all(one.keys() <= {"name", "is_away"} for one in public["seats"])


def test_a_locked_screen_a_second_tab_junk_removal_and_closing(devices, relay, site):
    anas, bos = devices(), devices()
    made = requests_to(relay.root, anas)
    page = open_tab(anas, site.url("play"))
    page.get_by_role("link", name="Play with friends").click()
    expect(page.locator("[data-key=agree]")).to_be_visible(timeout=PATIENCE)
    link, ana = invite(page, "Ana", relay.root), Board(page)
    bo = join(open_tab(bos, link), "Bo", relay.root)
    says(bo, "You have a seat")
    assert "#" not in bo.page.url
    for board in ana, bo:
        assert faults(board.page, may_scroll=True) == []

    topic = urlsplit(made[0].url).path.split("/")[1]
    real = relay.messages(topic)[-1]
    for junk in "hello", "x" * 4000, real[:-2], f"{'A' * 43}{real[43:]}", real:
        relay.publish(topic, junk)
    ana.press("deal")
    says(bo, "Ana is thinking")
    page.evaluate(HIDE, True)
    says(bo, "It's Ana's turn, but they are away.")
    page.evaluate(HIDE, False)
    says(bo, "Ana is thinking")
    assert faults(bo.page) == []

    hand, again = hand_on(bo), Board(open_tab(bos, link))
    says(bo, "Open in another tab")
    assert hand_on(again) == hand
    again.page.close()
    bo.reveal("play here").click()
    says(bo, "Ana is thinking")

    ana.press("remove Bo")
    ana.press("yes")
    says(bo, "You're no longer at the table")
    bo.page.evaluate("link => location.assign(link)", link)
    says(join(bo.page, "Eve", relay.root), "That link no longer works")
    ana.press("show link")
    says(ana, "The table's link")
    assert ana.reveal("table link").input_value() != link
    assert faults(page, may_scroll=True) == []
    ana.press("stay")
    ana.press("leave table")
    ana.press("yes")
    says(ana, "Agree and get a link")


@pytest.mark.parametrize("relay", [["--visitor-message-daily-limit", "1"]], indirect=True)
def test_a_guest_in_jupyterlab_and_a_relay_whose_day_is_used_up(devices, relay, site, new_server):
    page = open_tab(devices(), site.url("friends"))
    link, lab = invite(page, "Ana", relay.root), devices().new_page()
    lab.set_viewport_size({"width": 1366, "height": 900})
    lab.goto(new_server().url("friends", lab=True))
    run_all(lab)
    Board(lab).reveal("link").fill(link)
    says(join(lab, "Bo", relay.root), "Nobody is answering.")
    says(Board(page), "takes no more messages from your network today")
