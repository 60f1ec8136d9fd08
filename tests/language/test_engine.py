"""The rules' own words, the pictures and the saved progress, in another language."""

import re
from contextlib import suppress

import pytest

import sequence_teach as sq
from sequence_teach.analysis.solver import objection
from sequence_teach.bots.sayings import LEVELS, SAYINGS, STYLES
from sequence_teach.drawing import card_art, svg
from sequence_teach.drawing.scene import HandCard, Mark, Scene, scene_of, space_name
from sequence_teach.drawing.shapes import Text, width_of
from sequence_teach.engine.board import SPACES
from sequence_teach.engine.cards import JACKS
from sequence_teach.engine.errors import IllegalMoveError, SequenceError
from sequence_teach.engine.face_up import status
from sequence_teach.engine.notation import PASS, Move
from sequence_teach.engine.record import GameRecord
from sequence_teach.engine.rules import PRESETS, Rules
from sequence_teach.engine.table import read_table
from sequence_teach.language import ENGLISH, speaking
from sequence_teach.progress.exchange import cover_of
from sequence_teach.progress.history import History
from sequence_teach.progress.log_file import LogFile
from sequence_teach.progress.naming import is_this_you
from sequence_teach.progress.progress import Progress
from sequence_teach.progress.saved_work import carry_on_from, saved_file
from sequence_teach.ui.picker import Picker
from sequence_teach.ui.rule_menus import house_menus
from sequence_teach.wording import house_rules, jacks, moves
from sequence_teach.wording.family_card import family_card
from sequence_teach.wording.ruling import long_runs, ruling
from tests.languages import english_in_html
from tools.harness.pseudo import PSEUDO, untranslated

pytestmark = pytest.mark.usefixtures("pseudo")


def english_in(*words, allowed=""):
    return untranslated(" ".join(map(str, words)), allowed)


def a_game(rules="official", seed=1):
    start = position = sq.Position.deal(rules=rules, seed=seed)
    bot, played = sq.bot("casual", seed), []
    while not position.is_over:
        played.append(bot.choose(position.view()))
        position = position.play(played[-1])
    return GameRecord(start, played)


@pytest.mark.parametrize("rules", PRESETS)
def test_every_move_of_a_game_is_told(rules):
    game = a_game(rules)
    for position, after, move in zip(game.positions, game.positions[1:], game.moves, strict=False):
        change = position.state, after.state, move
        assert not english_in(
            *(tell(name, *change) for tell in (moves.news, moves.report) for name in ("You", "Ω")),
            moves.what_it_did(*change),
            moves.what_it_does(*change),
            moves.in_full(position.state, move),
            moves.any_of(position.state, position.view().hand),
            ruling(position.view(), move)[1],
            *long_runs(after.state, position.state.side),
            status(after),
        )


@pytest.mark.parametrize("rules", [*PRESETS.values(), Rules("JH JS", breakable=True)])
def test_house_rules_are_told(rules):
    menus = house_menus(rules, print)
    assert not english_in(
        *house_rules.unusual_rules(sq.Position.deal(5, rules=rules).state),
        house_rules.how_to_win(read_table(3, rules=rules)),
        house_rules.table_name(6, 3),
        *(jacks.what_a_jack_does(rules, jack) for jack in JACKS),
        *jacks.how_to_tell_jacks(rules),
        *(words for rule in family_card(rules) for words in rule),
        *(menu.label for menu in menus),
        *(label for menu in menus for _token, label in menu.options),
        *(words for table in (SAYINGS, LEVELS, STYLES) for words in table.values()),
    )


