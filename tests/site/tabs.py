"""Tabs of the static site, which share a store as a browser's do."""

import json

from sequence_teach.app.replies import as_json
from sequence_teach.progress.host import Host
from sequence_teach.site.host import SiteHost
from sequence_teach.site.messages import Call


class Tab:
    """`store` has each line by its learner and key."""

    def __init__(self, store):
        self.store, self.host = store, SiteHost(Host(in_browser=True))
        self.shown, self.pictures, self.updates, self._known = {}, {}, [], set()
        self.is_asleep = False  # it then reads nothing that other tabs store

    def open(self, call):
        pane = len(self.shown) + 1
        assert not self.call(pane, source=f"import sequence_teach as sq\nsq.{call}")["failed"]
        self.send(pane, kind="ready", learner=None, is_late=pane > 1)
        return pane

    def send(self, pane, **request):
        assert not self.call(pane, request=request)["failed"]
        assert self.shown[pane]["status"]["warning"] == ""
        return self.shown[pane]

    def call(self, pane, source="", request=None):
        news = {} if self.is_asleep else self.store.keys() - self._known
        self._known.update(news)
        answer = self.host.answer(Call(pane, source, request, [self.store[key] for key in news]))
        answer = json.loads(json.dumps(as_json(answer)))
        self.updates = answer["updates"]
        for update in self.updates:
            kept = {(update["learner"], key): line for key, line in update["keep"].items()}
            self.store |= kept
            self._known.update(kept)
            for learner, keys in update["drop"].items():
                for key in keys:
                    self.store.pop((learner, key), None)
        for delivery in answer["deliveries"]:
            reply = delivery["reply"]
            if reply["kind"] == "picture":
                self.pictures[delivery["pane"]] = reply["svg"]
            else:
                self.shown[delivery["pane"]] = reply
        return answer
