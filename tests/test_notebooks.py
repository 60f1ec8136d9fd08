"""What the notebooks hold and say. nbval runs them."""

import json
import re
import statistics
from itertools import combinations
from pathlib import Path

import pytest

import sequence_teach as sq
from sequence_teach.analysis.odds import chance_to_hold
from sequence_teach.coach.opinion import BLUNDER, MISTAKE
from sequence_teach.engine.board import (
    CARD_AT,
    CORNERS,
    LINES,
    LINES_THROUGH,
    SPACES,
    SPACES_OF,
    SPIRAL,
)
from sequence_teach.engine.cards import DECK, JACKS, pretty
from sequence_teach.engine.fives import fits
from sequence_teach.engine.state import MOST_TURNS
from sequence_teach.engine.words import listing, spelled
from sequence_teach.exercises.chapters import CHAPTERS, EXTRAS, LESSONS, START, STRATEGY
from sequence_teach.exercises.exercise import all_sets, exercise_ids
from sequence_teach.lab.experiments import EXPERIMENTS
from sequence_teach.lab.results import STUDY, measured, stored, verdict
from sequence_teach.puzzles.rating import FIRST_RATING, GAPS
from sequence_teach.wording.house_rules import jack_names
from sequence_teach.wording.moves import percent

FOLDER = Path(__file__).parents[1] / "notebooks"
NAMES = sorted(path.stem for path in FOLDER.glob("*.ipynb"))


CENTRE, BY_A_CORNER = len(LINES_THROUGH["e5"]), len(LINES_THROUGH["b1"])
HAND = len(sq.Position.deal(2).view().hand)
FIVE = sq.Position.deal(5).state.table


def odds_row(cards):
    return " | ".join(percent(chance_to_hold(outs, 60, cards)) for outs in (1, 2, 4, 6, 8))


def fewest_chips(sequences):
    sets = (lines for lines in combinations(LINES, sequences) if fits(lines[0], lines[1:]))
    return min(len({s for line in lines for s in LINES[line]} - {*CORNERS}) for lines in sets)


def cells(name, kind):
    notebook = json.loads((FOLDER / f"{name}.ipynb").read_text("utf-8"))
    return [cell for cell in notebook["cells"] if cell["cell_type"] == kind]


def text(name, kind="markdown"):
    return "\n".join("".join(cell["source"]) for cell in cells(name, kind))


def sets_in(name):
    return re.findall(r'sq\.lesson\("(.*?)"\)', text(name, "code"))


@pytest.mark.parametrize("name", [name for name in NAMES if name[0].isdigit()])
def test_a_lesson_has_prose_and_exercises(name):
    assert len(text(name).split()) >= 200
    exercises = sum(len(all_sets()[found].exercises) for found in sets_in(name))
    assert exercises >= 8 or name == "08-first-game"
    assert "Try it in Python" in text(name)


@pytest.mark.parametrize("index", range(len(LESSONS + STRATEGY)))
def test_a_lesson_ends_with_a_recap_and_links(index):
    before, lesson, after = (START, *LESSONS, *STRATEGY, EXTRAS[0])[index : index + 3]
    assert f"# {lesson.title}" in text(lesson.notebook)
    assert "## What you learned" in text(lesson.notebook)
    last = text(lesson.notebook).splitlines()[-1]
    assert f"({before.link})" in last
    assert last.endswith(f"({after.link})")


@pytest.mark.parametrize("name", NAMES)
def test_each_board_is_stored_as_one_small_picture(name):
    assert len(re.findall(r"sq\.(lesson|play|editor|practice|review)", text(name, "code"))) <= 6
    for cell in cells(name, "code"):
        assert "import sequence_teach as sq\n" in cell["source"]  # so that any order works
        if "tags" in cell["metadata"]:  # "try it in Python", whose output nbval checks
            continue
        (output,) = cell["outputs"]
        assert list(output["data"]) == ["image/png"]
        assert len(output["data"]["image/png"]) < 80_000
        assert cell["source"][0].startswith("# ")


@pytest.mark.parametrize("name", NAMES)
def test_links_lead_to_notebooks(name):
    links = re.findall(r"\]\((.*?)\)", text(name))
    assert links
    assert set(links) <= {f"{other}.ipynb" for other in NAMES}


def test_the_course_map_has_every_notebook_and_the_notebooks_every_set():
    assert sorted(chapter.notebook for chapter in CHAPTERS.values()) == NAMES
    assert {found for name in NAMES for found in sets_in(name)} == set(all_sets())


