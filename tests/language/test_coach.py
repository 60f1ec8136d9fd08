"""The coach, a review and the strategy lab, in another language."""

from random import Random

import pytest

import sequence_teach as sq
from sequence_teach.coach.principles import Principle
from sequence_teach.coach.words import leads
from sequence_teach.coach.words.voice import Telling
from sequence_teach.lab import pages
from sequence_teach.language import ENGLISH, speaking
from sequence_teach.progress.progress import Progress
from sequence_teach.review.choice import chosen
from sequence_teach.review.comments import on_the_better_move, on_the_move
from sequence_teach.review.my_games import MyGames
from sequence_teach.review.summary import ReviewSummary
from tools.harness.pseudo import PSEUDO, untranslated

from ..boards import review_of, table
from ..coach.odd_positions import odd_view
from ..coach.test_coach import play_to_the_end
from ..languages import english_in_html


@pytest.mark.parametrize("seed", range(12))
def test_the_coach_draws_the_same_in_any_language(pseudo, seed):
    view = odd_view(seed, 2 + seed % 2, 2 + seed % 2, ("official", "red-wild")[seed % 3 == 0])
    for move in None, Random(seed).choice(view.legal_moves()):
        advice = sq.advise(view, move)
        with speaking(ENGLISH):
            english = sq.advise(view, move)
        assert advice.scene() == english.scene()
        for said in advice.said, *map(advice.reason.told, Telling):
            assert (untranslated(said.text), "{" in said.text) == ([], False)


@pytest.mark.parametrize("principle", Principle)
def test_a_principle_leads_into_its_reason_with_its_own_words(principle):
    assert leads.because(principle, "so.") == f"{principle.words[:-1]}: so."


def test_a_review_that_was_read_in_english_is_worded_again(pseudo):
    choice = chosen(Progress().me)
    for turn in choice.review.turns:
        with speaking(ENGLISH):
            on_the_move(choice, turn)
        for comment in on_the_move(choice, turn), on_the_better_move(choice, turn):
            assert untranslated(f"{comment.headline} {comment.note.text} {comment.spoken}") == []


def test_a_change_of_language_keeps_the_place_in_a_review(pseudo_on_offer):
    board = review_of(Progress())
    for action in "later", "again":
        board.press(action)
    before = board.source.index, board.exercise.id
    with speaking(PSEUDO):
        board.refresh()
        screen = board.screen()
    assert (board.source.index, board.exercise.id) == before
    assert untranslated(f"{screen.heading.title} {screen.task}") == []


def test_the_pages_about_a_game(pseudo):
    progress = Progress()
    games = MyGames(progress)
    assert english_in_html(games.html()) == []
    lobby = table("play", progress, seed=1)
    lobby.press("deal")
    play_to_the_end(lobby, "steady")
    assert english_in_html(games.html()) == []
    games.press("more")
    assert english_in_html(games.html() + ReviewSummary(progress).html()) == []


def test_the_lab(pseudo):
    rerun = pages.Rerun(Progress())
    for action in "test=centre", "run", "more", "stop":
        rerun.press(action)
    results = pages.AdviceResults, pages.EdgeResults, pages.FairResults, pages.ExpertResults
    for page in rerun, *(kind(rerun.progress) for kind in (*results, pages.StudyCheck)):
        assert english_in_html(page.html()) == []
