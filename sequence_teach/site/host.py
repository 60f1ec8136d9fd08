"""The App in the site's worker. frontend/src/site/worker.ts is its other end."""

import json
import logging
import os
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from ..app.app import App
from ..app.pane import Pane
from ..app.replies import Paint, Reply, as_json
from ..drawing.scene import Scene
from ..drawing.svg import overlay_svg
from ..language import catalogs
from ..language.choice import DEFAULT, begin_in
from ..notebook import run_cell
from ..progress.exchange import Update
from ..progress.history import History
from ..progress.host import Host
from . import deep_json
from .fetched_catalogs import FetchedCatalogs
from .kept import BrowserLog
from .messages import Answer, Call, Delivery, Picture
from .parts import NotFetched, PartFinder


class SiteHost:
    def __init__(self, host: Host) -> None:
        self._log = BrowserLog()
        self._app = App(History(self._log), host)
        self._panes: dict[int, Pane] = {}
        self._painted: dict[int, Scene] = {}
        self._deliveries: list[Delivery] = []

    def answer(self, call: Call, files: Iterable[bytes] = ()) -> Answer:
        """`files` are the contents of an upload."""
        self._log.add_lines(call.lines)
        self._deliveries, failed = [], False
        try:
            self._carry_out(call, [*files])
        except (Exception, NotFetched):  # whatever was saved before it still has to be stored
            logging.getLogger(__name__).exception("Failed on %r", call.source or "a request")
            failed = True
        return Answer(self._log.updates(self._app.history), self._deliveries, failed)

    def _carry_out(self, call: Call, files: list[bytes]) -> None:
        if call.source:
            [content] = run_cell(call.source, self._app)
            self._panes[call.pane] = self._app.open(content, partial(self._deliver, call.pane))
        elif isinstance(call.request, dict):
            self._app.receive(self._panes[call.pane], call.request | {"contents": files})
        elif pane := self._panes.pop(call.pane, None):
            self._app.close(pane)
            self._painted.pop(call.pane, None)

    def _deliver(self, pane: int, reply: Reply | Paint) -> None:
        if isinstance(reply, Paint):
            if reply.scene != self._painted.get(pane):
                self._painted[pane] = reply.scene
                self._deliveries.append(Delivery(pane, Picture(overlay_svg(reply.scene))))
        elif not isinstance(reply, Update):  # the log says what to store, for every learner
            self._deliveries.append(Delivery(pane, reply))


def start(
    contents_json: str, address: str, language: str, fetch: Callable[[str], Any]
) -> Callable[..., str]:
    """The worker's entry point. Bytes come from it as JavaScript's arrays."""
    contents, folder = json.loads(contents_json), Path(__file__).parents[2]

    def download(name: str) -> bytes:
        return bytes(fetch(name).to_bytes())

    sys.meta_path.insert(0, PartFinder(contents["parts"], download, folder))
    catalogs.source = FetchedCatalogs([*contents["languages"]], download)
    os.environ[DEFAULT] = contents["default_language"]
    begin_in(language)
    json.loads = deep_json.loads  # type: ignore[assignment]
    repository, commit = contents["repository"], contents["commit"]
    host = SiteHost(Host(repository=repository, commit=commit, in_browser=True, site=address))

    def answer(call_json: str, files: Iterable[Any]) -> str:
        call = Call(**json.loads(call_json))
        return json.dumps(as_json(host.answer(call, (file.to_bytes() for file in files))))

    return answer