@pytest.mark.parametrize(
    ("name", "claim"),
    [
        ("01-the-board", f"a square of {len(SPACES)} spaces"),
        ("01-the-board", f"{len(set(CARD_AT.values()))} different cards"),
        ("01-the-board", f"{len(CARD_AT)} spaces, and the {len(CORNERS)} free corners"),
        ("01-the-board", f"starts at {SPIRAL[0]} with {pretty(CARD_AT[SPIRAL[0]])}"),
        ("02-taking-a-turn", f"{len(DECK)} cards in all"),
        ("02-taking-a-turn", f"each hold {len(sq.Position.deal(2).view().hand)} cards"),
        ("04-jacks", f"{sum(card in JACKS for card in DECK)} jacks"),
        ("04-jacks", f"{jack_names(sq.Rules(), wild=True)} have two eyes"),
        ("04-jacks", f"{jack_names(sq.Rules(), wild=False)} have one"),
        ("07-setting-up", f"{len(DECK)} cards"),
        ("07-setting-up", f"{MOST_TURNS} turns"),
        ("09-house-rules", f"holds {spelled(len(sq.Position.deal(5).view().hand))} cards"),
        ("10-rules-test", f"These {len(exercise_ids('test'))} questions"),
        ("11-centre-and-corners", f"has {len(LINES)} such lines"),
        ("11-centre-and-corners", f"only {sum(len(LINES_THROUGH[c]) for c in CORNERS)} such"),
        ("11-centre-and-corners", f"lies on {CENTRE} lines of five"),
        ("11-centre-and-corners", f"on only {BY_A_CORNER}."),
        ("13-double-threats", f"take {len({*LINES['c5-g5'], *LINES['e3-e7']})} chips instead"),
        ("14-jack-timing", f"Only {sum(card in JACKS for card in DECK)} of the {len(DECK)}"),
        ("14-jack-timing", f"reaches {len(SPACES_OF['7H'])} spaces"),
        ("15-counting-cards", f"green holds {HAND} cards"),
        ("15-counting-cards", f"{percent(1 - chance_to_hold(8, len(DECK), HAND))} of opening"),
        ("15-counting-cards", f"Green holds one | {odds_row(HAND)} |"),
        ("15-counting-cards", f"Your next draw is one | {odds_row(1)} |"),
        ("16-teams", f"{CENTRE} lines through a centre space, against {BY_A_CORNER} beside"),
        ("16-teams", f"get {FIVE.side_of.count(1)} turns in every 5"),
        ("16-teams", f"can win with {fewest_chips(FIVE.to_win[1])} chips"),
        ("16-teams", f"need at least {fewest_chips(FIVE.to_win[0])} chips"),
        ("puzzles", f"All {len(sq.puzzles()):,} come"),
        ("review", f"costs {100 * MISTAKE:.0f} points"),
        ("review", f"**a blunder** {100 * BLUNDER:.0f} or more"),
        ("puzzles", f"starts at {FIRST_RATING}"),
        ("puzzles", f"after {GAPS[0].seconds // 60} minutes"),
        ("puzzles", f"{listing(gap.days for gap in GAPS[1:])} days"),
        ("03-sequences", f"{len(LINES)} different lines"),
        (
            "03-sequences",
            f"{sum(len(LINES_THROUGH[corner]) for corner in CORNERS)} lines like that",
        ),
    ],
)
def test_numbers_come_from_the_engine(name, claim):
    assert claim in text(name)


def test_a_dozen_or_so_moves():
    assert "a dozen or so moves" in text("02-taking-a-turn")
    counts = [len(sq.Position.deal(seed=seed).legal_moves()) for seed in range(200)]
    assert 10 <= statistics.median(counts) <= 14


def test_the_table_of_hand_sizes():
    heads, _, sizes = (
        row.split("|")[2:-1] for row in text("07-setting-up").splitlines() if "|" in row
    )
    taught = {
        int(n): int(size) for head, size in zip(heads, sizes, strict=True) for n in head.split("or")
    }
    assert taught | {5: 5} == sq.Rules().hand_sizes


def test_the_example_file_is_a_sound_puzzle(tmp_path):
    (tmp_path / "example.toml").write_text(
        re.search("```toml(.*?)```", text("write-a-puzzle"), re.S)[1]
    )
    (puzzle,) = sq.read_puzzles(tmp_path / "example.toml")
    assert [*map(str, puzzle.answers)] == ["9D h5"]


LAB_VERDICTS = {
    "11-centre-and-corners": ["centre", "more-centre", "corners", "diagonals"],
    "12-blocking": ["block", "block-first"],
    "13-double-threats": ["crossing", "forks", "overlap"],
    "14-jack-timing": ["save-wild", "save-removing", "remove-at-once"],
    "15-counting-cards": ["swap", "use-up", "skill"],
    "16-teams": ["partner", "five"],
}


@pytest.mark.parametrize(("name", "tests"), LAB_VERDICTS.items())
def test_a_lesson_gives_the_verdicts_of_the_lab(name, tests):
    expected = [
        (verdict(EXPERIMENTS[test], stored()[test])[0].lower(), f"{stored()[test].share:.1%}")
        for test in tests
    ]
    assert re.findall(r": \*\*(.*?)\*\* \((.*?%)\)", text(name)) == expected


def test_what_expert_does_is_as_counted():
    def shares(name, *players):
        counts = measured()["tendencies"][name]
        return [f"{counts[player] / counts['positions']:.0%}" for player in players]

    prose = [*shares("hand", "expert", "steady"), *shares("bare four", "expert", "steady")]
    fours = "first four", "winning four", "stale four"
    table = [share for name in fours for share in shares(name, "steady", "expert")]
    expected = [*prose, *table, *shares("clearing", "expert", "steady"), "50%"]
    assert re.findall(r"\d+%", text("17-quiet-moves")) == expected
    gains = {name: stored()[f"expert-{name}"].share - 0.5 for name in ("quiet", "saving")}
    assert gains["saving"] > 2 * gains["quiet"]


def test_what_the_lab_says_of_its_plots():
    scores = stored()
    assert f"the three won {scores['five'].share:.1%}" in text("strategy-lab")
    fixes = [name for name in scores if name.startswith("five")]
    assert min(fixes, key=lambda name: abs(scores[name].share - 0.5)) == "five-more-cards"
    for jack in "wild-jack", "removing-jack":
        assert round((scores[jack].share - 0.5) / (scores["first"].share - 0.5)) == 2
    for name, (low, high, _) in STUDY.items():
        assert max(low, scores[name].interval[0]) <= min(high, scores[name].interval[1])
