"""The course's pages and a live class, where each reader has a language of their own."""

import re
from dataclasses import replace

import pytest

from sequence_teach.classroom.live.added_files import add_file, files_of
from sequence_teach.classroom.live.class_game import play_on, position_of
from sequence_teach.classroom.live.plan import GameSoFar
from sequence_teach.classroom.live.questions import worded
from sequence_teach.classroom.pages.live_reports import LiveReports
from sequence_teach.classroom.pages.pupil import ClassMap, HandingIn, Joining
from sequence_teach.course.family_card import FamilyCard
from sequence_teach.course.finish import Finish, ReadyForTonight
from sequence_teach.course.heat_map import HeatMap
from sequence_teach.course.reference import Reference
from sequence_teach.course.results import RulesTestResults
from sequence_teach.course.table_pages import PEOPLE, FoldedCard, Presets, RulesCard, Seating
from sequence_teach.language import speaking
from sequence_teach.progress.progress import Progress
from tools.harness.pseudo import PSEUDO, untranslated

from ..classroom.live.classes import Class
from ..classroom.pupils import Pupil
from ..languages import english_in_html

NAMES = "Ana Ben"


def words_on(screen):
    return f"{screen.task} {screen.note.text} {screen.hand.label} {screen.heading.banner.status}"


@pytest.mark.parametrize("people", [2, 6])
def test_the_pages_about_a_table(pseudo, people):
    (progress := Progress()).set(PEOPLE, people)
    for page in Reference, RulesCard, FoldedCard, Seating, Presets, FamilyCard:
        assert english_in_html(page(progress).html()) == []
    for page in Reference, FamilyCard:
        _name, saved = page(progress).download()
        assert english_in_html(saved) == []
        assert f'lang="{PSEUDO}"' in saved


def test_a_pupils_pages(pseudo):
    for progress in Progress(), Pupil("Ana").does("r").progress:
        pages = ClassMap, Joining, HandingIn, ReadyForTonight, HeatMap, RulesTestResults
        for page in Finish(progress, "blocking"), *(one(progress) for one in pages):
            shown = re.sub(r"(?s)<textarea.*</textarea>", "", page.html())  # a hand-in is a file
            assert english_in_html(shown, NAMES) == []


def test_the_desk_and_its_report(pseudo):
    class_ = Class()
    class_.join("Ana").does("rx")
    class_.join("Ben")
    steps = "", "tab Pupils", "tab Exercise", "mistake", "answer", "tab Vote", "new game", "count"
    for action in *steps, "play each other", "project", "ask to end", "end":
        class_.press(action)
        assert english_in_html(class_.desk.html(), NAMES) == [], action
    assert english_in_html(LiveReports(class_.desk.progress).html(), NAMES) == []


@pytest.mark.parametrize("name", ["blocking-the-gap", "p1251"])
def test_each_reader_words_a_vote_for_themselves(pseudo_on_offer, name):
    sent = []
    for teachers in "en", PSEUDO:
        class_ = Class()
        ana = class_.join("Ana")
        with speaking(teachers):
            class_.desk._vote_on(name)
            class_.press("count", "reveal")
        sent.append(class_.notice["question"] | {"id": ""})
        assert ana.screen().note.text == f"The answer: {sent[0]['why']}"
        with speaking(PSEUDO):
            assert untranslated(words_on(ana.screen())) == []
            assert english_in_html(class_.desk.html()) == []
    assert sent[0] == sent[1]


def test_a_vote_on_an_exercise_that_the_reader_lacks_stays_in_english(pseudo):
    class_ = Class()
    class_.desk._vote_on("blocking-the-gap")
    for about in "from-a-later-release", "p1251":
        question = replace(class_.plan.notice.question, about=about)
        assert worded(question, None) == question


def test_the_classs_game_is_told_from_the_played_cards_alone(pseudo):
    game = GameSoFar("beginner", 1, seed=1)
    move = str(position_of(game).legal_moves()[0])
    _game, question = play_on(game, move)
    with speaking("en"):
        assert replace(play_on(game, move)[1], id=question.id) == question
    for one in question.played:
        assert " ".join(one.fields["hands"]).split() == one.move.split()[:1]
    told = worded(question, None)
    assert told.news
    assert untranslated(f"{told.task} {told.news}") == []


def test_an_added_file_is_the_same_file_in_any_language(pseudo_on_offer):
    progress = Progress()
    for code in "en", PSEUDO:
        with speaking(code):
            add_file(progress, "lesson", "1.txt", b"Nothing")
    assert len(files_of(progress.me, "lesson")) == 1
