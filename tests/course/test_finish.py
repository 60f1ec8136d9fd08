import pytest

from sequence_teach.exercises.course_sets import main_route
from sequence_teach.progress.events import Tried
from sequence_teach.progress.progress import Progress

from .test_pages import page, words


def finish_after(script):
    """Lesson 5's three exercises: r right, m right after a miss, s shown, and . not tried."""
    progress = Progress()
    for name, how in zip(main_route("dead-cards"), script, strict=True):
        if how != ".":
            misses, shown = int(how == "m"), how == "s"
            progress.save(
                Tried(exercise=name, answers=[], solved=True, misses=misses, hints=0, shown=shown)
            )
    return page("finish/dead-cards", progress=progress).html()


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("rrr", "★★★ Perfect!"),
        ("rmr", "★★★ Brilliant!"),
        ("mmr", "★★☆ Well done!"),
        ("rsr", "★★☆ Well done!"),
        ("sss", "★☆☆ Well done!"),
        ("rm.", "★☆☆ Nearly there"),
        ("...", "☆☆☆ Just looking?"),
    ],
)
def test_one_slip_is_forgiven_and_only_a_finished_lesson_is_cheered(script, said):
    html = finish_after(script)
    assert words(html).startswith(said)
    assert ("sq-burst" in html) == ("." not in script)


def test_tonights_steps_have_the_whole_card_and_the_speech():
    choices = "people=6", "sides=3", "rules=red-wild"
    card, speech = (words(page(f"tonight/{name}", *choices).html()) for name in ("card", "speech"))
    for fact in "five cards each", "J♥ and J♦: a chip on any open space", "Talk", "Pile empty":
        assert fact in card
    assert speech.startswith("“We're playing in three teams.")
    _, saved = page("tonight/card", *choices).download()
    assert speech in words(saved)


def test_a_phone_shows_the_preset_that_is_chosen():
    html = page("presets", "see black-wild").html()
    assert html.count("data-chosen") == 1
    assert words(html.partition("data-chosen>")[2]).startswith("Black jacks wild")
