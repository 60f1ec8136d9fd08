"""A lesson in Notebook 7, started by its own command with none of the course's settings."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from sequence_teach.exercises.chapters import shipped
from sequence_teach.exercises.course_sets import find_set
from tools.harness.browser import LAPTOP, PATIENCE, Board
from tools.harness.saved_progress import progress_in

from ..boards import lesson_on
from ..learner import solve_step
from .problems import note_problems

pytestmark = pytest.mark.slow

ITS_OWN_ERROR = "undefined (reading 'schema')"  # 7.7.0 throws this even in an empty notebook
ADDRESS = re.compile(r"(http://127\.0\.0\.1:\d+)/tree\?token=(\w+)")
APP_NAME = "JSON.parse(document.getElementById('jupyter-config-data').text).appName"


@pytest.fixture
def notebook_7(tmp_path):
    """The server's address and token. Everything that it writes stays under `tmp_path`."""
    shutil.copytree(shipped(), tmp_path / "course")
    folders = "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR", "SEQUENCE_TEACH_HOME"
    with subprocess.Popen(
        [sys.executable, "-m", "notebook", "--no-browser", "--allow-root", "--port=0"],
        env=os.environ | {name: str(tmp_path / name.lower()) for name in folders},
        cwd=tmp_path / "course",
        stdin=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            found = next(filter(None, map(ADDRESS.search, server.stderr)), None)
            assert found, "Notebook 7 stopped without printing an address."
            yield found.groups()
        finally:
            server.terminate()
            try:
                server.communicate(timeout=30)
            finally:
                server.kill()


def test_an_exercise_is_solved_and_saved(browser, notebook_7, tmp_path):
    (root, token), problems = notebook_7, []
    with browser.new_context(viewport={"width": LAPTOP[0], "height": LAPTOP[1]}) as context:
        note_problems(context, root, problems)
        page = context.new_page()
        page.goto(f"{root}/notebooks/04-jacks.ipynb?token={token}")
        expect(page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]")).to_be_attached(
            timeout=PATIENCE
        )
        assert page.evaluate(APP_NAME) == "Jupyter Notebook"
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu-itemLabel").get_by_text("Run All Cells", exact=True).click()
        board, twin = Board(page, 1), lesson_on(find_set("jacks/remove", main=True))
        expect(page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0, timeout=PATIENCE)
        exercise, goal = twin.attempt.exercise, twin.attempt.task.goal
        for each in twin, board:
            solve_step(each, goal)
        expect(board.part("said")).to_have_text(twin.screen().note.text)
        assert progress_in(tmp_path / "sequence_teach_home").me.stars == {exercise.id: 3}
        assert [each for each in problems if not str(each).endswith(ITS_OWN_ERROR)] == []