def test_every_refusal_and_prompt_is_told():
    view = sq.Position.setup(
        blue="b1 c1 d1 e1 f5", green="c5 i7", hands=["JS JD 2S 3S 9H QD"]
    ).view()
    said = []
    for place in None, *range(len(view.hand)):
        for space in SPACES[::3]:
            picker = Picker(view)
            picker.place = place
            said += picker.prompt(), *(button.label for button in picker.choices(print))
            try:
                picker.click(space)
            except IllegalMoveError as error:
                said += error, error.aloud
    for move in PASS, Move("AH"), *map(Move, view.hand):
        with suppress(SequenceError):
            said.append(ruling(view, move)[1])
    assert not english_in(*said)


@pytest.mark.parametrize(
    "fields",
    [
        {"players": 7},
        {"sides": 3},
        {"red": "c5"},
        {"blue": "a1"},
        {"blue": "z0"},
        {"blue": "c5", "green": "c5"},
        {"blue": "b5 c5 d5 e5 f5 g5"},
        {"sequences": "c5-g5"},
        {"hands": ["2S 2S 2S"]},
        {"hands": ["1X"]},
        {"turn": 9},
        {"rules": {"hand_sizes": {2: 0}}},
        {"trun": 0},
    ],
)
def test_a_faulty_position_is_explained(fields):
    with pytest.raises(SequenceError) as fault:
        sq.Position.setup(**fields)
    assert not english_in(fault.value, allowed="turn trun")


def test_a_faulty_record_or_goal_is_explained():
    for text in "", "format = 9", "{\\rtf", "[" * 20, "x" * 2_000_000:
        with pytest.raises(SequenceError) as fault:
            GameRecord.from_text(text)
        assert not english_in(fault.value)
    assert not english_in(objection(sq.Position.deal(3).view(), "force")[1])


def test_a_record_is_the_same_in_any_language():
    game = a_game()
    with speaking(ENGLISH):
        english = game.to_text()
    assert game.to_text() == english


def test_pictures_have_no_english_even_after_english_ones():
    position = a_game().positions[-1]
    hand = HandCard("JD", "wild"), HandCard("JS", "remove"), HandCard("QH", "dead")
    marked = Scene(marks=dict(zip(SPACES, Mark, strict=False)), counts={"c5": 2}, votes={"c5": 1})

    def pictures():
        return [
            svg.scene_svg(scene_of(position), ""),
            svg.overlay_svg(Scene()),
            svg.seating_svg(position.state.table),
            *map(svg.card_svg, hand),
        ]

    with speaking(ENGLISH):
        english = pictures()
    for picture, before in zip(pictures(), english, strict=True):
        assert picture != before
        assert not english_in_html(picture)
        assert not re.search("FREE|WILD|REMOVE|DEAD", picture)
    heard = *scene_of(position).describe().values(), *marked.describe().values()
    assert not english_in(*heard, *hand, *map(space_name, SPACES))


def test_the_empty_board_needs_no_language():
    with speaking(ENGLISH):
        english = svg.underlay_svg()
    assert svg.underlay_svg() == english
    assert "FREE" not in english


def test_a_long_label_fits_its_card():
    shapes = card_art.card_shapes(HandCard("JS", "remove"))
    label = [shape for shape in shapes if isinstance(shape, Text)][-1]
    assert width_of(label.text, label.size) < card_art.WIDTH


def test_saved_work_is_told_but_stored_without_a_language():
    progress = Progress()
    progress.add_learner("Ω")
    first = progress.me
    progress.start_afresh("Ω")
    progress.suggest_merge(first)
    welcome = carry_on_from(Progress(), [*first.events.values()], damaged=2)
    assert not english_in(is_this_you(progress), welcome)
    with speaking(ENGLISH):
        english = saved_file(first), cover_of(first)
    assert (saved_file(first), cover_of(first)) == english


def test_trouble_with_the_log_is_worded_for_whoever_reads_it(tmp_path):
    (tmp_path / "progress.jsonl").write_text('{"format":99}\n')
    with speaking(ENGLISH):
        progress = Progress(History(LogFile(tmp_path)))
        assert progress.warning.startswith("Progress is not being saved")
    with speaking(PSEUDO):
        assert not english_in(progress.warning)
