import pytest

import sequence_teach as sq
from sequence_teach.language import speaking
from sequence_teach.progress.progress import Progress
from sequence_teach.ui.controls import Entry, Menu
from sequence_teach.ui.screen import GameScreen
from tools.harness.pseudo import PSEUDO, untranslated

from ..boards import game_from, table
from ..friends.family import Family, Phone
from ..games.test_game import take_turn
from ..together.tables import Table

ALLOWED = "Ana Bo Cy ntfy"
_WORDED = (
    *("text", "title", "label", "task", "help", "words", "rows", "curtain", "cheer", "saying"),
    *("fold", "pointing"),
)


def words_in(part, is_worded=False):
    if isinstance(part, str):
        yield from [part] * is_worded
    elif isinstance(part, tuple):
        for one in part:
            yield from words_in(one, is_worded)
    elif hasattr(part, "__dataclass_fields__"):
        is_file = hasattr(part, "file_name")
        for name, value in vars(part).items():
            if name != "scene" and not (is_file and name == "text"):
                yield from words_in(value, name in _WORDED)
        if isinstance(part, Menu):
            yield from (label for _token, label in part.options)
        elif isinstance(part, Entry):
            yield part.value


def english_on(screen):
    return untranslated(" ".join(words_in(screen)), ALLOWED)


def play(session, moves):
    for _move in range(moves):
        while session.play.stop:
            assert not english_on(session.screen())
            session.press("go on")
        take_turn(session, session.play.game)
        assert not english_on(session.screen())


@pytest.mark.parametrize("name", ["play", "house-rules"])
def test_the_lobbies(pseudo, name):
    lobby = table(name, seed=1)
    for choice in "players=6", "seat 1=expert", "seat 2=human", "aids=off", "deal", "look":
        assert not english_on(lobby.screen())
        lobby.press(choice)
    play(lobby, 4)
    lobby.press("new")
    assert not english_on(lobby.screen())


@pytest.mark.parametrize("name", ["start", "first-game"])
def test_tips_and_the_guide(pseudo, name):
    session = table(name, seed=0)
    play(session, 2)
    for action in "undo", "hint", "new", "old game":
        session.press(action)
        assert not english_on(session.screen())


def won_game():
    rules = sq.Rules(sequences_to_win=1)
    start = sq.Position.setup(blue="b1 c1 d1", hands=["5S 7H", "KD QC"], rules=rules)
    session = game_from(start, ["human", "steady"])
    take_turn(session, session.play.game)
    assert session.play.game.is_finished
    return session


def test_a_game_is_saved_alike_in_any_language(pseudo):
    def saved():
        (event,) = won_game().progress.me.games.values()
        return event.deal, event.seats, event.moves, event.pace, event.result

    with speaking("en"):
        english = saved()
    assert saved() == english


def test_a_game_played_in_english_is_opened_in_another_language(pseudo):
    with speaking("en"):
        progress = won_game().progress
    session = table("play", progress)
    assert not english_on(session.screen())
    session.press(f"saved={next(iter(progress.me.games))}")
    assert isinstance(session.screen(), GameScreen)
    assert not english_on(session.screen())


def test_a_change_of_language_keeps_what_is_on_show(pseudo):
    with speaking("en"):
        ended, guided, lobby = won_game(), table("first-game", Progress(), 0), table()
        guided.press("go on")
        lobby.press("players=6")
    for session in ended, guided, lobby:
        stage = session.stage
        session.refresh()
        assert session.stage is stage
        assert not english_on(session.screen())
    assert ([*guided.play.guide.explained], lobby.showing.players) == (["Taking a turn"], 6)


def test_a_table_is_worded_by_each_reader(pseudo):
    with speaking("en"):
        friends = Table("Ana", "Bo", "beginner")
        friends.boards["A"].vote_on_hints(True)
        friends.settle()
    assert not any(english_on(board.screen()) for board in friends.boards.values())
    friends.dealer = friends.dealer.with_away(["A"]).stand_in("A")
    friends.announce()
    friends.settle()
    assert not any(english_on(board.screen()) for board in friends.boards.values())


def test_friends_are_sent_no_words(pseudo):
    family = Family("Bo")
    ana, (bo,) = family.inviter, family.guests
    ana.do("players=4", "seat 2=here", "seat 3=steady")
    assert [seat.name for seat in bo.session.table.sight.public.seats] == ["Ana", "Bo", "Guest", ""]
    assert all(f"{parcel}".isascii() and "\\u" not in parcel.shared for *_, parcel in family.relay)
    assert not english_on(ana.screen) + english_on(bo.screen)
    link = family.link
    ana.do("deal")
    cy = family.join("Cy", link)
    for action in "let in", "no", "remove Bo", "stay", "leave table", "yes":
        ana.do(action)
        assert not english_on(ana.screen) + english_on(bo.screen) + english_on(cy.screen)


def test_a_bad_link_is_explained_in_the_language_of_the_moment(pseudo):
    family = Family()
    stranger = Phone(family, family.link[:-5]).session
    with speaking("en"):
        assert stranger.screen().heading.title == "That link won't open"
    with speaking(PSEUDO):
        assert not english_on(stranger.screen())
