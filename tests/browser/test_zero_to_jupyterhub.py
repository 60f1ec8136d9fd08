"""The Helm values' command and environment, on a real hub. Folders stand in for the pod."""

import shutil

import pytest
import yaml
from playwright.sync_api import expect

from tools.harness.browser import ROOT, Board, until_alive
from tools.harness.check_binder import copy_of_the_repository
from tools.harness.hub import hub

from .conftest import if_installed

pytestmark = [pytest.mark.slow, pytest.mark.thorough]

EDIT = """async (path) => {
  const headers = { "X-XSRFToken": document.cookie.match(/_xsrf=([^;]*)/)[1] };
  const notebook = await (await fetch(path, { headers })).json();
  notebook.content.cells[0].source += " Ana was here.";
  return (await fetch(path, { method: "PUT", headers, body: JSON.stringify(notebook) })).ok;
}"""


def test_a_new_pod_has_the_pupils_edited_notebook_and_progress(browser, tmp_path):
    image = tmp_path / "jovyan"
    text = (ROOT / "binder" / "zero-to-jupyterhub.yaml").read_text()
    values = yaml.safe_load(text.replace("/home/jovyan", str(image)))["singleuser"]
    environment = [f"{name}={value}" for name, value in values["extraEnv"].items()]
    command = ["env", "-C", str(image), *environment, "binder/start", *values["cmd"]]
    volume = tmp_path / "volume"
    volume.mkdir()

    def new_pod():
        shutil.rmtree(image, ignore_errors=True)
        copy_of_the_repository(image)
        (image / values["storage"]["homeMountPath"]).symlink_to(volume)

    config = f"c.Spawner.cmd, c.Spawner.environment, c.Spawner.default_url = {command}, {{}}, ''"
    with if_installed(hub(config)) as running, browser.new_page() as page:
        new_pod()
        running.start_server("ana")
        running.log_in(page, "ana")
        page.goto(f"{running.url}/user/ana/")
        until_alive(page)
        Board(page).click("f5")
        first_page = page.url
        assert page.evaluate(EDIT, first_page.replace("voila/render", "api/contents"))

        running.ask("hub/api/users/ana/server", "DELETE")
        new_pod()
        page.goto(f"{running.url}/hub/spawn")
        page.wait_for_url(first_page, timeout=120_000)
        until_alive(page)
        expect(page.get_by_text("Ana was here")).to_be_visible()
        assert '"attempt"' in (volume / "progress.jsonl").read_text()
